"""/bridge: a chain of artists from one to another."""

import re
from collections.abc import Sequence

from markupsafe import Markup
from msgspec.structs import replace

from bot.chat.context import Query
from bot.chat.describing import headline
from bot.chat.doubts import Doubt, ask, doubts_about
from bot.chat.markup import say
from bot.chat.messages import Reply
from bot.chat.reasons import reason
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import explore as words
from engine.bridge import bridge
from engine.names.index import Resolution
from engine.request import Pick

routes = Routes()

UNSETTLED = 0  # stands for an end that is still being asked about; ids start at 1
MAX_CUTS = 6
_STEP = Markup("↓ <i>{reason}</i>\n{headline}")


@routes.command("bridge", question=words.BRIDGE_QUESTION)
def on_bridge(turn: Turn, argument: str) -> Reply:
    """Names may hold "to" themselves, so each place to cut is tried."""
    texts = dict.fromkeys([argument, re.sub(words.BRIDGE_FROM, "", argument)])
    readings = [
        [turn.artists.resolve(text[: cut.start()]), turn.artists.resolve(text[cut.end() :])]
        for text in texts
        for cut in list(re.finditer(words.BRIDGE_TO, text))[:MAX_CUTS]
    ] or [turn.artists.split(argument)]
    return connect(turn, max(readings, key=_clarity))


def connect(turn: Turn, ends: Sequence[Resolution]) -> Reply:
    if len(ends) != 2 or not all(end.match or end.typed.strip() for end in ends):
        return say(words.BRIDGE_USAGE)
    query = Query(seeds=tuple(end.match or UNSETTLED for end in ends))
    if doubts := doubts_about(ends, "bridge", query):
        return Reply(ask(turn, [replace(doubts[0], then=tuple(doubts[1:]))]))
    start, goal = query.seeds
    if start == goal:
        return say(words.BRIDGE_USAGE)
    request = turn.request(query.seeds)
    # In a group, a detour would give away whom the asker has rated.
    steps = bridge(turn.model, replace(request, likes=(), dislikes=()) if turn.public else request)
    names = {"start": turn.name(start), "goal": turn.name(goal)}
    if steps is None:
        return say(words.NO_BRIDGE.format(**names))
    lines = [
        _STEP.format(
            reason=_why(turn, step),
            headline=headline(turn, turn.artists[step.artist_id]),
        )
        for step in steps
    ]
    return say(words.BRIDGE_TITLE.format(**names), "", headline(turn, turn.artists[start]), *lines)


@routes.choice("bridge")
def choose_end(turn: Turn, artist_id: int, doubt: Doubt) -> Reply:
    unclear = iter(
        [Resolution("", artist_id), *(Resolution(d.typed, None, d.suggestions) for d in doubt.then)]
    )
    return connect(turn, [Resolution("", e) if e else next(unclear) for e in doubt.query.seeds])


def _why(turn: Turn, step: Pick) -> str:
    if step.shared_genres:
        template = words.KIN_STEP if step.kin else words.GENRE_STEP
        return template.format(genre=step.shared_genres[0])
    return reason(step, turn.name) if step.shares else words.LOOSE_STEP


def _clarity(ends: Sequence[Resolution]) -> int:
    return sum(3 if end.match else bool(end.suggestions) for end in ends)
