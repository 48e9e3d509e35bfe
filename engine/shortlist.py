"""Choose the few artists worth scoring, from lists made when the model was built."""

import numpy as np

from engine.arrays import Array
from engine.conditions import Sieve
from engine.lists import best, tally
from engine.model import Model
from engine.taste import Taste

PAIRED = 72
NEARBY = 28
ALIKE = 24
ALIKE_ALONE = 160  # where content has to carry the list
ENTRIES_READ = 600
CONDITIONS_EFFORT = 10


def shortlist(model: Model, taste: Taste, sieve: Sieve, count: int) -> Array:
    """Distinct positions that pass the sieve: at least `count`, if the catalogue has them."""
    room = 1 + (count + len(taste)) / 100
    effort = room * (1 + sieve.barred_count / 60) * (CONDITIONS_EFFORT if sieve.conditions else 1)
    budget = int(ENTRIES_READ * min(effort, 30))
    found = []
    if taste.heard:
        paired = model.items.paired(taste.positions, max(16, budget // len(taste)))
        found.append(_cut(sieve, *paired, int(PAIRED * room)))
        quota = int(NEARBY * room + max(0, PAIRED * room - len(found[0])) / 2)
        nearby = model.items.nearby(taste.positions, quota * budget // ENTRIES_READ)
        found.append(_cut(sieve, *nearby, quota))
    if taste.profiles:
        doubt = 1 - model.trust.take(taste.positions).sum() / len(taste)
        quota = int((ALIKE + (ALIKE_ALONE - ALIKE) * doubt) * room)
        alike = model.content.alike(taste.positions, taste.profiles, int(budget * (1 + 2 * doubt)))
        found.append(_cut(sieve, *alike, quota * (2 if sieve.conditions else 1)))
    candidates, _ = tally(np.concatenate(found), None, len(model.trust))
    if len(candidates) < 2 * count + (ALIKE_ALONE if sieve.conditions else 20):
        rest = sieve.best_known(count + (1000 if sieve.conditions else 100))
        candidates, _ = tally(np.concatenate([candidates, rest]), None, len(model.trust))
    return candidates


def _cut(sieve: Sieve, positions: Array, scores: Array, count: int) -> Array:
    passing = sieve.passes(positions)
    if sieve.conditions:
        scores = scores * np.exp(sieve.preference(positions))
    chosen = best(scores * passing, count)
    return positions.take(chosen[passing.take(chosen)])
