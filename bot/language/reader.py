"""Read one message in plain words."""

from bot.english.cues import OPENINGS
from bot.language.reading import Intent, Reading
from engine.model import Model
from engine.request import Condition


def read(text: str, model: Model, *, expect: Intent | None = None) -> Reading:
    intent, rest = expect or "mention", text.strip()
    for opening, meaning in () if expect else OPENINGS.items():
        if f"{rest.lower()} ".startswith(f"{opening} "):
            intent, rest = meaning, rest[len(opening) :].strip()
            break
    if genre := model.vocabulary.genre(rest):
        return Reading("recommend", conditions=(Condition("genre", genre, label=genre),))
    if mood := model.vocabulary.mood(rest):
        return Reading("recommend", conditions=(Condition("mood", mood, label=mood),))
    artists = tuple(model.names.split(rest)) if rest else ()
    if intent == "mention" and not any(artist.match for artist in artists):
        return Reading("unknown")
    return Reading("similar" if intent == "recommend" and artists else intent, artists)
