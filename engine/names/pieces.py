"""Where a line of a list could be cut: at bullets, numbers, commas and words such as "and"."""

import re
from collections.abc import Iterator
from itertools import product

from engine.names.fold import fold
from engine.names.runs import KNOWN_BY_ONE_WORD
from engine.names.table import Table

MARKS = "•·●▪◦‣∙⋅★☆✦◆■"
_COMMAS = rf"[,;|\t，、；،]| /+ |(?<!\w)[{MARKS}]|[{MARKS}](?!\w)"
_LINK_WORDS = r"and|&|\+|и|×|vs\.?|feat\.?|ft\.?|featuring"
_LINKS = rf"(?<=[^,;|/{MARKS}] )(?<! and )(?:{_LINK_WORDS})(?= )|[/{MARKS}]"
COMMA = re.compile(_COMMAS)
SEPARATOR = re.compile(rf"{_COMMAS}|{_LINKS}", re.IGNORECASE)
BRACKETS = re.compile(r"\([^()]{1,40}\)")

_BULLET = re.compile(rf"[{MARKS}] ?|[-–—*+>][ \t]|#\d+ |#?\d{{1,3}}(?:[.)](?!\d)|: | [-–—] |\t)")
_NUMBER = re.compile(r"(?<= )\d{1,3}[.)](?= )")
_LAST_LINK = re.compile(r" ?(?:and|&|plus|и) (?=.)", re.IGNORECASE)
_RULING = "-–—_=*.…+"
_REACH = 40  # characters of a name on either side of its comma


def unnumbered(table: Table, line: str) -> str:
    """Without its bullet or numbers, unless they belong to the name."""
    bullet = _BULLET.match(line)
    if not bullet or any(bullet[0] in table.spelling(each) for each in table.exactly(fold(line))):
        return line
    rest = line[bullet.end() :].strip()
    return _NUMBER.sub(";", rest) if line[0].isdigit() else rest


def pieces(table: Table, line: str) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch between two separators."""
    masked = BRACKETS.sub(lambda found: "_" * len(found[0]), line)
    cuts = [each.span() for each in SEPARATOR.finditer(masked) if not _is_inner_comma(table, each)]
    if not any(map(str.isalnum, line)) and table.exactly(fold(line)):  # "+/-"
        cuts = []
    edges = [0, *(edge for cut in cuts for edge in cut), len(line)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        piece = line[start:end]
        # "..., and Blur" ends a list, but And One is a band.
        if (link := _LAST_LINK.match(piece)) and not table.exactly(fold(piece)):
            start, piece = start + link.end(), piece[link.end() :]
        if fold(piece).strip(_RULING) or table.exactly(fold(piece)):
            yield end - len(piece.lstrip()), start + len(piece.rstrip())


def _is_inner_comma(table: Table, separator: re.Match[str]) -> bool:
    """Whether it stands in a well-known name, as in "Muse Earth, Wind & Fire Blur"."""
    if separator[0] != ",":
        return False
    line, at = separator.string, separator.start()
    before = fold(line[max(at - _REACH, 0) : at]).split()[-3:]
    heads = [before[n:] for n, word in enumerate(before) if table.ends_name_with_comma(word)]
    after = fold(line[at : at + _REACH]).split()[:4] if heads else []
    return any(
        entry.popularity >= KNOWN_BY_ONE_WORD and "," in table.spelling(entry)
        for head, size in product(heads, range(1, len(after) + 1))
        for entry in table.exactly(" ".join(head + after[:size]))
    )
