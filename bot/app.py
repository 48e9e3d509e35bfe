"""The one place that wires the parts together."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from bot.chat.messages import Errand, Incoming, Reply
from bot.library.models import Models
from bot.settings import Settings, load_settings
from storage.database import Database

if TYPE_CHECKING:
    from bot.chat.conversation import Conversation


class App:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.models = Models(database, starter=settings.starter)

    @cached_property
    def conversation(self) -> "Conversation":
        """Opens the model too, so that no build has to start inside a user's transaction."""
        from bot.chat.conversation import Conversation

        self.models.open(verify=True)
        with self.database.reading() as store:
            secret = store.meta.get("button_secret")
        assert secret, "the first migration stores it"
        return Conversation(self.settings, self.models, secret)

    def answer(self, incoming: Incoming) -> Reply:
        """One whole turn, for a transport that needs no inbox."""
        conversation = self.conversation
        with self.database.transaction() as store:
            outcome = conversation.handle(store, incoming)
        if not isinstance(outcome, Errand):
            return outcome
        finish = outcome.run()
        with self.database.transaction() as store:
            return finish(store)


@contextmanager
def open_app(settings: Settings | None = None, *, prepare: bool = True) -> Iterator[App]:
    """Without `prepare` the database is not touched yet, so it may be missing or damaged."""
    settings = settings or load_settings()
    settings.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(Database(settings.database_url, settings.folder)) as database:
        if prepare:
            database.prepare()
        yield App(settings, database)
