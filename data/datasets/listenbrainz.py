"""ListenBrainz's statistics dump: each listener's top 1,000 artists of all time."""

from array import array
from collections import defaultdict
from itertools import count
from typing import IO, Annotated

import msgspec
import numpy as np

from data.datasets.json_lines import json_lines
from data.datasets.raw import Credit, Plays, RawDataset
from data.errors import DataError
from engine.arrays import Array

MEMBER = "artists_all_time.jsonl"
# Beyond these, names have a handful of listeners each, and most are mistagged private files.
MOST_CREDITS = 300_000


class _Listened(msgspec.Struct, gc=False):
    listen_count: Annotated[int, msgspec.Meta(ge=0)]
    artist_name: str | None = None
    artist_mbid: str | None = None


class _Listener(msgspec.Struct, gc=False):
    data: list[_Listened]


def read_top_artists(name: str, lines: IO[bytes], most: int = MOST_CREDITS) -> RawDataset:
    """User ids lead to user names, so they are not even read."""
    # There are millions of credits, and one string takes half the memory of a pair.
    numbers: dict[str, int] = defaultdict(count().__next__)
    listened, counts, lengths = array("i"), array("f"), array("i")
    for listener in json_lines(name, lines, _Listener):
        top = listener.data
        listened.extend([numbers[f"{e.artist_mbid or ''} {e.artist_name or ''}"] for e in top])
        counts.extend([each.listen_count for each in top])
        lengths.append(len(top))
    if not listened:
        raise DataError(f"{name} holds no listens. Try another edition of the dump.")

    codes: Array = np.asarray(listened)
    chosen = np.sort(np.argsort(-np.bincount(codes), kind="stable")[:most])
    keys = list(numbers)
    pairs = (keys[number].partition(" ") for number in chosen.tolist())
    found = [Credit(artist, mbid or None) for mbid, _, artist in pairs]
    places = np.full(len(keys), -1, np.int32)
    places[chosen] = np.arange(len(chosen))
    codes = places[codes]
    kept = codes >= 0
    listeners = np.arange(len(lengths), dtype=np.int32).repeat(lengths)
    return RawDataset(found, Plays(listeners[kept], codes[kept], np.asarray(counts)[kept]))
