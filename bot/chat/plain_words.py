"""Answer a message in plain words."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.chat import lists
from bot.chat.artist_card import show_cards
from bot.chat.bridges import connect
from bot.chat.buttons import Argument
from bot.chat.context import DAY
from bot.chat.describing import names
from bot.chat.doubts import matches
from bot.chat.guide import point_to_private, show_help
from bot.chat.likes_page import show_likes
from bot.chat.markup import say
from bot.chat.messages import Reply
from bot.chat.queries import to_query
from bot.chat.rating import check_name_count, rate_names, undo_last
from bot.chat.routes import Routes
from bot.chat.scripts import LATIN
from bot.chat.turn import Outcome, Turn
from bot.english import general
from bot.english import lists as list_words
from bot.english import rating as words
from bot.language.reading import Reading
from engine.names.index import Resolution

routes = Routes()


class Proposal(Struct, frozen=True):
    """Ratings that wait for a yes."""

    named: dict[str, Sequence[Resolution]]


@routes.command("ask", question=general.ASK_QUESTION)
def answer(turn: Turn, text: str, on_yes: tuple[Argument, ...] = ()) -> Outcome:
    reading = lists.read_for(turn, text)
    check_name_count(len(reading.artists) + len(reading.avoid_artists))
    if on_yes and reading.intent == "yes":
        action, *arguments = on_yes
        outcome: Outcome = turn.routes.taps[str(action)](turn, *arguments)
        return outcome
    if on_yes and reading.intent == "no":
        return say(general.CANCELLED)
    if reading.lacks_a_place:
        return say(list_words.NO_SUCH_PLACE)
    if reading.intent == "recommend" and list_words.FOR_ME.search(text):
        return lists.answer(turn, reading, group=False)
    return _ANSWERS.get(reading.intent, _chat)(turn, reading)


def _rate(turn: Turn, reading: Reading) -> Reply:
    named = _changes(reading)
    # In a group, the question would itself give the like away.
    overturns = not turn.public and any(map(turn.ratings.get, matches(named.get("dislike", ()))))
    if (reading.doubtful or overturns) and any(map(matches, named.values())):
        return _propose(turn, named)
    reply = rate_names(turn, named)
    if not reading.wants_list:
        return reply
    # "I love Blur, what else?" is about Blur, however many other likes there are.
    has_others = turn.public or not set(turn.likes) <= set(matches(reading.artists))
    seeds = reading.artists if reading.intent == "like" and has_others else ()
    wish = replace(reading, artists=seeds, avoid_artists=())
    first, *questions = reply.messages
    shown = lists.show(turn, to_query(wish), notes=lists.notes_on(wish))
    return replace(reply, messages=[first, shown, *questions])


def _changes(reading: Reading) -> dict[str, Sequence[Resolution]]:
    named: dict[str, Sequence[Resolution]] = {reading.intent: reading.artists}
    if reading.intent == "like":
        named["dislike"] = reading.avoid_artists
    return named | (_changes(reading.also) if reading.also else {})


def _propose(turn: Turn, named: dict[str, Sequence[Resolution]]) -> Reply:
    memo_id = turn.remember(Proposal(named), DAY)
    turn.context.on_yes = ("confirm", memo_id)
    questions = [
        words.PROPOSALS[purpose].format(names=names(turn, found))
        for purpose, resolutions in named.items()
        if (found := matches(resolutions))
    ]
    unclear = sum(each.match is None for resolutions in named.values() for each in resolutions)
    yes, no = (
        turn.button(general.YES, "confirm", memo_id),
        turn.button(general.NO, "cancel", memo_id),
    )
    return say(
        *([words.PUBLIC_PROPOSAL] if turn.public else questions),
        words.THEN_UNCLEAR.format(count=unclear) if unclear else None,
        buttons=[[yes, no]],
    )


@routes.tap("confirm")
def confirm(turn: Turn, memo_id: int) -> Reply:
    reply = rate_names(turn, turn.recall(memo_id, Proposal, once=True).named)
    first, *others = reply.messages
    return Reply([replace(first, replaces="message"), *others])


def _mention(turn: Turn, reading: Reading) -> Reply:
    """One bare name gets its card. Several are a pasted list, added after one tap."""
    if len(reading.artists) > 1 and matches(reading.artists):
        return _propose(turn, {"like": reading.artists})
    return _inform(turn, reading)


def _inform(turn: Turn, reading: Reading) -> Reply:
    return show_cards(turn, reading.artists) if reading.artists else say(general.NOT_UNDERSTOOD)


def _chat(turn: Turn, reading: Reading) -> Reply:
    if reading.artists:
        return show_cards(turn, reading.artists)
    if reading.courtesy:
        return say(general.COURTESIES[reading.courtesy])
    if reading.intent in ("yes", "no"):
        return say(general.NO_QUESTION)
    if reading.intent == "unknown":
        return say(general.NOT_UNDERSTOOD, general.ENGLISH_ONLY if turn.script != LATIN else None)
    return say(general.SMALLTALK)


def _list_likes(turn: Turn, _reading: Reading) -> Reply:
    return point_to_private(turn, "likes") if turn.public else show_likes(turn)


_ANSWERS: dict[str, Callable[[Turn, Reading], Outcome]] = {
    "like": _rate,
    "dislike": _rate,
    "unlike": _rate,
    "similar": lists.answer,
    "recommend": lists.answer,
    "group_recommend": lists.answer,
    "more": lists.answer,
    "info": _inform,
    "mention": _mention,
    "bridge": lambda turn, reading: connect(turn, reading.artists),
    "list_likes": _list_likes,
    "undo": lambda turn, _reading: undo_last(turn),
    "help": lambda turn, _reading: show_help(turn),
}
