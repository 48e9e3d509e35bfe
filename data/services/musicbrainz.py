"""Search MusicBrainz for an artist by name."""

import re

import msgspec
from rapidfuzz import fuzz

from data.credits import PLACEHOLDER_MBIDS
from data.datasets.musicbrainz import Profile, Record, to_profile
from data.services.api import Service
from engine.names.fold import fold

SERVICE = Service("MusicBrainz", interval=1.05)
RESULTS = 25
NEAR = 70  # of 100: the search also returns names that share just one word

_LUCENE_SYNTAX = re.compile(r'[-+&|!(){}\[\]^"~*?:\\/]')


class _Results(msgspec.Struct):
    artists: list[Record]


class Hit(msgspec.Struct, frozen=True):
    profile: Profile
    note: str  # what tells the artist from its namesakes
    exact: bool


def search(base_url: str, name: str, contact: str = "") -> list[Hit]:
    """Artists of just this name or, failing that, of a name close to it. Best first."""
    # AND, OR and NOT are operators only in capitals.
    query = _LUCENE_SYNTAX.sub(r"\\\g<0>", name.lower())
    parameters: dict[str, str | int] = {"query": query, "fmt": "json", "limit": RESULTS}
    answer = SERVICE.get(f"{base_url.rstrip('/')}/ws/2/artist", parameters, contact)
    key, hits = fold(name), []
    for record in SERVICE.decode(answer, _Results).artists:
        profile = to_profile(record)
        names = [fold(each) for each in (record.name, *profile.facts.aliases)]
        is_near = any(fuzz.token_sort_ratio(key, each) >= NEAR for each in names)
        if is_near and record.id not in PLACEHOLDER_MBIDS:
            hits.append(Hit(profile, record.disambiguation or "", key in names))
    return [hit for hit in hits if hit.exact] or hits
