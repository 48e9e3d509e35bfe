"""Cut HTML into parts that Telegram accepts: between lines, or failing that between words."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
ENTITY_LIMIT = 100  # Telegram ignores the rest
LINK_BYTES_LIMIT = 8000  # it refuses about 9,500
RAW_BYTES_LIMIT = 32_000
CHOP = 200  # characters that fit any of the limits, however they are escaped

_TAG = re.compile(r"<[^>]*>")
_LINK = re.compile(r'<a href="([^"]*)"')
_WORD = re.compile(r"<(\w+)[^>]*>.*?</\1>|[^<\s]+|\s+")


class _Size(NamedTuple):
    length: int = 0
    entities: int = 0
    link_bytes: int = 0
    raw_bytes: int = 0

    def plus(self, other: "_Size") -> "_Size":
        return _Size(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def fits(self, limit: int) -> bool:
        limits = (limit, ENTITY_LIMIT, LINK_BYTES_LIMIT, RAW_BYTES_LIMIT)
        return all(size <= most for size, most in zip(self, limits, strict=True))


def plain(source: str) -> str:
    return html.unescape(_TAG.sub("", source))


def shorten(text: str, limit: int) -> str:
    """Plain text, cut to a length as Telegram counts it: in UTF-16 units."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * limit:
        return text
    return units[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def split(source: str, limit: int = TEXT_LIMIT) -> list[str]:
    """No part is blank, so a blank text has none."""
    parts: list[list[str]] = [[]]
    used = _Size()
    for piece, size in _pieces(source, limit):
        used = used.plus(size)
        if not used.fits(limit):
            parts.append([])
            used = size
        parts[-1].append(piece)
    joined = ("".join(part).strip("\n") for part in parts)
    return [part for part in joined if plain(part).strip()]


def _pieces(source: str, limit: int, depth: int = 0) -> Iterator[tuple[str, _Size]]:
    size = _measure(source)
    if size.fits(limit):
        yield source, size
    else:
        for piece in (_lines, _words, _chop)[depth](source):
            yield from _pieces(piece, limit, depth + 1)


def _lines(source: str) -> list[str]:
    return re.split(r"(?<=\n)", source)


def _words(line: str) -> list[str]:
    """An element counts as one word."""
    return [found[0] for found in _WORD.finditer(line)]


def _chop(word: str) -> list[str]:
    text = plain(word)
    return [html.escape(text[at : at + CHOP], quote=False) for at in range(0, len(text), CHOP)]


def _measure(source: str) -> _Size:
    length = len(plain(source).encode("utf-16-le")) // 2
    link_bytes = sum(len(link.encode()) for link in _LINK.findall(source))
    return _Size(length, source.count("</"), link_bytes, len(source.encode()))
