"""Which artists a request allows, and which of those suit its conditions best."""

from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np

from engine.arrays import Array
from engine.artist import TRAITS
from engine.model import Model
from engine.profiles import country_number, numbered
from engine.request import Condition, Request
from engine.taste import Taste

# For some positions: whether each meets a condition, and how well, in units of log chance.
Test = Callable[[Array], tuple[Array, Array | float]]

ALTERNATIVES = ("genre", "years", "country")
GENRE_PLACE_BONUS = np.array([5.3, 2.8, 1.9, 1.4, 1.1], np.float32)
UNLABELLED_MOOD = -2.0
LATE_PRIME = -4.0  # for an artist whose prime lay almost wholly before the years asked for
HIGH_TRAIT = 0.6
# A band with electric guitars sits a third of the way from acoustic to electronic.
LOW_TRAITS = dict.fromkeys(TRAITS, 0.4) | {"electronic": 0.25}
SHIFT_STEP = 0.1
SCALE_END = 0.12
MOVED = 2.5
MOOD_LABEL, MOOD_DRIVE, MOOD_STEP, MOOD_SLOPE = 0.4, 2.5, 0.7, 9
OBSCURITY_SLOPE = 9
OBSCURE_ENOUGH = 0.5
FIRST_SCAN = 8192


class Sieve:
    def __init__(self, model: Model, request: Request, taste: Taste) -> None:
        self._model = model
        barred = chain(request.likes, request.dislikes, request.seeds, request.exclude)
        positions = model.catalogue.locate(np.fromiter(barred, np.int64))
        self._barred = np.zeros(len(model.trust), bool)
        self._barred[positions] = True
        self.barred_count = len(positions)
        self.conditions = _read(model, request, taste) if request.conditions else []

    def passes(self, positions: Array) -> Array:
        passing = ~self._barred.take(positions)
        for test in self.conditions:
            passing &= test(positions)[0]
        return passing

    def preference(self, positions: Array) -> Array:
        preference = np.zeros(len(positions))
        for test in self.conditions:
            preference += test(positions)[1]
        return preference

    def best_known(self, count: int) -> Array:
        """The most popular artists that pass, reading no more of the catalogue than it takes."""
        order, found = self._model.by_popularity, [np.zeros(0, np.intp)]
        first, step = 0, FIRST_SCAN if self.conditions else count + self.barred_count
        while first < len(order) and sum(map(len, found)) < count:
            part = order[first : first + step]
            found.append(part[self.passes(part)])
            first, step = first + step, 4 * step
        return np.concatenate(found)[:count]


def _read(model: Model, request: Request, taste: Taste) -> list[Test]:
    tests: list[Test] = []
    alternatives: dict[str, list[Test]] = {}
    steps: dict[tuple[str, str], int] = {}
    for condition in request.conditions:
        if condition.kind in ("shift", "obscure"):
            key = (condition.kind, condition.value)
            steps[key] = steps.get(key, 0) + (1 if condition.wanted else -1)
        elif condition.kind == "trait":
            tests.append(_trait(model, condition))
        elif not condition.wanted:
            tests.append(_none_of(_LABELS[condition.kind](model, condition.value)))
        elif condition.kind in ALTERNATIVES:
            test = _LABELS[condition.kind](model, condition.value)
            alternatives.setdefault(condition.kind, []).append(test)
        else:
            tests.append(_LABELS[condition.kind](model, condition.value))
    tests += map(_any_of, alternatives.values())
    for (kind, trait), step in steps.items():
        if step:
            tests.append(
                _shift(model, taste, trait, step) if kind == "shift" else _fame(model, step)
            )
    return tests


def _any_of(tests: Sequence[Test]) -> Test:
    def test(positions: Array) -> tuple[Array, Array]:
        results = [one(positions) for one in tests]
        bonus = np.sum([met * bonus for met, bonus in results], axis=0)
        return np.any([met for met, _ in results], axis=0), bonus

    return test


def _none_of(test: Test) -> Test:
    return lambda positions: (~test(positions)[0], 0.0)


def _genre(model: Model, genres: str) -> Test:
    parents = model.arrays["genre_parents"]
    numbers = numbered(list(model.vocabulary.parents))
    below = np.isin(np.arange(len(parents)), [numbers.get(each, -1) for each in genres.split(";")])
    while (below[parents] & ~below).any():
        below |= below[parents]

    def test(positions: Array) -> tuple[Array, Array]:
        places = below.take(model.arrays["artist_genres"].take(positions, 0))
        return np.asarray(places.any(1)), GENRE_PLACE_BONUS.take(places.argmax(1))

    return test


def _mood(model: Model, mood: str) -> Test:
    """Artists labelled with the mood, then those whose traits go as far that way as theirs."""
    number = numbered(model.vocabulary.mood_synonyms).get(mood, -1)
    direction = model.arrays["mood_directions"][max(number, 0)]

    def test(positions: Array) -> tuple[Array, Array]:
        labelled = (model.arrays["artist_moods"].take(positions, 0) == number).any(1)
        traits = model.arrays["artist_traits"].take(positions, 0)
        leaning = np.nan_to_num(traits @ direction[:-1] + direction[-1])
        return labelled | (leaning >= 1), UNLABELLED_MOOD * ~labelled + np.minimum(leaning, 1)

    return test


def _years(model: Model, years: str) -> Test:
    first, last = map(int, years.split("-"))

    def test(positions: Array) -> tuple[Array, Array]:
        rise, fall = model.arrays["artist_prime"].take(positions, 0).T.astype(float)
        met = (rise > 0) & (rise <= last) & (fall >= first)
        return met, LATE_PRIME * np.maximum(first - rise, 0) / np.maximum(
            fall.clip(max=last) - rise, 1
        )

    return test


def _country(model: Model, codes: str) -> Test:
    wanted = np.zeros(len(model.arrays["country_roots"]), bool)
    wanted[[number for code in codes.split() if (number := country_number(code))]] = True
    return lambda positions: (wanted.take(model.arrays["artist_country"].take(positions)), 0.0)


def _kind(model: Model, kind: str) -> Test:
    return lambda positions: (model.arrays["artist_kind"].take(positions) == ord(kind[0]), 0.0)


_LABELS = {"genre": _genre, "mood": _mood, "years": _years, "country": _country, "kind": _kind}


def _trait(model: Model, condition: Condition) -> Test:
    if condition.wanted:
        return _beyond(model, condition.value, HIGH_TRAIT, 1)
    return _beyond(model, condition.value, LOW_TRAITS[condition.value], -1)


def _shift(model: Model, taste: Taste, trait: str, steps: int) -> Test:
    if trait not in TRAITS:
        return _mood_shift(model, taste, trait, steps)
    column = TRAITS.index(trait)
    values = model.arrays["artist_traits"][taste.positions, column]
    if taste.profiles and np.isnan(values).all():
        values = model.arrays["genre_traits"][:, column].take(taste.profiles.terms, mode="clip")
    start = 0.5 if np.isnan(values).all() else float(np.nanmean(values))
    sign = 1 if steps > 0 else -1
    room = 1 - start if steps > 0 else start
    # Few artists sit at the very end of a scale, so repeats stop short of it.
    distance = min((2 * abs(steps) - 1) * SHIFT_STEP, max(room - SCALE_END, min(room, SHIFT_STEP)))
    moved = _beyond(model, trait, start + sign * distance, sign)
    if room > SCALE_END + SHIFT_STEP / 2:
        return moved
    # With almost nowhere left to go, a close artist who is nearly level beats a stranger.
    level = _beyond(model, trait, start - sign * SCALE_END, sign)

    def test(positions: Array) -> tuple[Array, Array]:
        met, preference = level(positions)
        return met, 2 * preference + MOVED * moved(positions)[0]

    return test


def _mood_shift(model: Model, taste: Taste, mood: str, steps: int) -> Test:
    """Leans rather than bars: a seed may be as heavy as anyone, and the list must still fill."""
    number = numbered(model.vocabulary.mood_synonyms).get(mood, -1)
    direction = model.arrays["mood_directions"][max(number, 0)]
    energy = TRAITS.index("energy")

    def strength(positions: Array) -> Array:
        labelled = (model.arrays["artist_moods"].take(positions, 0) == number).any(1)
        traits = model.arrays["artist_traits"].take(positions, 0)
        # Too little of the mood's energy counts extra, or gloom alone would pass for weight.
        drive = np.minimum(np.sign(direction[energy]) * (traits[:, energy] - 0.5), 0.2)
        leaning = traits @ direction[:-1] + direction[-1] + MOOD_DRIVE * drive
        return np.asarray(np.nan_to_num(leaning) + MOOD_LABEL * labelled)

    start = strength(taste.positions).mean() if len(taste.positions) else 0.5
    reach = MOOD_STEP * abs(steps)

    def test(positions: Array) -> tuple[Array, Array]:
        moved = np.sign(steps) * (strength(positions) - start)
        return np.ones(len(positions), bool), MOOD_SLOPE * np.minimum(moved, reach)

    return test


def _beyond(model: Model, trait: str, limit: float, sign: int) -> Test:
    values = model.arrays["artist_traits"][:, TRAITS.index(trait)]

    def test(positions: Array) -> tuple[Array, Array]:
        excess = sign * (values[positions] - limit)
        return excess > -1e-4, 5 * np.fmin(excess, 0.2)

    return test


def _fame(model: Model, steps: int) -> Test:
    """Leans rather than bars, since what counts as obscure depends on the genre."""

    def test(positions: Array) -> tuple[Array, Array]:
        popularity = model.catalogue.popularity.take(positions)
        if steps > 0:
            popularity = np.maximum(popularity, OBSCURE_ENOUGH - 0.15 * steps)
        return np.ones(len(positions), bool), -OBSCURITY_SLOPE * np.clip(steps, -4, 4) * popularity

    return test
