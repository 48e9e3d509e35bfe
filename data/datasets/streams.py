"""Open files, compressed or inside an archive, as plain streams of bytes."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import zstandard

from data.errors import DataError
from data.tables import File

Place = Path | zipfile.Path
Progress = Callable[[str, int, int | None], None]  # what is being done, bytes done, bytes in all

BLOCK = 1 << 20
DAMAGE = (
    OSError,
    EOFError,
    zlib.error,
    lzma.LZMAError,
    zstandard.ZstdError,
    tarfile.TarError,
    zipfile.BadZipFile,
    NotImplementedError,  # a ZIP method that Python lacks
)
_UNPACKERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh9": bz2.open,
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": lambda packed: zstandard.ZstdDecompressor(
        max_window_size=1 << 31
    ).stream_reader(packed, read_across_frames=True),
}


class _Blocks(io.RawIOBase):
    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = filter(None, blocks)
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        rest = self._rest or memoryview(next(self._blocks, b""))
        size = min(len(buffer), len(rest))
        buffer[:size], self._rest = rest[:size], rest[size:]
        return size


def stream_of(blocks: Iterator[bytes]) -> io.BufferedReader:
    return io.BufferedReader(_Blocks(blocks), BLOCK)


def blocks_of(stream: IO[bytes]) -> Iterator[bytes]:
    while block := stream.read(BLOCK):
        yield block


def head_of(stream: IO[bytes]) -> bytes:
    assert isinstance(stream, io.BufferedReader)
    return stream.peek()


@contextmanager
def unpacked(name: str, blocks: Iterator[bytes]) -> Iterator[IO[bytes]]:
    """The content, however it was compressed. Damage, whenever it is met, is a DataError."""
    try:
        stream = stream_of(blocks)
        for magic, unpack in _UNPACKERS.items():
            if stream.peek().startswith(magic):
                stream = stream_of(blocks_of(unpack(stream)))
                break
        yield stream
    except DAMAGE as error:
        raise unreadable(name, error) from None


def unreadable(name: str, error: Exception) -> DataError:
    if isinstance(error, OSError) and error.strerror:
        return DataError(f"{name} cannot be read: {error.strerror}.")
    return DataError(f"{name} is damaged or cut short ({error}). Get a fresh copy.")


def file_at(place: Place, progress: Progress) -> File:
    name = str(place)
    if isinstance(place, Path):
        size = place.stat().st_size
    else:
        entry = place.root.getinfo(place.at)
        size = entry.file_size
        if entry.flag_bits & 1:
            raise DataError(f"{name} needs a password. Unpack the archive, and import the folder.")

    def blocks() -> Iterator[bytes]:
        done = 0
        with place.open("rb") as stream:
            for block in blocks_of(stream):
                done += len(block)
                progress(f"Reading {name}", done, size)
                yield block

    return File(name, lambda: unpacked(name, blocks()))


def is_tar(stream: IO[bytes]) -> bool:
    return head_of(stream)[257:262] == b"ustar"


def members_of(stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    """A tar archive's files in order. Nothing is read beyond the one in hand."""
    with tarfile.open(fileobj=stream, mode="r|", bufsize=BLOCK // 16) as archive:
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                yield member.name, stream_of(blocks_of(content))


def member_file(archive: File, member: str) -> File:
    @contextmanager
    def open_member() -> Iterator[IO[bytes]]:
        with archive.open() as stream:
            members = members_of(stream)
            yield next(content for name, content in members if name == member)

    return File(f"{archive.name}/{member}", open_member)
