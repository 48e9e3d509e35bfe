"""How artists appear in messages: listen links, genres and origin."""

from collections.abc import Iterable, Sequence
from urllib.parse import quote

from markupsafe import Markup

from bot.chat.markup import join, shorten
from bot.chat.turn import Turn
from bot.english import general
from bot.english.places import COUNTRY_NAMES
from engine.artist import Artist

SERVICES = {
    "YouTube Music": "https://music.youtube.com/search?q={}",
    "Spotify": "https://open.spotify.com/search/{}",
    "Apple Music": "https://music.apple.com/search?term={}",
    "Deezer": "https://www.deezer.com/search/{}",
    "Bandcamp": "https://bandcamp.com/search?q={}&item_type=b",
}
DEFAULT_SERVICE = "YouTube Music"
NAMES_SHOWN = 15


def listen_url(turn: Turn, artist: Artist) -> str:
    template = SERVICES[turn.preferences.service or DEFAULT_SERVICE]
    return template.format(quote(shorten(artist.name), safe=""))


def link(turn: Turn, artist: Artist) -> Markup:
    return Markup('<a href="{}">{}</a>').format(listen_url(turn, artist), turn.name(artist))


def headline(turn: Turn, artist: Artist) -> Markup:
    """The name as a listen link, and the main genres."""
    genres = ", ".join(artist.genres[:2]) or None
    return join([Markup("<b>{}</b>").format(link(turn, artist)), genres], " · ")


def country(artist: Artist) -> str | None:
    return COUNTRY_NAMES.get(artist.country, artist.country) if artist.country else None


def identify(turn: Turn, artist_id: int) -> str:
    """The name, with what tells it from its namesakes."""
    artist = turn.artists[artist_id]
    marks = ", ".join(filter(None, (artist.country, *artist.genres[:1])))
    return f"{turn.name(artist)} ({marks})" if marks else turn.name(artist)


def names(turn: Turn, artist_ids: Sequence[int], most: int = NAMES_SHOWN) -> str:
    return series(map(turn.name, artist_ids[:most]), len(artist_ids) - most)


def series(words: Iterable[str], left_out: int = 0) -> str:
    """Plain text: "A, B and C", or "A, B and 7 more"."""
    *first, last = [*words, *([general.AND_MORE.format(count=left_out)] if left_out > 0 else [])]
    return general.SERIES.format(first=", ".join(first), last=last) if first else last
