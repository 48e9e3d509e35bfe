"""Take ZIP and gzip apart in memory, within the limits."""

import gzip
import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePosixPath

from data.errors import DataError
from data.exports import limits
from data.exports.limits import Budget

NAME_WIDTH = 60
_GZIP = b"\x1f\x8b"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_INDEX_ENTRY = b"PK\x01\x02"
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # Python cannot bound what the others give
_DAMAGE = (OSError, EOFError, ValueError, NotImplementedError, zlib.error, zipfile.BadZipFile)
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}

Files = Iterator[tuple[str, bytes]]


def short_name(path: str) -> str:
    return PurePosixPath(path).name[-NAME_WIDTH:] or "The file"


def files_in(name: str, content: bytes, budget: Budget, depth: int = 0) -> Files:
    """The file itself or, if it is an archive, each file in it."""
    limits.check_size(name, len(content))
    if not content.startswith((_GZIP, *_ZIP)):
        yield name, content
        return
    if depth == limits.MAX_NESTING:
        limit = f"{limits.MAX_NESTING} archives, one inside the other"
        raise limits.over_limit(name, limit, limits.SEND_THE_FILES)
    unpack = _gunzip if content.startswith(_GZIP) else _unzip
    try:
        for inner_name, inner in unpack(name, content, budget):
            yield from files_in(inner_name, inner, budget, depth + 1)
    except _DAMAGE:
        raise DataError(f"{name} is damaged or cut short. Download it again.") from None


def _gunzip(name: str, content: bytes, budget: Budget) -> Files:
    """A gzip file does not tell its true size, so it is read up to the limit."""
    with gzip.open(BytesIO(content)) as stream:
        inner = stream.read(limits.MAX_FILE_BYTES + 1)
    limits.check_size(f"Unpacked, {name}", len(inner))
    budget.take_bytes(len(inner))
    yield name.removesuffix(".gz"), inner


def _unzip(name: str, content: bytes, budget: Budget) -> Files:
    budget.take_files(content.count(_ZIP_INDEX_ENTRY))  # a huge index is slow even to open
    with zipfile.ZipFile(BytesIO(content)) as archive:
        if _OFFICE_PARTS.intersection(archive.namelist()):
            raise DataError(f"{name} is an office document. Save it as CSV, and send that.")
        members = [each for each in archive.infolist() if each.file_size]
        budget.take_bytes(sum(member.file_size for member in members))
        for member in members:
            limits.check_size(f"Unpacked, {short_name(member.filename)}", member.file_size)
            if member.flag_bits & 1 or member.compress_type not in _METHODS:
                cause = "has a password or an unusual compression"
                raise DataError(f"{name} {cause}. {limits.SEND_THE_FILES}")
        for member in members:
            with archive.open(member) as stream:
                yield short_name(member.filename), stream.read(member.file_size)
