"""Every table's store, over one transaction. Stores take and return plain values."""

from sqlalchemy import Connection

from storage.artists import ArtistStore
from storage.backlog import BacklogStore
from storage.ballots import BallotStore
from storage.conversations import ConversationStore
from storage.datasets import ArrayStore, DatasetStore
from storage.groups import GroupStore
from storage.inbox import InboxStore
from storage.meta import MetaStore
from storage.outbox import OutboxStore
from storage.ratings import RatingStore
from storage.users import UserStore


class Store:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.arrays = ArrayStore(connection)
        self.artists = ArtistStore(connection)
        self.backlog = BacklogStore(connection)
        self.ballots = BallotStore(connection)
        self.conversations = ConversationStore(connection)
        self.datasets = DatasetStore(connection)
        self.groups = GroupStore(connection)
        self.inbox = InboxStore(connection)
        self.meta = MetaStore(connection)
        self.outbox = OutboxStore(connection)
        self.ratings = RatingStore(connection)
        self.users = UserStore(connection)
