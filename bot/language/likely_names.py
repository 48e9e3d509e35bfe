"""Ordinary words that no cue marks as a name, but that the wording around them gives away."""

from bot.english.common_words import EVERYDAY
from bot.language.classifier import classifier
from bot.language.message import KNOWN, Message
from bot.language.terms import CONTENT

LIKELY = 0.6  # a chance
WINDOW = 6  # tokens on either side


def is_likely_name(message: Message, first: int, last: int) -> bool:
    features = span_features(message, first, last)
    return bool(features) and classifier("spans").chances(features)["name"] >= LIKELY


def span_features(message: Message, first: int, last: int) -> set[str]:
    """Empty unless the tokens are exactly the name of a known artist."""
    found = message.exact(first, last)
    if not found or (popularity := message.popularity(found[0])) < KNOWN:
        return set()
    typed, roles = " ".join(message.words[first:last]), message.roles(first, last)
    runs_on = message.phrase(last).role in CONTENT and message.marked(last, last + 1)
    if runs_on or roles == ["genre"]:
        return set()  # "Queen Elizabeth", "some jungle"
    features = {
        "any",
        f"typed {typed}",
        f"roles {roles}",
        f"length {min(last - first, 3)} {len(roles) > 1}",
        f"marked {message.marked(first, last)} {message.typed(first, last).islower()} {first > 0}",
        f"everyday {typed in EVERYDAY}",
        f"foreign {any(message.foreign[first:last])}",
        f"inside a phrase {message.phrase(first).last > last}",
        f"other names {bool(message.plain_names)}",
        *(f"known {level}" for level in range(int(10 * popularity))),
    }
    before = ["^", *message.words[max(first - WINDOW, 0) : first]][::-1]
    after = [*message.words[last : last + WINDOW], "$"]
    earlier = ["^", *message.roles(max(first - WINDOW, 0), first)][::-1]
    later = [*message.roles(last, min(last + WINDOW, len(message))), "$"]
    for side, words, parts in ("<", before, earlier), (">", after, later):
        features.update(f"{side} {each[:count]}" for each in (words, parts) for count in (1, 2))
        features.update(f"{side} near {each}" for each in (*words, *parts))
    return features | {f"between {earlier[0]} {later[0]}"}
