"""Commands that hold the conversation: on Telegram, or in the terminal."""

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


def run() -> None:
    """Serve Telegram."""
    raise CallError(f"No token is set. {TOKEN_HINT}")


def chat() -> None:
    """Hold the same conversation in the terminal. Also reads piped lines."""
    from bot.app import open_app
    from bot.library.upkeep import upkeep
    from bot.terminal import Terminal

    with open_app() as app:
        terminal = Terminal(app)
        with upkeep(app.settings, app.models):
            terminal.run()
