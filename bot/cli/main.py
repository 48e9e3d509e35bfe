"""The `tunekin` command. Subcommands import what they need when they run, to start quickly."""

import gc
import os
import sys

import typer

from bot.cli import datasets, evaluate, inspection, operations, queries, serve
from bot.errors import CallError, WorkError
from data.errors import DataError
from storage.errors import StorageError

cli = typer.Typer(
    help="Find your next favourite artist, on Telegram or in the terminal.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
cli.callback(invoke_without_command=True)(serve.default)
cli.command()(serve.run)
cli.command()(serve.chat)
cli.command()(queries.recommend)
cli.command()(queries.similar)
cli.command()(queries.ask)
cli.command()(queries.find)
cli.command()(inspection.inspect)
cli.command()(evaluate.evaluate)
cli.add_typer(datasets.data, name="data")
cli.command()(operations.doctor)
cli.command()(operations.backup)
cli.command()(operations.restore)


def main() -> None:
    os.umask(0o077)  # likes are private
    # A request's matrices are tiny: BLAS threads only wait for each other, up to six times as long.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(20_000)  # imports and builds make many objects, and little garbage
    try:
        cli()
    except (WorkError, DataError, StorageError, OSError) as error:
        print(f"tunekin: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, CallError) else 1)
    finally:
        gc.freeze()  # spares a last walk over every module on the way out
