"""MusicBrainz's artist dump: aliases, country, years, kind and tags."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

import msgspec
import numpy as np

from data.credits import PLACEHOLDER_MBIDS
from data.datasets.json_lines import json_lines
from data.datasets.raw import Credit, RawDataset
from data.errors import DataError
from data.tables import File
from engine.artist import Artist
from engine.corpus import Tags
from engine.names.fold import fold

MEMBER = "mbdump/artist"
MOST_ALIASES = 20
CAREER_START_AGE = 20  # a person's dates are those of their life, and ours of their career

_KINDS: dict[str | None, Literal["person", "group"]] = {
    "Person": "person",
    "Group": "group",
    "Orchestra": "group",
    "Choir": "group",
}


class _Alias(msgspec.Struct, gc=False):
    name: str
    type: str | None = None
    primary: bool | None = None


class _Tag(msgspec.Struct, gc=False):
    name: str
    count: int = 1


class _Span(msgspec.Struct, gc=False):
    begin: str | None = None
    end: str | None = None


class Record(msgspec.Struct, gc=False, rename="kebab"):
    id: str
    name: str
    type: str | None = None
    country: str | None = None
    disambiguation: str | None = None
    life_span: _Span | None = None
    aliases: list[_Alias] | None = None
    tags: list[_Tag] | None = None
    genres: list[_Tag] | None = None
    relations: msgspec.Raw = msgspec.Raw()


class Profile(NamedTuple):
    mbid: str
    facts: Artist  # with no id yet
    tags: dict[str, int]
    renown: tuple[int, int]  # votes on tags, then the size of the record


def read_profiles(file: File, mbids: Collection[str], names: Collection[str]) -> list[Profile]:
    """Of millions of artists, those with one of these MBIDs or folded names."""
    with file.open() as lines:
        profiles = [
            to_profile(record)
            for record in json_lines(file.name, lines, Record)
            if (record.id in mbids or fold(record.name) in names)
            and record.id not in PLACEHOLDER_MBIDS
        ]
    if not profiles:
        raise DataError(f"{file.name} has none of our artists. Import listening data first.")
    return profiles


def to_dataset(profiles: Sequence[Profile]) -> RawDataset:
    words: dict[str, int] = {}
    rows = [
        (place, words.setdefault(word, len(words)), votes, -1)
        for place, profile in enumerate(profiles)
        for word, votes in profile.tags.items()
    ]
    artists, indices, votes, nobody = np.array(rows, np.int32).reshape(-1, 4).T
    return RawDataset(
        [Credit(profile.facts.name, profile.mbid) for profile in profiles],
        tags=Tags(list(words), artists, indices, votes.astype(np.float32), nobody),
        facts=[profile.facts for profile in profiles],
    )


def to_profile(record: Record) -> Profile:
    given = (*(record.genres or ()), *(record.tags or ()))
    tags = {tag.name: min(tag.count, 10**6) for tag in given if tag.count > 0}
    # A search hint is often a misspelling or a bare surname, which would match without asking.
    aliases = [alias for alias in record.aliases or () if alias.type != "Search hint"]
    aliases.sort(key=lambda alias: not alias.primary)
    names = dict.fromkeys(alias.name for alias in aliases if alias.name != record.name)
    span, kind = record.life_span or _Span(), _KINDS.get(record.type)
    begin, end = _year(span.begin), _year(span.end)
    if begin and kind == "person":
        begin = min(begin + CAREER_START_AGE, end or 9999)
    facts = Artist(
        0, record.name, tuple(names)[:MOST_ALIASES], record.country, begin, end, kind=kind
    )
    return Profile(record.id, facts, tags, (sum(tags.values()), len(record.relations)))


def _year(date: str | None) -> int | None:
    return int(date[:4]) if date and date[:4].isdecimal() else None
