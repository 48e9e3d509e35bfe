"""Resolve typed names against the catalogue."""

from collections.abc import Sequence

from msgspec import Struct

from engine.arrays import Array, Arrays
from engine.artist import Artist
from engine.names import lists
from engine.names.fold import fold
from engine.names.resolver import MOST_SUGGESTIONS, Verdict, judge
from engine.names.table import Entry, Table, table_arrays


class Resolution(Struct, frozen=True):
    typed: str
    match: int | None = None  # set only where the name can be accepted without asking
    suggestions: tuple[int, ...] = ()  # without a match: did you mean; with one: its namesakes


def name_arrays(artists: Sequence[Artist], popularity: Array) -> Arrays:
    """`popularity` runs from 0 to 1, parallel to `artists`."""
    return table_arrays(artists, popularity)


class NameIndex:
    """Reads its arrays in place and keeps no state, so threads can share it."""

    def __init__(self, arrays: Arrays) -> None:
        self._table = Table(arrays)

    def exact(self, typed: str) -> tuple[int, ...]:
        """Artists with just this name, then this alias: the very spelling, then the best known."""
        found = self._table.exactly(fold(typed))
        if len(found) > 1:
            found.sort(key=lambda entry: self._precedence(typed.strip(), entry))
        return tuple(dict.fromkeys(self._table.ids[entry.rank] for entry in found))

    def resolve(self, typed: str) -> Resolution:
        return self._resolution(typed, judge(self._table, typed))

    def split(self, text: str) -> list[Resolution]:
        """Every name in a typed list, in order, by the longest catalogue match."""
        return [self._resolution(*each) for each in lists.split(self._table, text)]

    def _precedence(self, typed: str, entry: Entry) -> tuple[int, bool, bool]:
        spelling = self._table.spelling(entry)
        return entry.role, spelling.casefold() != typed.casefold(), spelling != typed

    def _resolution(self, typed: str, verdict: Verdict) -> Resolution:
        ids = [self._table.ids[entry.rank] for entry in verdict.entries[: MOST_SUGGESTIONS + 1]]
        match = ids.pop(0) if verdict.certain else None
        return Resolution(typed, match, tuple(ids[:MOST_SUGGESTIONS]))
