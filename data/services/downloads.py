"""Download the public datasets. A broken transfer is taken up where it stopped."""

import hashlib
import re
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from shutil import disk_usage, rmtree
from time import sleep
from urllib.parse import urlsplit

import httpx
from filelock import FileLock

from data.datasets import listenbrainz
from data.datasets.finding import Found, read_datasets, read_statistics
from data.datasets.streams import Progress, members_of, unpacked
from data.errors import DataError
from data.services.api import asked_wait

WAITS = (1, 2, 5, 15, 30)  # seconds before each new try; any progress starts them afresh
LONGEST_WAIT = 300
STATISTICS_BYTES = 730_000_000  # about where the member that we need ends
LONGEST_PAGE = 1 << 22


@dataclass(frozen=True)
class Offer:
    title: str
    size: str
    licence: str
    url: str
    checksum: str = ""  # of a file that never changes


OFFERS = {
    "listenbrainz": Offer(
        "ListenBrainz: the top artists of about 100,000 listeners",
        "about 730 MB, read as it arrives",
        "CC0",
        "https://data.metabrainz.org/pub/musicbrainz/listenbrainz/fullexport/",
    ),
    "musicbrainz": Offer(
        "MusicBrainz: aliases, countries, years and tags for the artists that tunekin knows",
        "about 2 GB, on disk until it is read",
        "CC0, but tags and genres are CC BY-NC-SA 3.0 (non-commercial)",
        "https://data.metabrainz.org/pub/musicbrainz/data/json-dumps/",
    ),
    "hetrec": Offer(
        "HetRec 2011 (Cantador, Brusilovsky and Kuflik): 1,892 Last.fm listeners and their tags",
        "about 3 MB",
        "non-commercial use only; credit Last.fm",
        "https://files.grouplens.org/datasets/hetrec2011/hetrec2011-lastfm-2k.zip",
        "md5:296d61afe4e8632b173fc2dd3be20ce2",
    ),
    "lastfm-360k": Offer(
        "Last.fm 360K: the top artists of 359,347 listeners",
        "569 MB, on disk until it is read",
        "non-commercial use only; credit Last.fm",
        "https://zenodo.org/records/6090214/files/lastfm-dataset-360K.tar.gz",
        "md5:635e6ed3fc873aa4ba33aba0ebce02b1",
    ),
}


class _MissingError(DataError):
    """The server has no such file."""


class _Transfer:
    """The bytes at one address, in order, however many connections that takes."""

    def __init__(self, client: httpx.Client, url: str, progress: Progress) -> None:
        self._client, self._url, self._progress = client, url, progress
        self._modified = ""
        self.name = url.rstrip("/").rpartition("/")[2]
        self.done = 0
        self.size: int | None = None

    def blocks(self) -> Generator[bytes]:
        waits = iter(WAITS)
        while True:
            before, asked = self.done, 0
            try:
                yield from self._rest()
                return
            except httpx.HTTPStatusError as error:
                cause, asked = (
                    f"it answered {error.response.status_code}",
                    asked_wait(error.response),
                )
            except httpx.RequestError as error:
                cause = str(error).rstrip(".") or type(error).__name__
            waits = iter(WAITS) if self.done > before else waits
            wait = next(waits, None)
            host = httpx.URL(self._url).host
            if wait is None or asked > LONGEST_WAIT:
                raise DataError(f"{host} did not give {self.name} ({cause}). Try again later.")
            self._progress(f"Waiting {max(wait, asked):g} s for {host} ({cause})", 0, None)
            sleep(max(wait, asked))

    def _rest(self) -> Iterator[bytes]:
        headers = {"Range": f"bytes={self.done}-"} if self.done else {}
        with self._client.stream("GET", self._url, headers=headers) as response:
            self._check(response)
            # A server that knows no ranges starts again from the beginning.
            had = 0 if response.status_code == httpx.codes.PARTIAL_CONTENT else self.done
            if not self.done and (length := response.headers.get("Content-Length", "")).isdigit():
                self.size = int(length)
            for block in response.iter_bytes():
                new, had = block[had:], max(0, had - len(block))
                self.done += len(new)
                yield new

    def _check(self, response: httpx.Response) -> None:
        status = response.status_code
        if response.is_server_error or status in (408, 429):
            response.raise_for_status()
        if not response.is_success:
            address = httpx.URL(self._url).copy_with(userinfo=b"")
            advice = "Download the dataset by other means, and run `tunekin data import`."
            kind = _MissingError if status == 404 else DataError
            raise kind(f"{address} answered {status} {response.reason_phrase}. {advice}")
        modified = response.headers.get("Last-Modified", "")
        if self.done and modified != self._modified:
            raise DataError(f"{self.name} changed during the download. Run the command again.")
        self._modified = modified


@contextmanager
def scratch_folder(home: Path) -> Iterator[Path]:
    """One download at a time has it, so what a killed one left behind can be cleared."""
    folder = home / "downloads"
    with FileLock(home / "download.lock", mode=0o600):
        rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield folder
        finally:
            rmtree(folder, ignore_errors=True)


def fetch(source: str, mirror: str, folder: Path, progress: Progress) -> list[Found]:
    """The dataset, with what it needs on disk in `folder`, which must last until it is imported.

    A `mirror` stands in for the scheme and host of the source's address.
    """
    offer = OFFERS[source]
    url = mirror.rstrip("/") + urlsplit(offer.url).path if mirror else offer.url
    headers = {"User-Agent": f"tunekin/{version('tunekin')}", "Accept-Encoding": "identity"}
    with httpx.Client(headers=headers, timeout=60, follow_redirects=True) as client:

        def get(address: str) -> _Transfer:
            return _Transfer(client, address, progress)

        if source == "listenbrainz":
            found = _stream_statistics(get, url, progress)
        else:
            url, checksum = (url, offer.checksum) if offer.checksum else _locate_artists(get, url)
            found = read_datasets([_save(get(url), checksum, folder, progress)], progress)
    return [each._replace(origin=each.name) for each in found]


Get = Callable[[str], _Transfer]


def _page(transfer: _Transfer) -> str:
    content = bytearray()
    for block in transfer.blocks():
        content += block
        if len(content) > LONGEST_PAGE:
            raise DataError(f"{transfer.name} is not the short page that it should be.")
    return content.decode(errors="replace")


def _stream_statistics(get: Get, root: str, progress: Progress) -> list[Found]:
    """The published checksum covers all 23 GB, so the archive's own framing has to do."""
    transfer = get(_locate_statistics(get, root))
    arriving = transfer.blocks()

    def blocks() -> Iterator[bytes]:
        for block in arriving:
            total = min(transfer.size or STATISTICS_BYTES, STATISTICS_BYTES)
            progress(f"Downloading and reading {transfer.name}", transfer.done, total)
            yield block

    with closing(arriving), unpacked(transfer.name, blocks()) as stream:
        for name, content in members_of(stream):
            if name.endswith(f"/{listenbrainz.MEMBER}"):
                return [read_statistics(f"{transfer.name}/{name}", content)]
    raise DataError(f"{transfer.name} lacks {listenbrainz.MEMBER}. Try the next edition.")


def _locate_statistics(get: Get, root: str) -> str:
    """The newest export may still be uploading; its checksum is the sign that it is whole."""
    exports = re.findall(r"(listenbrainz-dump-\d+-(\d{8}-\d{6})-full)/?[\"']", _page(get(root)))
    for export, _ in sorted(set(exports), key=lambda export: export[1], reverse=True):
        try:
            listing = _page(get(f"{root}{export}/"))
        except _MissingError:
            continue
        if whole := re.search(r"(listenbrainz-statistics-dump-[\d-]+\.tar\.zst)\.sha256", listing):
            return f"{root}{export}/{whole[1]}"
    raise DataError("ListenBrainz lists no complete statistics dump now. Try again tomorrow.")


def _locate_artists(get: Get, root: str) -> tuple[str, str]:
    stamp = _page(get(f"{root}LATEST")).strip()
    if not re.fullmatch(r"\d[\d-]*", stamp):
        raise DataError("MusicBrainz does not say which dump is the latest. Try again later.")
    sums = _page(get(f"{root}{stamp}/SHA256SUMS"))
    listed = re.search(r"^([0-9a-f]{64}) +\*?artist\.tar\.xz\s*$", sums, re.MULTILINE)
    if not listed:
        raise DataError("MusicBrainz's latest dump has no artists yet. Try again later.")
    return f"{root}{stamp}/artist.tar.xz", f"sha256:{listed[1]}"


def _save(transfer: _Transfer, checksum: str, folder: Path, progress: Progress) -> Path:
    algorithm, expected = checksum.split(":")
    digest = hashlib.new(algorithm, usedforsecurity=False)
    path, free = folder / transfer.name, disk_usage(folder).free
    with path.open("wb") as file:
        for block in transfer.blocks():
            if (needed := transfer.size or 0) > free:
                raise DataError(f"{transfer.name} needs {needed / 1e6:,.0f} MB free in {folder}.")
            file.write(block)
            digest.update(block)
            progress(f"Downloading {transfer.name}", transfer.done, transfer.size)
    if digest.hexdigest() != expected:
        raise DataError(f"{transfer.name} does not match its checksum. Run the command again.")
    return path
