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
_PERSON = (
    "singer|rapper|musician|singer-songwriter|songwriter|composer|pianist|guitarist|entertainer"
    "|dj|deejay|(?:record )?producer"
)
_TITLE = re.compile(
    rf"(?P<name>.+) \((?:(?P<detail>[^()]+?) )??"
    rf"(?:(?P<group>{_GROUP})|(?P<person>{_PERSON})|musical project)\)",
    re.IGNORECASE,
)
_SPELLINGS = {"us": "usa", "south korean": "korean"}
_vocabulary = cache(read_vocabulary)


def match_titles(
    names: Mapping[str, str],
    starters: Callable[[str], Mapping[int, Artist]],
    keys: Collection[str],
) -> dict[str, int]:
    """The place of the artist meant by each of a dataset's folded `names`, where that is safe.

    `starters` gives the artists with a folded name, best known first. `keys` has all of the
    dataset's folded names: beside a plain "Ghost", a "Ghost (band)" is somebody else.
    """
    claims: dict[int, list[tuple[bool, str]]] = defaultdict(list)
    for key, name in names.items():
        if name.endswith(")") and (title := _TITLE.fullmatch(name)):
            plain = fold(title["name"])
            for place, artist in starters(plain).items():
                if plain not in keys and fold(artist.name) not in keys and _fits(title, artist):
                    claims[place].append((bool(title["detail"]), key))
                    break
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
    # Titles are spelled with care, so "Mana (musician)" is not Maná.
    if title["name"].casefold() not in map(str.casefold, (artist.name, *artist.aliases)):
        return False
    families = {_vocabulary().family(genre) for genre in artist.genres}
    if title["person"] == "rapper" and "hip hop" not in families:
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
