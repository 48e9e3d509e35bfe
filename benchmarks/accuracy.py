"""Accuracy against tuned peers: `python -m benchmarks.accuracy DATASET...` prints Markdown."""

import json
import sys
import warnings
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import Annotated

import typer
from threadpoolctl import threadpool_limits

from benchmarks.first_day import first_day
from benchmarks.installed import imported_corpus
from benchmarks.peers import PEERS
from benchmarks.tuning import Settings, examine, tune
from bot.cli.accuracy_plot import draw_accuracy
from engine.accuracy import PROFILE_SIZES, Accuracy, Exam, set_exam
from engine.evaluate import evaluate

Marks = dict[tuple[str, int], Accuracy]

SETTINGS = Path(__file__).with_name("peer_settings.json")
OURS = "tunekin"
UNTAGGED = "tunekin, tags withheld"
PLOTTED = (OURS, "implicit ALS", "RP3beta", "User kNN", "EASE", "Most popular")


def main(
    datasets: list[Path],
    settings: Annotated[
        Path, typer.Option(help="The peers' tuned settings; those it lacks are tuned and added.")
    ] = SETTINGS,
    plot: Path | None = None,
    starter: Annotated[bool, typer.Option(help="Also measure the starter catalogue.")] = True,
) -> None:
    # implicit asks for one BLAS thread, and warns about a conversion that it makes itself.
    threadpool_limits(1, "blas")
    warnings.filterwarnings("ignore", module="implicit")
    marks: dict[str, Marks] = {}
    for path in datasets:
        exam = set_exam(imported_corpus(path, starter=False))
        marks[path.name] = _ours(exam) | _peers(path.name, exam, settings)
    _print_table(marks)
    _print_ratios(marks)
    if plot:
        cells = [(name, size) for name in PLOTTED for size in PROFILE_SIZES]
        draw_accuracy({data: {c: own[c] for c in cells} for data, own in marks.items()}, plot)
    for path in datasets if starter else ():
        best = [_best_peer(marks[path.name], size).ndcg.value for size in PROFILE_SIZES]
        first_day(path, best)


def _ours(exam: Exam) -> Marks:
    marks = {}
    for result in evaluate(exam, ("blend", "user", "item", "content")):
        name = OURS if result.method == "blend" else f"{OURS}, {result.method} alone"
        marks[name, result.likes] = result.accuracy
    sources = [replace(source, tags=None) for source in exam.training.sources]
    untagged = replace(exam, training=replace(exam.training, sources=sources))
    return marks | {(UNTAGGED, r.likes): r.accuracy for r in evaluate(untagged, ("blend",))}


def _peers(dataset: str, exam: Exam, path: Path) -> Marks:
    stored: dict[str, Settings] = json.loads(path.read_text()) if path.exists() else {}
    tuning_exam = set_exam(exam.training, seed=1)
    marks = {}
    for name, peer in PEERS.items():
        keys = {size: f"{dataset} | {name} | {size}" for size in PROFILE_SIZES}
        if peer.ladders and not stored.keys() >= set(keys.values()):
            print(f"Tuning {name} on {dataset}", file=sys.stderr)
            stored |= {keys[size]: best for size, best in tune(peer, tuning_exam).items()}
            lines = [f"  {json.dumps(key)}: {json.dumps(stored[key])}" for key in sorted(stored)]
            path.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        for size, key in keys.items():
            (marks[name, size],) = examine(peer, stored.get(key, {}), exam, [size])
    return marks


def _best_peer(marks: Marks, size: int) -> Accuracy:
    return max((marks[name, size] for name in PEERS), key=lambda accuracy: accuracy.ndcg.value)


def _print_table(marks: dict[str, Marks]) -> None:
    columns = [(dataset, size) for dataset in marks for size in PROFILE_SIZES]
    print("| NDCG@10 |", " | ".join(f"{dataset} {size}" for dataset, size in columns), "|")
    print("|---" * (len(columns) + 1) + "|")
    for name in dict.fromkeys(name for own in marks.values() for name, _ in own):
        figures = [f"{marks[dataset][name, size].ndcg.value:.3f}" for dataset, size in columns]
        print(f"| {name} |", " | ".join(figures), "|")
    ours = [marks[dataset][OURS, size].ndcg for dataset, size in columns]
    print("| 95% interval |", " | ".join(f"±{(e.high - e.low) / 2:.3f}" for e in ours), "|\n")


def _print_ratios(marks: dict[str, Marks]) -> None:
    columns = [(dataset, size) for dataset in marks for size in PROFILE_SIZES]
    peers = [_best_peer(marks[dataset], size) for dataset, size in columns]
    heading = " | ".join(f"{dataset} {size}" for dataset, size in columns)
    print(f"| Against the best peer | {heading} | Overall |\n" + "|---" * (len(columns) + 2) + "|")
    peer_hits = [peer.tail_hits.value for peer in peers]
    print("| Tail picks a list, that peer |", " | ".join(f"{n:.2f}" for n in peer_hits), "| |")
    for name in (OURS, UNTAGGED):
        ours = [marks[dataset][name, size] for dataset, size in columns]
        hits = [accuracy.tail_hits.value for accuracy in ours]
        overall = f"| {sum(hits) / sum(peer_hits):.2f} times |"
        print(f"| Tail picks a list, {name} |", " | ".join(f"{n:.2f}" for n in hits), overall)
        ratios = [a.ndcg.value / b.ndcg.value for a, b in zip(ours, peers, strict=True)]
        print(
            f"| NDCG ratio, {name} |", " | ".join(f"{r:.3f}" for r in [*ratios, mean(ratios)]), "|"
        )


if __name__ == "__main__":
    typer.run(main)
