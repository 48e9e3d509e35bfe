"""The CSV that /export writes and /import reads back."""

import csv
import io
import re
from collections.abc import Iterable
from typing import NamedTuple

from data.exports.mentions import Counted, Form, Mention
from data.tables import Table
from engine.artist import Artist

HEADER = ("artist", "rating", "country", "genres", "mbid", "kept_as_typed")
LIKE, DISLIKE = "like", "dislike"

# An apostrophe makes a cell text. One that a name has of its own before such a sign gains another.
_FORMULA = re.compile(r"['\s]*[-=+@－＝＋＠]")


class Rated(NamedTuple):
    artist: Artist
    liked: bool
    mbid: str | None
    is_kept: bool


def write_ratings(ratings: Iterable[Rated]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)  # no other separator can then split a name
    writer.writerow(HEADER)
    for artist, liked, mbid, is_kept in ratings:
        cells = (artist.name, LIKE if liked else DISLIKE, *marks_of(artist), mbid or "")
        as_text = (f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells)
        writer.writerow((*as_text, "yes" if is_kept else ""))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def marks_of(artist: Artist) -> tuple[str, str]:
    return artist.country or "", " / ".join(artist.genres)


def is_ours(table: Table) -> bool:
    """People may drop or move columns, but a "dislike" must never be read as a like."""
    rating = table.column("rating")
    if rating is None or table.column("artist") is None:
        return False
    said = {row[rating].casefold() for row in table.sample if len(row) > rating}
    return table.column("kept_as_typed") is not None or not said.isdisjoint((LIKE, DISLIKE))


def read_ratings(table: Table) -> Counted:
    columns = [table.column(name) for name in HEADER]
    for line, cells in table.rows():
        name, rating, country, genres, mbid, kept = ("" if c is None else cells[c] for c in columns)
        if rating.casefold() not in (LIKE, DISLIKE, "", "rating"):
            cause = f"the rating is “{rating[:20]}”. Make it “{LIKE}” or “{DISLIKE}”."
            raise table.file.fault(line, cause)
        if rating.casefold() != "rating":  # or it is the header again
            name = name[1:] if name.startswith("'") and _FORMULA.match(name) else name
            form: Form = "kept" if kept.casefold() in ("yes", "true") else "exported"
            mention = Mention(
                name,
                "disliked" if rating.casefold() == DISLIKE else "chosen",
                form,
                mbid or None,
                mbid_is_sure=True,
                marks=(country, genres),
            )
            yield mention, 1
