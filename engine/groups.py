"""One list for several people, fair to each of them.

Members are scored as if they had asked alone. Each one's best candidate counts as 1, so that
nobody weighs more for having more likes, and each pick goes to those who have had the least.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from engine.arrays import Array
from engine.conditions import Sieve
from engine.evidence import weigh
from engine.model import Model
from engine.recommend import appraise, recommend
from engine.request import Pick, Ranking, Request
from engine.shortlist import shortlist
from engine.taste import MAX_ARTISTS, read_taste
from engine.taste_match import Likeness

# A pick suits a member if it has this part of the chance of their best candidate.
SUITS = 0.3
# A member's best candidate counts as at most this many times their third best.
RUNAWAY, LEADERS = 2, 3
# A member's say falls by this part with each pick that is as good as their best candidate.
SATING = 0.2
# Once the places left are needed for members with nothing yet, the others keep this much say.
DEFERENCE = 0.05
# What a member was owed keeps this part of its weight with each further list.
MEMORY = 0.6
# An artist is no news once more than this part of the members like them.
OLD_NEWS = 0.1
# In a larger group this many members are scored, and each speaks for those most like them.
SPEAKERS = 16
LIKES_COMPARED = 24
NEAR_SEEDS = 3  # candidates for each place, in a list around seeds


class Member(NamedTuple):
    likes: Array  # artist ids, oldest first
    dislikes: Array
    user_id: int | None = None
    owed: float = 0.0  # above 0 if earlier lists served them less than the others


class GroupRanking(Ranking, frozen=True):
    """Picks made from members' tastes give no reasons, which would name somebody's likes."""

    suited: list[int]  # for each pick, how many members it suits
    owed: dict[int, float]  # by place among the members, for those whose taste counted


def recommend_group(model: Model, members: Sequence[Member], wish: Request) -> GroupRanking:
    """`wish` holds what was asked for: seeds, conditions, exclusions and a count."""
    wish = _with_vetoes(members, wish)
    places = [place for place, member in enumerate(members) if has_taste(model, member, wish)]
    heard = [members[place] for place in places]
    among = None
    if wish.seeds or not heard:
        plain = recommend(model, replace(wish, count=wish.count * (NEAR_SEEDS if heard else 1)))
        if not heard or plain.basis == "popular":
            return GroupRanking(plain.picks[: wish.count], plain.basis, [], {})
        among = model.catalogue.positions([pick.artist_id for pick in plain.picks])
        wish = Request(count=wish.count, newcomers=wish.newcomers)

    owed = np.array([member.owed for member in heard], float)
    owed -= owed.mean()
    speakers, voices = _choose_speakers(model, heard, owed)
    pool, table = _chances(model, [heard[each] for each in speakers], wish, among)
    table = voices @ to_own_scale(table)
    chosen = _share_out(table, owed, wish.count)

    served = table.take(chosen, 1)
    gains = 2 * np.log1p(served.sum(1, dtype=float))
    owed = MEMORY * owed + gains.mean() - gains if len(chosen) else owed
    ids = model.catalogue.ids.take(pool.take(chosen)).tolist()
    picks = [Pick(i, score, {}) for i, score in zip(ids, served.mean(0).tolist(), strict=True)]
    suited = (served >= SUITS).sum(0).tolist()
    return GroupRanking(picks, "blend", suited, dict(zip(places, owed.tolist(), strict=True)))


def common_ground(model: Model, members: Sequence[Member], wish: Request) -> list[int]:
    """The artists with the best chance to please all of a few members at once."""
    ids, table = score_table(model, members, wish)
    if not len(ids):
        return []
    # By chances alone, one member's sure thing would pass for the other's too, on fame.
    tastes = [read_taste(model, member.likes, wish.newcomers) for member in members]
    pool = model.catalogue.positions(ids)
    closeness = [weigh(model, each, pool, None).closeness(len(each)).max(0) for each in tastes]
    scores = np.log(table + 1e-30).mean(0) + 2 * np.log(np.min(closeness, 0) + 1e-3)
    return list(ids.take((-scores).argsort(kind="stable")[: wish.count]).tolist())


def score_table(model: Model, members: Sequence[Member], wish: Request) -> tuple[Array, Array]:
    """The ids of everyone's candidates, and each member's chance to like each of them."""
    wish = _with_vetoes(members, wish)
    pool, _ = _chances(model, members, wish, None)
    pool, table = _chances(model, members, wish, pool)
    return model.catalogue.ids.take(pool), table


def to_own_scale(table: Array) -> Array:
    """Make each row peak at 1. One sure thing must not make a member's others look worthless."""
    leaders = np.sort(table, 1)[:, -LEADERS:]
    par = np.where(leaders > 0, leaders, 1).min(1, keepdims=True, initial=1)
    capped = np.minimum(table, RUNAWAY * par)
    return np.asarray(capped / capped.max(1, keepdims=True, initial=1e-30))


def has_taste(model: Model, member: Member, wish: Request) -> bool:
    """Whether anything is known about any of their likes."""
    if model.informative.take(model.catalogue.locate(member.likes)).any():
        return True
    return bool(len(read_taste(model, member.likes, wish.newcomers)))


def _with_vetoes(members: Sequence[Member], wish: Request) -> Request:
    nothing = [np.zeros(0, np.int64)]
    fans = np.bincount(np.concatenate(nothing + [member.likes for member in members]))
    (known,) = (fans > OLD_NEWS * len(members)).nonzero()
    barred = np.concatenate([known, *(member.dislikes for member in members)])
    return replace(wish, exclude={*wish.exclude, *np.unique(barred).tolist()})


def _choose_speakers(
    model: Model, members: Sequence[Member], owed: Array
) -> tuple[list[int], Array]:
    """Who is scored, and for each member how far each speaker's scores hold for them too."""
    if len(members) <= SPEAKERS:
        return list(range(len(members))), np.eye(len(members), dtype=np.float32)
    everyone = np.arange(len(members))
    likeness = Likeness(model, [member.likes for member in members], LIKES_COMPARED)
    alike = np.square(likeness.to(everyone), dtype=np.float32)
    alike[everyone, everyone] = 1
    need = np.exp(owed, dtype=np.float32)
    speakers = [int(owed.argmax())]
    while len(speakers) < SPEAKERS:
        gains = np.maximum(alike - alike[speakers].max(0), 0) @ need
        gains[speakers] = -1
        speakers.append(int(gains.argmax()))
    voices = np.zeros((len(members), SPEAKERS), np.float32)
    nearest = alike[speakers].argmax(0)
    voices[everyone, nearest] = alike[speakers][nearest, everyone]
    return speakers, voices


def _chances(
    model: Model, members: Sequence[Member], wish: Request, among: Array | None
) -> tuple[Array, Array]:
    """Candidates, and a row for each member: 0 off their own shortlist, unless `among` is given."""
    # "Calmer" means calmer than what the group likes.
    sample = np.concatenate([member.likes[-MAX_ARTISTS // len(members) :] for member in members])
    sieve = Sieve(model, wish, read_taste(model, sample, wish.newcomers))
    scored = []
    for member in members:
        taste = read_taste(model, member.likes, wish.newcomers, member.user_id)
        own = shortlist(model, taste, sieve, wish.count) if among is None else among
        own = own[~np.isin(own, model.catalogue.locate(member.likes), kind="table")]
        chances = np.zeros(0)
        if len(own):
            alone = Request(
                dislikes=member.dislikes.tolist(),
                conditions=wish.conditions,
                newcomers=wish.newcomers,
            )
            *_, scores = appraise(model, alone, taste, sieve, own)
            chances = np.exp(scores - scores.max())
        scored.append((own, chances / chances.sum()))
    pool = np.unique(np.concatenate([own for own, _ in scored]))
    table = np.zeros((len(members), len(pool)), np.float32)
    for row, (own, chances) in zip(table, scored, strict=True):
        row[pool.searchsorted(own)] = chances
    return pool, table


def _share_out(table: Array, owed: Array, count: int) -> Array:
    """Choose columns of a table of members by candidates, whose rows peak at 1."""
    need = np.exp(owed, dtype=np.float32)
    say, suits = need.copy(), table >= SUITS
    free = np.ones(table.shape[1], bool)
    waiting = suits.any(1)
    opens = bool(owed.max() > 1e-6)
    chosen: list[int] = []
    for left in range(min(count, len(free)), 0, -1):
        allowed: Array = free
        weights = say
        if opens and not chosen:
            allowed = suits[owed.argmax()]
        elif waiting.sum() >= left:
            allowed = suits[waiting].sum(0) > 0
            weights = np.where(waiting, say, DEFERENCE * say)
        worth = np.where(allowed if allowed.any() else free, weights @ table, -1)
        chosen.append(pick := int(worth.argmax()))
        free[pick] = False
        say *= 1 - SATING * table[:, pick]
        waiting &= ~suits[:, pick]
    # The widest appeal leads, but only after the pick for whoever was owed the most.
    appeal = need @ table.take(chosen, 1)
    appeal[: int(opens)] = np.inf
    return np.array(chosen, np.intp).take((-appeal).argsort(kind="stable"))
