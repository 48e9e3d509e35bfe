"""Cut a message into words and marks, each with its place in the text."""

import re
from collections.abc import Iterator

from msgspec import Struct

from bot.english.spelling import CLITICS, SPELLINGS
from engine.names.fold import fold

COMMA, STOP, QUERY = ",", ".", "?"
MARKS = frozenset((COMMA, STOP, QUERY))

_TOKEN = re.compile(
    r"""(?P<unspoken>https?://\S+|(?<!\w)@\w+|^[ \t]*\d{1,3}[.)][ \t]|(?<=\w)[-‐‑](?=\w)
        |["“”„«»'‘’`*_\ufe0f\u200d\U0001f3fb-\U0001f3ff])
    |(?P<word>(?:[^\W\d_]\.){2,}|\$?[^\W_](?:[^\W_]|[$\u0300-\u036f\u0900-\u0eff]|['’`](?=\w))*)
    |(?P<stop>[.!?…]+)
    |(?P<comma>[-–—,;:/\\|()\[\]•·~\n、，]+>?)
    |[\U0001f1e6-\U0001f1ff]{2}|<3+|\S""",
    re.VERBOSE | re.MULTILINE,
)
_CLITIC = re.compile(f"(?<=[^\\d])({'|'.join(CLITICS)})$")


class Token(Struct, gc=False):
    """A contraction is several tokens that share one place."""

    word: str
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text):
        typed, (start, end) = found[0], found.span()
        if found.lastgroup == "word":
            tokens += _words(typed.lower().replace("’", "'").replace("`", "'"), start, end)
        elif found.lastgroup == "stop":
            mark = QUERY if QUERY in typed else COMMA if typed[:2] in ("..", "…") else STOP
            tokens.append(Token(mark, start, end))
        elif found.lastgroup == "comma":
            tokens.append(Token("→" if typed.endswith(">") else COMMA, start, end))
        elif not found.lastgroup:
            tokens += (Token(word, start, end) for word in SPELLINGS.get(typed, [typed[:2]]))
    return tokens


def _words(typed: str, start: int, end: int) -> Iterator[Token]:
    key = typed if typed.isascii() and typed.isalnum() else fold(typed)
    words = SPELLINGS.get(typed) or SPELLINGS.get(key)
    if not words and (clitic := _CLITIC.search(typed)):
        cut = end - len(clitic[0])
        yield from _words(typed[: clitic.start()], start, cut)
        yield Token(CLITICS[clitic[0]], cut, end)
    else:
        yield from (Token(word, start, end) for word in words or [key])
