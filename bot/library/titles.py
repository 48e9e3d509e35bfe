"""Recognise starter artists behind Wikipedia's titles, such as "Ghost (Swedish band)"."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import cache

from data.starter.tables import read_vocabulary
from engine.artist import Artist
from engine.names.fold import fold
from engine.tags import read_tag

_GROUP = "band|(?:music |musical |vocal |girl )?group|duo|trio|boy band"
_PERSON = "singer|rapper|singer-songwriter|songwriter|composer|pianist|guitarist|entertainer"
_EITHER = "musician|dj|deejay|producer|record producer|musical project"
_TITLE = re.compile(
    rf"(?P<name>.+) \((?:(?P<detail>[^()]+?) )??"
    rf"(?:(?P<group>{_GROUP})|(?P<person>{_PERSON})|{_EITHER})\)",
    re.IGNORECASE,
)
_SPELLINGS = {"us": "usa", "south korean": "korean"}
_vocabulary = cache(read_vocabulary)


def match_titles(
    names: Mapping[str, str],
    starters: Callable[[str], Mapping[int, Artist]],
    taken: Collection[int],
) -> dict[str, int]:
    """The place of the artist meant by each of a dataset's folded `names`, where that is safe.

    `starters` gives the artists with a folded name, best known first. Those `taken` by another
    name in the dataset are someone else, and so are all but one of several claimants.
    """
    claims: dict[int, list[tuple[bool, str]]] = defaultdict(list)
    for key, name in names.items():
        if name.endswith(")") and (title := _TITLE.fullmatch(name)):
            namesakes = starters(fold(title["name"])).items()
            fitting = [place for place, artist in namesakes if _fits(title, artist)]
            if fitting and fitting[0] not in taken:
                claims[fitting[0]].append((bool(title["detail"]), key))
    matched = {}
    for place, claimants in claims.items():
        surest = [key for detailed, key in claimants if detailed == max(claimants)[0]]
        if len(surest) == 1:
            matched[surest[0]] = place
    return matched


def _fits(title: re.Match[str], artist: Artist) -> bool:
    """A detail is there because of a namesake, so it must be confirmed, not just possible."""
    if title["group" if artist.kind == "person" else "person"]:
        return False
    if not title["detail"]:
        return True
    detail = fold(title["detail"])
    meanings = read_tag(_SPELLINGS.get(detail, detail), _vocabulary())
    countries = [meaning.value for meaning in meanings if meaning.kind == "country"]
    genres = [meaning.value for meaning in meanings if meaning.kind == "genre"]
    if countries:
        return artist.country in countries
    return any(genre in ours for genre in genres for ours in artist.genres)
