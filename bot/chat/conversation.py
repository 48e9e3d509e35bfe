"""The conversation's front door: check an Incoming, and pass it to its handler."""

import re
from difflib import get_close_matches

from bot.chat import (
    artist_card,
    bridges,
    discover,
    doubts,
    guide,
    inline,
    likes_page,
    lineups,
    lists,
    lookup,
    onboarding,
    plain_words,
    preferences,
    privacy,
    rating,
    rating_commands,
    taste_map,
    why,
)
from bot.chat.buttons import Signer
from bot.chat.context import now_ms
from bot.chat.groups import events, joining, tastes, votes
from bot.chat.guide import point_to_private
from bot.chat.imports import export, preview, sources
from bot.chat.markup import say, shorten
from bot.chat.messages import Incoming, Person, Reply, Tap, Text
from bot.chat.refusals import RefusalError
from bot.chat.routes import Routes
from bot.chat.scripts import LATIN, script_of
from bot.chat.turn import Outcome, Turn
from bot.english import general
from bot.library.models import Models
from bot.settings import Settings
from storage.store import Store

MAX_TEXT = 10_000
ANSWER_MS = 15 * 60 * 1000  # how long a command waits for its argument

FEATURES = (
    artist_card,
    bridges,
    discover,
    doubts,
    guide,
    inline,
    likes_page,
    lineups,
    lists,
    lookup,
    onboarding,
    plain_words,
    preferences,
    privacy,
    rating,
    rating_commands,
    taste_map,
    why,
    events,
    joining,
    tastes,
    votes,
    export,
    preview,
    sources,
)
_COMMAND = re.compile(r"/([^\W\d]\w*)[\s:,]*(.*)", re.DOTALL)


class Conversation:
    def __init__(self, settings: Settings, models: Models, secret: str) -> None:
        self._settings = settings
        self._models = models
        self._signer = Signer(secret)
        self._routes = Routes(feature.routes for feature in FEATURES)

    def handle(self, store: Store, incoming: Incoming) -> Outcome:
        """Answer one Incoming inside the caller's transaction."""
        if incoming.sender is None and isinstance(incoming.content, Text):
            return say(general.ANONYMOUS)
        sender = incoming.sender or Person(incoming.chat_id)
        served = self._models.served
        turn = Turn(incoming, sender, store, served, self._settings, self._signer, self._routes)
        return turn.play(_dispatch)

    @property
    def commands(self) -> frozenset[str]:
        """Every command that has a handler, on the menu or not."""
        return frozenset(self._routes.commands)

    def menu(self, public: bool) -> list[tuple[str, str]]:
        """The commands for Telegram's menu, with their descriptions."""
        commands, elsewhere = self._routes.commands, "private" if public else "group"
        return [
            (name, description)
            for name, description in general.MENU.items()
            if name in commands and commands[name].where != elsewhere
        ]


def _dispatch(turn: Turn) -> Outcome:
    content = turn.incoming.content
    if isinstance(content, Text):
        return _on_text(turn, content.text.strip())
    if isinstance(content, Tap):
        return _on_tap(turn, content.data)
    handler = turn.routes.contents.get(type(content))
    return handler(turn, content) if handler else Reply()


def _on_tap(turn: Turn, data: str) -> Outcome:
    action, arguments = turn.signer.decode(data, turn.sender.id) or ("", [])
    if action not in turn.routes.taps or turn.incoming.sender is None:
        raise RefusalError(general.FOREIGN_BUTTON if turn.public else general.STALE_BUTTON)
    turn.context.asking, turn.context.on_yes, turn.context.topic = "", (), None
    outcome: Outcome = turn.routes.taps[action](turn, *arguments)
    return outcome


def _on_text(turn: Turn, text: str) -> Outcome:
    if len(text) > MAX_TEXT:
        raise RefusalError(general.TOO_LONG.format(limit=MAX_TEXT))
    text = text.encode(errors="replace").decode().replace("\0", "")
    context = turn.context
    asking = context.asking if now_ms() - context.asked_at < ANSWER_MS else ""
    on_yes, turn.topic = context.on_yes, context.topic
    context.asking, context.asked_at, context.on_yes, context.topic = "", 0, (), None
    command = _COMMAND.fullmatch(text)
    if not command or command[2]:
        context.habit = context.habit.after_typing(script := script_of(text))
        if script != LATIN:
            turn.script = script
    if command:
        return _on_command(turn, command[1].lower(), command[2])
    if asking and text.casefold().strip(".!") in general.CANCEL_WORDS:
        return say(general.CANCELLED)
    if asking:
        return _on_command(turn, asking, text)
    for name, phrase in general.COMMAND_PHRASES.items():
        if phrase.fullmatch(text.rstrip(".!? ")):
            return _on_command(turn, name, "")
    return plain_words.answer(turn, text, on_yes)


def _on_command(turn: Turn, name: str, argument: str) -> Outcome:
    command = turn.routes.commands.get(name)
    if command is None:
        usable = [known for known in turn.routes.commands if _works_here(turn, known)]
        near = get_close_matches(name[:40], usable, 1)
        advice = general.NEAR_COMMAND.format(name=near[0]) if near else general.SEE_HELP
        return say(general.UNKNOWN_COMMAND.format(name=shorten(name, 40), advice=advice))
    if command.where == "private" and turn.public:
        return point_to_private(turn, name)
    if command.where == "group" and not turn.public:
        return say(general.GROUP_ONLY.format(name=name))
    if command.question and not argument:
        turn.context.asking, turn.context.asked_at = name, now_ms()
        return say(command.question, asks=True)
    outcome: Outcome = command.handler(turn, argument)
    return outcome


def _works_here(turn: Turn, name: str) -> bool:
    return turn.routes.commands[name].where != ("private" if turn.public else "group")
