"""Ever rougher forms of a folded name.

Each function also takes many names at once, one a line, which is what makes building quick.
"""

import re

from anyascii import anyascii

from engine.names.fold import Translation

_LINKS = (b" and ", b" the ", b" n ", b" y ", b" und ", b" et ")
# In this order. "C" stands for the sounds of "ch" and "sh".
_SPELLINGS = [
    pair.encode().split(b">")
    for pair in (
        *("tsch>C", "shch>C", "sch>C", "tch>C", "chr>kr", "ch>C", "sh>C", "cz>C", "sz>C"),
        *("dzh>j", "zh>j", "dj>j", "ph>f", "ght>t", "ce>se", "ci>si", "cy>si", "qu>kv", "x>ks"),
        *("kh>h", "th>t", "gh>g", "dh>d", "bh>b", "wh>w", "tz>ts"),
        *("ee>i", "oo>u", "ou>u", "ie>i", "ey>i", "ei>i", "ae>e", "oe>o", "ue>u"),
    )
]
_SAME_SOUND = bytes.maketrans(b"cqwyz", b"kkvis")
_SAME_CONSONANT = bytes.maketrans(b"lbvfdgjCm", b"rppptkksn")
_DOUBLED = re.compile(rb"([A-Za-z])(?=\1)")


def latin(key: str) -> bytes:
    """In lower-case ASCII letters, digits and spaces."""
    return key.translate(_LATIN).encode()


def bare(words: bytes) -> bytes:
    """Latin words without "the" and "and"."""
    words = words.removeprefix(b"the ").replace(b"\nthe ", b"\n")
    for link in _LINKS:
        words = words.replace(link, b" ")
    return words


def joined(words: bytes) -> bytes:
    return words.replace(b" ", b"")


def sound(words: bytes) -> bytes:
    """The same for most spellings that are read alike, such as Tchaikovsky and Chaykowski."""
    for spelling, sign in _SPELLINGS:
        words = words.replace(spelling, sign)
    return _DOUBLED.sub(b"", words.translate(_SAME_SOUND, b" "))


def skeleton(sounds: bytes) -> bytes:
    """The rough consonants, which survive a trip through kana, Hangul or Arabic letters."""
    return sounds.translate(_SAME_CONSONANT, b"aeiouh")


def _romanise(character: str) -> str:
    if character in " \n":
        return character
    if character in "っッ":  # only doubles the next consonant
        return ""
    if character.isalnum() or "\u0900" <= character < "\u2000":  # or an Indic or Thai vowel sign
        return "".join(filter(str.isalnum, anyascii(character).lower()))
    return ""


_LATIN = Translation(_romanise)
