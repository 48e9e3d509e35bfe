"""Find the artists behind an import's names. It is slow, and needs no transaction."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.chat.directory import Directory
from bot.chat.doubts import MAX_NAME
from bot.chat.markup import shorten
from bot.library.models import Served
from data.credits import lead_artist
from data.exports.mentions import Kind, Mention, Mentions
from data.exports.own_csv import marks_of
from engine.names.fold import fold
from engine.names.index import Resolution
from storage.store import Store

NOBODY = -1  # a user with no names kept as typed
SEARCHED_CHARACTERS = 60_000  # of inexact names; past that, only exact spellings are found
MOST_JOINERS = 8

_JOINER = re.compile(r" ?[,;] ?| (?:&|and|x|×|/|with|vs\.?) ", re.IGNORECASE)
_MBID = re.compile(r"[0-9a-f-]{36}")
_DASH = re.compile(r" [-–—] ")
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


class Match(NamedTuple):
    name: str
    artist_ids: tuple[int, ...]  # who is called that, likeliest first
    kind: Kind
    times: int
    mbid: str | None = None
    mbid_is_sure: bool = False
    is_kept: bool = False


class Matcher:
    def __init__(self, store: Store, served: Served) -> None:
        self._names = served.model.names
        self._catalogue = served.model.catalogue
        self._directory = Directory(store, served, NOBODY)
        self._recent = self._directory.recent  # from here on, nothing asks the store
        self._searched = 0

    def match(self, mentions: Mentions) -> list[Match]:
        found = []
        for mention, count in mentions.items():
            whole = " ".join(_CONTROL.sub(" ", mention.name).split())
            given = _MBID.fullmatch((mention.mbid or "").lower())
            for name, artist_ids in self._artists(mention, whole):
                # A credit's MBID may be a guest's, or that of the collaboration.
                mbid = given[0] if given and name == whole else None
                shown, is_kept = shorten(_CONTROL.sub(" ", name), MAX_NAME), mention.form == "kept"
                found.append(
                    Match(
                        shown, artist_ids, mention.kind, count, mbid, mention.mbid_is_sure, is_kept
                    )
                )
        return [each for each in found if fold(each.name)]

    def _artists(self, mention: Mention, whole: str) -> Iterator[tuple[str, tuple[int, ...]]]:
        if mention.marks:
            yield whole, self._namesake(whole, mention.marks)
        elif (name := lead_artist(whole, mention.mbid)) is None:
            return
        elif exact := self._exact(whole):
            yield whole, exact
        elif mention.form == "line":
            yield from self._line(mention.name if re.search("[,;\t]", mention.name) else name)
        elif found := self._exact(name) or (mention.form == "typed" and self._safe_match(name)):
            yield name, found
        elif mention.form == "single" or (mention.mbid and mention.mbid_is_sure and name == whole):
            yield name, ()
        else:
            yield self._lead(name, lead_artist(mention.lead or ""))

    def _exact(self, name: str) -> tuple[int, ...]:
        if len(name) > 2 * MAX_NAME:
            return ()
        # Older Last.fm exports have lost their commas, as in "10000 Maniacs".
        found = self._names.exact(name) or self._names.exact(re.sub(r"(?<=\d)(?=000\b)", ",", name))
        return found or self._directory.recently_called(name)

    def _may_search(self, text: str) -> bool:
        self._searched += len(text)
        return self._searched <= SEARCHED_CHARACTERS

    def _safe_match(self, name: str) -> tuple[int, ...]:
        match = self._directory.resolve(name).match if self._may_search(name) else None
        return () if match is None else (match,)

    def _line(self, line: str) -> Iterator[tuple[str, tuple[int, ...]]]:
        if self._may_search(line):
            for each in self._before_title(line) or self._directory.split(line):
                if lead_artist(each.typed):
                    yield each.typed, () if each.match is None else (each.match,)
        else:
            yield from ((part.strip(), self._exact(part)) for part in re.split("[,;\t]", line))

    def _before_title(self, line: str) -> list[Resolution]:
        """The lead artist of a line such as "Portishead - Roads"."""
        credit, *titles = _DASH.split(line)
        if len(titles) != 1 or self._exact(titles[0]):
            return []
        return [each for each in self._directory.split(credit)[:1] if each.match is not None]

    def _lead(self, credit: str, told: str | None) -> tuple[str, tuple[int, ...]]:
        """The longest start of "A, B & C" that is a name. `told` is the file's own idea of it."""
        parts = _JOINER.split(credit, MOST_JOINERS)
        ends = [joiner.start() for joiner in _JOINER.finditer(credit)][:MOST_JOINERS]
        for end in reversed(ends):
            start = credit[:end]
            found = self._exact(start) if end >= len(told or "") else ()
            if found and (told or " " in start or self._is_guest(parts[1])):
                return start, found
        return told or credit, ()

    def _is_guest(self, name: str) -> bool:
        """Beside a band called Earth, "Earth, Rain & Thunder" is still somebody else."""
        is_full_name = " " in name and not name.casefold().startswith("the ")
        return is_full_name or bool(self._exact(name))

    def _namesake(self, name: str, marks: tuple[str, ...]) -> tuple[int, ...]:
        """Of the artists with this name, the one that our own CSV describes."""
        country, genres = (mark.casefold() for mark in marks)
        fits = {}
        for artist_id in (*self._names.exact(name), *self._directory.recently_called(name)):
            artist = self._recent.get(artist_id)
            if artist is None or artist_id in self._catalogue:
                artist = self._catalogue[artist_id]
            its_country, its_genres = (mark.casefold() for mark in marks_of(artist))
            if not (country and its_country and country != its_country):
                shared = set(genres.split(" / ")) & set(its_genres.split(" / "))
                fits[artist_id] = (genres == its_genres, len(shared), artist.name == name)
        return tuple(sorted(fits, key=fits.__getitem__, reverse=True))
