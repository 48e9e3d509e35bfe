"""Speed against implicit on generated listeners: `python -m benchmarks.engine_speed`."""

import resource
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import numpy as np
import typer
from implicit.cpu.als import AlternatingLeastSquares
from implicit.nearest_neighbours import BM25Recommender
from scipy import sparse
from threadpoolctl import threadpool_limits

from benchmarks.generated_listeners import Generated, generate
from benchmarks.installed import installed
from bot.app import App
from bot.cli.answers import Answers
from engine.arrays import Array

PROFILE_SIZES = (1, 10, 1000)
REQUESTS = 1000
# The contenders take turns, so that a busy machine slows them all alike.
TURNS = 10

# Turns the artists liked into a call that answers for them.
Contender = Callable[[Array], Callable[[], object]]


def main(
    tags: Annotated[bool, typer.Option(help="Give every artist tags, which ALS ignores.")] = True,
) -> None:
    warnings.filterwarnings("ignore", module="implicit")
    full, tenth = generate(), generate(0.1)
    with TemporaryDirectory() as folder:
        full.write(Path(folder, "full"), tags=tags)
        tenth.write(Path(folder, "tenth"), tags=tags)
        started = time.perf_counter()
        with installed([Path(folder, "full")], starter=True) as app:
            print(f"{full.likes.nnz:,} likes")
            print(f"Import and build: {time.perf_counter() - started:.1f} s, {_import_usage()}")
            print(f"Of that, the build: {app.models.served.build.seconds:.1f} s")
            with (
                installed([Path(folder, "tenth")], starter=True) as small,
                threadpool_limits(1, "blas"),
            ):
                contenders = {
                    "tunekin": (full, _ours(app, full)),
                    "tunekin, a tenth of the data": (
                        tenth,
                        _ours(small, tenth),
                    ),
                    "implicit ALS": (full, _implicit(AlternatingLeastSquares(64), full)),
                    "implicit BM25": (full, _implicit(BM25Recommender(), full)),
                }
                _race(contenders)


def _import_usage() -> str:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, {peak / 1e9:.1f} GB"


def _ours(app: App, data: Generated) -> Contender:
    answers = Answers(app, strict=False)
    # A running bot has its memory-mapped model paged in, as the peers have theirs.
    for array in app.models.served.model.arrays.values():
        array.tobytes()

    def prepare(liked: Array) -> Callable[[], object]:
        names = [data.names[artist] for artist in liked]
        return lambda: answers.recommend(names, 10, "blend", classic=False)

    return prepare


def _implicit(model: Any, data: Generated) -> Contender:
    started, spent = time.perf_counter(), time.process_time()
    model.fit(data.likes, show_progress=False)
    seconds, cpu = time.perf_counter() - started, time.process_time() - spent
    print(f"{type(model).__name__} fit: {seconds:.1f} s, {cpu:.1f} s of CPU")
    model.num_threads = 1  # one request gains nothing from more, and stalls if they are busy

    def prepare(liked: Array) -> Callable[[], object]:
        cells = (np.ones(len(liked), np.float32), liked, [0, len(liked)])
        row = sparse.csr_matrix(cells, (1, len(data.names)))
        return lambda: model.recommend(0, row, recalculate_user=True)

    return prepare


def _profiles(data: Generated, size: int) -> list[Array]:
    """Some of one listener's likes, or of several listeners' where one has too few."""
    random, profiles = np.random.default_rng(size), []
    for first in random.integers(data.likes.shape[0] - size, size=REQUESTS // (1 + size // 250)):
        liked = np.unique(data.likes[first : first + 1 + size // 20].indices)
        profiles.append(random.permutation(liked)[:size])
    return profiles


def _race(contenders: dict[str, tuple[Generated, Contender]]) -> None:
    cells: dict[str, list[str]] = {name: [] for name in contenders}
    for size in PROFILE_SIZES:
        calls = {
            n: list(map(make, _profiles(data, size))) for n, (data, make) in contenders.items()
        }
        times: dict[str, list[float]] = {name: [] for name in contenders}
        for turn in range(TURNS):
            for name in contenders:
                times[name] += _time(calls[name][turn::TURNS])
        for name in contenders:
            cells[name].append("{:.2f} / {:.2f}".format(*np.percentile(times[name], [50, 99])))
    print("\n| p50 / p99 in ms, by likes |", " | ".join(f"{s:,}" for s in PROFILE_SIZES), "|")
    print("|---" * (len(PROFILE_SIZES) + 1) + "|")
    for name, row in cells.items():
        print(f"| {name} |", " | ".join(row), "|")


def _time(calls: Sequence[Callable[[], object]]) -> list[float]:
    """On the thread's own clock, which does not count time given to other programs."""
    times = []
    for call in calls:
        started = time.thread_time()
        call()
        times.append(1000 * (time.thread_time() - started))
    return times


if __name__ == "__main__":
    typer.run(main)
