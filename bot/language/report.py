"""A reading as the JSON that `tunekin ask` prints."""

from typing import Any

from bot.language.reading import Reading
from engine.model import Model


def report(reading: Reading, model: Model) -> dict[str, Any]:
    catalogue = model.catalogue
    return {
        "intent": reading.intent,
        "artists": [catalogue[a.match].name for a in reading.artists if a.match is not None],
        "avoid_artists": [],
        "tags": [condition.value for condition in reading.conditions],
        "avoid_tags": [],
        "decade": None,
        "country": None,
        "obscure": False,
        "count": reading.count,
    }
