"""Flat arrays that lead from a key, or from a name's letters, to numbered lines of text."""

from bisect import bisect_left
from zlib import crc32

import numpy as np

from engine.arrays import Array

LOW = 0xFFFFFFFF
NEWLINE = ord("\n")
SHORT = 8  # one typo can spoil every trigram of a name this short
# Lines are best known first, so cutting a long list of them drops only obscure names.
LONGEST_POSTING = 1200
_LETTER_HASHES = np.array([crc32(bytes([code]) * 3) ** 2 >> 16 & LOW for code in range(256)], "u8")


def line_arrays(name: str, text: bytes) -> dict[str, Array]:
    """Every line of `text` ends in a newline."""
    letters = np.frombuffer(text, np.uint8)
    starts = np.concatenate([[0], np.flatnonzero(letters == NEWLINE) + 1])
    return {name: letters, f"{name}_starts": starts.astype(np.uint32)}


class Lines:
    def __init__(self, letters: Array, starts: Array) -> None:
        self._letters, self._starts = letters.data, starts.data

    def __getitem__(self, line: int) -> bytes:
        return self._letters[self._starts[line] : self._starts[line + 1] - 1].tobytes()


def key_array(*texts: bytes) -> Array:
    """Sorted cells of a key's hash above its line. Each text gives one key for every line."""
    hashes = np.array([list(map(crc32, text.split(b"\n")[:-1])) for text in texts], np.uint64)
    lines = np.arange(hashes.shape[1], dtype=np.uint64)
    return _distinct((hashes << 32 | lines)[hashes != crc32(b"")])


class Keys:
    def __init__(self, cells: Array) -> None:
        self._cells = cells.data

    def lines(self, key: bytes, limit: int) -> list[int]:
        """The first lines with this key's hash. The caller rules out collisions."""
        code = crc32(key)
        start, found = bisect_left(self._cells, code << 32), []
        for cell in self._cells[start : start + limit]:
            if cell >> 32 != code:
                break
            found.append(cell & LOW)
        return found


def gram_arrays(sounds: bytes, letters: bytes) -> dict[str, Array]:
    cells = _distinct(np.concatenate([_trigram_cells(sounds), _bag_cells(letters)]))
    grams = (cells >> 32).astype(np.uint32)
    return {"name_grams": grams, "name_gram_lines": cells.astype(np.uint32)}


class Grams:
    def __init__(self, grams: Array, lines: Array) -> None:
        self._grams, self._lines = grams, lines

    def nearest(self, sounds: bytes, letters: bytes, count: int) -> list[int]:
        """The lines that share most with a name, and among equals the first."""
        cells = [_trigram_cells(sounds + b"\n")]
        if len(letters) <= SHORT:
            cells.append(_bag_cells(letters + b"\n"))
        grams = (np.concatenate(cells) >> 32).astype(np.uint32)
        starts = self._grams.searchsorted(grams)
        ends = np.minimum(self._grams.searchsorted(grams, "right"), starts + LONGEST_POSTING)
        spans = zip(starts.tolist(), ends.tolist(), strict=True)
        postings = [self._lines[start:end] for start, end in spans]
        if not postings:
            return []
        # Sharing all letters but one says as much as two trigrams.
        hits = np.concatenate(postings + postings[len(sounds) :])
        hits.sort()
        repeats = hits[1:][hits[1:] == hits[:-1]]
        if not len(repeats):
            return []
        edges = np.flatnonzero(np.concatenate([[True], repeats[1:] != repeats[:-1], [True]]))
        ranked = np.sort((edges[:-1] - edges[1:]) << 32 | repeats[edges[:-1]])
        nearest: list[int] = (ranked[:count] & LOW).tolist()
        return nearest


def _trigram_cells(text: bytes) -> Array:
    """One for each letter, with the letters or line ends on either side."""
    padded = np.frombuffer(b"\n" + text, np.uint8).astype(np.uint64)
    places = np.flatnonzero(padded != NEWLINE)
    lines = (places - np.arange(1, len(places) + 1)).astype(np.uint64)
    trigrams = padded[places - 1] << 16 | padded[places] << 8 | padded[places + 1]
    return np.asarray(trigrams << 32 | lines)


def _bag_cells(text: bytes) -> Array:
    """A short line's letters in any order, all of them and less any one. A typo spares a bag."""
    letters = np.frombuffer(text, np.uint8)
    places = np.flatnonzero(letters != NEWLINE)
    lines = places - np.arange(len(places))
    short = np.bincount(lines)[lines] <= SHORT
    lines, hashes = lines[short], _LETTER_HASHES[letters[places[short]]]
    bags = np.bincount(lines, hashes).astype(np.uint64)[lines]
    cells = np.stack([bags, bags - hashes]) << 32 | lines.astype(np.uint64)
    return _distinct(cells.ravel())


def _distinct(cells: Array) -> Array:
    """`np.unique` hashes, which is many times slower here."""
    cells.sort()
    return np.concatenate([cells[:1], cells[1:][cells[1:] != cells[:-1]]])
