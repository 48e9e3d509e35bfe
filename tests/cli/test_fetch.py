"""`tunekin data fetch`, against a mirror on loopback that is laid out like the real hosts."""

import hashlib
import random
import threading
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from data.services import downloads
from tests.cli.data_command import data, library, served
from tests.data.datasets import samples
from tests.data.datasets.samples import mbid

HETREC = "/datasets/hetrec2011/hetrec2011-lastfm-2k.zip"
LASTFM = "/records/6090214/files/lastfm-dataset-360K.tar.gz"
EXPORTS = "/pub/musicbrainz/listenbrainz/fullexport/"
WHOLE = f"{EXPORTS}listenbrainz-dump-999-20260801-000003-full/"
STATISTICS = f"{WHOLE}{samples.STATISTICS}.tar.zst"
DUMPS = "/pub/musicbrainz/data/json-dumps/"
ARTISTS = f"{DUMPS}20260725-001001/artist.tar.xz"
LISTENS = samples.statistics_lines([("Zorblat", mbid(1), 9), ("Quenna", None, 2)])


class Handler(BaseHTTPRequestHandler):
    """A path's `troubles` are met one a request: a status with headers, or "cut"."""

    def do_GET(self):
        mirror = self.server
        mirror.requests.append((self.path, self.headers))
        trouble = next(mirror.troubles.get(self.path, iter(())), None)
        if isinstance(trouble, tuple):
            return self.answer(*trouble, b"Not now")
        if self.path not in mirror.files:
            return self.answer(404, {}, b"")
        body, status, headers = mirror.files[self.path], 200, {"Last-Modified": next(mirror.dates)}
        if mirror.ranges and "Range" in self.headers:
            start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
            headers["Content-Range"] = f"bytes {start}-{len(body) - 1}/{len(body)}"
            body, status = body[start:], 206
        return self.answer(status, headers, body, cut=trouble == "cut")

    def answer(self, status, headers, body, cut=False):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body[: len(body) // 2] if cut else body)
            self.server.sent.append(self.path)

    def log_message(self, *_):
        pass


def index(*names):
    return "".join(f'<a href="{name}">{name}</a>\n' for name in ("../", *names)).encode()


def published():
    uploading = "listenbrainz-dump-1001-20260815-000003-full/"
    artists = samples.artist_dump(samples.artist_record(1, "Zorblat", 3, country="FI"))
    return {
        HETREC: samples.zipped(samples.HETREC),
        LASTFM: samples.archive_360k(samples.lines_360k((1, mbid(1), "zorblat", 9))),
        EXPORTS: index(
            WHOLE.removeprefix(EXPORTS), "listenbrainz-dump-1000-20260815-000001-db/", uploading
        ),
        EXPORTS + uploading: index("listenbrainz-statistics-dump-20260815-000003.tar.zst"),
        WHOLE: index(*(f"{samples.STATISTICS}.tar.zst{end}" for end in ("", ".md5", ".sha256"))),
        STATISTICS: samples.statistics_dump(LISTENS),
        f"{DUMPS}LATEST": b"20260725-001001\n",
        ARTISTS: artists,
        ARTISTS.replace("artist.tar.xz", "SHA256SUMS"): (
            f"{'0' * 64} *area.tar.xz\n{hashlib.sha256(artists).hexdigest()} *artist.tar.xz\n"
        ).encode(),
    }


@pytest.fixture(autouse=True)
def mirror(isolated, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.troubles, server.ranges = published(), {}, True
        server.requests, server.sent, server.waits = [], [], []
        server.dates = iter(lambda: "Sat, 01 Aug 2026 00:00:03 GMT", None)
        for source, path in {"hetrec": HETREC, "lastfm-360k": LASTFM}.items():
            checksum = f"md5:{hashlib.md5(server.files[path]).hexdigest()}"
            offer = replace(downloads.OFFERS[source], checksum=checksum)
            monkeypatch.setitem(downloads.OFFERS, source, offer)
        monkeypatch.setattr(downloads, "sleep", server.waits.append)
        monkeypatch.setenv("TUNEKIN_MIRROR_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setenv("TUNEKIN_STARTER", "0")
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.shutdown()
        thread.join()


@pytest.mark.parametrize("source", ["hetrec", "lastfm-360k", "listenbrainz"])
def test_size_and_licence_come_first_and_a_second_fetch_changes_nothing(source, mirror, tmp_path):
    result = data("fetch", source)
    assert result.out.startswith(f"Added {source}: ")
    assert [line.split(":")[0] for line in result.err.splitlines()[1:3]] == ["Size", "Licence"]
    assert mirror.requests[0][1]["User-Agent"].startswith("tunekin/")
    before = library()
    assert data("fetch", source).out.startswith("Already imported")
    assert library() == before
    assert not (tmp_path / "home/downloads").exists()


def test_musicbrainz_describes_the_artists_of_listenbrainz():
    data("fetch", "listenbrainz")
    assert data("fetch", "musicbrainz").out == "Added musicbrainz: 1 artist, 1 tag.\n"
    assert served("Zorblat").country == "FI"


def test_only_the_first_member_of_the_statistics_is_downloaded(mirror):
    mirror.files[STATISTICS] = samples.statistics_dump(
        LISTENS, random.Random(0).randbytes(40 << 20)
    )
    assert data("fetch", "listenbrainz").status == 0
    assert STATISTICS not in mirror.sent


def test_a_newer_edition_replaces_the_older(mirror):
    data("fetch", "listenbrainz")
    mirror.files[STATISTICS] = samples.statistics_dump(samples.statistics_lines([("New", None, 3)]))
    assert data("fetch", "listenbrainz").out.startswith("Replaced listenbrainz")
    assert (served("Quenna"), served("New").name) == (None, "New")


@pytest.mark.parametrize("ranges", [True, False])
@pytest.mark.parametrize(("source", "path"), [("hetrec", HETREC), ("listenbrainz", STATISTICS)])
def test_rate_limits_errors_and_cuts_are_outlasted(mirror, source, path, ranges):
    mirror.ranges = ranges
    mirror.troubles[path] = iter([(429, {"Retry-After": "7"}), (503, {}), "cut", (500, {})])
    assert data("fetch", source).status == 0
    assert mirror.waits == [7, 2, 1, 2]
    assert mirror.requests[-1][1]["Range"] == f"bytes={len(mirror.files[path]) // 2}-"


def test_a_redirect_is_followed(mirror):
    mirror.files["/moved"] = mirror.files[HETREC]
    mirror.troubles[HETREC] = iter([(302, {"Location": "/moved"})])
    assert data("fetch", "hetrec").status == 0


@pytest.mark.parametrize(
    ("source", "path", "trouble", "message"),
    [
        ("listenbrainz", STATISTICS, ["cut", *[(503, {})] * 9], "it answered 503"),
        ("listenbrainz", STATISTICS, [(429, {"Retry-After": "86400"})], "Try again later"),
        ("listenbrainz", STATISTICS, samples.statistics_dump(b""), "holds no listens"),
        ("listenbrainz", STATISTICS, b"<html>Sign in</html>", "damaged"),
        ("listenbrainz", WHOLE, index(), "no complete statistics dump"),
        ("musicbrainz", ARTISTS, samples.artist_dump(), "does not match its checksum"),
        ("musicbrainz", f"{DUMPS}LATEST", b"<html>", "which dump is the latest"),
        ("hetrec", HETREC, b"other", "does not match its checksum"),
        ("lastfm-360k", LASTFM, [(403, {})], "answered 403 Forbidden"),
    ],
)
def test_a_failure_leaves_the_old_data_whole(mirror, source, path, trouble, message):
    data("fetch", "listenbrainz")
    before = library()
    if isinstance(trouble, bytes):
        mirror.files[path] = trouble
    else:
        mirror.troubles[path] = iter(trouble)
    result = data("fetch", source)
    assert result.status == 1
    assert message in result.err.splitlines()[-1]
    assert library() == before


def test_two_versions_of_a_file_are_not_spliced(mirror):
    mirror.troubles[STATISTICS], mirror.dates = iter(["cut"]), map(str, range(99))
    assert "changed during the download" in data("fetch", "listenbrainz").err


def test_offline_contacts_nobody(mirror, monkeypatch):
    monkeypatch.setenv("TUNEKIN_OFFLINE", "1")
    result = data("fetch", "hetrec")
    assert (result.status, mirror.requests) == (1, [])
    assert "TUNEKIN_OFFLINE" in result.err
