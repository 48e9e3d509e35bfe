"""Draw accuracy as bars with confidence intervals."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from engine.accuracy import PROFILE_SIZES, Accuracy

MEASURES = {"ndcg": "NDCG@10", "tail_hits": "Right picks from the tail, a list"}
# The first recommender stands out; the rest can be told apart without colour vision.
COLOURS = ("#D55E00", "#0072B2", "#56B4E9", "#009E73", "#999999", "#E69F00", "#CC79A7", "#F0E442")


def draw_accuracy(panels: Mapping[str, Mapping[tuple[str, int], Accuracy]], path: Path) -> None:
    """A row of charts for each panel, whose marks are keyed by recommender and profile size."""
    figure = Figure(figsize=(10, 0.6 + 3.2 * len(panels)), layout="constrained")
    rows = figure.subplots(len(panels), len(MEASURES), squeeze=False)
    groups = np.arange(len(PROFILE_SIZES))
    for row, (title, marks) in zip(rows, panels.items(), strict=True):
        names = list(dict.fromkeys(name for name, _ in marks))
        width = 0.85 / len(names)
        for axes, (measure, label) in zip(row, MEASURES.items(), strict=True):
            for number, (name, colour) in enumerate(zip(names, COLOURS, strict=False)):
                estimates = [getattr(marks[name, size], measure) for size in PROFILE_SIZES]
                values, lows, highs = np.array([(e.value, e.low, e.high) for e in estimates]).T
                places = groups + (number - (len(names) - 1) / 2) * width
                axes.bar(places, values, width, color=colour, label=name)
                axes.vlines(places, lows, highs, color="black", linewidth=0.8)
            axes.set_xticks(groups, [f"{n} like{'s' * (n > 1)}" for n in PROFILE_SIZES])
            axes.set_title(f"{label}: {title}", fontsize=10)
            axes.spines[["top", "right"]].set_visible(False)
    handles, labels = rows[0, 0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=len(labels), frameon=False)
    figure.savefig(path, dpi=110)
