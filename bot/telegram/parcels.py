"""Turn a reply into parcels: plain data, each of which one call to Telegram delivers."""

import html
import time
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.chat.messages import Card, InlineQuery, Message, Reply, Tap
from bot.telegram.arrivals import Arrival, Route
from bot.telegram.splitting import CAPTION_LIMIT, TEXT_LIMIT, shorten, split
from storage.outbox import Debt

TOAST_LIMIT = 200
CARDS_LIMIT = 50


class Parcel(Struct, frozen=True, tag=True, kw_only=True):
    packed_at: float = msgspec.field(default_factory=time.time)


class Post(Parcel, frozen=True):
    route: Route
    message: Message


class TapAnswer(Parcel, frozen=True):
    query_id: str
    toast: str


class InlineAnswer(Parcel, frozen=True):
    query_id: str
    cards: Sequence[Card]
    personal: bool


AnyParcel = Post | TapAnswer | InlineAnswer
unpack = msgspec.msgpack.Decoder(AnyParcel).decode


def pack(arrival: Arrival, reply: Reply) -> list[Debt]:
    return [_debt(arrival, parcel) for parcel in _parcels(arrival, reply)]


def notice(arrival: Arrival, text: str) -> Reply:
    """The transport's own words, as the whole answer to an update."""
    if isinstance(arrival.content, Tap):
        return Reply(toast=text)
    return Reply([Message(html.escape(text, quote=False))])


def pack_aside(arrival: Arrival, text: str) -> list[Debt]:
    """The transport's own words, besides the answer that an update will get."""
    return [_debt(arrival, Post(arrival.route, Message(html.escape(text, quote=False))))]


def _parcels(arrival: Arrival, reply: Reply) -> Iterator[AnyParcel]:
    route = arrival.route
    if route.query_id and isinstance(arrival.content, InlineQuery):
        cards = [_fitted(card) for card in reply.cards[:CARDS_LIMIT]]
        yield InlineAnswer(route.query_id, cards, reply.personal_cards)
        return
    if route.query_id:
        yield TapAnswer(route.query_id, shorten(reply.toast, TOAST_LIMIT))
    for message in reply.messages:
        for part in _parts(_suited(arrival, message)):
            yield Post(route, part)


def _fitted(card: Card) -> Card:
    return replace(card, message=replace(card.message, text=split(card.message.text)[0]))


def _suited(arrival: Arrival, message: Message) -> Message:
    """Keep `asks` only where it forces a reply, and `replaces` only where an edit can work."""
    route, sender = arrival.route, arrival.sender
    forces_reply = message.asks and route.is_group and not message.buttons
    tapped = route.tapped_id or route.tapped_inline_id
    editable = tapped and not forces_reply and not message.attachment
    text = message.text
    if forces_reply and sender and not route.quoted_id:
        # With no message of theirs to quote, only a mention singles the asker out.
        name = html.escape(sender.name, quote=False)
        text = f'<a href="tg://user?id={sender.id}">{name}</a>: {text}'
    replaces = message.replaces if editable else None
    return replace(message, text=text, asks=forces_reply, replaces=replaces)


def _parts(message: Message) -> list[Message]:
    if message.replaces == "buttons":
        return [message]
    texts = split(message.text, CAPTION_LIMIT if message.attachment else TEXT_LIMIT)
    parts = [Message(text) for text in texts or ([""] if message.attachment else [])]
    if parts:
        parts[0] = replace(parts[0], attachment=message.attachment, replaces=message.replaces)
        parts[-1] = replace(parts[-1], buttons=message.buttons, asks=message.asks)
    return parts


def _debt(arrival: Arrival, parcel: AnyParcel) -> Debt:
    content, route = msgspec.msgpack.encode(parcel), arrival.route
    if not isinstance(parcel, Post):
        return Debt(None, content)
    if not route.is_group:
        return Debt(route.chat_id, content)
    replaces = parcel.message.replaces
    # Edits stay in order whoever asked, and a live tally skips to its newest state.
    asker = arrival.sender.id if arrival.sender and not replaces else route.chat_id
    return Debt(route.chat_id, content, asker, route.tapped_id if replaces == "message" else None)
