"""`tunekin inspect`: what /import would make of a file."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.queries import AsJson


def inspect(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A listening export or a list.")
    ],
    as_json: AsJson = False,
) -> None:
    """The likes that a personal export would add, storing nothing."""
    from bot.app import open_app
    from bot.chat.directory import Directory
    from bot.chat.imports.matching import NOBODY, Matcher
    from bot.chat.imports.plan import make_plan
    from data.exports.limits import MAX_FILE_BYTES, check_size
    from data.exports.reading import read_export

    check_size(file.name, file.stat().st_size)
    with file.open("rb") as stream:  # a pipe does not tell its size
        mentions = read_export(file.name, stream.read(MAX_FILE_BYTES + 1))
    with open_app() as app:
        served = app.models.served
        with app.database.reading() as store:
            plan = make_plan(store, Matcher(store, served).match(mentions))
            artists = Directory(store, served, NOBODY)
            named = [(artists[each].name, liked) for each, liked in plan.known.items()]
    named += plan.kept.items()
    likes, dislikes = ([name for name, liked in named if liked == side] for side in (True, False))
    if as_json:
        answer = {"likes": [{"name": name} for name in likes], "unknown": list(plan.unknown)}
        print(json.dumps(answer, ensure_ascii=False))
        return
    print(f"Likes ({len(likes):,})", *likes, sep="\n  ")
    for title, names in (("Dislikes", dislikes), ("Not recognised", plan.unknown)):
        if names:
            print(f"{title} ({len(names):,})", *names, sep="\n  ")
    if plan.passed_over:
        print(f"Left out, as the least played: {plan.passed_over:,}")
