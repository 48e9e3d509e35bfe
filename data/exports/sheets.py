"""Tables: Exportify, Last.fm, Libre.fm, Apple Music, YouTube Music and people's own sheets."""

import re
from collections.abc import Sequence
from dataclasses import replace

from data.exports import own_csv
from data.exports.apple import SPOKEN_GENRES, library_track
from data.exports.mentions import SHORTEST_PLAY_MS, Counted, Mention
from data.tables import File, Table, find_table

MAX_COLUMNS = 200
ARTIST_HEADS = (
    *("artist", "artist name", "artist name(s)", "artist name 1", "artists", "track artist"),
    *("band", "band name", "bands", "artist/band", "band/artist", "performer", "musician"),
    *("interpret", "künstler", "artiste", "artista", "исполнитель", "виконавець", "album artist"),
    "master_metadata_album_artist_name",
)
TRACK_HEADS = ("track", "track name", "track title", "title", "song", "song title", "album")
_TIME_HEADS = ("uts", "utc_time", "time", "date", "ts", "timestamp", "endTime", "played at")
_PLAY_HEADS = ("plays", "play count", "scrobbles", "listens", "listen count")
_DATE = re.compile(r"(\d{1,4}[-/.\s]\w{1,9}|[^\W\d]{3,9}\s\d\d?)[-/.,\s]+\d{2,4}")
_COUNT = re.compile(r"(\d{1,3}(?:[,. '\u00a0\u202f]\d{3}){1,3}|\d{1,12})(?:[.,]\d{1,2})?")
_EXPORTIFY_JOINER = re.compile(r"(?<!\\),\s")
_EXPONENT = re.compile(r"\d([.,]\d{1,15})?e\+?0?\d", re.IGNORECASE)
_NO_COUNT = ("", "-", "–", "na", "n/a", "null", "nan")
_FOOTERS = ("total", "totals", "grand total", "```")


def read_sheet(file: File) -> Counted | None:
    """None unless the file is a table of several columns that we know how to read."""
    if table := find_table(file, _has_artists):
        return own_csv.read_ratings(table) if own_csv.is_ours(table) else _Sheet(table).read()
    if table := find_table(file, _is_bare_scrobbles):
        rows = replace(table, headed=False).rows()
        return ((Mention(row[0], "played", "joint"), 1) for _, row in rows if any(row[1:]))
    return None


def _artist_column(table: Table) -> int | None:
    column = table.column(*ARTIST_HEADS)
    describes_artists = table.column("genre", "genres", "country", "mbid", *_PLAY_HEADS) is not None
    if column is None and describes_artists and table.column(*TRACK_HEADS) is None:
        return table.column("name")
    return column


def _has_artists(table: Table) -> bool:
    """A title such as "Artists, 2024" and a scrobble of a track called "Artist" are no header."""
    if not 1 < len(table.header) <= MAX_COLUMNS or _artist_column(table) is None:
        return False
    wider = (row for row in table.sample if len(row) > len(table.header))
    is_title = any(_artist_column(replace(table, header=row)) is not None for row in wider)
    is_scrobble = len(table.header) <= 5 and any(map(_DATE.match, table.header))
    return not (is_title or (is_scrobble and _artist_column(table) != 0))


def _is_bare_scrobbles(table: Table) -> bool:
    """Artist, album, track and date. The track that is playing now has no date."""
    rows = [table.header, *table.sample]
    dated = sum(map(_is_dated, rows))
    is_playing = len(table.header) >= 3 and not any(table.header[3:4])
    return (is_playing or _is_dated(table.header)) and dated >= max(1, len(rows) - 2)


def _is_dated(row: Sequence[str]) -> bool:
    return len(row) in (4, 5) and _DATE.match(row[3]) is not None


class _Sheet:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._artist = _artist_column(table) or 0
        self._album_artist = table.column("album artist")
        self._mbid = table.column("artist mbid", "mbid")
        self._plays = table.column(*_PLAY_HEADS)
        self._skips = table.column("skips", "skip count")
        self._lasted = table.column("ms_played")
        self._skipped = table.column("skipped")
        self._genre = table.column("genre")
        self._uri = table.column("track uri", "spotify uri")
        self._is_exportify = table.column("artist name(s)") == self._artist
        self._has_semicolons = table.column("genres") is not None
        self._is_split = table.column("artist name 1") == self._artist
        self._has_tracks = table.column(*TRACK_HEADS) is not None or (
            table.column("name") not in (None, self._artist)
        )
        self._is_history = self._lasted is not None or (
            self._has_tracks and table.column(*_TIME_HEADS) is not None
        )

    def read(self) -> Counted:
        header = list(self._table.header)
        for line, row in self._table.rows():
            is_header = row[self._artist] == header[self._artist] and row[: len(header)] == header
            if not (is_header or self._is_footer(row)) and self._is_music(line, row):
                yield from self._mentions(line, row)

    def _is_footer(self, row: list[str]) -> bool:
        """A row of the group Total has words in it too, such as a title."""
        if row[self._artist].casefold() not in _FOOTERS:
            return False
        return sum(any(map(str.isalpha, cell)) for cell in row) <= 1

    def _is_music(self, line: int, row: list[str]) -> bool:
        return not (
            _cell(row, self._genre).casefold() in SPOKEN_GENRES
            or ":episode:" in _cell(row, self._uri)
            or _cell(row, self._skipped).casefold() == "true"
            or (
                self._lasted is not None and self._count(line, row, self._lasted) < SHORTEST_PLAY_MS
            )
        )

    def _mentions(self, line: int, row: list[str]) -> Counted:
        name, mbid = row[self._artist], _cell(row, self._mbid) or None
        if self._is_exportify:
            yield self._exportify(name), 1
        elif self._is_split:
            yield Mention(name, "saved"), 1
        elif self._has_tracks and self._plays is not None:
            plays, skips = (self._count(line, row, each) for each in (self._plays, self._skips))
            yield from library_track(name, _cell(row, self._album_artist), plays, skips)
        elif _cell(row, self._plays).casefold() not in _NO_COUNT:
            yield Mention(name, "played", "joint", mbid), self._count(line, row, self._plays)
        elif self._is_history or self._has_tracks:
            yield Mention(name, "played" if self._is_history else "saved", "joint", mbid), 1
        else:
            yield Mention(name, "chosen", "typed", mbid), 1

    def _exportify(self, cell: str) -> Mention:
        """One dialect joins artists by ";". The other joins by ", ", and escapes real commas."""
        credit = cell.partition(";")[0]
        lead = credit if self._has_semicolons else _EXPORTIFY_JOINER.split(credit, 1)[0]
        return Mention(credit.replace("\\,", ","), "saved", "joint", lead=lead.replace("\\,", ","))

    def _count(self, line: int, row: list[str], column: int | None) -> int:
        cell = _cell(row, column)
        if cell.casefold() in _NO_COUNT:
            return 0
        if _EXPONENT.fullmatch(cell):
            return round(float(cell.replace(",", ".")))
        if number := _COUNT.fullmatch(cell):
            return int(re.sub(r"\D", "", number[1]))
        head = self._table.header[column or 0]
        raise self._table.file.fault(line, f"“{cell[:20]}” under {head} is not a count. Mend it.")


def _cell(row: list[str], column: int | None) -> str:
    return "" if column is None else row[column]
