"""Who may use a private bot."""

import re

from bot.chat.messages import BotAdded, ChatMoved, GroupEvent
from bot.telegram.arrivals import Arrival
from storage.database import Database


class AllowList:
    """With no id listed, everyone may. A listed group stays allowed as a supergroup."""

    def __init__(self, database: Database, listed: str) -> None:
        self._database = database
        self._listed = {int(each) for each in re.findall(r"-?\d+", listed)}

    def lets_in(self, arrival: Arrival) -> bool:
        """May block on the database."""
        content, sender, chat_id = arrival.content, arrival.sender, arrival.route.chat_id
        if isinstance(content, ChatMoved) and content.old_id in self._listed:
            with self._database.transaction() as store:
                store.meta.set(_origin_key(content.new_id), str(content.old_id))
        if not self._listed or chat_id in self._listed or (sender and sender.id in self._listed):
            return True
        if isinstance(content, GroupEvent) and not isinstance(content, BotAdded):
            return True  # it only tidies up
        with self._database.reading() as store:
            return int(store.meta.get(_origin_key(chat_id)) or 0) in self._listed


def _origin_key(chat_id: int) -> str:
    return f"origin of {chat_id}"
