"""What is known about one artist."""

from typing import Literal

from msgspec import Struct

TRAITS = ("energy", "brightness", "electronic", "danceability", "experimental", "instrumental")


class Artist(Struct, frozen=True, omit_defaults=True, gc=False):
    """Any fact but the id and name may be missing."""

    id: int
    name: str
    aliases: tuple[str, ...] = ()
    country: str | None = None  # ISO 3166 alpha-2
    begin: int | None = None
    end: int | None = None
    breakthrough: int | None = None
    kind: Literal["person", "group"] | None = None
    genres: tuple[str, ...] = ()  # from the genre tree, most characteristic first
    moods: tuple[str, ...] = ()
    traits: tuple[float | None, ...] = ()  # empty, or 0 to 1 in the order of TRAITS
    fame: int | None = None  # 1 to 99; only starter artists have one
    kin: tuple[int, ...] = ()  # artist ids, closest first
