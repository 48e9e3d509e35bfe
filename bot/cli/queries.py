"""Commands that answer one question and store nothing."""

import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

import typer

from bot.errors import CallError

if TYPE_CHECKING:
    from bot.cli.answers import Answers

T = TypeVar("T")

Count = Annotated[int, typer.Option("-n", "--count", min=1, max=500, help="How many artists.")]
MethodOption = Annotated[
    Literal["blend", "user", "item", "content", "popular"],
    typer.Option(case_sensitive=False, help="One method instead of the blend."),
]
Classic = Annotated[bool, typer.Option("--classic", help="Use the method's textbook settings.")]
AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
Batch = Annotated[
    typer.FileText | None,
    typer.Option(
        metavar="FILE",
        encoding="utf-8-sig",
        help="One JSON value a line in place of the argument (- for standard input).",
    ),
]


def recommend(
    artists: Annotated[list[str] | None, typer.Argument(help="Liked artists.")] = None,
    count: Count = 10,
    method: MethodOption = "blend",
    classic: Classic = False,
    as_json: AsJson = False,
    batch: Batch = None,
) -> None:
    """What a stranger who likes these artists would get."""
    _answer(
        _questions(artists or None, batch, list[str]),
        lambda answers, names: answers.recommend(names, count, method, classic=classic),
        batch=batch is not None,
        as_json=as_json,
    )


def similar(
    artist: Annotated[list[str] | None, typer.Argument(help="The artist's name.")] = None,
    count: Count = 10,
    method: MethodOption = "blend",
    classic: Classic = False,
    as_json: AsJson = False,
    batch: Batch = None,
) -> None:
    """Artists like this one."""
    _answer(
        _questions(_joined(artist), batch, str),
        lambda answers, name: answers.similar(name, count, method, classic=classic),
        batch=batch is not None,
        as_json=as_json,
    )


def ask(
    text: Annotated[list[str] | None, typer.Argument(help="A message in plain words.")] = None,
    as_json: AsJson = False,
    batch: Batch = None,
) -> None:
    """Read and answer one message in plain words, storing nothing."""
    questions = _questions(_joined(text), batch, str)
    _answer(questions, lambda a, each: a.ask(each), batch=batch is not None, as_json=as_json)


def find(
    name: Annotated[list[str] | None, typer.Argument(help="A name as someone typed it.")] = None,
    as_json: AsJson = False,
    batch: Batch = None,
) -> None:
    """Resolve a typed name."""
    questions = _questions(_joined(name), batch, str)
    _answer(questions, lambda a, each: a.find(each), batch=batch is not None, as_json=as_json)


def _joined(words: list[str] | None) -> str | None:
    return " ".join(words) if words else None


def _questions(argument: T | None, batch: typer.FileText | None, kind: type[T]) -> list[T]:
    """The whole batch is checked before any of it is answered."""
    import msgspec

    if batch is None:
        if argument is None:
            raise CallError("Give an argument, or --batch FILE. See --help.")
        return [argument]
    if argument is not None:
        raise CallError("Give an argument or --batch FILE, not both.")
    try:
        lines = list(batch)
    except UnicodeDecodeError:
        raise CallError(f"{batch.name} is not UTF-8 text. Save it as UTF-8.") from None
    questions = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                questions.append(msgspec.json.decode(line, type=kind))
        except msgspec.DecodeError as error:
            example = '"Blur"' if kind is str else '["Blur", "Pulp"]'
            place = f"{batch.name}, line {number}"
            raise CallError(f"{place}: {error}. Write JSON such as {example}.") from None
    return questions


def _answer(
    questions: Sequence[T],
    answer: "Callable[[Answers, T], tuple[Any, str]]",
    *,
    batch: bool,
    as_json: bool,
) -> None:
    from bot.app import open_app
    from bot.cli.answers import Answers

    with open_app() as app:
        answers = Answers(app, strict=not batch)
        for question in questions:
            value, text = answer(answers, question)
            print(json.dumps(value, ensure_ascii=False) if batch or as_json else text, flush=True)
