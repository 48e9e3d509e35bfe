"""Ask about unclear names, one at a time, instead of guessing."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.context import DAY, Query
from bot.chat.describing import identify
from bot.chat.markup import message, shorten
from bot.chat.messages import Message, Reply
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import rating as words
from engine.names.fold import fold
from engine.names.index import Resolution

routes = Routes()

MAX_SUGGESTIONS = 4
MAX_NAME = 120
KEPT_PURPOSES = ("like", "dislike")


class Doubt(Struct, frozen=True, omit_defaults=True):
    typed: str
    suggestions: tuple[int, ...]
    purpose: str  # names a handler registered with `routes.choice`
    query: Query = Query()
    then: "tuple[Doubt, ...]" = ()  # others that the handler needs settled before it can act


class Queue(Struct, frozen=True):
    doubts: list[Doubt]


def doubts_about(
    resolutions: Sequence[Resolution], purpose: str, query: Query | None = None
) -> list[Doubt]:
    return [
        Doubt(shorten(each.typed, MAX_NAME), each.suggestions, purpose, query or Query())
        for each in resolutions
        if each.match is None
    ]


def matches(resolutions: Sequence[Resolution]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(each.match for each in resolutions if each.match is not None))


def ask(turn: Turn, doubts: Sequence[Doubt]) -> list[Message]:
    """The question about the first doubt, if there is one. Each answer brings up the next."""
    if not doubts:
        return []
    doubt = doubts[0]
    remedies = doubt.suggestions or doubt.purpose in KEPT_PURPOSES or not turn.settings.offline
    if not remedies:
        unknown = message(words.UNKNOWN_NAME.format(typed=doubt.typed), words.CHECK_SPELLING)
        return [unknown, *ask(turn, doubts[1:])]
    memo = turn.remember(Queue(list(doubts)), DAY)
    suggestions = doubt.suggestions[:MAX_SUGGESTIONS]
    buttons = [[turn.button(identify(turn, each), "choose", memo, each)] for each in suggestions]
    if len(suggestions) == 1:
        turn.context.on_yes = ("choose", memo, suggestions[0])
    if doubt.purpose != "unlike" and not turn.settings.offline:
        buttons.append([turn.button(words.LOOK_UP, "lookup", memo)])
    last_row = [turn.button(words.SKIP, "skip", memo)]
    if doubt.purpose in KEPT_PURPOSES:
        last_row.insert(0, turn.button(words.KEEP_AS_TYPED, "keep", memo))
    if len(doubts) > 1:
        last_row.append(turn.button(words.SKIP_ALL, "cancel", memo))
    question = words.DID_YOU_MEAN if suggestions else words.UNKNOWN_NAME
    waiting = words.MORE_TO_ASK.format(count=len(doubts) - 1) if len(doubts) > 1 else None
    return [message(question.format(typed=doubt.typed), waiting, buttons=[*buttons, last_row])]


@routes.tap("choose")
def settle(turn: Turn, memo_id: int, artist_id: int) -> Reply:
    """Do with this artist what the unclear name was meant for."""
    turn.artists[artist_id]  # a stale button must not use up the question
    doubt, *rest = turn.recall(memo_id, Queue, once=True).doubts
    reply: Reply = turn.routes.choices[doubt.purpose](turn, artist_id, doubt)
    first, *others = reply.messages
    return replace(reply, messages=[replace(first, replaces="message"), *others, *ask(turn, rest)])


@routes.tap("keep")
def keep_as_typed(turn: Turn, memo_id: int) -> Reply:
    typed = turn.recall(memo_id, Queue).doubts[0].typed
    own = {fold(each.name): each.id for each in turn.store.artists.typed_names(turn.sender.id)}
    artist_id = own.get(fold(typed)) or turn.store.artists.keep_as_typed(turn.sender.id, typed)
    turn.artists.refresh()
    return settle(turn, memo_id, artist_id)


@routes.tap("skip")
def skip(turn: Turn, memo_id: int) -> Reply:
    doubt, *rest = turn.recall(memo_id, Queue, once=True).doubts
    first, *others = ask(turn, rest) or [message(words.SKIPPED.format(typed=doubt.typed))]
    return Reply([replace(first, replaces="message"), *others])
