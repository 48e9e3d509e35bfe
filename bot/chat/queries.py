"""Turn the reading of a message into a query, on top of the one before it."""

from msgspec.structs import replace

from bot.chat.context import MAX_COUNT, Query
from bot.chat.doubts import matches
from bot.language.reading import Reading
from engine.request import Condition

MAX_SEEDS = 20
MAX_CONDITIONS = 12
STACKING = ("shift", "obscure")
REPLACING = ("genre", "years", "country", "kind")


def to_query(reading: Reading, earlier: Query | None = None) -> Query:
    query = earlier or Query()
    kept = [old for old in query.conditions if not any(_ousts(n, old) for n in reading.conditions)]
    new = [each for each in reading.conditions if not _cancels(each, query.conditions)]
    return Query(
        seeds=matches(reading.artists)[:MAX_SEEDS] or query.seeds,
        avoid=tuple(dict.fromkeys(query.avoid + matches(reading.avoid_artists)))[-MAX_CONDITIONS:],
        conditions=(*kept, *new)[-MAX_CONDITIONS:],
        count=max(1, min(reading.count or query.count, MAX_COUNT)),
        group=query.group,
    )


def without(query: Query, index: int) -> Query:
    """The query less one part, counted over its conditions and then the artists left out."""
    offset = len(query.conditions)
    return replace(
        query,
        conditions=tuple(each for i, each in enumerate(query.conditions) if i != index),
        avoid=tuple(each for i, each in enumerate(query.avoid, offset) if i != index),
    )


def _ousts(new: Condition, old: Condition) -> bool:
    if new.kind != old.kind:
        return False
    if new.value == old.value:
        return new.kind not in STACKING or new.wanted != old.wanted
    # "Only 2010s" after "the 90s" is a change of mind, not a second choice.
    return new.kind in REPLACING and new.wanted and old.wanted


def _cancels(new: Condition, earlier: tuple[Condition, ...]) -> bool:
    """ "More mainstream" after "less mainstream" only takes the first one back."""
    return new.kind == "obscure" and any(_ousts(new, old) for old in earlier)
