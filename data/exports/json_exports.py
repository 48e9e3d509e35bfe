"""Spotify, ListenBrainz and YouTube, whose exports are JSON or JSON Lines."""

import re
from collections.abc import Iterator

import msgspec
from msgspec import Struct, field

from data.errors import DataError
from data.exports.limits import Budget, check_line
from data.exports.mentions import SHORTEST_PLAY_MS, Counted, Mention

_CHANNEL = re.compile(r"(?P<label>\S+)VEVO|(?P<name>.*?)(?: [-–] Topic)?", re.DOTALL)
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NOBODY = "Release - Topic"  # YouTube's channel for tracks whose artist has none


class _Named(Struct, gc=False):
    name: str | None = None


class _Saved(Struct, gc=False):
    artist: str | None = None


class _Credited(Struct, gc=False):
    artist_credit_name: str
    artist_mbid: str | None = None


class _Mapping(Struct, gc=False):
    artists: list[_Credited] | None = None


class _Track(Struct, gc=False):
    artist_name: str | None = None
    mbid_mapping: _Mapping | None = None


class _Record(Struct, gc=False):
    """The fields of every layout. No other field of a file is even decoded."""

    # Spotify's account data
    account_artist: str | None = field(name="artistName", default=None)
    account_ms: float | None = field(name="msPlayed", default=None)
    artists: list[_Named] | None = None
    albums: list[_Saved] | None = None
    tracks: list[_Saved] | None = None
    banned: list[_Named] | None = field(name="bannedArtists", default=None)
    # Spotify's extended history
    master_metadata_album_artist_name: str | None = None
    ms_played: float | None = None
    skipped: bool | None = None
    # ListenBrainz
    track_metadata: _Track | None = None
    score: int | None = None  # of feedback: -1 is a hated track
    # YouTube
    header: str | None = None
    subtitles: list[_Named] | None = None


_decode_whole = msgspec.json.Decoder(list[_Record] | _Record, strict=False).decode
_decode_line = msgspec.json.Decoder(_Record, strict=False).decode
_SECOND_RECORD = re.compile(r"\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\{")


def read_json(name: str, text: str, budget: Budget) -> Counted:
    """Nothing for the many other JSON files that come in the same archives."""
    try:
        for record in _records(name, text, budget):
            if play := _play(record):
                yield play, 1
            else:
                yield from _library(record)
    except msgspec.ValidationError as error:
        if re.search(r'"(msPlayed|ms_played|track_metadata|bannedArtists|YouTube Music)"', text):
            raise DataError(f"{name} was changed ({error}). Send the original export.") from None
    except (msgspec.DecodeError, RecursionError):
        raise DataError(f"{name} is damaged or cut short. Download it again.") from None


def _records(name: str, text: str, budget: Budget) -> Iterator[_Record]:
    if _SECOND_RECORD.match(text):
        budget.take_entries(text.count("\n"))
        for line in re.finditer(r"\S[^\r\n]*", text):
            check_line(name, line[0])
            yield _decode_line(line[0])
    else:
        budget.take_entries(text.count("{"))
        found = _decode_whole(text)
        yield from found if isinstance(found, list) else [found]


def _play(record: _Record) -> Mention | None:
    if artist := record.account_artist or record.master_metadata_album_artist_name:
        lasted = record.account_ms or record.ms_played or 0
        is_skip = record.skipped or lasted < SHORTEST_PLAY_MS
        return None if is_skip else Mention(artist, "played")
    if (track := record.track_metadata) and (record.score or 0) >= 0:
        if track.mbid_mapping and track.mbid_mapping.artists:
            lead = track.mbid_mapping.artists[0]
            return Mention(lead.artist_credit_name, "played", "single", lead.artist_mbid, True)
        return Mention(track.artist_name or "", "played", "joint")
    if record.header and record.subtitles and record.header.split() == ["YouTube", "Music"]:
        return Mention(
            _channel_artist(" ".join((record.subtitles[0].name or "").split())), "played"
        )
    return None


def _channel_artist(channel: str) -> str:
    parts = _CHANNEL.fullmatch(channel)
    if parts is None or channel == _NOBODY:
        return ""
    return _WORD_START.sub(" ", parts["label"]) if parts["label"] else parts["name"]


def _library(record: _Record) -> Counted:
    for followed in record.artists or ():
        yield Mention(followed.name or "", "chosen"), 1
    for saved in (*(record.albums or ()), *(record.tracks or ())):
        yield Mention(saved.artist or "", "saved"), 1
    for banned in record.banned or ():
        yield Mention(banned.name or "", "disliked"), 1
