"""The Library.xml of Apple Music and iTunes."""

import plistlib
from xml.parsers.expat import ExpatError

import msgspec

from data.errors import DataError
from data.exports.limits import Budget
from data.exports.mentions import Counted, Mention

SPOKEN_GENRES = ("podcast", "podcasts", "audiobook", "audiobooks")


class _Track(msgspec.Struct, rename=lambda name: name.replace("_", " ").title()):
    artist: str = ""
    album_artist: str = ""
    genre: str = ""
    play_count: int = 0
    skip_count: int = 0
    disliked: bool = False
    podcast: bool = False
    audiobook: bool = False
    movie: bool = False
    tv_show: bool = msgspec.field(name="TV Show", default=False)


class _Library(msgspec.Struct, rename="pascal"):
    tracks: dict[str, _Track] = {}


def read_library(name: str, content: bytes, budget: Budget) -> Counted:
    budget.take_entries(content.count(b"<dict") + content.count(b"<array"))
    try:
        parsed = plistlib.loads(content.lstrip(), fmt=plistlib.FMT_XML)
        library = msgspec.convert(parsed, _Library, strict=False)
    except (ExpatError, ValueError, LookupError, AttributeError, msgspec.ValidationError):
        raise DataError(f"{name} is damaged or cut short. Export the library again.") from None
    for track in library.tracks.values():
        is_other = track.podcast or track.audiobook or track.movie or track.tv_show
        if not (is_other or track.disliked or track.genre.casefold() in SPOKEN_GENRES):
            yield from library_track(
                track.artist, track.album_artist, track.play_count, track.skip_count
            )


def library_track(artist: str, album_artist: str, plays: int, skips: int) -> Counted:
    """A track that was never played still counts as saved, unless it was only ever skipped."""
    credit = artist or album_artist
    lead = album_artist if credit.startswith((f"{album_artist}, ", f"{album_artist} & ")) else None
    if plays or not skips:
        yield Mention(credit, "saved", "joint", lead=lead), 1
        yield Mention(credit, "played", "joint", lead=lead), plays
