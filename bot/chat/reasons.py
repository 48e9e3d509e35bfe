"""Put a pick's real scores into words."""

from collections.abc import Callable, Sequence

from bot.english import groups as group_words
from bot.english import lists as words
from engine.request import Family, Pick


def reason(pick: Pick, name: Callable[[int], str | None]) -> str:
    """Plain text about the family with the largest share. `name` gives None for a private like."""
    if not pick.shares:
        return words.REASON_POPULAR
    family = max(pick.shares, key=pick.shares.__getitem__)
    source = name(pick.because[0]) if pick.because else None
    if source is None:
        return words.REASON_UNNAMED[family]
    if family == "content" and pick.kin:
        return words.REASON_KIN.format(name=source)
    if family == "content" and pick.shared_genres:
        return words.REASON_GENRE.format(name=source, genre=pick.shared_genres[0])
    return words.REASON[family].format(name=source)


def group_reason(suited: int, members: int) -> str:
    """Only a count: any like or name would tell whose pick it is."""
    if suited == members:
        return group_words.SUITS_ALL if members > 1 else group_words.SUITS_ALONE
    if suited:
        return group_words.SUITS_SOME.format(suited=suited, members=members)
    return group_words.SUITS_NONE


def shares(picks: Sequence[Pick]) -> str:
    """Each family's mean share over the picks, largest first, in per cents that add up to 100."""
    totals: dict[Family, float] = {}
    for pick in picks:
        for family, share in pick.shares.items():
            totals[family] = totals.get(family, 0) + share
    order, whole = sorted(totals, key=totals.__getitem__, reverse=True), sum(totals.values())
    percents = [round(100 * totals[family] / whole) for family in order[1:]]
    return " · ".join(
        words.SHARE.format(family=words.FAMILIES[family], percent=percent)
        for family, percent in zip(order, [100 - sum(percents), *percents], strict=False)
        if percent
    )
