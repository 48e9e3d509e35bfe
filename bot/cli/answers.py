"""Answers to one-off questions, each as a JSON value and as text."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from bot.app import App
from bot.chat.reasons import reason, shares
from bot.errors import WorkError
from engine.names.index import Resolution
from engine.recommend import recommend
from engine.request import Method, Ranking, Request

Answer = tuple[Any, str]

BASIS_NOTES = {
    "content": "One like: these are chosen by their likeness in sound.",
    "item": "One like, whose sound is unknown: these are liked by the same people.",
    "popular": "There is nothing to go on, so these are just well known.",
}


class Answers:
    def __init__(self, app: App, *, strict: bool) -> None:
        """With `strict` an unclear name is an error; without, it is passed over."""
        self._model = app.models.served.model
        self._artist = lru_cache(256)(self._model.catalogue.__getitem__)
        self._strict = strict

    def recommend(self, names: list[str], count: int, method: Method, *, classic: bool) -> Answer:
        likes = self._ids([each for name in names for each in self._resolve(name)])
        request = Request(likes=likes, count=count, method=method, classic=classic)
        return self._rank(request) if likes else ([], "")

    def similar(self, name: str, count: int, method: Method, *, classic: bool) -> Answer:
        seeds = self._ids([self._model.names.resolve(name)])
        request = Request(seeds=seeds, count=count, method=method, classic=classic)
        return self._rank(request) if seeds else ([], "")

    def find(self, name: str) -> Answer:
        found = self._model.names.resolve(name)
        match = self._describe(found.match) if found.match is not None else None
        value = {"match": match, "suggestions": list(map(self._describe, found.suggestions))}
        if found.match is None:
            return value, self._doubt(found)
        namesakes = [f"Also: {self._line(each)}" for each in found.suggestions]
        return value, "\n".join([self._line(found.match), *namesakes])

    def ask(self, text: str) -> Answer:
        from bot.chat.conversation import MAX_TEXT
        from bot.chat.doubts import matches
        from bot.chat.queries import to_query
        from bot.language.reader import read
        from bot.language.report import report

        if len(text) > MAX_TEXT and self._strict:
            raise WorkError(f"The message is over the limit of {MAX_TEXT:,} characters.")
        reading = read(text if len(text) <= MAX_TEXT else "", self._model)
        query, named = to_query(reading), matches(reading.artists)
        wishes: dict[str, Any] = {"conditions": query.conditions, "count": query.count}
        artists: Any = []
        answer = ""
        if reading.intent in ("info", "mention"):
            artists = list(map(self._describe, named))
            answer = "\n".join(map(self._line, named))
        elif reading.intent == "bridge" and len(named) == 2:
            from engine.bridge import bridge

            steps = bridge(self._model, Request(seeds=named))
            chain = [named[0], *(step.artist_id for step in steps)] if steps else []
            artists = list(map(self._describe, chain))
            answer = "\n".join(map(self._line, chain)) or "No chain of close steps joins them."
        elif reading.intent == "like" and named:
            artists, answer = self._rank(Request(likes=named, dislikes=query.avoid, **wishes))
        elif reading.intent in ("similar", "recommend", "group_recommend", "more") and (
            named or not reading.artists
        ):
            artists, answer = self._rank(Request(seeds=named, exclude=query.avoid, **wishes))
        read_as = report(reading, self._model)
        parts = [f"{field}: {_plain(value)}" for field, value in read_as.items() if value]
        doubts = [self._doubt(each) for each in reading.artists if each.match is None]
        lines = ["; ".join(parts), *doubts, answer]
        return {"reading": read_as, "artists": artists}, "\n".join(filter(None, lines))

    def _resolve(self, name: str) -> list[Resolution]:
        """An argument is one name, unless it is plainly a list."""
        whole = self._model.names.resolve(name)
        if whole.match is None and self._strict:
            parts = self._model.names.split(name)
            if parts and all(each.match is not None for each in parts):
                return parts
        return [whole]

    def _ids(self, resolutions: Sequence[Resolution]) -> list[int]:
        doubts = [self._doubt(each) for each in resolutions if each.match is None and self._strict]
        if doubts:
            raise WorkError(" ".join(doubts))
        return list(dict.fromkeys(each.match for each in resolutions if each.match is not None))

    def _doubt(self, resolution: Resolution) -> str:
        options = " or ".join(self._line(each) for each in resolution.suggestions[:3])
        advice = f"Did you mean {options}?" if options else "Check the spelling."
        if not len(self._model.catalogue):
            advice = "There are no artists yet: unset TUNEKIN_STARTER, or run `tunekin data fetch`."
        return f"No sure match for “{resolution.typed[:100]}”. {advice}"

    def _rank(self, request: Request) -> Answer:
        ranking = recommend(self._model, request)
        if request.seeds and ranking.basis == "popular" and request.method != "popular":
            ranking = Ranking([], ranking.basis)  # the charts are no answer to "like this one"
        value = [
            self._describe(pick.artist_id)
            | {"score": pick.score, "reason": reason(pick, self._name), "shares": pick.shares}
            for pick in ranking.picks
        ]
        if not self._strict:  # a batch is answered in JSON alone
            return value, ""
        lines = [
            f"{number:>2}. {self._line(pick.artist_id)}: {each['reason']}"
            + (f" [{pick.score:.6g}]" if request.classic else "")
            for number, (pick, each) in enumerate(zip(ranking.picks, value, strict=True), 1)
        ]
        if request.method == "blend" and lines and not request.seeds:
            lines.append(BASIS_NOTES.get(ranking.basis) or f"Based on: {shares(ranking.picks)}")
        return value, "\n".join(lines) or "Nobody in the catalogue fits."

    def _name(self, artist_id: int) -> str:
        return self._artist(artist_id).name

    def _describe(self, artist_id: int) -> dict[str, Any]:
        artist = self._artist(artist_id)
        return {"name": artist.name, "genres": artist.genres, "country": artist.country}

    def _line(self, artist_id: int) -> str:
        artist = self._artist(artist_id)
        marks = ", ".join(filter(None, (artist.country, *artist.genres[:2])))
        return f"{artist.name} ({marks})" if marks else artist.name


def _plain(value: object) -> str:
    return ", ".join(value) if isinstance(value, list) else str(value)
