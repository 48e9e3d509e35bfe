"""What every layout is read into: artists and counts, and nothing else of the file."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

SHORTEST_PLAY_MS = 30_000  # anything shorter is a skip

# A saved artist has a track or an album in a library or playlist. A chosen one was named outright.
Kind = Literal["played", "saved", "chosen", "disliked"]
Form = Literal[
    "single",  # one artist, as a service spells it
    "joint",  # perhaps several artists, as in "A, B & C"
    "typed",  # a cell that a person filled in
    "line",  # a line that a person typed, with any number of names
    "exported",  # from our own CSV
    "kept",  # from our own CSV, and kept as typed
]


class Mention(Struct, frozen=True, gc=False):
    name: str
    kind: Kind
    form: Form = "single"
    mbid: str | None = None
    mbid_is_sure: bool = False  # Last.fm's are often stale, so one that differs proves nothing
    lead: str | None = None  # how a joint credit starts, where the file tells
    marks: tuple[str, ...] = ()  # the country and genres, which tell namesakes apart


Counted = Iterator[tuple[Mention, int]]
Mentions = dict[Mention, int]
