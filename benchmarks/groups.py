"""Fairness and speed of group lists: `python -m benchmarks.groups DATASET...` prints Markdown."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer

from benchmarks.installed import imported_corpus, installed
from bot.app import App
from bot.chat.messages import Incoming, Person, Text
from bot.library.corpus import gather_corpus
from engine.accuracy import LIST_LENGTH, Exam, set_exam
from engine.arrays import Array
from engine.build import build_arrays
from engine.groups import Member, has_taste, recommend_group, score_table
from engine.holdout import Trial
from engine.model import Model
from engine.recommend import recommend
from engine.request import Request
from storage.ratings import Step

OURS, AVERAGE, MISERY = "tunekin", "Averaged scores", "Least misery"
SIZES = (3, 8)
CROWD = 200
ROUNDS = 40
DISCOUNTS = 1 / np.log2(np.arange(LIST_LENGTH) + 2)
# The peers get every member's score for every candidate, on whichever scale suits them best.
SCALES: dict[str, Callable[[Array], Array]] = {
    "chance": lambda table: table,
    "root": np.sqrt,
    "logarithm": lambda table: np.log(table + 1e-30),
    "of the best": lambda table: table / table.max(1, keepdims=True),
    "rank": lambda table: table.argsort(1).argsort(1),
}


class Marks(NamedTuple):
    served: float  # the share of members with a right pick
    ndcg: float


def compare(model: Model, exam: Exam, size: int, groups: int) -> dict[str, Marks]:
    """Each of a peer's figures is the best that any scale gave it."""
    marks: dict[tuple[str, str], list[Marks]] = {}
    for trials in _draw_groups(exam, size, groups):
        members = [Member(trial.shown, np.zeros(0, int)) for trial in trials]
        wish = Request(count=LIST_LENGTH)
        if not all(has_taste(model, member, wish) for member in members):
            continue
        picks = recommend_group(model, members, wish).picks
        lists = {(OURS, ""): np.array([pick.artist_id for pick in picks])}
        ids, table = score_table(model, members, wish)
        for scale, rescale in SCALES.items():
            scores = rescale(table)
            lists[AVERAGE, scale] = ids[(-scores.mean(0)).argsort()[:LIST_LENGTH]]
            lists[MISERY, scale] = ids[(-scores.min(0)).argsort()[:LIST_LENGTH]]
        for key, picked in lists.items():
            marks.setdefault(key, []).extend(_mark(trial, picked) for trial in trials)
    means = {key: np.mean(each, 0) for key, each in marks.items()}
    return {
        method: Marks(*np.max([mean for key, mean in means.items() if key[0] == method], 0))
        for method in (OURS, AVERAGE, MISERY)
    }


def _draw_groups(exam: Exam, size: int, groups: int) -> Iterator[list[Trial]]:
    """Different listeners, each showing 3 or 10 likes."""
    random = np.random.default_rng(size)
    by_listener: dict[int, list[Trial]] = {}
    for trial in (*exam.trials[3], *exam.trials[10]):
        by_listener.setdefault(trial.listener, []).append(trial)
    for _ in range(groups):
        drawn = (by_listener[each] for each in random.choice(list(by_listener), size, False))
        yield [trials[random.integers(len(trials))] for trials in drawn]


def _mark(trial: Trial, picked: Array) -> Marks:
    hits = np.isin(picked, trial.hidden)
    ideal = DISCOUNTS[: len(trial.hidden)].sum()
    return Marks(float(hits.any()), float(hits @ DISCOUNTS[: len(hits)] / ideal))


def _speed_rows(path: Path) -> Iterator[str]:
    with installed([path], starter=True) as app:
        with app.database.lock("build"):
            sources = gather_corpus(app.database, starter=True).sources
        likes = next(source.likes for source in sources if source.likes)
        listeners = [x for x in np.split(likes.artist_ids, likes.starts[1:-1]) if len(x) >= 15]
        for chat, merged in enumerate((1, 12), 1):
            members = _make_crowd(app, -chat, listeners, merged)
            mean_likes = statistics.mean(len(each.likes) for each in members)
            whole, ranking = _time_turns(app, -chat, members), _time_engine(app, members)
            yield f"| {path.name} | {mean_likes:.0f} | {whole} | {ranking} |"


def _make_crowd(app: App, chat_id: int, listeners: Sequence[Array], merged: int) -> list[Member]:
    """Each member likes all that `merged` listeners do, and dislikes three of another's artists."""
    random = np.random.default_rng(0)
    with app.database.transaction() as store:
        store.groups.add(chat_id)
        for user_id in range(-chat_id * CROWD, (1 - chat_id) * CROWD):
            other, *own = (listeners[i] for i in random.integers(len(listeners), size=merged + 1))
            ratings = dict.fromkeys(random.choice(other, 3).tolist(), False)
            ratings |= dict.fromkeys(np.concatenate(own).tolist(), True)
            store.ratings.apply(user_id, Step(dict.fromkeys(ratings), dict(ratings)))
            store.groups.join(chat_id, user_id, "Member")
        return [each.taste for each in store.groups.members(chat_id).values()]


def _time_turns(app: App, chat_id: int, members: list[Member]) -> str:
    def ask(member: Member, public: bool) -> None:
        person = Person(member.user_id or 0)
        app.answer(Incoming(person, chat_id if public else person.id, Text("/recommend"), public))

    return _ratio(partial(ask, public=False), partial(ask, public=True), members, time.perf_counter)


def _time_engine(app: App, members: list[Member]) -> str:
    model = app.models.served.model
    return _ratio(
        lambda one: recommend(model, Request(one.likes.tolist(), one.dislikes.tolist(), count=5)),
        lambda _: recommend_group(model, members, Request(count=5)),
        members,
        time.process_time,
    )


def _ratio(
    alone: Callable[[Member], object],
    together: Callable[[Member], object],
    members: list[Member],
    clock: Callable[[], float],
) -> str:
    """The two take turns, so that a busy machine slows both alike."""
    times: list[list[float]] = [[], []]
    for start in range(0, CROWD, CROWD // ROUNDS):
        turn = members[start : start + CROWD // ROUNDS]
        for seconds, call, askers in zip(times, (alone, together), (turn, turn[:1]), strict=True):
            for asker in askers:
                started = clock()
                call(asker)
                seconds.append(clock() - started)
    one, all_of_them = (1000 * statistics.median(each) for each in times)
    return f"{all_of_them:.0f} / {one:.2f} ms = {all_of_them / one:.0f}×"


def main(datasets: list[Path], groups: int = 1000, speed: bool = True) -> None:
    print(f"| Data | Members | {OURS} | {AVERAGE} | {MISERY} | NDCG against the average |")
    print("|---|---|---|---|---|---|")
    for path in datasets if groups else ():
        exam = set_exam(imported_corpus(path, starter=True))
        model = Model(build_arrays(exam.training))
        for size in SIZES:
            marks = compare(model, exam, size, groups)
            cells = " | ".join(f"{each.served:.1%}, {each.ndcg:.3f}" for each in marks.values())
            change = marks[OURS].ndcg / marks[AVERAGE].ndcg - 1
            print(f"| {path.name} | {size} | {cells} | {change:+.1%} |", flush=True)
    if speed:
        print("\n| Data | Likes a member | Whole turn | Ranking alone (CPU) |\n|---|---|---|---|")
        for path in datasets:
            print(*_speed_rows(path), sep="\n", flush=True)


if __name__ == "__main__":
    typer.run(main)
