"""/discover: one artist at a time, in one message that is edited in place."""

from functools import partial

from markupsafe import Markup
from msgspec.structs import replace

from bot.chat.artist_card import card_lines
from bot.chat.context import Query
from bot.chat.list_view import visible_name
from bot.chat.lists import rank
from bot.chat.markup import message
from bot.chat.messages import Message, Reply
from bot.chat.rating import rate_one
from bot.chat.reasons import reason
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import lists as list_words
from bot.english import welcome as words
from storage.ratings import Rating

routes = Routes()


@routes.command("discover", where="private")
def discover(turn: Turn, _argument: str) -> Reply:
    return Reply([_next_artist(turn, None)])


@routes.tap("verdict")
def judge(turn: Turn, since: int, artist_id: int, rating: Rating) -> Reply:
    toast = "" if rating is None else rate_one(turn, artist_id, rating)
    return Reply([replace(_next_artist(turn, since), replaces="message")], toast)


def _next_artist(turn: Turn, since: int | None) -> Message:
    query = Query(count=1)
    picks = rank(turn, query, since).picks
    if not picks:
        empty = not len(turn.model.catalogue)
        return message(list_words.NO_CATALOGUE if empty else list_words.NOTHING_TO_OFFER)
    artist_id = picks[0].artist_id
    at = turn.context.note_shown(query, [artist_id])
    buttons = [
        turn.button(label, "verdict", since or at, artist_id, rating)
        for rating, label in words.VERDICTS.items()
    ]
    why = Markup("<i>{}</i>").format(reason(picks[0], partial(visible_name, turn, query)))
    return message(*card_lines(turn, turn.artists[artist_id]), "", why, buttons=[buttons])
