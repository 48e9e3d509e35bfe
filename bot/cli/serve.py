"""Commands that hold the conversation: on Telegram, or in the terminal."""

import re
from typing import Annotated

import typer

from bot.errors import CallError

TOKEN_HINT = "For Telegram, get a token from @BotFather and set TELEGRAM_BOT_TOKEN."


def default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        from bot.settings import load_settings

        if load_settings().token:
            run()
        else:
            typer.echo(f"No token is set, so this is a terminal chat. {TOKEN_HINT}", err=True)
            chat()


def run(
    webhook: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Have Telegram post updates here, instead of polling."),
    ] = None,
) -> None:
    """Serve Telegram."""
    from bot.app import open_app
    from bot.settings import load_settings
    from bot.telegram.service import serve

    settings = load_settings()
    if not settings.token:
        raise CallError(f"No token is set. {TOKEN_HINT}")
    if webhook is not None and not re.fullmatch(r"https?://[^\s/]+\S*", webhook):
        raise CallError("--webhook takes the bot's public address, such as https://example.org/bot")
    with open_app(settings) as app:
        serve(app, webhook)


def chat() -> None:
    """Hold the same conversation in the terminal. Also reads piped lines."""
    from bot.app import open_app
    from bot.library.upkeep import upkeep
    from bot.terminal import Terminal

    with open_app() as app:
        app.models.open()
        with upkeep(app.settings, app.models):
            Terminal(app).run()
