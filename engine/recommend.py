"""Answer a request from a model."""

from functools import lru_cache

from engine.artist import TRAITS, Artist
from engine.model import Model
from engine.request import Condition, Pick, Ranking, Request


@lru_cache(1)
def _artists(model: Model) -> list[Artist]:
    return [model.catalogue.at(position) for position in range(len(model.catalogue))]


def _trait(artist: Artist, name: str) -> float:
    value = artist.traits[TRAITS.index(name)] if artist.traits else None
    return 0.5 if value is None else value


def _has(model: Model, artist: Artist, condition: Condition, seeds: list[Artist]) -> bool:
    value = condition.value
    match condition.kind:
        case "genre":
            return any(value in model.vocabulary.lineage(genre) for genre in artist.genres)
        case "mood":
            return value in artist.moods
        case "trait":
            return _trait(artist, value) > 0.5
        case "shift":
            return _trait(artist, value) > (_trait(seeds[0], value) if seeds else 0.5)
        case "years":
            first, last = map(int, value.split("-"))
            return first - 5 <= (artist.breakthrough or artist.begin or 0) <= last
        case "country":
            return artist.country in value.split()
        case "kind":
            return artist.kind == value
    return (artist.fame or 0) < 50


def _fits(model: Model, artist: Artist, request: Request, seeds: list[Artist]) -> bool:
    alternatives: dict[str, bool] = {}
    for condition in request.conditions:
        has = _has(model, artist, condition, seeds)
        if condition.wanted and condition.kind in ("genre", "years", "country"):
            alternatives[condition.kind] = alternatives.get(condition.kind, False) or has
        elif has != condition.wanted:
            return False
    return all(alternatives.values())


def _closeness(one: Artist, other: Artist) -> float:
    kin = other.id in one.kin or one.id in other.kin
    return 2 * kin + sum(1 / (1 + i) for i, genre in enumerate(one.genres) if genre in other.genres)


def recommend(model: Model, request: Request) -> Ranking:
    catalogue = model.catalogue
    new = {artist.id: artist for artist in request.newcomers}
    wanted = (request.seeds or request.likes)[-20:]
    seeds = [new.get(i) or catalogue[i] for i in wanted if i in new or i in catalogue]
    barred = {*request.likes, *request.dislikes, *request.seeds, *request.exclude}
    picks = []
    for artist, popularity in zip(_artists(model), catalogue.popularity.tolist(), strict=True):
        if artist.id in barred or (request.among is not None and artist.id not in request.among):
            continue
        if not _fits(model, artist, request, seeds):
            continue
        close = {seed.id: _closeness(seed, artist) for seed in seeds}
        score = sum(close.values()) + 0.5 * popularity
        first = max(seeds, key=lambda seed: close[seed.id], default=None)
        if first is None or not close[first.id]:
            picks.append(Pick(artist.id, score, {}))
            continue
        genres = tuple(genre for genre in artist.genres if genre in first.genres)
        kin = artist.id in first.kin
        picks.append(Pick(artist.id, score, {"content": 1.0}, (first.id,), genres, kin))
    picks.sort(key=lambda pick: -pick.score)
    basis = "popular" if not seeds else "content" if len(seeds) == 1 else request.method
    return Ranking(picks[: request.count], basis)
