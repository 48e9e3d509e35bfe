"""Sort a taste into genres, each with recommendations of its own."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.artist import Artist
from engine.model import Model
from engine.recommend import recommend
from engine.request import Pick, Request

MAX_ISLANDS = 8
ENOUGH_ISLANDS = 5  # with fewer, the largest is split by subgenre
SPLIT_FROM = 5  # likes
PICKS = 18
PICKS_EACH = (3, 10)
LIKES_EACH = 24


class Island(NamedTuple):
    genre: str | None
    likes: list[int]  # best known first
    picks: list[Pick]


def islands(model: Model, request: Request, likes: Sequence[Artist]) -> list[Island]:
    """The largest groups of `likes` by main genre, largest first."""
    paths = {
        artist.id: model.vocabulary.lineage(artist.genres[0])[::-1] if artist.genres else []
        for artist in sorted(likes, key=lambda artist: -_popularity(model, artist.id))
    }
    groups = _by_size(_split(list(paths), paths, 0))
    while len(groups) < ENOUGH_ISLANDS and (finer := _finer(groups, paths)):
        groups = finer
    groups = groups[:MAX_ISLANDS]
    count = min(max(PICKS // max(1, len(groups)), PICKS_EACH[0]), PICKS_EACH[1])
    found: list[Island] = []
    for group in groups:
        taken = [pick.artist_id for island in found for pick in island.picks]
        wish = replace(request, likes=group[:LIKES_EACH], exclude=[*paths, *taken], count=count)
        ranking = recommend(model, wish)
        trunk = _trunk(group, paths)
        picks = [] if ranking.basis == "popular" else ranking.picks
        found.append(Island(trunk[-1] if trunk else None, group, picks))
    return found


def _popularity(model: Model, artist_id: int) -> float:
    return float(model.catalogue.popularity[model.catalogue.positions([artist_id])].sum())


def _trunk(group: list[int], paths: dict[int, list[str]]) -> list[str]:
    """The genres that the whole group falls under, broadest first."""
    levels = zip(*(paths[artist] for artist in group), strict=False)
    return [level[0] for level in levels if len(set(level)) == 1]


def _split(group: list[int], paths: dict[int, list[str]], depth: int) -> list[list[int]]:
    parts = defaultdict(list)
    for artist in group:
        parts[tuple(paths[artist][: depth + 1])].append(artist)
    return list(parts.values())


def _finer(groups: list[list[int]], paths: dict[int, list[str]]) -> list[list[int]] | None:
    """Take the largest subgenre out of the largest group that has one."""
    for group in groups:
        depth = len(_trunk(group, paths))
        parts = _by_size(_split(group, paths, depth)) if len(group) >= SPLIT_FROM else []
        named = [part for part in parts if len(paths[part[0]]) > depth and len(part) > 1]
        if len(parts) > 1 and named:
            leaving = set(named[0])
            rest = [artist for artist in group if artist not in leaving]
            return _by_size([*(each for each in groups if each is not group), named[0], rest])
    return None


def _by_size(groups: list[list[int]]) -> list[list[int]]:
    return sorted(groups, key=len, reverse=True)
