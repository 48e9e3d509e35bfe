"""Everything that a handler needs in order to answer one message."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

import msgspec

from bot.chat.buttons import Argument, Signer
from bot.chat.context import Context
from bot.chat.directory import Directory
from bot.chat.markup import plain, say, shorten
from bot.chat.messages import Button, Errand, Incoming, Person, Reply, Tap
from bot.chat.refusals import RefusalError, StaleError
from bot.chat.routes import Routes
from bot.chat.scripts import readable_name, script_of_language
from bot.library.models import Served
from bot.settings import Settings
from data.errors import DataError
from engine.artist import Artist
from engine.model import Model
from engine.request import Request
from storage.store import Store
from storage.users import Preferences

T = TypeVar("T")
Outcome = Reply | Errand

LABEL_WIDTH = 56


@dataclass
class Turn:
    incoming: Incoming
    sender: Person
    store: Store
    served: Served
    settings: Settings
    signer: Signer
    routes: Routes
    topic: int | None = None  # the artist for whom a pronoun in this message may stand

    @property
    def model(self) -> Model:
        return self.served.model

    @property
    def public(self) -> bool:
        return self.incoming.public

    @cached_property
    def artists(self) -> Directory:
        return Directory(self.store, self.served, self.sender.id)

    @cached_property
    def ratings(self) -> dict[int, bool]:
        """Whether the sender likes each rated artist, oldest first."""
        return self.store.ratings.of(self.sender.id)

    @property
    def likes(self) -> list[int]:
        return [artist for artist, liked in self.ratings.items() if liked]

    @property
    def dislikes(self) -> list[int]:
        return [artist for artist, liked in self.ratings.items() if not liked]

    @cached_property
    def preferences(self) -> Preferences:
        return self.store.users.preferences(self.sender.id)

    @cached_property
    def context(self) -> Context:
        """Changes to it are stored when the turn ends."""
        return msgspec.json.decode(self._stored_context, type=Context)

    @cached_property
    def _stored_context(self) -> str:
        return self.store.conversations.context(self.sender.id, self.incoming.chat_id) or "{}"

    @cached_property
    def script(self) -> str:
        return self.context.habit.settled or script_of_language(self.sender.language)

    def request(self, seeds: Collection[int] = (), **details: Any) -> Request:
        """A request to the engine on the sender's behalf."""
        recent = self.artists.recent.values()
        newcomers = [each for each in recent if each.id in self.ratings or each.id in seeds]
        return Request(
            likes=self.likes,
            dislikes=self.dislikes,
            seeds=tuple(seeds),
            adventure=self.preferences.adventure,
            user_id=self.sender.id,
            newcomers=[each for each in newcomers if each.genres or each.country],
            **details,
        )

    def name(self, artist: Artist | int) -> str:
        """An artist's name as plain text, in a script that the sender reads."""
        known = artist if isinstance(artist, Artist) else self.artists[artist]
        return shorten(readable_name(known, self.script))

    def button(self, label: str, action: str, *arguments: Argument, shared: bool = False) -> Button:
        """A button for the sender alone or, if `shared`, for whoever taps it."""
        data = self.signer.encode(action, arguments, None if shared else self.sender.id)
        return Button(shorten(label, LABEL_WIDTH), data)

    def remember(self, content: msgspec.Struct, seconds: float) -> int:
        """Store what a button will need, and return the memo's id."""
        stored = msgspec.json.encode(content).decode()
        chat_id = self.incoming.chat_id
        return self.store.conversations.add_memo(self.sender.id, chat_id, stored, seconds)

    def recall(self, memo_id: int, kind: type[T], *, once: bool = False) -> T:
        """With `once` the memo is used up, so that a second tap does nothing."""
        content = self.peek(memo_id, kind)
        if content is None:
            raise StaleError
        if once:
            self.store.conversations.drop_memo(memo_id)
        return content

    def peek(self, memo_id: int | None, kind: type[T]) -> T | None:
        stored = self.store.conversations.memo(memo_id) if memo_id else None
        return msgspec.json.decode(stored, type=kind) if stored else None

    def errand(self, work: Callable[[], T], finish: Callable[["Turn", T], Reply]) -> Errand:
        """Do `work` outside any transaction, then `finish` in a fresh turn.

        `work` must not touch this turn's store. If it raises DataError, that is the answer.
        """

        def run() -> Callable[[Store], Reply]:
            try:
                result = work()
            except DataError as error:
                failure = say(str(error))
                return lambda _store: failure
            return lambda store: replace(self, store=store).play(lambda t: finish(t, result))

        return Errand(run)

    def play(self, handler: Callable[["Turn"], T]) -> T | Reply:
        """Run a handler, and store the context that it leaves."""
        outcome: T | Reply
        try:
            outcome = handler(self)
        except RefusalError as refusal:
            tapped = isinstance(self.incoming.content, Tap)
            outcome = Reply(toast=plain(refusal.text)) if tapped else say(refusal.text)
        if "context" in self.__dict__:
            state = msgspec.json.encode(self.context).decode()
            if state != self._stored_context:
                self.store.conversations.set_context(self.sender.id, self.incoming.chat_id, state)
        return outcome
