"""The note that tells namesakes apart in "Nirvana (UK)" or "Ghost (Swedish band)"."""

import re

from engine.names.fold import fold
from engine.names.table import Facts
from engine.tags import read_tag
from engine.vocabulary import Vocabulary

QUALIFIED = re.compile(r"([^()\[\]]+)[(\[]([^()\[\]]{1,40})[)\]]")
_KINDS = {
    **dict.fromkeys(["band", "group", "duo", "trio", "группа"], "group"),
    **dict.fromkeys(["singer", "songwriter", "rapper", "musician", "composer"], "person"),
    **dict.fromkeys(["dj", "producer", "entertainer", "pianist", "guitarist"], "person"),
}
_FILLERS = {"the", "from", "artist", "music", "musical"}
_COUNTRIES_ONLY = Vocabulary({}, {}, {})


def fits(note: str, facts: Facts) -> bool:
    """A country or genre is there because of a namesake, so the facts must confirm it."""
    genre_words = set(fold(" ".join(facts.genres)).split())
    return all(_word_fits(word, facts, genre_words) for word in fold(note).split())


def _word_fits(word: str, facts: Facts, genre_words: set[str]) -> bool:
    if word == "rapper" and genre_words and not genre_words & {"hop", "rap", "trap", "grime"}:
        return False
    if word in _KINDS:
        return facts.kind in ("", _KINDS[word])
    if word in _FILLERS or word in genre_words or word.upper() == facts.country:
        return True
    return ("country", facts.country) in read_tag(word, _COUNTRIES_ONLY)
