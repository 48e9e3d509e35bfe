"""Other ways to write the same words: numbers spelt out, or the wrong keyboard layout."""

import re

_UNITS = "one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = [
    *_UNITS,
    *_TEENS.split(),
    *(f"{tens} {unit}".strip() for tens in _TENS.split() for unit in ("", *_UNITS)),
]
_AS_WORDS = {str(number): words for number, words in enumerate(_WORDS, 1)}
_OTHER_WAY = _AS_WORDS | {words: digits for digits, words in _AS_WORDS.items()}
_NUMBER = re.compile(
    rf"\b(?:\d\d?|(?:{_TENS.replace(' ', '|')})(?: (?:{'|'.join(_UNITS)}))?"
    rf"|{_TEENS.replace(' ', '|')}|{'|'.join(_UNITS)})\b"
)
_QWERTY, _RUSSIAN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю"
_OTHER_LAYOUT = str.maketrans(_QWERTY + _RUSSIAN, _RUSSIAN + _QWERTY)


def renumbered(key: str) -> str:
    """Turns "21 pilots" into "twenty one pilots", and "maroon five" into "maroon 5"."""
    return _NUMBER.sub(lambda found: _OTHER_WAY.get(found[0], found[0]), key)


def in_other_layout(typed: str) -> str:
    """What the same keys give on the English keyboard instead of the Russian, or the reverse."""
    return typed.lower().translate(_OTHER_LAYOUT)
