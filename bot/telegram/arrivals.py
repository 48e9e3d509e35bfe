"""An update, reduced to what the conversation needs and where its answer goes."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

import msgspec
from msgspec import Struct

from bot.chat.messages import (
    Document,
    GroupEvent,
    Incoming,
    InlineQuery,
    Person,
    Tap,
    Text,
    Unsupported,
)


class Upload(Struct, frozen=True):
    """A `Document` in a form that can be stored."""

    name: str
    size: int
    file_id: str


Content = Text | Tap | Upload | Unsupported | InlineQuery | GroupEvent
_KINDS = {kind.__name__: kind for kind in get_args(Content)}


class Route(Struct, frozen=True, omit_defaults=True):
    chat_id: int
    topic_id: int | None = None
    quoted_id: int | None = None  # in a group, the message being answered
    query_id: str | None = None  # of a tap or an inline query
    tapped_id: int | None = None
    tapped_inline_id: str | None = None  # a message shared inline has no chat that we know

    @property
    def is_group(self) -> bool:
        return self.chat_id < 0


class Arrival(Struct, frozen=True):
    sender: Person | None
    route: Route
    content: Content

    def encode(self) -> bytes:
        kind = type(self.content).__name__
        return msgspec.msgpack.encode((self.sender, self.route, kind, self.content))

    @staticmethod
    def decode(stored: bytes) -> "Arrival":
        sender, route, kind, fields = _STORED.decode(stored)
        return Arrival(sender, route, msgspec.convert(fields, _KINDS[kind]))

    def incoming(self, bot_name: str, download: Callable[[str], bytes]) -> Incoming:
        given, route = self.content, self.route
        content = (
            Document(given.name, given.size, partial(download, given.file_id))
            if isinstance(given, Upload)
            else given
        )
        public = route.is_group or route.tapped_inline_id is not None
        return Incoming(self.sender, route.chat_id, content, public, bot_name)


_STORED = msgspec.msgpack.Decoder(tuple[Person | None, Route, str, dict[str, Any]])
