"""Cut a typed or pasted list into names, by the longest catalogue match."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.names.candidates import LONGEST_NAME, Query
from engine.names.fold import fold
from engine.names.forms import bare, joined
from engine.names.resolver import OBSCURE, STAR, Verdict, judge
from engine.names.runs import Part, split_run
from engine.names.table import ALIAS, Entry, Table

MOST_PIECES = 5  # as in "Dave Dee, Dozy, Beaky, Mick & Tich"

_MARKS = "•·●▪◦‣∙⋅★☆✦◆■"
_RULING = "-–—_=*.…+"
_BULLET = re.compile(rf"[{_MARKS}] ?|[-–—*+>] |#?\d{{1,3}}(?:[.)](?!\d)|: | [-–—] |\t|\. )|#\d+ ")
_NUMBER = re.compile(r"(?<= )\d{1,3}[.)](?= )")
_COMMAS = rf"[,;|\t，、；،{_MARKS}]| /+ "
_LINKS = r"(?<=[^,;] )(?:and|&|\+|plus|и|×|vs\.?|feat\.?|ft\.?|featuring)(?= )|/"
_SEPARATOR = re.compile(rf"{_COMMAS}|{_LINKS}", re.IGNORECASE)
_LAST_LINK = re.compile(r" ?(?:and|&|plus|и) (?=.)", re.IGNORECASE)
_COMMA = re.compile(_COMMAS)
_BRACKETS = re.compile(r"\([^()]{1,40}\)")
_BACKING_BAND = re.compile(r"(the|his|her|los|sus?) ", re.IGNORECASE)


def split(table: Table, text: str) -> Iterator[tuple[str, Verdict]]:
    """Each name as it was typed, with whom it means."""
    for raw in text.splitlines():
        line = _unnumbered(table, re.sub(r"[^\S\t]+", " ", raw).strip())
        parts = list(_longest_matches(table, line, list(_pieces(table, line))))
        for chain in _chains(line, parts):
            for part in _untangle(table, line, chain):
                yield line[part.start : part.end], part.verdict


def _unnumbered(table: Table, line: str) -> str:
    bullet = _BULLET.match(line)
    if not bullet or any(bullet[0].strip() in table.spelling(each) for each in _named(table, line)):
        return line
    rest = line[bullet.end() :].strip()
    return _NUMBER.sub(";", rest) if line[0].isdigit() else rest


def _named(table: Table, text: str) -> list[Entry]:
    """The entries with these very letters."""
    query = Query(text)
    found = table.exactly(query.key) or table.spelt(joined(query.words))
    return [each for each in found or table.spelt(query.letters) if each.role <= ALIAS]


def _pieces(table: Table, line: str) -> Iterator[tuple[int, int]]:
    """The stretches between all that could be a separator."""
    masked = _BRACKETS.sub(lambda found: "_" * len(found[0]), line)
    edges = [0, *(edge for each in _SEPARATOR.finditer(masked) for edge in each.span()), len(line)]
    if len(edges) > 2 and not any(map(str.isalnum, line)) and table.exactly(fold(line)):
        edges = [0, len(line)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        piece = line[start:end]
        # "..., and Blur" ends a list, but And One is a band.
        if (link := _LAST_LINK.match(piece)) and not table.exactly(fold(piece)):
            start, piece = start + link.end(), piece[link.end() :]
        if fold(piece).strip(_RULING) or table.exactly(fold(piece)):
            yield end - len(piece.lstrip()), start + len(piece.rstrip())


def _longest_matches(table: Table, line: str, pieces: list[tuple[int, int]]) -> Iterator[Part]:
    parts = [Part(start, end, judge(table, line[start:end])) for start, end in pieces]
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
    text = line[start:end]
    texts = [line[part.start : part.end] for part in parts]
    all_known = all(part.verdict.certain for part in parts)
    commas = bool(_COMMA.search(text))
    if texts[1:] in (["The"], ["the"], ["THE"]):
        return Part(start, end, judge(table, text))
    if not all(Query(each).letters for each in (texts[0], texts[-1])):
        named = []
    else:
        named = _named(table, text)
    if named:
        # "James, Blake" is two artists if both are known.
        if all_known and not any(_SEPARATOR.search(table.spelling(each)) for each in named):
            return None
        return Part(start, end, judge(table, text))
    if all_known or (commas and not _may_hold_comma(table, line, texts, text)):
        return None
    verdict = judge(table, text)
    if verdict.close and _spans_all(table, verdict, parts, text):
        return Part(start, end, verdict)
    return None


def _may_hold_comma(table: Table, line: str, texts: list[str], text: str) -> bool:
    """A cheap test that spares most neighbours in a list a search."""
    words = fold(text).split() or [""]
    surname_first = len(texts) == 2 and text == line
    return surname_first or any(map(table.ends_name_with_comma, (words[0], words[-1])))


def _spans_all(table: Table, verdict: Verdict, parts: list[Part], text: str) -> bool:
    """Whether the near name accounts for the first and last piece, not just for one of them."""
    entry = verdict.entries[0]
    if verdict.certain and not _SEPARATOR.search(table.spelling(entry)):
        return len(parts) == 2 and len(entry.words.split()) == len(Query(text).words.split())
    shortest = min(part.end - part.start for part in (parts[0], parts[-1]))
    excess = len(Query(text).letters) - len(joined(bare(entry.words)))
    return bool(_SEPARATOR.search(table.spelling(entry))) and abs(excess) <= min(shortest / 2, 3)


def _chains(line: str, parts: list[Part]) -> list[list[Part]]:
    """Parts with only an "and" or the like between them."""
    chains = [parts[:1]] if parts else []
    for before, part in pairwise(parts):
        if _COMMA.search(line, before.end, part.start):
            chains.append([])
        chains[-1].append(part)
    return chains


def _untangle(table: Table, line: str, chain: list[Part]) -> list[Part]:
    """Join what an "and" need not part, and part what only spaces do."""
    if all(part.verdict.certain for part in chain) and not _has_backing_band(line, chain):
        return chain
    if len(chain) > 1:
        run = split_run(table, line, chain[0].start, chain[-1].end)
        if run and len(run) > len(chain) and all(part.verdict.certain for part in run):
            return run
    groups: list[list[Part]] = []
    for whole in chain:
        run = None if whole.verdict.close else split_run(table, line, *whole[:2])
        if not run and groups and _belong_together(line, groups[-1][-1], whole):
            groups[-1].append(whole)
        else:
            groups += [[part] for part in run or [whole]]
    return [_merged(table, line, group) for group in groups]


def _has_backing_band(line: str, chain: list[Part]) -> bool:
    return any(_belong_together(line, before, part) for before, part in pairwise(chain))


def _belong_together(line: str, before: Part, part: Part) -> bool:
    """Whether two sides of an "and" are more likely one unknown name than two names."""
    link = line[before.end : part.start].strip().lower()
    if link not in ("and", "&", "+", "и", "/"):
        return False
    left, right = before.verdict, part.verdict
    if _BACKING_BAND.match(line, part.start):
        if left.certain and right.certain:
            return right.popularity < OBSCURE
        return right.popularity < STAR or not (left.close or right.certain)
    if left.certain and right.certain:
        return False
    return not any(_stands_alone(line, each) for each in (before, part))


def _stands_alone(line: str, part: Part) -> bool:
    full_name = part.verdict.certain and " " in line[part.start : part.end]
    named = part.verdict.close and (part.verdict.certain or part.verdict.entries[0].role <= ALIAS)
    return full_name or (named and part.verdict.popularity >= STAR)


def _merged(table: Table, line: str, group: list[Part]) -> Part:
    """An unknown "X and the Ys" is offered X."""
    if len(group) == 1:
        return group[0]
    start, end = group[0].start, group[-1].end
    verdict, lead = judge(table, line[start:end]), group[0].verdict
    if not verdict.entries and lead.certain:
        verdict = Verdict(lead.entries)
    return Part(start, end, verdict)
