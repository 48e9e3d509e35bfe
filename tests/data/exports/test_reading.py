import csv
import gzip
import io
import re
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.errors import DataError
from data.exports import limits
from data.exports.own_csv import Rated, write_ratings
from data.exports.reading import read_export
from engine.artist import Artist
from tests.data.exports.layouts import LAYOUTS, NAMES, PRIVATE, as_csv, as_json, as_zip

LIST = LAYOUTS["list.txt"]
VISIBLE = st.characters(categories=("L", "N", "P", "S"))
ODD_NAMES = st.text(VISIBLE | st.sampled_from("=+-@'\",;|# "), min_size=1, max_size=12)
ODD_NAMES = ODD_NAMES.map(str.strip).filter(bool)


def names_in(content):
    return [mention.name for mention in read_export("a", content)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_nothing_but_artists_is_read(layout):
    assert not re.search(f"{PRIVATE}|Secret|someone|2026", repr(read_export("a", LAYOUTS[layout])))


@given(
    names=st.lists(ODD_NAMES.map("x{}x".format), min_size=1, max_size=12, unique=True),
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    head=st.sampled_from(["Artist", "ARTIST", " artist_name ", "Band"]),
    above=st.sampled_from([[], [["My music"], []], [["Artists"]], [["Artists", "2026"]]]),
    blank=st.sampled_from([[], [[]], [["", "", ""]]]),
)
def test_a_sheet_reads_alike_however_it_is_saved(
    names, separator, encoding, newline, head, above, blank
):
    rows = [*above, ["No", head, "Notes"]]
    for number, name in enumerate(names):
        rows += [[number, name, "good"], *blank]
    assert names_in(as_csv(rows, encoding, delimiter=separator, lineterminator=newline)) == names


@given(st.dictionaries(ODD_NAMES, st.booleans(), min_size=1, max_size=12))
def test_our_csv_reads_back_whole_and_holds_no_formula(ratings):
    content = write_ratings(Rated(Artist(1, n), liked, None, True) for n, liked in ratings.items())
    read = {mention.name: mention.kind == "chosen" for mention in read_export("a", content)}
    assert read == ratings
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
        assert not [c for row in rows for c in row if c.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize("layout", LAYOUTS)
@given(data=st.data())
def test_damage_gives_artists_or_a_clear_error_and_never_a_crash(layout, data):
    content = LAYOUTS[layout]
    start = data.draw(st.integers(0, len(content)))
    end = data.draw(st.sampled_from([start, start + 1, start + 20, len(content)]))
    try:
        assert read_export("a", content[:start] + data.draw(st.binary(max_size=4)) + content[end:])
    except DataError as error:
        assert str(error).endswith(".")


@pytest.mark.parametrize(
    "text",
    [
        "My favourites\n\nArtist\nBlur\n\nPulp\n",
        "# from my phone\nBands:\nBlur,\nPulp;;\n",
        '"NAME"\r\n"Blur"\r\n"Pulp"\r\n',
        "sep=;\nartist;\nBlur;\nPulp;",
    ],
)
def test_titles_comments_and_padding_are_no_part_of_a_list(text):
    assert names_in(text.encode()) == ["Blur", "Pulp"]


def test_a_list_is_not_mistaken_for_json_or_a_table():
    lines = ["[:SITD:]", "Tyler, The Creator", "Earth, Wind & Fire", "Black Country, New Road"]
    for start in (0, 1):
        assert names_in("\n".join(lines[start:]).encode()) == lines[start:]


@pytest.mark.parametrize(
    "plays", ["1200", "1,200", "1.200", "1 200", "1200.0", "1.200,00", "1.2E+03"]
)
def test_counts_are_read_as_spreadsheets_write_them(plays):
    assert list(read_export("a", as_csv([["Artist", "Plays"], ["Blur", plays]])).values()) == [1200]


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name.endswith(("json", "jsonl"))])
def test_pasted_json_is_not_read_as_a_list(layout):
    content = LAYOUTS[layout]
    assert names_in(b"My export\n```json\n" + content + b"\n```\n") == names_in(content)


def test_the_undated_first_scrobble_counts_beside_an_added_column():
    rows = [["Blur", "A", "B", "", "good"], ["Pulp", "A", "B", "22 Mar 2021 16:55", ""]]
    assert names_in(as_csv(rows)) == ["Blur", "Pulp"]


def test_a_total_is_no_artist_but_the_group_total_is():
    assert names_in(b"Artist,Plays\nBlur,3\nTotal,3\n") == ["Blur"]
    assert names_in(b"Artist,Track\nTotal,Kissin' You\n") == ["Total"]


def test_one_stray_byte_does_not_make_a_list_a_binary_file():
    assert names_in(b"Bl\0ur\nPulp")[1] == "Pulp"


def with_password():
    packed = bytearray(as_zip({"a.txt": LIST}))
    packed[packed.index(b"PK\x01\x02") + 8] |= 1
    return bytes(packed)


FAULTS = {
    "no artists": [b"", b"[]", b'{"followerCount": 3}', b"<!DOCTYPE html><p>Blur", as_zip({})],
    "no artist column": [b"Title,Year\nBoston,1976\n", b"Boston,Boston,1976\nYes,Yes,1969\n" * 2],
    "damaged or cut short": [
        LAYOUTS["spotify-history.json"][:-30],
        LAYOUTS["spotify-account.zip"][:-30],
        LAYOUTS["apple-library.xml"][:-30],
        gzip.compress(LIST)[:-9],
        as_zip({"a.json": LAYOUTS["spotify-history.json"], "b.json": b'[{"msPlayed": 1'}),
        b'[{"a":' + b"[" * 100_000,
    ],
    "was changed": [as_json([{"artistName": "Blur", "msPlayed": "long"}])],
    "line 2: this is not UTF-8": [LIST.decode().encode("cp1252")],
    "line 2: “often” under Plays": [b"Artist,Plays\nBlur,often\n"],
    "line 3: the rating is “meh”": [b"artist,rating\nBlur,like\nPulp,meh\n"],
    "Save it as CSV": [as_zip({"[Content_Types].xml": b"<?xml?>"})],
    "password or an unusual": [with_password(), as_zip({"a.txt": LIST}, zipfile.ZIP_BZIP2)],
    "2 archives": [gzip.compress(as_zip({"a.zip": as_zip({"a.txt": LIST})}))],
    "2,000 files": [as_zip({str(n): b"" for n in range(2001)})],
    "2,000,000 rows or records": [b"a\n" * 2_000_001, b"[" + b"{}," * 2_000_001],
    "100,000 characters a line": [b"a," * 50_001, b'{"a": 1}\n{"tracks": [' + b"{}," * 40_000],
    "20,000,000 cells": [b"Artist,Track\n" + (b"," * 90_000 + b"\n") * 223],
    "50,000 different names": [
        "".join(f"x{n}\n" for n in range(50_001)).encode(),
        "".join(f"x{n}, {'y, ' * n}z\n" for n in range(400)).encode(),
    ],
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_refusal_names_its_cause(cause):
    for content in FAULTS[cause]:
        with pytest.raises(DataError, match=cause):
            read_export("a", content)


def test_archives_may_be_two_deep():
    assert names_in(as_zip({"a/b.txt.gz": gzip.compress(LIST)})) == list(NAMES)


def test_an_archive_that_unpacks_to_too_much_is_refused_unread(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", limits.MB)
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 2 * limits.MB)
    full = b" " * limits.MB
    for content, cause in [
        (gzip.compress(full + b" ")[:-8] + b"never read", "1 MB for one file"),
        (as_zip({"cut.json": b"[{", "big": full + b" "}), "1 MB for one file"),
        (as_zip({"cut.json": b"[{", "a": full, "b": full}), "2 MB unpacked"),
        (as_zip(dict.fromkeys("abc", gzip.compress(b"\0" * limits.MB))), "2 MB unpacked"),
    ]:
        with pytest.raises(DataError, match=cause):
            read_export("a", content)
