"""Answer a request: shortlist, weigh the evidence, blend, arrange and explain."""

import numpy as np

from engine.arrange import family_turns, serve_sides, with_discoveries
from engine.arrays import Array
from engine.blend import Verdict, catalogue_weights, judge
from engine.classic import textbook_table
from engine.conditions import Sieve
from engine.evidence import EVERYDAY, FAMILIES, Evidence, Signal, weigh
from engine.explain import FAINTEST_RESEMBLANCE, blend_shares, explain, witnessed
from engine.lists import tally
from engine.model import Model
from engine.one_like import content_chooses
from engine.request import Family, Method, Pick, Ranking, Request
from engine.shortlist import shortlist
from engine.taste import MAX_ARTISTS, Taste, read_taste
from engine.user_based import Election

# Differences in log chance.
DISLIKE_PUSH = 2.5
SEED_PULL = 1.2
SEED_DISCOUNT = 0.2
STRANGER = 1.5
MODESTY = 3.5
ADVENTURE_SLOPE = 2.5
GENRE_TURN = 2.5
LANDMARK = 0.1
POPULARITY_SLOPE = 6

PAST_THE_OBVIOUS = 40
MAX_DISLIKES = 48
# Working alone, the user-based method can afford to ask more listeners.
THOROUGH = Election(neighbours=100, listeners_read=20_000, likes_read=200)


def recommend(model: Model, request: Request) -> Ranking:
    anchors = request.seeds or request.likes
    limit = len(anchors) if request.classic else MAX_ARTISTS
    taste = read_taste(model, anchors, request.newcomers, request.user_id, limit)
    sieve = Sieve(model, request, taste)
    ranking = None
    if len(taste) and request.method != "popular" and request.count > 0:
        ranking = (_textbook if request.classic else _personal)(model, request, taste, sieve)
    return ranking or _popular(model, request, sieve)


def appraise(
    model: Model, request: Request, taste: Taste, sieve: Sieve, candidates: Array
) -> tuple[Evidence, Verdict, Array]:
    """Score some candidates for a taste. Neither may be empty; the scores are log chances."""
    method = request.method
    evidence = weigh(model, taste, candidates, THOROUGH if method == "user" else EVERYDAY)
    verdict = judge(model, taste, evidence) if method == "blend" else _alone(evidence, method)
    scores = verdict.scores + _leanings(model, request, sieve, candidates)
    if pointed := bool(request.seeds or request.conditions or request.among):
        scores += _staying_close(request, evidence.closeness(len(taste)))
    if request.seeds:
        scores -= SEED_DISCOUNT * verdict.trust * evidence.signals[Signal.LISTENERS]
    # Fame counts for less in a pointed request, and once the obvious names have been paged past.
    if modesty := max(pointed, min(1, len(request.exclude) / PAST_THE_OBVIOUS)):
        scores -= MODESTY * modesty * evidence.signals[Signal.MAINSTREAM]
    if method == "blend" and len(taste) == 1:
        scores += content_chooses(model, taste, evidence, pointed)
    return evidence, verdict, scores


def _personal(model: Model, request: Request, taste: Taste, sieve: Sieve) -> Ranking | None:
    candidates = _candidates(model, request, taste, sieve)
    if not len(candidates):
        return None
    evidence, verdict, scores = appraise(model, request, taste, sieve, candidates)
    lifts = model.tail.take(candidates) * verdict.trust * model.weights.lift
    order = with_discoveries(scores, lifts * (1 + request.adventure), request.count)

    basis = request.method
    if basis == "blend":
        if len(taste) == 1:
            basis = "content" if evidence.content else "item"
        else:
            order = serve_sides(model, taste, evidence, order, request.count)
        chosen = order[: request.count]
        shares = blend_shares(model, evidence.signals.take(chosen, 1), verdict.trust.take(chosen))
    else:
        backed = witnessed(evidence.signals) & [[family == basis] for family in FAMILIES]
        if not backed.any():
            return None
        if request.among is None:
            order = order[backed.any(0).take(order)]
        chosen = order[: request.count]
        shares = backed.take(chosen, 1).astype(float)
    # A pick that was moved takes the score of its place, so that scores always fall.
    chances = np.exp(np.sort(scores.take(chosen))[::-1], dtype=float)
    return Ranking(explain(model, taste, evidence, chosen, chances, shares), basis)


def _staying_close(request: Request, closeness: Array) -> Array:
    nearest = closeness.max(0)
    if request.seeds:
        # A mean of logarithms prefers an artist near all the seeds to one very near a single one.
        logs = np.log(closeness + 0.03).mean(0)
    else:
        logs = np.log(nearest + 0.03) * (1 if request.among else 0.5)
    return np.asarray(SEED_PULL * logs - STRANGER * (nearest < FAINTEST_RESEMBLANCE))


def _candidates(model: Model, request: Request, taste: Taste, sieve: Sieve) -> Array:
    if request.among is not None:
        return _among(model, request, sieve)
    return shortlist(model, taste, sieve, request.count)


def _among(model: Model, request: Request, sieve: Sieve) -> Array:
    positions, _ = tally(model.catalogue.positions(request.among or ()), None, len(model.trust))
    return positions[sieve.passes(positions)]


def _alone(evidence: Evidence, method: Method) -> Verdict:
    signals = evidence.signals
    if method == "user":
        scores = 2 * np.log(signals[Signal.VOTES] + 1e-4)
    elif method == "item":
        scores = (signals[Signal.FOLLOWING] + signals[Signal.PAIR_COSINE]) / 2
    else:
        scores = catalogue_weights(signals) @ signals
    return Verdict(scores - scores.max(), np.zeros_like(scores))


def _leanings(model: Model, request: Request, sieve: Sieve, candidates: Array) -> Array:
    """What the conditions, the wish for adventure and the dislikes add to each score."""
    leanings = sieve.preference(candidates)
    if request.adventure:
        leanings -= ADVENTURE_SLOPE * request.adventure * model.catalogue.popularity[candidates]
    if request.dislikes:
        disliked = read_taste(model, request.dislikes, request.newcomers, limit=MAX_DISLIKES)
        if len(disliked):
            closeness = weigh(model, disliked, candidates, None).closeness(len(disliked))
            leanings -= DISLIKE_PUSH * np.minimum(np.linalg.norm(closeness, 3, axis=0), 1.5)
    return leanings


def _textbook(model: Model, request: Request, taste: Taste, sieve: Sieve) -> Ranking | None:
    families: list[Family] = [f for f in FAMILIES if request.method in (f, "blend")]
    candidates, table = textbook_table(model, taste, families)
    passing = sieve.passes(candidates)
    if request.among is not None:
        passing &= np.isin(candidates, _among(model, request, sieve))
    candidates, table = candidates[passing], table[:, passing]
    if not len(candidates):
        return None
    scores = table.sum(0)
    chosen = (-scores).argsort(kind="stable")[: request.count]
    shares = np.zeros((len(FAMILIES), len(chosen)))
    shares[[list(FAMILIES).index(f) for f in families]] = table[:, chosen] / scores[chosen]
    evidence = weigh(model, taste, candidates[chosen])
    picks = explain(model, taste, evidence, np.arange(len(chosen)), scores[chosen], shares)
    return Ranking(picks, request.method)


def _popular(model: Model, request: Request, sieve: Sieve) -> Ranking:
    if request.among is not None:
        candidates = _among(model, request, sieve)
    else:
        candidates = sieve.best_known(request.count + (1500 if sieve.conditions else 300))
    scores = POPULARITY_SLOPE * (model.catalogue.popularity.take(candidates) - 1.0)
    if request.method == "popular":
        scores += np.log1p(model.items.listeners.take(candidates))
    else:
        # Among the equally famous, those whom others are likened to make the better introduction.
        scores += LANDMARK * model.standing[candidates, Signal.TIMES_NAMED - Signal.LISTENERS]
        one_genre = any(c.kind == "genre" and c.wanted for c in request.conditions)
        if request.among is None and not one_genre:
            turn = GENRE_TURN / 4 if request.conditions else GENRE_TURN
            scores -= turn * np.log1p(family_turns(model, candidates))
    if len(candidates):
        scores += _leanings(model, request, sieve, candidates)
    chosen = (-scores).argsort(kind="stable")[: max(0, request.count)]
    ids = model.catalogue.ids.take(candidates.take(chosen)).tolist()
    chances = np.exp(scores.take(chosen) - scores.max(initial=0)).tolist()
    return Ranking([Pick(i, chance, {}) for i, chance in zip(ids, chances, strict=True)], "popular")
