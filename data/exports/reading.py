"""Tell a file's layout from its content, and count the artists in it."""

import re
from collections.abc import Iterable
from io import BytesIO
from itertools import chain

from data.errors import DataError
from data.exports import limits
from data.exports.apple import read_library
from data.exports.archives import files_in, short_name
from data.exports.json_exports import read_json
from data.exports.limits import Budget
from data.exports.lists import read_list
from data.exports.mentions import Counted, Mention, Mentions
from data.exports.sheets import read_sheet
from data.tables import SEPARATORS, File

HEAD = 4096

_JSON = re.compile(
    r'^[ \t]*(\[\s*)?\{\s*"[^"\n]*"\s*:|\A\s*(\[\s*[\[\]{"]|\{\s*["}])', re.MULTILINE
)
_PLIST = re.compile(r"\s*<.*<plist", re.DOTALL)
_DOCUMENT = re.compile(r"\s*(<[?!]|<html|%PDF|\{\\rtf)", re.IGNORECASE)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1a]")
_NOTHING = (
    "I found no artists in {name}. Skips and podcasts do not count. Send an export from Spotify, "
    "Last.fm, ListenBrainz, Apple Music or YouTube (as JSON, not HTML), a CSV with an artist "
    "column, or a text file with one name a line."
)


def read_export(name: str, content: bytes) -> Mentions:
    """Raises DataError if there is no artist in it, or if it is damaged or over a limit."""
    name = short_name(name)
    budget = Budget(name)
    texts: list[File] = []
    files = files_in(name, content, budget)
    found = _count(name, chain.from_iterable(_read(*each, budget, texts) for each in files))
    # Beside a real export, a text file is its read-me.
    found = found or _count(name, chain.from_iterable(map(read_list, texts)))
    if not found:
        raise DataError(_NOTHING.format(name=name))
    return found


def _read(name: str, content: bytes, budget: Budget, texts: list[File]) -> Counted:
    """A text of no known layout is put aside in `texts`."""
    file = File(name, lambda: BytesIO(content))
    with file.text("replace") as stream:
        head = stream.read(HEAD)
    if start := _JSON.search(head):  # pasted JSON may have a note above it, and a code fence
        with file.text("replace") as stream:
            yield from read_json(name, stream.read()[start.start() :].rstrip("`\n"), budget)
    elif _PLIST.match(head):
        yield from read_library(name, content, budget)
    elif not _DOCUMENT.match(head) and len(_BINARY.findall(head)) <= 1 + len(head) // 100:
        budget.take_entries(max(content.count(b"\n"), content.count(b"\r")))
        budget.take_cells(max(map(content.count, SEPARATORS.encode())))
        _check_lines(file)
        sheet = read_sheet(file)
        if sheet is None:
            texts.append(file)
        else:
            yield from sheet


def _check_lines(file: File) -> None:
    with file.text("replace") as stream:
        while line := stream.readline(limits.MAX_LINE + 2):
            limits.check_line(file.name, line.rstrip("\n"))


def _count(name: str, counted: Iterable[tuple[Mention, int]]) -> Mentions:
    mentions: Mentions = {}
    seen, names = set(), 0
    for mention, count in counted:
        if count <= 0 or not mention.name.strip():
            continue
        mentions[mention] = mentions.get(mention, 0) + count
        if (credit := (mention.name, mention.mbid, mention.lead, mention.marks)) not in seen:
            seen.add(credit)
            names += 1 + (sum(map(mention.name.count, SEPARATORS)) if mention.form == "line" else 0)
            if names > limits.MAX_NAMES:
                limit = f"{limits.MAX_NAMES:,} different names"
                raise limits.over_limit(name, limit, limits.SEND_LESS)
    return mentions
