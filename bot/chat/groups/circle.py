"""The members who joined a group, and the lists that are made for them."""

from functools import cached_property

import msgspec
from msgspec.structs import replace

from bot.chat.context import Context, Query
from bot.chat.messages import Tap
from bot.chat.refusals import StaleError
from bot.chat.turn import Turn
from engine.groups import GroupRanking, has_taste, recommend_group
from engine.request import Request
from storage.groups import Joined


def in_group(turn: Turn) -> bool:
    """A message shared inline is public too, but has no chat of its own."""
    return turn.public and turn.incoming.chat_id != turn.sender.id


class Circle:
    """One group, for the length of a turn."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._groups = turn, turn.store.groups
        self.chat_id = turn.incoming.chat_id
        # Buttons outlive the bot's removal and a chat's old id, and must not bring either back.
        if not isinstance(turn.incoming.content, Tap):
            self._groups.add(self.chat_id)
        stored = self._groups.hold(self.chat_id)
        if stored is None:
            raise StaleError
        self._history = msgspec.json.decode(stored, type=Context)

    @cached_property
    def members(self) -> dict[int, Joined]:
        return self._groups.members(self.chat_id)

    @cached_property
    def heard(self) -> dict[int, Joined]:
        """The members whose likes tell something."""
        model, wish = self._turn.model, self.wish()
        return {i: each for i, each in self.members.items() if has_taste(model, each.taste, wish)}

    def wish(self, query: Query | None = None) -> Request:
        """Nothing of the sender's own goes into it, since they may not have joined."""
        query = query or Query()
        return Request(
            seeds=query.seeds,
            exclude=query.avoid,
            conditions=query.conditions,
            count=query.count,
            newcomers=[each for each in self._turn.artists.recent.values() if each.genres],
        )

    def rank(self, query: Query, since: int | None = None) -> GroupRanking:
        """What the group was shown rests, whoever asked for it, unless the list would not fill."""
        model, wish = self._turn.model, self.wish(query)
        tastes = [each.taste for each in self.members.values()]
        seen, resting = self._history.left_out(query, since)
        ranking = recommend_group(model, tastes, replace(wish, exclude=seen | resting))
        if resting and len(ranking.picks) < query.count:
            return recommend_group(model, tastes, replace(wish, exclude=seen))
        return ranking

    def note_shown(self, query: Query, ranking: GroupRanking) -> int:
        """Remember a list and whom it served. Returns its time, as `Context.note_shown` does."""
        at = self._history.note_shown(query, [pick.artist_id for pick in ranking.picks])
        user_ids = list(self.members)
        owed = {user_ids[place]: due for place, due in ranking.owed.items()}
        self._groups.note_list(self.chat_id, msgspec.json.encode(self._history).decode(), owed)
        return at
