"""What a transport hands to the conversation, and what it gets back."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from storage.store import Store


class Person(Struct, frozen=True):
    id: int
    name: str = ""
    language: str = ""  # an IETF tag such as "ru", where the transport knows it


class Text(Struct, frozen=True):
    """A message meant for the bot, less any "@bot" in it. Commands start with "/"."""

    text: str
    replied_to: Person | None = None  # the author of the message it answers, if not a bot


class Tap(Struct, frozen=True):
    data: str


class Document(Struct, frozen=True):
    name: str
    size: int
    read: Callable[[], bytes]  # may block, so call it only in an Errand; raises DataError


class Unsupported(Struct, frozen=True):
    """A sticker, photo, voice message or the like, in a private chat."""


class InlineQuery(Struct, frozen=True):
    text: str


class BotAdded(Struct, frozen=True):
    """May arrive more than once."""


class BotRemoved(Struct, frozen=True):
    """The bot left the group, or was removed from it."""


class MemberLeft(Struct, frozen=True):
    user_id: int


class ChatMoved(Struct, frozen=True):
    """A group became a supergroup. May arrive more than once."""

    old_id: int
    new_id: int


GroupEvent = BotAdded | BotRemoved | MemberLeft | ChatMoved


class Incoming(Struct, frozen=True):
    sender: Person | None  # None for anonymous admins and channels
    chat_id: int  # the sender's id where there is no chat, as for inline queries
    content: Text | Tap | Document | Unsupported | InlineQuery | GroupEvent
    public: bool = False  # others can read the answer: a group, or a message shared inline
    bot_name: str = ""  # the bot's Telegram user name; empty in the terminal


class Button(Struct, frozen=True, omit_defaults=True):
    label: str
    data: str = ""
    url: str = ""


Keyboard = Sequence[Sequence[Button]]


class Attachment(Struct, frozen=True):
    name: str  # a .png is shown as a picture
    content: bytes


class Message(Struct, frozen=True, omit_defaults=True):
    """`text` is a plain str of HTML: <b>, <i>, <code> and <a href>, no tag spanning lines.

    Make one with `bot.chat.markup.message`, which escapes whatever is not markup.
    """

    text: str
    buttons: Keyboard = ()
    attachment: Attachment | None = None  # the text becomes its caption
    # After a tap: replace the tapped message, or only its buttons, rather than send a new one.
    replaces: Literal["message", "buttons"] | None = None
    asks: bool = False  # the sender's next message is the answer (in a group, by reply)


class Card(Struct, frozen=True):
    """One inline result."""

    id: str
    title: str
    description: str
    message: Message


class Reply(Struct, frozen=True, omit_defaults=True):
    """Plain data, so that an owed reply can be stored and sent after a restart."""

    messages: Sequence[Message] = ()
    toast: str = ""  # plain text, shown only to whoever tapped
    cards: Sequence[Card] = ()
    personal_cards: bool = True  # False lets the transport cache the cards for everyone


class Errand(Struct, frozen=True):
    """Slow work, such as a download or a picture, that must hold no transaction.

    Nothing stored by then is harmful to repeat. The transport calls `run` outside
    any transaction, then calls its result inside a new one.
    """

    run: Callable[[], Callable[[Store], Reply]]
