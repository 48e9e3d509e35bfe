"""The two research datasets drawn from Last.fm: HetRec 2011 and 360K."""

import re
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from data.datasets.columns import Column, read_columns
from data.datasets.plain import credits_of
from data.datasets.raw import Credit, Plays, RawDataset
from data.tables import File, Table, find_table
from engine.arrays import Array
from engine.corpus import Tags

HETREC_FILES = ("artists.dat", "user_artists.dat", "tags.dat", "user_taggedartists.dat")
MEMBER_360K = "usersha1-artmbid-artname-plays.tsv"

_ROW_360K = re.compile(r"[0-9a-f]{40}\t([0-9a-f-]{36})?\t.")


def read_hetrec(files: Mapping[str, File]) -> RawDataset:
    """`files` has the first two of HETREC_FILES, and both or neither of the others."""
    ids, names = _columns(files["artists.dat"], "id", "name")
    places = dict(zip((ids.values[code] for code in ids.codes), names.codes, strict=True))
    users, artists, weights = _columns(files["user_artists.dat"], "userID", "artistID", "weight")
    for unlisted in (artist for artist in artists.values if artist not in places):
        raise artists.fault(unlisted, f'artists.dat has no artist with the id "{unlisted}".')
    plays = Plays(users.filled("user").codes, _look_up(artists, places), weights.counts())
    tags = _hetrec_tags(files, places, users) if "tags.dat" in files else None
    return RawDataset([Credit(name) for name in names.values], plays, tags)


def _hetrec_tags(files: Mapping[str, File], places: Mapping[str, int], users: Column) -> Tags:
    ids, words = _columns(files["tags.dat"]._replace(encoding="latin-1"), "tagID", "tagValue")
    spelled = dict(zip((ids.values[code] for code in ids.codes), words.codes, strict=True))
    taggers, tagged, given = _columns(
        files["user_taggedartists.dat"], "userID", "artistID", "tagID"
    )
    artists, indices = _look_up(tagged, places), _look_up(given, spelled)
    listeners = _look_up(taggers, {user: row for row, user in enumerate(users.values)})
    kept = (artists >= 0) & (indices >= 0)  # the published files tag some unlisted artists
    ones = np.ones(kept.sum(), np.float32)
    return Tags(words.values, artists[kept], indices[kept], ones, listeners[kept])


def _columns(file: File, *names: str) -> list[Column]:
    table = find_table(file, lambda table: None not in map(table.column, names))
    if table is None:
        raise file.fault(1, f"a HetRec file of this name has the columns {', '.join(names)}.")
    return read_columns(table, [table.column(name) or 0 for name in names])


def _look_up(column: Column, places: Mapping[str, int]) -> Array:
    return np.array([places.get(value, -1) for value in column.values], np.int32)[column.codes]


def is_360k(table: Table) -> bool:
    """It has no header: a user's hash, an MBID, a name and plays."""
    return bool(_ROW_360K.match("\t".join(table.header)))


def read_360k(table: Table) -> RawDataset:
    table = replace(table, header=("user", "MBID", "artist", "plays"), headed=False)
    users, mbids, names, plays = read_columns(table, range(4))
    found, codes = credits_of(names, mbids)
    return RawDataset(found, Plays(users.filled("user").codes, codes, plays.counts()))
