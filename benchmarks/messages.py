"""Score the reader of plain words on labelled messages: `python -m benchmarks.messages FILE`.

Each line of the file is a JSON object with `text` and the fields of `tunekin ask`'s reading.
Any name of the same artist is right, and so is any synonym of a tag.
"""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.app import open_app
from bot.language.reader import read
from bot.language.report import report
from bot.settings import Settings
from engine.model import Model
from engine.names.fold import fold

Fields = Mapping[str, Any]


def differences(label: Fields, reading: Fields, model: Model) -> list[str]:
    """The fields in which a reading is not what its label says."""
    return [
        field
        for field in reading
        if _comparable(field, label, model) != _comparable(field, reading, model)
    ]


def writes(fields: Fields, model: Model) -> set[tuple[str, object]]:
    """The changes to stored likes that a reading stands for."""
    intent, changes = fields["intent"], set()
    if intent in ("like", "dislike", "unlike"):
        changes = {(intent, artist) for artist in _comparable("artists", fields, model)}
    if intent == "like":
        changes |= {("dislike", artist) for artist in _comparable("avoid_artists", fields, model)}
    return {(change, artist) for change, artist in changes if isinstance(artist, int)}


def _comparable(field: str, fields: Fields, model: Model) -> Any:
    value, vocabulary = fields[field], model.vocabulary
    if field.endswith("artists"):
        return {next(iter(model.names.exact(name)), fold(name)) for name in value}
    if field.endswith("tags"):
        return {vocabulary.genre(tag) or vocabulary.mood(tag) or fold(tag) for tag in value}
    return value


def score(labels: list[Fields], model: Model) -> None:
    right = unmeant = unasked = 0
    for label in labels:
        heard = read(label["text"], model)
        reading = report(heard, model)
        wrong = differences(label, reading, model)
        writes_wrongly = not writes(reading, model) <= writes(label, model)
        right += not wrong
        unmeant += writes_wrongly
        unasked += writes_wrongly and not heard.doubtful and heard.intent != "mention"
        if wrong:
            faults = "; ".join(f"{field} {reading[field]}, not {label[field]}" for field in wrong)
            print(f"{'UNMEANT ' * writes_wrongly}{label['text']!r}: {faults}")
    print(f"Entirely right: {right} of {len(labels)} ({right / max(len(labels), 1):.1%})")
    print(f"Unmeant likes, dislikes or unlikes: {unmeant}, of them stored unasked: {unasked}")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    lines = Path(sys.argv[1]).read_text(encoding="utf-8").split("\n")
    with TemporaryDirectory() as home, open_app(Settings(home=home)) as app:
        app.models.open()
        score([json.loads(line) for line in lines if line.strip()], app.models.served.model)


if __name__ == "__main__":
    main()
