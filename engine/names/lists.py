"""Cut a typed or pasted list into names, by the longest catalogue match."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.names.candidates import LONGEST_NAME, Query
from engine.names.fold import fold
from engine.names.forms import bare, joined
from engine.names.pieces import BRACKETS, COMMA, MARKS, SEPARATOR, pieces, unnumbered
from engine.names.resolver import Verdict, is_mere_row, judge
from engine.names.runs import KNOWN_BY_ONE_WORD, Part, is_recognised, split_run
from engine.names.table import ALIAS, OBSCURE, STAR, Entry, Table

MOST_PIECES = 5  # as in "Dave Dee, Dozy, Beaky, Mick & Tich"

_IN_NAMES = {"and", "&", "+", "и", "/", *MARKS}  # unlike "feat." or "vs"
_BACKING_BAND = re.compile(r"(the|his|her|los|sus?) ", re.IGNORECASE)


def split(table: Table, text: str) -> Iterator[tuple[str, Verdict]]:
    """Each name as it was typed, with whom it means."""
    for raw in text.splitlines():
        line = unnumbered(table, re.sub(r"[^\S\t]+", " ", raw).strip())
        for chain in _chains(line, list(_longest_matches(table, line))):
            for part in _untangle(table, line, chain):
                yield line[part.start : part.end], part.verdict


def _longest_matches(table: Table, line: str) -> Iterator[Part]:
    parts = [Part(start, end, judge(table, line[start:end])) for start, end in pieces(table, line)]
    first = 0
    while first < len(parts):
        for last in range(min(first + MOST_PIECES, len(parts)), first + 1, -1):
            if whole := _as_one(table, line, parts[first:last]):
                yield whole
                first = last
                break
        else:
            yield parts[first]
            first += 1


def _as_one(table: Table, line: str, parts: list[Part]) -> Part | None:
    """Neighbouring pieces as one name, if that is what they are."""
    start, end = parts[0].start, parts[-1].end
    if end - start > LONGEST_NAME:
        return None
    text, last = line[start:end], line[parts[-1].start : end]
    if len(parts) == 2 and last.lower() == "the":
        return Part(start, end, judge(table, text))
    if not all(any(map(str.isalnum, each)) for each in (line[start : parts[0].end], last)):
        return None  # a name such as "!!!" would vanish into its neighbour
    if _is_name_and_another(table, line, parts):
        return None
    all_known = all(part.verdict.certain for part in parts)
    if named := _named(table, text):
        apart = all_known and not any(_outweighs(table, entry, parts) for entry in named)
        return None if apart else Part(start, end, judge(table, text))
    if all_known or (COMMA.search(text) and not _may_hold_comma(table, line, text)):
        return None
    verdict = judge(table, text)
    whole = verdict.close and _spans_all(table, verdict, parts, Query(BRACKETS.sub("", text)))
    return Part(start, end, verdict) if whole else None


def _is_name_and_another(table: Table, line: str, parts: list[Part]) -> bool:
    """ "Earth, Wind & Fire, R.E.M." is near enough to the first name to pass for a typo of it."""
    if len(parts) < 3 or table.exactly(fold(line[parts[0].start : parts[-1].end])):
        return False
    return any(
        other.verdict.certain and table.exactly(fold(line[rest[0].start : rest[-1].end]))
        for other, rest in ((parts[0], parts[1:]), (parts[-1], parts[:-1]))
    )


def _named(table: Table, text: str) -> list[Entry]:
    """The entries with these very letters, whatever note in brackets follows."""
    query = Query(BRACKETS.sub("", text))
    found = table.exactly(fold(text)) or table.spelt(joined(query.words))
    return [each for each in found or table.spelt(query.letters) if each.role <= ALIAS]


def _outweighs(table: Table, whole: Entry, parts: list[Part]) -> bool:
    """Two known artists are not James Blake in "James, Blake", nor a dataset's row for a duet."""
    least = min(part.verdict.popularity for part in parts)
    duet = not table.vouched[whole.rank] and least >= max(whole.popularity, KNOWN_BY_ONE_WORD)
    return not duet and (least < OBSCURE or bool(SEPARATOR.search(table.spelling(whole))))


def _may_hold_comma(table: Table, line: str, text: str) -> bool:
    """A cheap test that spares most neighbours in a list a search."""
    words = fold(text).split() or [""]
    surname_first = text == line
    return surname_first or any(map(table.ends_name_with_comma, (words[0], words[-1])))


def _spans_all(table: Table, verdict: Verdict, parts: list[Part], query: Query) -> bool:
    """Whether the near name accounts for the first and last piece, not just for one of them."""
    entry = verdict.entries[0]
    if not SEPARATOR.search(table.spelling(entry)):
        same_words = entry.words.count(b" ") == query.words.count(b" ")
        return verdict.certain and len(parts) == 2 and same_words
    shortest = min(part.end - part.start for part in (parts[0], parts[-1]))
    return abs(len(query.letters) - len(joined(bare(entry.words)))) <= min(shortest / 2, 3)


def _chains(line: str, parts: list[Part]) -> list[list[Part]]:
    """Parts with only an "and" or the like between them."""
    chains = [parts[:1]] if parts else []
    for before, part in pairwise(parts):
        if COMMA.search(line, before.end, part.start + 1):
            chains.append([])
        chains[-1].append(part)
    return chains


def _untangle(table: Table, line: str, chain: list[Part]) -> list[Part]:
    """Join what an "and" need not part, and part what only spaces do."""
    if len(chain) > 1 and not all(part.verdict.certain for part in chain):
        run = split_run(table, line, chain[0].start, chain[-1].end)
        if run and all(is_recognised(table, line, part) for part in run):
            cuts = {part.start for part in chain}
            if any(part.start not in cuts for part in run):
                return run
    groups: list[list[Part]] = []
    for whole in chain:
        run = None if whole.verdict.close else split_run(table, line, whole.start, whole.end)
        if not run and groups and _belong_together(table, line, groups[-1][-1], whole):
            groups[-1].append(whole)
        else:
            groups += [[part] for part in run or [whole]]
    return [_merged(table, line, group) for group in groups]


def _belong_together(table: Table, line: str, before: Part, part: Part) -> bool:
    """Whether two sides of an "and" are more likely one unknown name than two names."""
    if line[before.end : part.start].strip().lower() not in _IN_NAMES:
        return False
    left, right = (is_recognised(table, line, each) for each in (before, part))
    if _BACKING_BAND.match(line, part.start):
        if not right or not part.verdict.certain:
            return not (left and right)
        as_billed = part.verdict.entries[0].words.startswith(b"the ")
        return part.verdict.popularity < (OBSCURE if left else STAR) or not (left or as_billed)
    sides = [each for each, known in ((before, left), (part, right)) if known]
    if len(sides) == 2 and not any(is_mere_row(table, each.verdict.entries[0]) for each in sides):
        return False
    return not any(
        each.verdict.popularity >= STAR or " " in line[each.start : each.end] for each in sides
    )


def _merged(table: Table, line: str, group: list[Part]) -> Part:
    """An unknown "X and the Ys" is offered X."""
    if len(group) == 1:
        return group[0]
    start, end = group[0].start, group[-1].end
    verdict, lead = judge(table, line[start:end]), group[0].verdict
    if not verdict.entries and lead.certain:
        verdict = Verdict(lead.entries)
    return Part(start, end, verdict)
