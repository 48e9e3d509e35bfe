"""Read outside tags as genres, moods, origins and decades, and discard the junk."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.artist import Artist
from engine.names.fold import fold
from engine.vocabulary import Vocabulary, word_key

MAX_GENRES = 5
MAX_MOODS = 3
# A tag given this much less often than the artist's first genre is somebody's slip or joke.
FAINTEST = 0.15

# Opinions and private bookkeeping say nothing about how an artist sounds.
_JUNK = re.compile(
    r"\b(seen|live|favou?rites?|favs?|faves?|fave?orit\w*|best|awesome|amazing|great|good|nice|"
    r"cool|loved?|luv|like|perfect|genius|brilliant|fantastic|beautiful|lovely|cute|hot|legends?|"
    r"legendary|masterpiece|underrated|overrated|guilty|fuck\w*|shit\w*|crap|sucks?|my|i|me|own|"
    r"owned|albums?|songs?|tracks?|check|listen\w*|spotify|lastfm|playlist|wishlist|todo|"
    r"under \d+|top \d+|all|other|misc|unknown|various|artists?|bands?|fixme|bogus)\b"
    r"|^(music|genre|\W*\d*\W*)$"
)
_DECADE = re.compile(r"(?:the )?(1\d|20)?(\d0) ?s")
_FILLER = re.compile(r"^(musica|musique) | (music|musik|genre|style)$")
_ORIGINS = {
    word: code
    for code, words in {
        "AR": "argentina argentine argentinian",
        "AT": "austria austrian",
        "AU": "australia australian aussie",
        "BE": "belgium belgian",
        "BR": "brazil brazilian brasil",
        "CA": "canada canadian",
        "CH": "switzerland swiss",
        "CL": "chile chilean",
        "CN": "china chinese",
        "CO": "colombia colombian",
        "CU": "cuba cuban",
        "CZ": "czech",
        "DE": "germany german deutsch",
        "DK": "denmark danish",
        "ES": "spain spanish",
        "FI": "finland finnish suomi",
        "FR": "france french",
        "GB": "uk british england english scotland scottish wales welsh",
        "GR": "greece greek",
        "HU": "hungary hungarian",
        "ID": "indonesia indonesian",
        "IE": "ireland irish",
        "IL": "israel israeli",
        "IN": "india indian",
        "IR": "iran iranian persian",
        "IS": "iceland icelandic",
        "IT": "italy italian",
        "JM": "jamaica jamaican",
        "JP": "japan japanese",
        "KR": "korea korean",
        "ML": "mali malian",
        "MX": "mexico mexican",
        "NG": "nigeria nigerian",
        "NL": "netherlands dutch",
        "NO": "norway norwegian",
        "PL": "poland polish",
        "PT": "portugal portuguese",
        "RO": "romania romanian",
        "RU": "russia russian",
        "SE": "sweden swedish",
        "TR": "turkey turkish",
        "UA": "ukraine ukrainian",
        "US": "usa american",
    }.items()
    for word in words.split()
}


class Meaning(NamedTuple):
    """A `word` is outside the vocabulary, but still tells artists apart."""

    kind: Literal["genre", "mood", "country", "decade", "word"]
    value: str


def read_tag(tag: str, vocabulary: Vocabulary) -> tuple[Meaning, ...]:
    """Nothing for junk, and several meanings for a tag such as "Finnish death metal"."""
    plain = _FILLER.sub("", fold(re.sub(r"\(.*?\)", "", tag)))
    for spelling in (tag, plain, f"{plain} music"):
        if genre := vocabulary.genre(spelling):
            return (Meaning("genre", genre),)
    if mood := vocabulary.mood(plain):
        return (Meaning("mood", mood),)
    if decade := _DECADE.fullmatch(plain):
        century = decade[1] or ("20" if decade[2] < "30" else "19")
        return (Meaning("decade", century + decade[2]),)
    if plain in _ORIGINS:
        return (Meaning("country", _ORIGINS[plain]),)
    if _JUNK.search(plain):
        return ()
    return (Meaning("word", word_key(plain)), *_parts(plain.split(), vocabulary))


def _parts(words: list[str], vocabulary: Vocabulary) -> list[Meaning]:
    """A compound names a kind of the genre that it ends in."""
    if not 1 < len(words) <= 4 or {"not", "no", "non", "anti"} & set(words):
        return []
    endings = (vocabulary.genre(" ".join(words[first:])) for first in range(1, len(words)))
    genre = next(filter(None, endings), None)
    if genre is None:
        return []
    origin = [Meaning("country", _ORIGINS[words[0]])] if words[0] in _ORIGINS else []
    return [Meaning("genre", genre), *origin]


def describe(artist: Artist, tags: Mapping[str, float], vocabulary: Vocabulary) -> Artist:
    """The artist with the genres, moods and country that it lacked, read from counted tags."""
    meanings: dict[Meaning, float] = {}
    for tag, count in tags.items():
        for meaning in read_tag(tag, vocabulary):
            meanings[meaning] = meanings.get(meaning, 0) + count
    return fill_in(artist, meanings)


def fill_in(artist: Artist, meanings: Mapping[Meaning, float]) -> Artist:
    found: dict[str, list[str]] = {"genre": [], "mood": [], "country": []}
    floor = 0.0
    for meaning in sorted(meanings, key=meanings.__getitem__, reverse=True):
        if meanings[meaning] <= floor:
            break
        if meaning.kind == "genre" and not found["genre"]:
            floor = FAINTEST * meanings[meaning]
        found.setdefault(meaning.kind, []).append(meaning.value)
    return replace(
        artist,
        genres=artist.genres or tuple(found["genre"][:MAX_GENRES]),
        moods=artist.moods or tuple(found["mood"][:MAX_MOODS]),
        country=artist.country or next(iter(found["country"]), None),
    )
