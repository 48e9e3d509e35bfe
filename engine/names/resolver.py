"""Decide which artist one typed name means, or whom to offer."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.names.candidates import Query, candidates
from engine.names.certainty import is_certain
from engine.names.fold import fold
from engine.names.qualifiers import QUALIFIED, fits
from engine.names.respellings import in_other_layout, renumbered
from engine.names.table import ALIAS, NAME, OBSCURE, STAR, Entry, Table

MOST_SUGGESTIONS = 4
FAR_BEHIND = 0.13  # in merit: not worth offering beside the best
CLOSE = 0.8  # in likeness

# In popularity, among namesakes.
CLEARLY_BETTER_KNOWN = 0.1
OWN_NAME_BONUS = 0.3
SPELLING_BONUS = 0.15
CAREFUL_SPELLING_BONUS = 0.5

SUPERSTAR = 0.75

_TRAILING_ARTICLE = re.compile(r"(.+), ?(the)", re.IGNORECASE)
_AFTERTHOUGHT = re.compile(r" (?:[-–—]|feat\.?|ft\.?|featuring) ", re.IGNORECASE)


class Verdict(NamedTuple):
    entries: Sequence[Entry] = ()  # best first, one for each artist
    certain: bool = False  # the first is the match
    close: bool = False  # the first is at least nearly what was typed

    @property
    def popularity(self) -> float:
        """Of the artist who is probably meant."""
        return self.entries[0].popularity if self.close else 0


def judge(table: Table, typed: str) -> Verdict:
    typed = " ".join(typed.split())
    if namesakes := table.exactly(fold(typed)):
        return _unless_mistyped(table, typed, choose(table, typed, namesakes))
    if turned := _TRAILING_ARTICLE.fullmatch(typed):
        return _judge_plain(table, f"{turned[2]} {turned[1]}")
    if qualified := QUALIFIED.fullmatch(typed):
        return _judge_qualified(table, typed, qualified[1].strip(), qualified[2])
    verdict = _judge_near(table, Query(typed))
    if not verdict.close and (extra := _AFTERTHOUGHT.search(typed)):
        return Verdict(_judge_plain(table, typed[: extra.start()]).entries or verdict.entries)
    return verdict


def choose(table: Table, typed: str, namesakes: Sequence[Entry]) -> Verdict:
    """The clearly best known is the match, and near-equals are asked about."""
    if len(namesakes) == 1:
        return Verdict(namesakes, certain=True, close=True)
    claims = sorted(
        ((_claim(typed, table.spelling(each), each), each) for each in namesakes),
        key=lambda claim: -claim[0],
    )
    (best, first), *others = claims
    by_nickname = not any(each.role == NAME for each in namesakes if each.rank == first.rank)
    certain = all(
        best - claim >= CLEARLY_BETTER_KNOWN - 1e-6
        and not (by_nickname and rival.role == NAME and rival.popularity >= OBSCURE)
        for claim, rival in others
        if rival.rank != first.rank
    )
    return Verdict(_distinct([each for _, each in claims]), certain, close=True)


def is_mere_row(table: Table, entry: Entry) -> bool:
    """Known only from a few listeners in a dataset, so perhaps no artist at all."""
    return entry.popularity < OBSCURE and not table.vouched[entry.rank]


def _claim(typed: str, spelling: str, entry: Entry) -> float:
    claim = entry.popularity + OWN_NAME_BONUS * (entry.role == NAME)
    plain = typed.isascii() and typed.replace(" ", "").isalnum()
    if typed.casefold() != spelling.casefold():
        return claim
    odd_case = typed == spelling and not (typed.islower() or typed.istitle() or typed.isupper())
    careful = (odd_case or not plain) and entry.popularity >= OBSCURE
    return claim + (CAREFUL_SPELLING_BONUS if careful else SPELLING_BONUS)


def _judge_plain(table: Table, typed: str) -> Verdict:
    if namesakes := table.exactly(fold(typed)):
        return _unless_mistyped(table, typed, choose(table, typed, namesakes))
    return _judge_near(table, Query(typed))


def _judge_qualified(table: Table, typed: str, name: str, note: str) -> Verdict:
    verdict = _judge_plain(table, name)
    if not verdict.close:
        return _judge_near(table, Query(typed))
    namesakes = table.exactly(fold(name)) or verdict.entries[: verdict.certain]
    # "Кино (Kino)" gives one name twice.
    again = {each.rank for each in table.exactly(fold(note))}
    fitting = [each for each in namesakes if each.rank in again or fits(note, table.facts(each))]
    if not fitting:
        return verdict._replace(certain=False)
    chosen = choose(table, name, fitting)
    return chosen._replace(entries=_distinct([*chosen.entries, *verdict.entries[: len(namesakes)]]))


def _judge_near(table: Table, query: Query) -> Verdict:
    found = candidates(table, query)
    if found and is_certain(table, query, found):
        best, *others = (each.entry for each in found)
        namesakes = [each for each in others if each.words == best.words and each.role <= ALIAS]
        return Verdict([best, *namesakes], certain=True, close=True)
    offers = [each.entry for each in found if each.merit >= found[0].merit - FAR_BEHIND]
    if respelt := _respelt(table, query):
        return Verdict(_distinct([*respelt, *offers]), close=True)
    close = any(each.likeness >= CLOSE and each.entry.role <= ALIAS for each in found[:1])
    return Verdict(offers, close=close)


def _respelt(table: Table, query: Query) -> list[Entry]:
    if (other := renumbered(query.key)) != query.key:
        return [each for each in table.spelt(Query(other).letters) if each.role <= ALIAS]
    return table.exactly(fold(in_other_layout(query.typed))) if len(query.typed) > 3 else []


def _unless_mistyped(table: Table, typed: str, exact: Verdict) -> Verdict:
    """Datasets hold rows such as "Metalica", which must not capture the typo."""
    row = exact.entries[0]
    if not (table.starlike[row.number] and all(is_mere_row(table, each) for each in exact.entries)):
        return exact
    query = Query(typed)
    found = [each for each in candidates(table, query) if each.entry.popularity >= OBSCURE]
    if not found or found[0].entry.popularity < STAR or not is_certain(table, query, found):
        return exact
    star = found[0].entry
    respaced = found[0].likeness == 1 and star.role <= ALIAS
    if respaced and star.popularity < SUPERSTAR:  # Baby Monster is not BABYMONSTER
        return exact._replace(entries=_distinct([*exact.entries, star]))
    certain = not respaced and typed != table.spelling(row)
    return Verdict(_distinct([star, *exact.entries]), certain, close=True)


def _distinct(entries: Sequence[Entry]) -> list[Entry]:
    first: dict[int, Entry] = {}
    for entry in entries:
        first.setdefault(entry.rank, entry)
    return list(first.values())
