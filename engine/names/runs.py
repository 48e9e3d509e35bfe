"""Names with nothing but spaces between them: "metallica nirvana pearl jam"."""

import re
from itertools import compress, groupby
from typing import NamedTuple

from engine.names.candidates import Query
from engine.names.fold import fold
from engine.names.forms import bare, joined, latin
from engine.names.resolver import SUPERSTAR, Verdict, judge
from engine.names.table import ALIAS, OBSCURE, STAR, Table

MOST_WORDS = 9
MOST_TYPOS = 3  # in a run with no name spelt right
# In a large catalogue nearly every word is somebody's name.
KNOWN_BY_ONE_WORD = 0.45
TELLING_WORD = 0.55
LEAST_SHARE = 0.6  # of the words, if some are left unknown
_LINKS = {"and", "и", "plus", "x", "+", "/", "-", "–", "—"}
_WORD = re.compile(r"\S+")


class Part(NamedTuple):
    """A name, and where it stands in the text."""

    start: int
    end: int
    verdict: Verdict


def split_run(table: Table, text: str, start: int, end: int) -> list[Part] | None:
    """None unless the words are clearly several names, rather than an unknown one."""
    spans = [word.span() for word in _WORD.finditer(text, start, end)]
    if len(spans) < 2:
        return None
    cover = _cover(table, [fold(text[first:last]) for first, last in spans])
    if not any(known for _, _, known in cover):
        words = [_part(table, text, *span) for span in spans] if len(spans) <= MOST_TYPOS else []
        certain = all(word.verdict.certain for word in words)
        return words if certain and _is_list(table, text, words) else None
    parts: list[Part] = []
    for first, last, _ in cover:
        part = _part(table, text, spans[first][0], spans[last - 1][1])
        _append(table, text, parts, part)
    return parts if _is_list(table, text, parts) else None


def _part(table: Table, text: str, start: int, end: int) -> Part:
    return Part(start, end, judge(table, text[start:end]))


def _cover(table: Table, keys: list[str]) -> list[tuple[int, int, bool]]:
    """The fewest known names that take up most words, and the stretches left between them."""
    letters = [joined(latin(key)) for key in keys]
    count = len(keys)
    costs, steps = [(0, 0)] * (count + 1), [0] * count
    for first in reversed(range(count)):
        unknown, names = costs[first + 1]
        costs[first] = (unknown + (keys[first] not in _LINKS), names)
        spelt = b""
        for last in range(first + 1, min(first + MOST_WORDS, count) + 1):
            spelt += letters[last - 1]
            cost = (costs[last][0], costs[last][1] + 1)
            if cost <= costs[first] and _is_known(table, keys[first:last], spelt):
                costs[first], steps[first] = cost, last - first
    stretches, first = [], 0
    while first < count:
        stretches.append((first, first + (steps[first] or 1), bool(steps[first])))
        first = stretches[-1][1]
    cover = []
    for known, group in groupby(stretches, key=lambda stretch: stretch[2]):
        same = list(group)
        words = [first for first, _, _ in same if keys[first] not in _LINKS]
        if known:
            cover += same
        elif words:
            cover.append((words[0], words[-1] + 1, False))
    return cover


def _is_known(table: Table, keys: list[str], letters: bytes) -> bool:
    found = table.spelt(letters) if letters else table.exactly(" ".join(keys))
    if not found or "and" in (keys[0], keys[-1]):
        return False
    least = KNOWN_BY_ONE_WORD if len(keys) - (keys[0] == "the") < 2 else OBSCURE
    return any(each.role <= ALIAS and each.popularity >= least for each in found)


def _append(table: Table, text: str, parts: list[Part], part: Part) -> None:
    """A word beside an unknown one may belong with it, as in "pink floid" or "Pink Flamingo"."""
    if parts and text[parts[-1].end : part.start].isspace():
        before = parts[-1]
        unknown = [each for each in (before, part) if not each.verdict.close]
        doubtful = not all(_is_settled(table, text, each) for each in (before, part))
        if doubtful and text.count(" ", before.start, part.end) < MOST_WORDS:
            both = _part(table, text, before.start, part.end)
            known = part if before in unknown else before
            loose = len(unknown) == 2 or (unknown and _is_common_word(table, text, known))
            if both.verdict.close or loose:
                parts[-1] = both
                return
    parts.append(part)


def _is_settled(table: Table, text: str, part: Part) -> bool:
    """Matched, or in doubt only among namesakes."""
    return part.verdict.certain or bool(table.exactly(fold(text[part.start : part.end])))


def _is_common_word(table: Table, text: str, part: Part) -> bool:
    word = Query(text[part.start : part.end].partition("(")[0]).bare
    return b" " not in word and (len(word) < 4 or len(table.holders(word)) > 1)


def _is_list(table: Table, text: str, parts: list[Part]) -> bool:
    """Any phrase can be read as names, so some of these must be unmistakable."""
    if len(parts) < 2:
        return False
    sizes = [text.count(" ", part.start, part.end) + 1 for part in parts]
    known = [is_recognised(table, text, part) for part in parts]
    popularities = [part.verdict.popularity for part in parts]
    telling = sum(
        recognised and _is_telling(table, text, part)
        for recognised, part in zip(known, parts, strict=True)
    )
    if not all(known):
        return telling >= 2 and sum(compress(sizes, known)) >= LEAST_SHARE * sum(sizes)
    if sizes == [1, 1] and sum(popularities) < 2 * STAR:
        return False
    return telling > 0 or len(parts) > 4 or min(popularities) >= SUPERSTAR


def is_recognised(table: Table, text: str, part: Part) -> bool:
    """Settled, or long enough to be a star's name mistyped."""
    typed, verdict = text[part.start : part.end], part.verdict
    if _is_settled(table, text, part):
        return True
    if len(typed) < 6 or verdict.popularity < STAR:
        return False
    return Query(typed).bare.count(b" ") == bare(verdict.entries[0].words).count(b" ")


def _is_telling(table: Table, text: str, part: Part) -> bool:
    if b" " in Query(text[part.start : part.end].partition("(")[0]).bare:
        return True
    return part.verdict.popularity >= TELLING_WORD and not _is_common_word(table, text, part)
