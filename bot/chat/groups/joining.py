"""/join and /leave. Wherever someone can join, they are told what the group will see."""

from bot.chat.groups.circle import Circle
from bot.chat.guide import private_chat_button
from bot.chat.markup import message, say, shorten
from bot.chat.messages import Message, Reply
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import groups as words

routes = Routes()

NAME_WIDTH = 40


def invitation(turn: Turn, text: str) -> Message:
    join = turn.button(words.JOIN, "join", shared=True)
    return message(text, "", words.WHAT_IS_SEEN, buttons=[[join], [private_chat_button(turn)]])


def ask_for_likes(turn: Turn, text: str) -> Message:
    return message(text, buttons=[[private_chat_button(turn)]])


@routes.command("join", where="group")
def on_join(turn: Turn, _argument: str) -> Reply:
    name = shorten(turn.sender.name, NAME_WIDTH)
    opening = words.JOINED.format(name=name) if _join(turn) else words.ALREADY_JOINED
    if turn.likes:
        return say(opening, "", words.WHAT_IS_SEEN)
    lines = (opening, words.NO_LIKES.format(name=name), "", words.WHAT_IS_SEEN)
    return say(*lines, buttons=[[private_chat_button(turn)]])


@routes.tap("join")
def tap_join(turn: Turn) -> Reply:
    """A toast where that is enough, since a group takes only 20 messages a minute."""
    if not _join(turn):
        return Reply(toast=words.ALREADY_JOINED)
    name = shorten(turn.sender.name, NAME_WIDTH)
    messages = [] if turn.likes else [ask_for_likes(turn, words.NO_LIKES.format(name=name))]
    return Reply(messages, words.JOINED_TOAST)


@routes.command("leave", where="group")
def on_leave(turn: Turn, _argument: str) -> Reply:
    left = turn.store.groups.leave(turn.incoming.chat_id, turn.sender.id)
    return say(words.LEFT if left else words.NOT_JOINED)


def _join(turn: Turn) -> bool:
    name = shorten(turn.sender.name, NAME_WIDTH)
    return turn.store.groups.join(Circle(turn).chat_id, turn.sender.id, name)
