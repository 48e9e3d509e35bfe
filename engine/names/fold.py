"""The key under which two spellings count as exactly the same name."""

import re
import string
import unicodedata
from collections.abc import Callable

from anyascii import anyascii

_SILENT = "'`.’‘ʼʻʹʾʿ′ـ"
_SAME_LETTER = {"ی": "ي", "ى": "ي", "ک": "ك"}  # Persian and Arabic keyboards differ
_OWN_LETTERS = "йїў"
# Accents, Hebrew and Arabic vowel points, and selectors of an emoji's look.
_OPTIONAL_MARKS = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670"
    "\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe2f]"
)
_DOLLAR_FOR_S = re.compile(r"(?<=[A-Za-z])\$+|(?<!\$)\$++(?=[A-Za-z])")
_BREAKS = string.punctuation.encode() + bytes([*range(32), 127])
_ASCII = bytes.maketrans(
    string.ascii_uppercase.encode() + _BREAKS,
    string.ascii_lowercase.encode() + b" " * len(_BREAKS),
)


class Translation(dict[int, str]):
    """A table for `str.translate` that works out each character when it is first met."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, self._convert(chr(code)))


def fold(name: str) -> str:
    """Drop case, accents and punctuation. Scripts and word breaks stay apart."""
    if "$" in name:
        name = _DOLLAR_FOR_S.sub(lambda found: "s" * len(found[0]), name)
    if name.isascii():
        plain = name.replace("&", " and ").encode().translate(_ASCII, b"'`.").decode()
    else:
        # Normalising would turn an acute accent that stands for an apostrophe into a space.
        name = unicodedata.normalize("NFKC", name.replace("´", "'").replace("™", ""))
        plain = name.translate(_FOLDED)
    return " ".join(plain.split()) or name.translate(_VISIBLE)


def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if character in _SILENT or category == "Cf":
        return ""
    if category[0] not in "LMN":
        return " and " if character == "&" else " "
    lower = character.casefold()
    if lower in _OWN_LETTERS:
        return lower
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", lower))
    if unicodedata.name(character, "").startswith("LATIN"):
        return "".join(filter(str.isalnum, anyascii(bare).lower()))
    return _SAME_LETTER.get(bare) or unicodedata.normalize("NFC", bare)


def _keep_visible(character: str) -> str:
    unseen = unicodedata.category(character) in ("Cc", "Cf", "Cs") or character.isspace()
    return "" if unseen or _OPTIONAL_MARKS.match(character) else character


_FOLDED = Translation(_fold_character)
_VISIBLE = Translation(_keep_visible)
