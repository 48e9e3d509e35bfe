"""Help, and pointers to the private chat."""

from bot.chat.markup import say
from bot.chat.messages import Button, Reply, Unsupported
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import general

routes = Routes()


@routes.command("help")
def show_help(turn: Turn, _argument: str = "") -> Reply:
    return say(general.GROUP_HELP if turn.public else general.HELP)


@routes.content(Unsupported)
def explain_unsupported(_turn: Turn, _content: Unsupported) -> Reply:
    return say(general.UNSUPPORTED)


@routes.command("cancel")
def cancel_question(_turn: Turn, _argument: str) -> Reply:
    """Any command ends the wait for an argument, so this has only to say so."""
    return say(general.CANCELLED)


@routes.tap("cancel")
def cancel(turn: Turn, memo_id: int | None = None) -> Reply:
    if memo_id:
        turn.recall(memo_id, dict, once=True)
    return say(general.CANCELLED, replaces="message")


def private_chat_button(turn: Turn, payload: str = "setup") -> Button:
    link = f"https://t.me/{turn.incoming.bot_name}?start={payload}"
    return Button(general.OPEN_PRIVATE, url=link)


def point_to_private(turn: Turn, command: str) -> Reply:
    button = private_chat_button(turn, command)
    return say(general.PRIVATE_ONLY.format(name=command), buttons=[[button]])
