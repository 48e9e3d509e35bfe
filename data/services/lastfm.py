"""A Last.fm user's most played artists."""

import msgspec

from data.errors import DataError
from data.exports.mentions import Mention, Mentions
from data.services.api import Answer, Service, is_busy

SERVICE = Service("Last.fm", interval=1.0)
MOST_ARTISTS = 1000

_PASSING_ERRORS = (8, 11, 16, 29)
_BAD_KEY = "Last.fm refuses this bot's API key. Tell whoever runs the bot, or send a file instead."
# Last.fm's own messages are never shown, since they may quote the key.
_REFUSALS = {
    6: "Last.fm has no user called “{user}”. Check the spelling.",
    17: "The Last.fm profile of “{user}” is private. Make it public, or send a file instead.",
    10: _BAD_KEY,
    26: _BAD_KEY,
}


class _Artist(msgspec.Struct):
    name: str
    playcount: int
    mbid: str | None = None


class _Top(msgspec.Struct):
    artist: list[_Artist] | _Artist = []


class _Reply(msgspec.Struct):
    topartists: _Top | None = None
    error: int = 0  # comes with any status, even 200


def top_artists(base_url: str, key: str, user: str, contact: str = "") -> Mentions:
    parameters: dict[str, str | int] = {
        "method": "user.getTopArtists",
        "user": user,
        "api_key": key,
        "format": "json",
        "limit": MOST_ARTISTS,
    }
    answer = SERVICE.get(f"{base_url.rstrip('/')}/2.0/", parameters, contact, _should_retry)
    reply = SERVICE.decode(answer, _Reply)
    if reply.error in _REFUSALS:
        raise DataError(_REFUSALS[reply.error].format(user=user))
    if reply.topartists is None:
        raise SERVICE.down()
    found = reply.topartists.artist
    artists = found if isinstance(found, list) else [found]
    return {Mention(a.name, "played", "joint", a.mbid or None): a.playcount for a in artists}


def _should_retry(answer: Answer) -> bool:
    return is_busy(answer) or SERVICE.decode(answer, _Reply).error in _PASSING_ERRORS
