"""Whether words that are exactly some artist's name, but also ordinary, are meant as the name."""

from bot.language.message import FAMOUS, KNOWN, STAR
from bot.language.surroundings import POSTFIXES, SLOTS, VERDICTS, Surroundings
from bot.language.terms import BREAKS, CONDITIONS, CONTENT, COURTESIES, JOINS, Role

_CLOSERS = BREAKS | JOINS | COURTESIES | POSTFIXES | {"like", "from", "link", "be"}
_BEFORE_NOUNS = CONTENT | CONDITIONS | {"the", "to", "me", "work", "praise", "alike"}
_PLAIN = CONTENT | {"quality"}
_LINKING = frozenset[Role](("from", "and", "link", "to", "be"))
_HOLLOW = frozenset[Role](
    ("them", "it", "me", "you", "the", "filler", "link", "other", "chat", "and", "not")
)


def is_meant(around: Surroundings, first: int, last: int, popularity: float) -> bool:
    message = around.message
    phrase = message.phrase(first)
    if last < phrase.last and (phrase.role in CONDITIONS or popularity < KNOWN):
        return False
    roles = message.roles(first, last)
    if around.previous() == "wh" and around.next_role(last) == "like" and "word" in roles:
        return False  # "rappers who flow like Nas"
    if around.cuts_a_name(first, last) or not around.ends_cleanly(first, last, popularity):
        return False
    if popularity < KNOWN and _is_ragged(around, first, last):
        return False
    if (
        popularity >= KNOWN
        and around.previous() in SLOTS.keys() | BREAKS
        and around.is_explained(last)
    ):
        return not _HOLLOW.issuperset(roles) or message.marked(first, last)
    if popularity >= KNOWN and _PLAIN.issuperset(roles) and around.runs_together(first, last):
        return True
    if CONDITIONS.issuperset(roles):
        return _outweighs_condition(around, first, last, popularity)
    if not CONTENT.intersection(roles):
        return _outweighs_grammar(around, first, last, popularity)
    return _outweighs_words(around, first, last, popularity)


def _is_ragged(around: Surroundings, first: int, last: int) -> bool:
    """Whether a stretch starts or stops in the middle of ordinary grammar, as "from Mali" does."""
    message = around.message
    roles = message.roles(first, last)
    loose_start = roles[0] in _LINKING | {*SLOTS} and not message.marked(first, first + 1)
    loose_end = roles[-1] in _LINKING | {"the", *SLOTS} and not message.marked(last - 1, last)
    return loose_start or loose_end or not message.evenly_cased(first, last)


def _outweighs_words(around: Surroundings, first: int, last: int, popularity: float) -> bool:
    """For the likes of Air, Queen and The Doors."""
    message = around.message
    roles = message.roles(first, last)
    distinct = "unknown" in roles or message.marked(first, last)
    if around.slot in ("sure", "open") and not around.listing:
        plain = around.cue != "info" and CONTENT.issuperset(roles[1:])
        return popularity >= KNOWN or distinct or plain
    if popularity < KNOWN:
        subject = (len(roles) > 1 or "unknown" in roles) and around.stands_as_subject(first, last)
        return distinct and (around.listing or subject)
    titled = message.marked(first, last) and not around.is_everyday(first, last)
    if titled or (distinct and (popularity >= FAMOUS or around.previous() not in _BEFORE_NOUNS)):
        return True
    if popularity >= FAMOUS and around.previous() == "work" and message.phrase(last).role == "work":
        return True  # "the whole swans discography"
    star = popularity >= STAR and not around.is_everyday(first, last)
    if around.previous() == "name":
        closed = around.famous_at(last) or around.next_role(last) in BREAKS | JOINS
        return star or (popularity >= FAMOUS and closed and not around.is_everyday(first, last))
    if star and around.previous() not in _BEFORE_NOUNS:
        return True
    if around.slot == "faint" and not around.listing:
        return distinct or around.cue != "want" or len(roles) > 1
    return around.listing or around.stands_as_subject(first, last)


def _outweighs_condition(around: Surroundings, first: int, last: int, popularity: float) -> bool:
    """ "Japan" and "Sleep" are bands after "sounds like". "Jungle" needs one clue more."""
    roles = around.message.roles(first, last)
    marked = around.message.marked(first, last)
    if popularity < KNOWN:
        return False
    if "genre" in roles:
        clues = (around.slot == "sure") + marked + (popularity >= FAMOUS)
        return clues > 1 and around.slot in ("sure", "open") and around.cue is not None
    if around.next_role(last) in ("onto", "off", "banned"):
        return True
    if around.listing:
        return around.slot != "faint" and around.lists_on(last) and around.cue != "akin"
    cued = around.slot == "open" and around.cue is not None
    return around.slot == "sure" or (
        cued and ("activity" not in roles or around.message.marked(first, last))
    )


def _outweighs_grammar(around: Surroundings, first: int, last: int, popularity: float) -> bool:
    """For the likes of Yes, No Doubt, The Who and Them."""
    message = around.message
    roles, marked = message.roles(first, last), message.marked(first, last)
    if popularity < KNOWN:
        return marked and len(roles) > 1 and around.slot in ("sure", "open")
    if last - first > 1 and not message.starts_word(last - 1):
        return message.typed(first, last).isupper() and message.marked(first, last)
    if _HOLLOW.issuperset(roles) and message.words[first:last] != [message.words[first]] * 2:
        return marked and around.slot is not None
    if marked and (around.slot or len(roles) > 1 or last - first > 1):
        return True
    following = around.next_role(last)
    if message.phrase(first).last > last and following not in POSTFIXES | {"be"}:
        return False
    idiom = len(roles) == 1
    if around.listing:
        if not idiom:
            return popularity >= FAMOUS and following in _CLOSERS
        inner = around.previous() in JOINS and around.lists_on(last)
        final = around.previous() == "and" and following in BREAKS | POSTFIXES
        return popularity >= FAMOUS and (inner or final)
    if around.slot in ("sure", "open"):
        takes_object = roles[-1] in SLOTS or roles[-1] in ("thing", "work", "the")
        return following in _CLOSERS or not takes_object
    if idiom:
        linked = message.phrase(last).role in ("be", "and", "alike", "devotee", "onto", "off")
        linked |= last < len(message) and message.roles(last, last + 1) == ["be"]
        as_band = following in VERDICTS and "thing" in message.roles(last, len(message))
        return (
            linked and (popularity >= FAMOUS or as_band) and around.stands_as_subject(first, last)
        )
    return popularity >= FAMOUS and (bool(around.slot) or around.stands_as_subject(first, last))
