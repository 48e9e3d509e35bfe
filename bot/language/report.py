"""A reading as the JSON that `tunekin ask` prints."""

from collections.abc import Iterable
from typing import Any

from bot.english import descriptions as words
from bot.language.lexicon import lexicon_for, spelled
from bot.language.reading import Intent, Reading
from engine.model import Model
from engine.names.index import Resolution
from engine.request import Condition

_NEAREST: dict[Intent, Intent] = {
    "bridge": "similar",
    "undo": "unlike",
    "yes": "smalltalk",
    "no": "smalltalk",
    "unknown": "smalltalk",
}
_ACTIVITIES = {label: tag for tag, label, _ in words.ACTIVITIES}
_PREFIXES = {words.MORE: True, words.LESS: False, words.WITHOUT: False, words.NOT: False}


def report(reading: Reading, model: Model) -> dict[str, Any]:
    if reading.intent == "smalltalk" or (reading.doubtful and not reading.presumed):
        # It is likely to be somebody else's taste or a remark, so it must not read as a change.
        reading = Reading("smalltalk")
    wanted = [condition for condition in reading.conditions if condition.wanted]
    sounds = [c for c in reading.conditions if c.kind in ("genre", "mood", "trait", "shift")]
    labels = [each.label for each in sounds if each.label not in _ACTIVITIES]
    tags = dict(_tag(label, model) for label in labels)
    if not (any(tags.values()) or reading.artists or reading.intent == "group_recommend"):
        tags |= {_ACTIVITIES[each.label]: True for each in sounds if each.label in _ACTIVITIES}
    countries = [each.value for each in wanted if each.kind == "country" and " " not in each.value]
    return {
        "intent": _intent(reading),
        "artists": _names(reading.artists, model),
        "avoid_artists": _names(reading.avoid_artists, model),
        "tags": [tag for tag, is_wanted in tags.items() if is_wanted],
        "avoid_tags": [tag for tag, is_wanted in tags.items() if not is_wanted],
        "decade": _decade(wanted),
        "country": next(iter(countries), None),
        "obscure": any(each.kind == "obscure" for each in wanted),
        "count": reading.count,
    }


def _intent(reading: Reading) -> Intent:
    if reading.intent == "mention":
        # A pasted list is offered as likes; a name or two could be meant in any way.
        return "like" if len(reading.artists) > 2 else "info"
    if reading.intent == "like" and reading.wants_list:
        return "similar"
    return _NEAREST.get(reading.intent, reading.intent)


def _names(artists: Iterable[Resolution], model: Model) -> list[str]:
    catalogue = model.catalogue
    return [each.typed if each.match is None else catalogue[each.match].name for each in artists]


def _tag(label: str, model: Model) -> tuple[str, bool]:
    """The word behind a label, and whether it is wanted: "less heavy" is "heavy", unwanted."""
    is_wanted = True
    for template, wants in _PREFIXES.items():
        if label.startswith(prefix := template.format("")) and not model.vocabulary.genre(label):
            label, is_wanted = label.removeprefix(prefix), wants
    phrase = spelled(label).split() or [label]
    term, _ = lexicon_for(model.vocabulary).longest(phrase, 0, len(phrase))
    return term.value if term.role == "comparative" else label, is_wanted


def _decade(conditions: Iterable[Condition]) -> int | None:
    for condition in conditions:
        if condition.kind == "years":
            first, last = (int(year) // 10 * 10 for year in condition.value.split("-"))
            if first == last:
                return first
    return None
