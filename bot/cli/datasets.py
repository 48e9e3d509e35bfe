"""`tunekin data`: add, list and remove listening datasets."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.errors import CallError, WorkError

if TYPE_CHECKING:
    from bot.library.importing import Outcome
    from storage.datasets import Summary

data = typer.Typer(help="Add, list and remove listening datasets.", no_args_is_help=True)


@data.command("import")
def import_(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Files, folders or archives.")
    ],
) -> None:
    """Add datasets from disk, all or none, and return once the new model is in use."""
    from bot.app import open_app
    from bot.cli.progress import show_progress
    from bot.library.importing import import_datasets
    from data.datasets.finding import read_datasets

    for path in paths:
        if not path.exists():
            raise CallError(f"{path} does not exist. Check the path.")
    with open_app() as app, show_progress() as progress:
        outcomes = import_datasets(app.models, read_datasets(paths, progress), progress)
    _report(outcomes)


@data.command()
def fetch(
    source: Annotated[
        Literal["listenbrainz", "musicbrainz", "hetrec", "lastfm-360k"],
        typer.Argument(case_sensitive=False, help="Which public dataset."),
    ],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask on a terminal.")] = False,
) -> None:
    """Download a public dataset and import it. Its size and licence are shown first."""
    from bot.app import open_app
    from bot.cli.progress import show_progress
    from bot.library.importing import import_datasets
    from data.services import downloads

    with open_app() as app:
        if app.settings.offline:
            advice = "Unset it, or bring the file and run `tunekin data import`."
            raise WorkError(f"TUNEKIN_OFFLINE is set, so nothing is downloaded. {advice}")
        offer = downloads.OFFERS[source]
        typer.echo(f"{offer.title}\nSize: {offer.size}\nLicence: {offer.licence}", err=True)
        if not yes and sys.stdin.isatty():
            typer.confirm("Download it?", default=True, abort=True, err=True)
        with downloads.scratch_folder(app.settings.folder) as folder, show_progress() as progress:
            found = downloads.fetch(source, app.settings.mirror_url or "", folder, progress)
            outcomes = import_datasets(app.models, found, progress)
    _report(outcomes)


@data.command("list")
def list_(as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False) -> None:
    """The imported datasets."""
    from bot.app import open_app

    with open_app() as app, app.database.reading() as store:
        summaries = store.datasets.summaries()
    if as_json:
        print(json.dumps([summary._asdict() for summary in summaries], ensure_ascii=False))
    elif not summaries:
        print("No datasets yet. Add one with `tunekin data fetch` or `tunekin data import`.")
    else:
        for summary in summaries:
            origin = "" if summary.origin == summary.name else f" (from {summary.origin})"
            print(f"{summary.name}: {_sizes(summary)}{origin}")


@data.command()
def remove(
    names: Annotated[
        list[str],
        typer.Argument(metavar="NAME...", help="A dataset's name, its folder, or its path."),
    ],
) -> None:
    """Take datasets out. Users keep all their likes."""
    from bot.app import open_app
    from bot.cli.progress import show_progress
    from bot.library.importing import remove_datasets

    with open_app() as app:
        with app.database.reading() as store:
            summaries = store.datasets.summaries()
        chosen = list(dict.fromkeys(each for name in names for each in _meant(name, summaries)))
        with show_progress() as progress:
            progress("Building the model")
            remove_datasets(app.models, chosen)
    for name in chosen:
        print(f"Removed {name}.")


def _meant(given: str, summaries: Sequence["Summary"]) -> list[str]:
    """The first way of naming that fits. Datasets from several folders are never guessed at."""
    given, path = given.rstrip("/"), Path(given).resolve()
    ways: list[Callable[[Summary], bool]] = [
        lambda each: each.name == given,
        lambda each: each.name.partition("/")[0] == given,
        lambda each: path in (Path(each.origin), Path(each.origin).parent),
        lambda each: given in (each.name.partition("/")[2], *Path(each.origin).parts[-2:]),
    ]
    for way in ways if given else ():
        if found := list(filter(way, summaries)):
            names = [each.name for each in found]
            if len({Path(each.origin).parent for each in found}) > 1:
                raise CallError(f"{given} could mean {' or '.join(names)}. Give the whole name.")
            return names
    there = ", ".join(each.name for each in summaries) or "none"
    raise CallError(f"No dataset is called {given}. Imported: {there}.")


def _report(outcomes: Sequence["Outcome"]) -> None:
    for change, summary in outcomes:
        opening = "Already imported as" if change == "unchanged" else change.capitalize()
        print(f"{opening} {summary.name}: {_sizes(summary)}.")


def _sizes(summary: "Summary") -> str:
    sizes = {kind: getattr(summary, f"{kind}s") for kind in ("listener", "artist", "like", "tag")}
    return ", ".join(f"{n:,} {kind}{'s' * (n != 1)}" for kind, n in sizes.items() if n)
