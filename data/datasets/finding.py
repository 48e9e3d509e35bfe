"""Find the datasets in files, folders and archives, by their content, and read them."""

import re
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, NamedTuple

from data.datasets import lastfm, listenbrainz, musicbrainz
from data.datasets.plain import COLUMNS, plain_reader
from data.datasets.raw import RawDataset
from data.datasets.streams import (
    DAMAGE,
    Place,
    Progress,
    file_at,
    head_of,
    is_tar,
    member_file,
    members_of,
    unreadable,
)
from data.errors import DataError
from data.tables import File, find_table

_ENDINGS = re.compile(r"(\.(csv|tsv|tab|txt|dat|tar|tgz|zip|gz|bz2|xz|zst))+$", re.IGNORECASE)
_NOTES = re.compile(r"readme|licen[cs]e|copying|usersha1-profile", re.IGNORECASE)


class Found(NamedTuple):
    name: str
    origin: str  # a dataset replaces the one of the same origin
    content: RawDataset | File  # MusicBrainz's dump is read later, once our artists are known


def read_datasets(paths: Sequence[Path], progress: Progress) -> list[Found]:
    """Everything in these paths, or a DataError for the first thing that is wrong."""
    for path in paths:
        if not (path.is_file() or path.is_dir()):
            raise DataError(f"{path} is not a file or folder. Check the path.")
    # So that `folder/*` does what `folder` does.
    given = [path for path in paths if path.is_dir() or not _NOTES.match(path.name)] or paths
    found: list[Found] = []
    for path in dict.fromkeys(map(_hetrec_folder_or_self, given)):
        try:
            inside = list(_read_place(path, progress, named=True))
        except DAMAGE as error:
            raise unreadable(str(path), error) from None
        if not inside:
            raise DataError(f"{path} holds no dataset. {COLUMNS}")
        found += inside
    return found


def _hetrec_folder_or_self(path: Path) -> Path:
    in_hetrec = path.name in lastfm.HETREC_FILES and (path.parent / "user_artists.dat").exists()
    return path.parent if in_hetrec else path


def _read_place(place: Place, progress: Progress, *, named: bool = False) -> Iterator[Found]:
    """A file that was `named` must be a dataset, and so must a folder's CSV and TSV files."""
    if place.is_dir():
        yield from _read_folder(place, progress)
    elif isinstance(place, Path) and place.name.lower().endswith(".zip"):
        with zipfile.ZipFile(place) as archive:
            yield from _read_folder(zipfile.Path(archive), progress)
    elif found := _read_file(file := file_at(place, progress), _origin(place)):
        yield found
    elif named or re.search(r"\.[ct]sv\b", place.name, re.IGNORECASE):
        raise _unrecognised(file)


def _read_folder(folder: Place, progress: Progress) -> Iterator[Found]:
    places = {place.name: place for place in folder.iterdir()}
    if "user_artists.dat" in places or "user_taggedartists.dat" in places:
        tagged = "user_taggedartists.dat" in places
        needed = lastfm.HETREC_FILES[: 4 if tagged else 2]
        if missing := [name for name in needed if name not in places]:
            raise DataError(f"{folder} is a HetRec dataset without its {' and '.join(missing)}.")
        files = {name: file_at(places.pop(name), progress) for name in needed}
        yield Found("hetrec", _origin(folder), lastfm.read_hetrec(files))
    for name, place in sorted(places.items()):
        if not name.startswith((".", "__MACOSX", "~$")) and _may_hold_data(place):
            yield from _read_place(place, progress)


def _may_hold_data(place: Place) -> bool:
    if place.is_dir():
        return not (isinstance(place, Path) and place.is_symlink())  # links can form a loop
    if Path(str(place)).as_posix().endswith((listenbrainz.MEMBER, musicbrainz.MEMBER)):
        return True
    return place.is_file() and bool(_ENDINGS.search(place.name)) and not _NOTES.match(place.name)


def _read_file(file: File, origin: str) -> Found | None:
    with file.open() as stream:
        if is_tar(stream):
            return _read_tar(file, stream, origin)
        head = head_of(stream).lstrip(b"\xef\xbb\xbf \r\n")
        if head.startswith(b"{") and b'"listen_count"' in head:
            return read_statistics(file.name, stream)
        if head.startswith(b"{") and b'"sort-name"' in head:
            return Found("musicbrainz", "musicbrainz", file)
    return _read_table(file, origin)


def _read_tar(file: File, stream: IO[bytes], origin: str) -> Found | None:
    for name, content in members_of(stream):
        if name.endswith(f"/{listenbrainz.MEMBER}"):
            return read_statistics(f"{file.name}/{name}", content)
        if name.endswith(musicbrainz.MEMBER):
            return Found("musicbrainz", "musicbrainz", member_file(file, name))
        if name.rpartition("/")[2] == lastfm.MEMBER_360K:
            return _read_table(member_file(file, name), origin)
    raise DataError(
        f"{file.name} has no listening data of ListenBrainz or Last.fm 360K, and no MusicBrainz "
        "artists. If it holds plain tables, unpack it and import the folder."
    )


def read_statistics(name: str, lines: IO[bytes]) -> Found:
    return Found("listenbrainz", "listenbrainz", listenbrainz.read_top_artists(name, lines))


def _read_table(file: File, origin: str) -> Found | None:
    table = find_table(file, lambda table: lastfm.is_360k(table) or plain_reader(table))
    if table is None:
        return None
    if lastfm.is_360k(table):
        return Found("lastfm-360k", origin, lastfm.read_360k(table))
    read = plain_reader(table)
    assert read
    parts = (_ENDINGS.sub("", part) for part in Path(origin).parts[1:][-2:])
    return Found("/".join(parts), origin, read(table))


def _origin(place: Place) -> str:
    return str(Path(str(place)).resolve())


def _unrecognised(file: File) -> DataError:
    with file.open() as stream:
        if head_of(stream).startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            return DataError(
                f"{file.name} is a workbook or an archive. Save it as CSV, or unpack it."
            )
    table = find_table(file, lambda table: len(table.header) > 1)
    table = table or find_table(file, bool)
    if table is None:
        return file.fault(1, "the file is empty.")
    shown = repr(", ".join(table.header)[:80])
    return file.fault(table.line, f"{shown} is not a header that tunekin knows. {COLUMNS}")
