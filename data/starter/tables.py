"""Read the starter catalogue's tables."""

import csv
from collections.abc import Iterator, Mapping
from pathlib import Path

from engine.artist import TRAITS, Artist
from engine.corpus import Audience
from engine.vocabulary import Vocabulary

FOLDER = Path(__file__).parent
TRAIT_SCALE = 9

Row = dict[str, str]


def table_files() -> list[Path]:
    return sorted(FOLDER.rglob("*.tsv"))


def read_vocabulary() -> Vocabulary:
    genres = list(read_table(FOLDER / "genres.tsv"))
    return Vocabulary(
        parents={row["genre"]: row["parent"] or None for row in genres},
        genre_synonyms={row["genre"]: split(row["synonyms"]) for row in genres},
        mood_synonyms={
            row["mood"]: split(row["synonyms"]) for row in read_table(FOLDER / "moods.tsv")
        },
    )


def read_rows() -> list[Row]:
    return [row for path in sorted(FOLDER.glob("artists/*.tsv")) for row in read_table(path)]


def to_artist(row: Row, ids: Mapping[str, int]) -> Artist:
    """`ids` gives the artist id of each starter key."""
    begin, _, end = row["years"].partition("-")
    return Artist(
        id=ids[row["key"]],
        name=row["name"],
        aliases=split(row["aliases"]),
        country=row["country"] or None,
        begin=_number(begin),
        end=_number(end),
        breakthrough=_number(row["breakthrough"]),
        kind="person" if row["type"] == "person" else "group",
        genres=split(row["genres"]),
        moods=split(row["moods"]),
        traits=tuple(int(row[trait]) / TRAIT_SCALE if row[trait] else None for trait in TRAITS),
        fame=_number(row["fame"]),
        kin=tuple(ids[key] for key in split(row["kin"]) if key in ids),
    )


def read_audiences(ids: Mapping[str, int]) -> list[Audience]:
    rows = (row for path in sorted(FOLDER.glob("audiences/*.tsv")) for row in read_table(path))
    return [
        Audience(int(row["size"]), [ids[key] for key in split(row["favourites"]) if key in ids])
        for row in rows
    ]


def read_table(path: Path) -> Iterator[Row]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")


def split(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(";")) if cell else ()


def _number(cell: str) -> int | None:
    return int(cell) if cell else None
