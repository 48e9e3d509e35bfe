"""`tunekin evaluate`: the accuracy of every method on the data at hand."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import CallError, WorkError

if TYPE_CHECKING:
    from engine.accuracy import Estimate
    from engine.evaluate import Result

PLOT_FORMATS = (".png", ".svg", ".pdf")


def evaluate(
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False,
    plot: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Also draw a chart: PNG, SVG or PDF."),
    ] = None,
    lists: Annotated[
        int, typer.Option(min=10, max=20_000, help="The most lists to mark for each figure.")
    ] = 3000,
    seed: Annotated[int, typer.Option(min=0, help="Another seed holds out other listeners.")] = 0,
) -> None:
    """Measure the accuracy of every method on held-out listeners of the installed data."""
    if plot and plot.suffix.lower() not in PLOT_FORMATS:
        raise CallError(f"Give --plot a file name that ends in {', '.join(PLOT_FORMATS)}.")
    if plot and not plot.parent.is_dir():
        raise CallError(f"There is no folder {plot.parent} for the plot. Create it first.")

    import msgspec
    from rich.console import Console
    from rich.progress import track

    from bot.app import open_app
    from bot.library.corpus import gather_corpus
    from engine import accuracy
    from engine.evaluate import evaluate as measure

    with open_app() as app, app.database.lock("build"):
        corpus = gather_corpus(app.database, starter=app.settings.starter)
    try:
        exam = accuracy.set_exam(corpus, lists, seed)
    except accuracy.TooFewListenersError as error:
        raise WorkError(f"{error} Add some with `tunekin data import` or `data fetch`.") from None
    console = Console(stderr=True)
    console.print(f"Building a model without {exam.listeners:,} held-out listeners.")
    progress = partial(track, description="Marking lists", console=console, transient=True)
    results = measure(exam, progress=progress)

    if as_json:
        rows = [
            {"likes": r.likes, "method": r.method, "lists": r.lists}
            | msgspec.structs.asdict(r.accuracy)
            for r in results
        ]
        print(msgspec.json.encode({"listeners": exam.listeners, "results": rows}).decode())
    else:
        print(_table(results))
    if plot:
        from bot.cli.accuracy_plot import draw_accuracy

        marks = {(str(result.method), result.likes): result.accuracy for result in results}
        draw_accuracy({f"{exam.listeners:,} held-out listeners": marks}, plot)


def _table(results: "list[Result]") -> str:
    def cell(estimate: "Estimate") -> str:
        return f"{estimate.value:.3f} ±{(estimate.high - estimate.low) / 2:.3f}"

    row = "{:>5}  {:<8} {:<14} {:<14} {:<14} {}".format
    lines = [row("Likes", "Method", "NDCG@10", "Recall@10", "Tail picks", "Coverage")]
    for result in results:
        marks = result.accuracy
        figures = (marks.ndcg, marks.recall, marks.tail_hits, marks.coverage)
        lines.append(row(result.likes, result.method, *map(cell, figures)))
    note = "± is a 95% confidence interval. Tail picks: right, lesser-known artists a list."
    return "\n".join([*lines, "", note])
