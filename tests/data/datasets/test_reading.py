import gzip
import io
import re
from itertools import pairwise

import numpy as np
import pytest

from data.datasets import columns
from data.datasets.finding import read_datasets
from data.datasets.listenbrainz import read_top_artists
from data.datasets.raw import Credit
from data.errors import DataError
from tests.data.datasets import samples
from tests.data.datasets.samples import mbid

LIKES = 'user,artist,plays\n007,NA,3\n7,311,1200\n007,"Tyler, The Creator",2\n7,null,\n7,!!!,0\n'
LIKED = [["NA", "Tyler, The Creator"], ["311", "null"]]


@pytest.fixture
def read(tmp_path):
    def read(content, name="table.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        (found,) = read_datasets([tmp_path / name], lambda *_: None)
        return found.content

    return read


def source_of(raw):
    return raw.to_source("test", np.arange(len(raw.credits)))


def liked(raw):
    likes = source_of(raw).likes
    names = [raw.credits[place].name for place in likes.artist_ids]
    return [names[start:end] for start, end in pairwise(likes.starts)]


def tagged(raw):
    tags = source_of(raw).tags
    rows = zip(tags.artist_ids, tags.word_indices, tags.counts, tags.listeners, strict=True)
    return [(raw.credits[a].name, tags.words[word], n, who) for a, word, n, who in rows]


@pytest.mark.parametrize(
    "content",
    [
        LIKES,
        gzip.compress(LIKES.encode()),
        LIKES.encode("utf-16"),
        "Listeners, 2026,\n\n" + LIKES.replace("\n", ",\r\n,,\r\n  \r\n"),
        LIKES.replace("7,null,", "user,artist,plays\n7,null"),
        LIKES.replace("1200", '"1,200"'),
        "Note;Plays;Artist;User ID\n;3;NA;007\n;1.200;311;7\n;2;Tyler, The Creator;007\n"
        ";;null;7\n;0;!!!;7",
    ],
)
def test_likes_are_the_same_however_they_were_saved(read, content):
    assert liked(read(content)) == LIKED
    assert read(content).checksum() == read(LIKES).checksum()


@pytest.mark.parametrize("cells", [4, 8, 12])
def test_chunks_make_no_difference(read, monkeypatch, cells):
    monkeypatch.setattr(columns, "CHUNK_CELLS", cells)
    assert liked(read(LIKES)) == LIKED
    for extra in ("x", "x,y", "x,y,z"):
        with pytest.raises(DataError, match=r"line 7: \d cells where the header has 3"):
            read(f"{LIKES}8,Air,1,{extra}\n")


@pytest.mark.parametrize("corner", ["", "user", "Who"])
def test_wide_likes(read, corner):
    raw = read(f"Survey,,,\n{corner},311,Tag,NA,Artist\n0,1,0,1,0\n1,0,0,0,0\n2,,1.0,0\n")
    assert liked(raw) == [["311", "NA"], ["Tag"]]


def test_tags_pass_through_raw(read):
    raw = read("Tag,Artist,Count\nseen live,Air,3\n80s,Air,\n,Total,3\n")
    assert raw.credits == [Credit("Air")]
    assert tagged(raw) == [("Air", "seen live", 3, -1), ("Air", "80s", 1, -1)]


@pytest.mark.parametrize(
    "content",
    ["uri,label,0,1\nu:1,A,0.125,-2.0\nu:2,B,,1e-1\n", "artist;x;y\nA;0,125;-2\nB;NA;0,1\n"],
)
def test_features(read, content):
    values = source_of(read(content)).features.values
    np.testing.assert_array_equal(values, [[0.125, np.nan], [np.nan, 0.1]])


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,200", "0.5"], [1200, 0.5]),
        (["1.200", "0,5"], [1200, 0.5]),
        (["1,250", "2"], [1.25, 2]),
        (["1.200,5", "−3"], [1200.5, -3]),
        (["1\u00a0200.5", "２"], [1200.5, 2]),
    ],
)
def test_a_column_has_one_decimal_mark_and_remarks_are_passed_over(read, cells, numbers):
    raw = read(f"label;x;remark\nA;{cells[0]};checked\nB;{cells[1]};\n")
    assert raw.features.values.tolist() == [[number] for number in numbers]


def test_features_of_zeros_and_ones_are_not_wide_likes(read):
    assert read("artist,loud,fast\nA,1,0\nB,0,1\n").plays is None


@pytest.mark.parametrize(
    ("plays", "kept"),
    [
        ([9] * 20 + [1] * 30, 50),
        ([9] * 300 + [2] * 200 + [1] * 500, 500),
        ([1] * 200, 200),
        ([9] * 3 + [1] * 200, 203),
    ],
)
def test_only_the_single_plays_of_a_long_list_are_noise(read, plays, kept):
    rows = "".join(f"u,A{n},{count}\n" for n, count in enumerate(plays))
    assert liked(read(f"user,artist,plays\n{rows}")) == [[f"A{n}" for n in range(kept)]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1: the file is empty"),
        ("user,artist\n\n", "line 1: there are no rows"),
        ("person,band\na,Air\n", "line 1: 'person, band' is not a header"),
        ("artist,plays\nAir,3\n", "line 1: 'artist, plays' is not a header"),
        ("Title\nuser,artist\n\na,Air\nb,\n", "line 5: the artist is missing"),
        ("user,artist\na,Air\nb\n", "line 3: the artist is missing"),
        ("user,artist\n,Air\n", "line 2: the user is missing"),
        ("user,artist\na,Tyler, The Creator\n", "line 2: 3 cells where the header has 2"),
        ('user,artist\na,Air\nb,"Low\nc,Yes\n', "line 3: a quote is opened"),
        ('user,artist\nb,"Low\nc,"Yes"\nd,Air\n', "line 2: a quote is opened"),
        ("user,artist,plays\na,Air,1\na,Low,many\n", 'line 3: "many" under "plays" is not a'),
        ("user,artist,plays\na,Air,-4\n", "line 2: the count -4 is negative"),
        ("user,artist\na," + "x" * 3000, "line 2: a cell is longer"),
        ("user,artist\na,Air\nb,Björk\n".encode("cp1252"), "line 3: this is not UTF-8"),
        (b"user,artist\na,Air\nb,Lo\0w\n", "line 3: this is not UTF-8"),
        ("user,Air,Low\na,1,0\nb,0,x\n", 'line 3: "x" under "Low" is not 0 or 1'),
        ("label,x\nA,inf\nB,1\n", 'line 2: "inf" under "x" is not a number'),
        ("label;x\nA;0.5\nB;0,5\n", 'line 3: "0,5" under "x" is not a number such as 12.5'),
        ("artist,track\nAir,Run\n", "line 1: no column of this table holds numbers"),
        ("artist,tag\nAir,\n", "line 2: the tag is missing"),
        (gzip.compress(LIKES.encode())[:-12], "is damaged or cut short"),
        (samples.zipped({"xl/workbook.xml": b""}), "is a workbook"),
    ],
)
def test_a_bad_file_is_named_with_line_and_cause(read, content, message):
    with pytest.raises(DataError, match=rf"table\.csv,? {re.escape(message)}"):
        read(content)


@pytest.mark.parametrize("inside", ["", "hetrec/"])
def test_hetrec_keeps_who_gave_each_tag(read, inside):
    raw = read(samples.zipped({inside + n: c for n, c in samples.HETREC.items()}), "any.zip")
    assert liked(raw) == [["Björk", "NA"], ['"Weird Al" Yankovic']]
    assert tagged(raw) == [("Björk", "électro", 1, 1), ("Björk", "pop", 1, 0), ("NA", "pop", 1, -1)]


def test_hetrec_as_a_folder_or_as_its_files(tmp_path):
    for name, content in samples.HETREC.items():
        (tmp_path / name).write_bytes(content)
    for paths in ([tmp_path], sorted(tmp_path.iterdir())):
        assert [found.name for found in read_datasets(paths, lambda *_: None)] == ["hetrec"]
    (tmp_path / "artists.dat").unlink()
    with pytest.raises(DataError, match=r"without its artists\.dat"):
        read_datasets([tmp_path], lambda *_: None)


@pytest.mark.parametrize("pack", [bytes, samples.archive_360k])
def test_lastfm_360k(read, pack):
    rows = [(1, mbid(1), "air", 9), (1, "", '"heroes', 3), (2, mbid(2), "air", 1)]
    raw = read(pack(samples.lines_360k(*rows)), "download")
    assert raw.credits == [Credit("air", mbid(1)), Credit('"heroes'), Credit("air", mbid(2))]
    assert liked(raw) == [["air", '"heroes'], ["air"]]


LISTENERS = samples.statistics_lines(
    [("Air", mbid(1), 40), ("my demo", None, 2)], [], [("Air", mbid(1), 3)]
)


@pytest.mark.parametrize("pack", [bytes, samples.statistics_dump])
def test_listenbrainz(read, pack):
    raw = read(pack(LISTENERS), "download")
    assert raw.credits == [Credit("Air", mbid(1)), Credit("my demo")]
    assert liked(raw) == [["Air", "my demo"], ["Air"]]


def test_listenbrainz_keeps_the_most_heard_credits():
    assert liked(read_top_artists("dump", io.BytesIO(LISTENERS), most=1)) == [["Air"], ["Air"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (samples.statistics_dump(LISTENERS[:-20]), r"artists_all_time\.jsonl, line 3"),
        (samples.statistics_dump(b""), "holds no listens"),
        (samples.tarred({"d/artists_all_time.jsonl": LISTENERS * 9})[:1024], "cut short"),
    ],
)
def test_a_broken_dump_is_refused(read, content, message):
    with pytest.raises(DataError, match=message):
        read(content, "dump.tar.zst")
