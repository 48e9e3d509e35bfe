"""Small invented files in the formats of the public datasets."""

import gzip
import io
import json
import lzma
import tarfile
import zipfile

import zstandard

STATISTICS = "listenbrainz-statistics-dump-20260801-000003"
HETREC = {
    "artists.dat": "id\tname\turl\tpictureURL\n1\tBjörk\tu\tp\n2\tNA\tu\t\n"
    '3\t"Weird Al" Yankovic\tu\tp\n'.encode(),
    "user_artists.dat": b"userID\tartistID\tweight\n7\t1\t90\n7\t2\t1\n4\t3\t5\n",
    "tags.dat": "tagID\ttagValue\n1\tpop\n2\télectro\n".encode("latin-1"),
    "user_taggedartists.dat": b"userID\tartistID\ttagID\tday\tmonth\tyear\n"
    b"4\t1\t2\t1\t4\t2009\n7\t1\t1\t1\t4\t2009\n99\t2\t1\t1\t4\t2009\n7\t555\t1\t1\t4\t2009\n",
    "readme.txt": b"About this dataset\n",
}


def mbid(number):
    return f"{number:08x}-0000-4000-8000-000000000000"


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def statistics_lines(*listeners):
    """Each listener is a list of (name, MBID, listens)."""
    keys = ("artist_name", "artist_mbid", "listen_count")
    records = [
        {
            "user_id": n,
            "count": len(top),
            "data": [dict(zip(keys, row, strict=True)) for row in top],
        }
        for n, top in enumerate(listeners)
    ]
    return _lines(records)


def statistics_dump(lines, rest=b"{}\n"):
    members = {
        "SCHEMA_SEQUENCE": b"8",
        "COPYING": b"CC0",
        "lbdump/statistics/artists_all_time.jsonl": lines,
        "lbdump/statistics/artists_year.jsonl": rest,
    }
    return zstandard.compress(tarred({f"{STATISTICS}/{n}": c for n, c in members.items()}))


def artist_record(number, name, votes=0, **facts):
    tags = [{"name": "shoegaze", "count": votes}] if votes else []
    return {"id": mbid(number), "name": name, "sort-name": name, "tags": tags, **facts}


def artist_dump(*records):
    return lzma.compress(tarred({"COPYING": b"CC0", "mbdump/artist": _lines(records)}))


def lines_360k(*rows):
    return "".join(f"{user:040x}\t{id_}\t{name}\t{n}\n" for user, id_, name, n in rows).encode()


def archive_360k(lines):
    members = {"README.txt": b"About", "usersha1-artmbid-artname-plays.tsv": lines}
    return gzip.compress(tarred({f"lastfm-dataset-360K/{n}": c for n, c in members.items()}))


def _lines(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()
