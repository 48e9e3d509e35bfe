"""/privacy and /forget."""

from msgspec import Struct

from bot.chat.markup import say
from bot.chat.messages import Reply
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import account as words
from bot.english import general

routes = Routes()

CONFIRM_SECONDS = 3600


class Warned(Struct):
    """Lets the confirming button work once, and not for long."""


@routes.command("privacy")
def show_privacy(_turn: Turn, _argument: str) -> Reply:
    return say(words.PRIVACY)


@routes.command("forget", where="private")
def offer_to_forget(turn: Turn, argument: str) -> Reply:
    if argument:
        return say(words.FORGET_TAKES_NO_NAME)
    memo_id = turn.remember(Warned(), CONFIRM_SECONDS)
    yes = turn.button(words.FORGET_ME, "forget", memo_id)
    question = words.FORGET_QUESTION.format(likes=len(turn.likes), dislikes=len(turn.dislikes))
    return say(question, buttons=[[yes, turn.button(general.CANCEL, "cancel", memo_id)]])


@routes.tap("forget")
def forget(turn: Turn, memo_id: int) -> Reply:
    turn.recall(memo_id, Warned)
    turn.store.users.forget(turn.sender.id)
    del turn.context  # or the end of the turn would store it again
    return say(words.FORGOTTEN, replaces="message")
