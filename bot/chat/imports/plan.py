"""Decide which of an import's artists become likes."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from bot.chat.imports.matching import Match
from engine.names.fold import fold
from storage.store import Store

ENOUGH_PLAYS = 3
FAVOURITE_RATIO = 50  # in a short history, a fiftieth of the favourite's plays is enough
MOST_PLAYED = 500

Who = int | str  # an artist's id, or a name that nobody in the catalogue has


class Plan(Struct, frozen=True):
    """True is a like. The most important artists come first."""

    known: dict[int, bool]
    kept: dict[str, bool]  # names that our own CSV says were kept as typed
    unknown: dict[str, bool]
    passed_over: int = 0


def make_plan(store: Store, matches: Sequence[Match]) -> Plan:
    named: dict[Who, bool] = {}
    weights: Counter[Who] = Counter()
    kept = set()
    for match, who in zip(matches, _identify(store, matches), strict=True):
        if match.kind in ("chosen", "disliked"):
            named[who] = named.get(who, True) and match.kind == "chosen"
        else:
            weights[who] += match.times * (ENOUGH_PLAYS if match.kind == "saved" else 1)
        if match.is_kept:
            kept.add(who)
    floor = min(ENOUGH_PLAYS, max(weights.values(), default=0) / FAVOURITE_RATIO)
    favourites = [who for who, weight in weights.most_common(MOST_PLAYED) if weight >= floor]
    wanted = named | {who: True for who in favourites if who not in named}
    names = {who: liked for who, liked in wanted.items() if isinstance(who, str)}
    return Plan(
        known={who: liked for who, liked in wanted.items() if isinstance(who, int)},
        kept={name: liked for name, liked in names.items() if name in kept},
        unknown={name: liked for name, liked in names.items() if name not in kept},
        passed_over=len(weights.keys() - wanted.keys()),
    )


def _identify(store: Store, matches: Sequence[Match]) -> list[Who]:
    """By MBID, then by name. Spellings of one unknown name become the first of them."""
    by_mbid = store.artists.by_mbids(list({each.mbid for each in matches if each.mbid}))
    contested = {a for each in matches if each.mbid and each.mbid_is_sure for a in each.artist_ids}
    with_other_mbid = store.artists.mbids(list(contested))
    spellings: dict[str, str] = {}
    found: list[Who] = []
    for match in matches:
        artist_ids = match.artist_ids
        if match.mbid and match.mbid in by_mbid:
            artist_ids = (by_mbid[match.mbid],)
        elif match.mbid and match.mbid_is_sure:
            artist_ids = tuple(each for each in artist_ids if each not in with_other_mbid)
        found.append(
            artist_ids[0] if artist_ids else spellings.setdefault(fold(match.name), match.name)
        )
    return found
