"""A short chain of artists from one to another, each step close."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from engine.arrays import Array
from engine.content_based import NAMED_KIN
from engine.item_based import SHRINKAGE
from engine.lists import best
from engine.model import Model
from engine.recommend import recommend
from engine.request import Pick, Request

HOPS_EACH_WAY = 6
BEAM = 500  # artists followed at each hop, which bounds the work in a large catalogue
NEIGHBOURS = 16
CLOSE_COSINE = 0.3  # of shared listeners: as good a step as to named kin
LOOSEST_COSINE = 0.1
OBSCURITY_COST = 1.0  # stepping stones help most when people know them
SOUND_COST = 1.0  # for a step between artists who share no main genre
FIRST_HOP_COST = 2.5


def bridge(model: Model, request: Request) -> list[Pick] | None:
    """The steps from the first of the request's two seeds to the second, which is the last step.

    The way leads past no rated artist. Each pick is explained by the artist before it.
    """
    start, goal = request.seeds
    barred = model.catalogue.positions([*request.likes, *request.dislikes, start, goal])
    searches = [_Search(model, replace(request, seeds=(end,)), barred) for end in (start, goal)]
    totals = searches[0].costs + searches[1].costs
    middle = int(totals.argmin())
    if _step(model, request, start, goal).kin:
        chain = [start, goal]
    elif np.isfinite(totals[middle]):
        positions = [*searches[0].way_back(middle)][::-1] + [*searches[1].way_back(middle)][1:]
        chain = [start, *dict.fromkeys(model.catalogue.ids[positions].tolist()), goal]
    else:
        return None
    return [_step(model, request, *pair) for pair in pairwise(chain)]


def _step(model: Model, request: Request, before: int, after: int) -> Pick:
    step = Request(seeds=[before], among=[after], newcomers=request.newcomers)
    picks = recommend(model, step).picks
    if picks:
        return picks[0]
    # The model does not hold `after` yet, so look at the step from the other side.
    back = recommend(model, replace(step, seeds=[after], among=[before])).picks
    return replace(back[0], artist_id=after, because=(before,)) if back else Pick(after, 0, {})


class _Search:
    """The cheapest ways out from one end, a few hops deep."""

    def __init__(self, model: Model, request: Request, barred: Array) -> None:
        self._model = model
        self.costs = np.full(len(model.catalogue), np.inf, np.float32)
        self._previous = np.empty(len(model.catalogue), np.int32)
        self.costs[barred] = -np.inf  # nothing is cheaper, so no way enters them
        # The engine gives the first hop, as an end may have neither kin nor listeners.
        near = recommend(model, replace(request, count=NEIGHBOURS))
        ids = [] if near.basis == "popular" else [pick.artist_id for pick in near.picks]
        first = model.catalogue.positions(ids)
        costs = FIRST_HOP_COST * (1 + np.arange(len(first)) / NEIGHBOURS)
        frontier = self._enter(np.full(len(first), -1), first, costs)
        for _ in range(HOPS_EACH_WAY - 1):
            sources, targets, costs = _edges(model, frontier)
            frontier = self._enter(sources, targets, costs + self.costs[sources])
        self.costs[barred] = np.inf

    def way_back(self, position: int) -> Iterator[int]:
        while position >= 0:
            yield position
            position = int(self._previous[position])

    def _enter(self, sources: Array, targets: Array, costs: Array) -> Array:
        """Record the ways that beat the known ones, and return the best of their ends."""
        costs = costs + OBSCURITY_COST * (1 - self._model.catalogue.popularity[targets])
        costs = costs.astype(np.float32)
        known = self.costs[targets]
        np.minimum.at(self.costs, targets, costs)
        won = (costs < known) & (costs == self.costs[targets])
        self._previous[targets[won]] = sources[won]
        return np.asarray(targets[won][best(-costs[won], BEAM)])


def _edges(model: Model, frontier: Array) -> tuple[Array, Array, Array]:
    """Sources, targets and costs of the steps to named kin and to artists liked together."""
    kin, pairs, listeners = model.content.kin, model.items.pairs, model.items.listeners
    cells, lengths = kin.cells(frontier, NEIGHBOURS)
    closeness = kin.weights[cells] * (kin.weights[cells] >= NAMED_KIN)
    sources, targets = frontier.repeat(lengths), kin.items[cells]

    cells, lengths = pairs.cells(frontier, NEIGHBOURS)
    liked, along = frontier.repeat(lengths), pairs.items[cells]
    ratio = (listeners[liked] + SHRINKAGE) / (listeners[along] + SHRINKAGE)
    cosines = pairs.weights[cells] * np.sqrt(ratio)
    cosines *= cosines >= LOOSEST_COSINE

    closeness = np.minimum(np.concatenate([closeness, cosines / CLOSE_COSINE]), 1)
    close = closeness > 0
    sources, targets = np.append(sources, liked)[close], np.append(targets, along)[close]
    genres = model.arrays["artist_genres"]
    mine, theirs = genres[sources][:, :3, None], genres[targets][:, None, :3]
    shared = ((mine == theirs) & (mine > 0)).any((1, 2))
    return sources, targets, 1 / closeness[close] + SOUND_COST * ~shared
