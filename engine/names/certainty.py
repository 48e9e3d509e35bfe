"""When a name that is not exact may be accepted without asking.

Most of the world's artists are in no catalogue, and many are one letter from a star. So a near
name is trusted only if it is long, the artist is well known and the slip looks like a slip.
"""

from collections.abc import Sequence

from rapidfuzz.distance import OSA

from engine.names.candidates import Candidate, Query, is_declined, is_foreign_alias
from engine.names.fold import fold
from engine.names.forms import bare, joined, sound
from engine.names.table import ALIAS, FIRST_NAME, INITIALS, SURNAME, Entry, Table

CLEAR_LEAD = 0.05  # in merit, over the next artist
DOMINANCE = 0.15  # in popularity, over the next holder of a surname
VOWELS = b"aeiouy"
FAMOUS_TOO = 0.7
KNOWN_BY_NICKNAME = 0.65

# Each bar is met by any one of its pairs of least letters and least popularity.
Bar = Sequence[tuple[int, float]]
RESPACED: Bar = ((3, 0.6), (4, 0.5), (7, 0.4), (10, 0))
OTHER_ARTICLE: Bar = ((3, 0.65), (5, 0.55), (7, 0.4), (9, 0.25), (11, 0))
COMMON_WORD: Bar = ((3, 0.6),)
DECLINED: Bar = ((7, 0.4),)
OTHER_SCRIPT: Bar = ((5, 0.6), (7, 0.3), (10, 0))
SAME_SOUND: Bar = ((7, 0.75), (8, 0.68), (10, 0.5), (13, 0.3))
ONE_SLIP: Bar = ((7, 0.8), (8, 0.7), (10, 0.6), (12, 0.5), (15, 0.3))
TWO_SLIPS: Bar = ((14, 0.65), (18, 0.45))
PARTS: dict[int, Bar] = {
    SURNAME: ((4, 0.9), (7, 0.8), (8, 0.7), (10, 0.5)),
    FIRST_NAME: ((8, 0.8),),
    INITIALS: ((4, 0.7), (5, 0.55)),
}


def is_certain(table: Table, query: Query, found: Sequence[Candidate]) -> bool:
    """Whether the first of the candidates is what was meant."""
    best, *rivals = found
    entry = best.entry
    if is_foreign_alias(table, query, entry):
        return False
    if entry.role > ALIAS:
        return _is_dominant_part(query, best, rivals)
    if best.likeness == 1:  # no typo is needed to explain it, so only its like are rivals
        rivals = [each for each in rivals if each.likeness == 1]
    if any(best.merit - each.merit < CLEAR_LEAD for each in rivals[:1]):
        return False
    if best.likeness < 0.99 and any(each.likeness >= 0.99 for each in rivals):
        return False
    name = fold(table.spelling(entry))
    if not (query.key.isascii() and name.isascii()):
        return _is_transcribed(table, query, entry, name)
    if entry.role == ALIAS and entry.popularity < KNOWN_BY_NICKNAME:
        return False
    if best.likeness >= 0.99:
        return _is_respaced(table, query, best)
    return _is_reordered(table, query, entry) or _is_misspelt(table, query, entry)


def _meets(bar: Bar, query: Query, entry: Entry) -> bool:
    letters, popularity = len(query.letters), entry.popularity + 1e-6
    return any(letters >= least and popularity >= known for least, known in bar)


def _is_dominant_part(query: Query, best: Candidate, rivals: Sequence[Candidate]) -> bool:
    entry = best.entry
    if query.words != entry.words or not _meets(PARTS.get(entry.role, ()), query, entry):
        return False
    sharers = [each.entry for each in rivals if each.likeness >= 0.99]
    if entry.role != SURNAME:
        return not sharers
    ceiling = min(entry.popularity - DOMINANCE, FAMOUS_TOO)
    return all(each.popularity <= ceiling for each in sharers)


def _is_respaced(table: Table, query: Query, best: Candidate) -> bool:
    """The letters are right, but for spaces or a "the" or "and"."""
    entry = best.entry
    if best.likeness == 1:
        return _meets(RESPACED, query, entry)
    if query.words.startswith(b"the ") and table.facts(entry).kind == "person":
        return entry.words.startswith(b"the ")
    # Midnight is not The Midnight.
    return _meets(COMMON_WORD if table.holders(query.bare) else OTHER_ARTICLE, query, entry)


def _is_transcribed(table: Table, query: Query, entry: Entry, name: str) -> bool:
    # A few Chinese characters or syllables have too many homophones.
    if min(len(query.key), len(name)) < 4:
        return False
    if query.sounds == table.sounds[entry.number]:
        return _meets(OTHER_SCRIPT, query, entry)
    if is_declined(query.key, name):
        return _meets(DECLINED, query, entry)
    return _is_reordered(table, query, entry) or _is_misspelt(table, query, entry)


def _is_reordered(table: Table, query: Query, entry: Entry) -> bool:
    """Sakamoto Ryuichi is one man, but Taylor James need not be James Taylor."""
    words = query.bare.split()
    if sorted(words) != sorted(bare(entry.words).split()) or table.facts(entry).kind == "group":
        return False
    return "," in query.typed or any(_is_own_word(table, word, entry) for word in words)


def _is_own_word(table: Table, word: bytes, entry: Entry) -> bool:
    return len(word) > 5 and table.holders(word) == {entry.rank}


def _is_misspelt(table: Table, query: Query, entry: Entry) -> bool:
    words = bare(entry.words)
    slips = OSA.distance(query.letters, joined(words))
    typed, meant = query.bare.split(), words.split()
    if slips > 3 or len(typed) != len(meant):
        return False
    changed = [(one, other) for one, other in zip(typed, meant, strict=True) if one != other]
    anchored = any(_is_own_word(table, word, entry) for word in typed if word in meant)
    several = len(meant) > 1
    if not all(_is_slip(table, one, other, anchored, several) for one, other in changed):
        return False
    if query.sounds == table.sounds[entry.number]:
        return slips <= len(query.letters) // 5 and _meets(SAME_SOUND, query, entry)
    return slips < 3 and _meets(ONE_SLIP if slips == 1 else TWO_SLIPS, query, entry)


def _is_slip(table: Table, typed: bytes, meant: bytes, anchored: bool, several: bool) -> bool:
    """The name has `several` words, and is `anchored` if another belongs to this artist alone."""
    if not (typed.isalpha() and meant.isalpha()) or len(meant) < 3:
        return False
    alike = sound(typed) == sound(meant)
    if alike and anchored:
        return True
    if table.holders(typed):  # a word in its own right: Ryan Adams is not Bryan Adams
        return False
    if alike or sorted(typed) == sorted(meant) or (several and typed == meant[:-1]):
        return True
    other_vowel = len(meant) > 6 and typed.translate(None, VOWELS) == meant.translate(None, VOWELS)
    if len(typed) == len(meant) < 8 and not (anchored or other_vowel):
        return False  # short words are often one letter apart
    # Another beginning or ending makes another word: Beagles, Metallic.
    same_ends = typed[0] == meant[0] and typed[-1] == meant[-1]
    return same_ends and len(meant) > 4 and OSA.distance(typed, meant) <= 1 + len(meant) // 9
