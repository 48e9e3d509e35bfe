"""A ListenBrainz user's most played artists."""

from urllib.parse import quote

import msgspec

from data.errors import DataError
from data.exports.mentions import Mention, Mentions
from data.services.api import Service

SERVICE = Service("ListenBrainz", interval=0.35)  # it allows 30 requests in 10 seconds
MOST_ARTISTS = 1000


class _Artist(msgspec.Struct):
    artist_name: str
    listen_count: int
    artist_mbid: str | None = None


class _Payload(msgspec.Struct):
    artists: list[_Artist]


class _Statistics(msgspec.Struct):
    payload: _Payload


def top_artists(base_url: str, user: str, contact: str = "") -> Mentions:
    segment = quote(user, safe="").replace(".", "%2E")  # or ".." would leave the path
    url = f"{base_url.rstrip('/')}/1/stats/user/{segment}/artists"
    answer = SERVICE.get(url, {"range": "all_time", "count": MOST_ARTISTS}, contact)
    if answer.status == 404:
        raise DataError(f"ListenBrainz has no user called “{user}”. Check the spelling.")
    if answer.status == 204:
        raise DataError(
            f"ListenBrainz has not worked out the statistics of “{user}” yet. "
            "Try again tomorrow, or send the export from its settings page."
        )
    artists = SERVICE.decode(answer, _Statistics).payload.artists
    return {
        Mention(a.artist_name, "played", "joint", a.artist_mbid, mbid_is_sure=True): a.listen_count
        for a in artists
    }
