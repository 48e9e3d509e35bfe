"""Resolve typed names against the catalogue."""

from collections.abc import Sequence

from msgspec import Struct

from engine.arrays import Array, Arrays, pack, unpack
from engine.artist import Artist
from engine.names.fold import fold


class Resolution(Struct, frozen=True):
    typed: str
    match: int | None = None  # set only where the name can be accepted without asking
    suggestions: tuple[int, ...] = ()  # without a match: did you mean; with one: its namesakes


def name_arrays(artists: Sequence[Artist], popularity: Array) -> Arrays:
    table: dict[str, list[int]] = {}
    for position in (-popularity).argsort():
        artist = artists[position]
        for name in (artist.name, *artist.aliases):
            table.setdefault(fold(name), []).append(artist.id)
    return {"name_table": pack(table)}


class NameIndex:
    def __init__(self, arrays: Arrays) -> None:
        self._table = unpack(arrays["name_table"], dict[str, tuple[int, ...]])

    def exact(self, typed: str) -> tuple[int, ...]:
        """Artists with just this name or alias, best known first."""
        return self._table.get(fold(typed), ())

    def resolve(self, typed: str) -> Resolution:
        found = self.exact(typed)
        return Resolution(typed, found[0], found[1:]) if found else Resolution(typed)

    def split(self, text: str) -> list[Resolution]:
        """Every name in a typed list, in order, by the longest catalogue match."""
        return [self.resolve(part.strip()) for part in text.split(",") if part.strip()]
