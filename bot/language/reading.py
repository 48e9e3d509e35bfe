"""What a message in plain words means."""

from typing import Literal

from msgspec import Struct

from engine.names.index import Resolution
from engine.request import Condition

EVERY_PLACE = 0

Intent = Literal[
    "like",  # `artists` are liked, and `avoid_artists` disliked
    "dislike",
    "unlike",
    "similar",  # `artists` are the seeds; `avoid_artists` are left out of this list only
    "recommend",
    "group_recommend",
    "more",  # the last list's next batch, with any further conditions
    "info",
    "mention",  # only names: nothing says what to do with them
    "bridge",  # from the first of `artists` to the second
    "list_likes",
    "undo",
    "help",
    "yes",
    "no",
    "smalltalk",  # `artists` were only spoken of
    "unknown",
]


class Reading(Struct, frozen=True):
    intent: Intent
    artists: tuple[Resolution, ...] = ()
    avoid_artists: tuple[Resolution, ...] = ()
    # Places in the last list, from 1; -1 is the last. They stand for artists, as in
    # "more like the second one" or "I like 1 and 3".
    places: tuple[int, ...] = ()
    avoid_places: tuple[int, ...] = ()  # "not the second one"
    conditions: tuple[Condition, ...] = ()
    count: int | None = None
    refines: bool = False  # adds to the last request, if any: "more upbeat", "only 2010s"
    doubtful: bool = False  # a like, dislike or unlike that should be confirmed first
    presumed: bool = False  # doubtful, but most likely the writer's own wish
    wants_list: bool = False  # a like that also asks for a list: "I love Blur, what else?"
    also: "Reading | None" = None  # a second change, as in "remove Oasis and add Blur"
    ignored: tuple[str, ...] = ()  # parts of a request that were not understood
    courtesy: Literal["greeting", "thanks", "goodbye"] | None = None  # with "smalltalk"

    @property
    def lacks_a_place(self) -> bool:
        """Once places have become artists: whether the last list was too short for them."""
        return bool(
            (self.places and not self.artists) or (self.avoid_places and not self.avoid_artists)
        )
