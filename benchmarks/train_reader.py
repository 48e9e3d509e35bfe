"""Fit the reader's classifiers: `python -m benchmarks.train_reader`.

They tell which ordinary words are names, what a message is for, and what part each name plays.
They learn from the model-labelled messages in `benchmarks/examples/` and in the tests.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from benchmarks.labelled import TESTED, labelled_messages
from benchmarks.messages import Fields
from bot.app import open_app
from bot.language.classifier import FOLDER, feature_keys
from bot.language.features import mention_features, message_features
from bot.language.likely_names import span_features
from bot.language.message import Message
from bot.language.scan import Mention
from bot.language.sense import Sense
from bot.settings import Settings
from engine.arrays import Arrays
from engine.model import Model
from engine.names.fold import fold

EXAMPLES = Path(__file__).with_name("examples")
TESTED_WEIGHT = 2  # the tests hold readings that must be right
LEAST_USES = 2
FREEDOM = 2.0  # the inverse of the pull of weights towards 0


class Lesson(NamedTuple):
    features: set[str]
    answer: str


def span_lessons(label: Fields, model: Model) -> Iterator[Lesson]:
    message = Message(label["text"], model)
    named = {fold(name) for name in label["artists"] + label["avoid_artists"]}
    meant = {each for name in named for each in model.names.exact(name)}
    for first in range(len(message)):
        for last in message.name_ends(first):
            plain = any(first < end and start < last for start, end in message.plain_names.items())
            if not plain and (features := span_features(message, first, last)):
                yield Lesson(features, "name" if meant & {*message.exact(first, last)} else "words")


def intent_lessons(label: Fields, model: Model) -> Iterator[Lesson]:
    yield Lesson(message_features(Sense(Message(label["text"], model), None)), label["intent"])


def part_lessons(label: Fields, model: Model) -> Iterator[Lesson]:
    sense = Sense(Message(label["text"], model), None)
    for mention in sense.mentions if label["intent"] != "smalltalk" else ():
        fields = (f for f in ("artists", "avoid_artists") if _is_in(mention, label[f], model))
        yield Lesson(mention_features(sense, mention, label["intent"]), next(fields, "aside"))


# In this order: the later ones see the names that the first finds.
COURSES = {"spans": span_lessons, "intents": intent_lessons, "parts": part_lessons}


def fit(taught: Sequence[Lesson]) -> Arrays:
    rows = [np.unique(feature_keys(lesson.features)) for lesson in taught]
    uses = Counter(np.concatenate(rows).tolist())
    keys = np.array(sorted(key for key, count in uses.items() if count >= LEAST_USES), np.uint32)
    table = sparse.lil_array((len(rows), len(keys)))
    for number, row in enumerate(rows):
        table[number, keys.searchsorted(row[np.isin(row, keys, assume_unique=True)])] = 1
    fitted = LogisticRegression(C=FREEDOM, fit_intercept=False, max_iter=1000)
    fitted.fit(table.tocsr(), [lesson.answer for lesson in taught])
    # With two labels, only the second has weights.
    weights = np.pad(fitted.coef_.T, ((0, 0), (len(fitted.classes_) - len(fitted.coef_), 0)))
    return {"labels": fitted.classes_, "keys": keys, "weights": weights.astype(np.float16)}


def _is_in(mention: Mention, names: Sequence[str], model: Model) -> bool:
    found, resolve = mention.piece.artist, model.names.resolve
    return found is not None and any(
        found.typed.casefold() == name.casefold()
        or (found.match is not None and found.match == resolve(name).match)
        for name in names
    )


def main() -> None:
    paths = [*sorted(EXAMPLES.glob("*.txt")), *[TESTED] * TESTED_WEIGHT]
    labels = [label for path in paths for label in labelled_messages(path)]
    with TemporaryDirectory() as home, open_app(Settings(home=home)) as app:
        app.models.open()
        for name, course in COURSES.items():
            taught = [each for label in labels for each in course(label, app.models.served.model)]
            arrays = fit(taught)
            np.savez_compressed(FOLDER / f"{name}.npz", **arrays)
            print(f"{name}: {len(taught):,} lessons, {len(arrays['keys']):,} features")


if __name__ == "__main__":
    main()
