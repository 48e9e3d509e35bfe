"""Decide which of Telegram's updates are meant for the bot, and translate those."""

import re
from collections.abc import Collection

import telegram
from telegram import CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Update, User
from telegram.constants import ChatID

from bot.chat.messages import (
    BotAdded,
    BotRemoved,
    ChatMoved,
    GroupEvent,
    InlineQuery,
    MemberLeft,
    Person,
    Tap,
    Text,
    Unsupported,
)
from bot.telegram.arrivals import Arrival, Content, Route, Upload

WANTED_UPDATES = ["message", "callback_query", "inline_query", "my_chat_member"]
GROUPS = (Chat.GROUP, Chat.SUPERGROUP)
PLACEHOLDERS = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)
COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?", re.ASCII)


class Translator:
    def __init__(self, bot_id: int, bot_name: str, commands: Collection[str]) -> None:
        self.bot_id = bot_id
        self.bot_name = bot_name.lower()
        self.commands = commands
        self.mention = re.compile(rf"(?<![\w/])@{bot_name}\b[,:]? *", re.IGNORECASE | re.ASCII)

    def translate(self, update: Update) -> Arrival | None:
        if update.message:
            return self._message(update.message)
        if update.callback_query:
            return _tap(update.callback_query)
        if query := update.inline_query:
            route = Route(query.from_user.id, query_id=query.id)
            return Arrival(_person(query.from_user), route, InlineQuery(query.query))
        if update.my_chat_member:
            return _own_status(update.my_chat_member)
        return None

    def _message(self, message: telegram.Message) -> Arrival | None:
        route = Route(message.chat.id, _topic(message))
        if message.chat.type in GROUPS and (event := self._group_event(message)):
            return Arrival(_author(message), route, event)
        if self._is_machine_made(message):
            return None
        content = self._content(message)
        if message.chat.type == Chat.PRIVATE:
            return Arrival(_author(message), route, content) if content else None
        if isinstance(content, Text | Upload) and self._is_addressed(message):
            route = Route(route.chat_id, route.topic_id, quoted_id=message.id)
            return Arrival(_author(message), route, content)
        return None

    def _group_event(self, message: telegram.Message) -> GroupEvent | None:
        if message.migrate_to_chat_id:
            return ChatMoved(message.chat.id, message.migrate_to_chat_id)
        if message.migrate_from_chat_id:
            return ChatMoved(message.migrate_from_chat_id, message.chat.id)
        if left := message.left_chat_member:
            return BotRemoved() if left.id == self.bot_id else MemberLeft(left.id)
        joined = [member.id for member in message.new_chat_members]
        return BotAdded() if message.group_chat_created or self.bot_id in joined else None

    def _is_machine_made(self, message: telegram.Message) -> bool:
        author = message.from_user
        by_bot = author is not None and author.is_bot and author.id not in PLACEHOLDERS
        own_card = message.via_bot is not None and message.via_bot.id == self.bot_id
        return by_bot or own_card or bool(message.is_automatic_forward)

    def _is_addressed(self, message: telegram.Message) -> bool:
        if message.forward_origin or message.via_bot:
            return False
        text = message.text or message.caption or ""
        if command := COMMAND.match(text):
            if command["bot"]:
                return command["bot"].lower() == self.bot_name
            if command["name"].lower() in self.commands:
                return True
        answered = _answered(message)
        if answered and answered.from_user and answered.from_user.id == self.bot_id:
            return True
        return self.mention.search(text) is not None

    def _content(self, message: telegram.Message) -> Content | None:
        if (file := message.document) and not message.animation:
            return Upload(file.file_name or "file", file.file_size or 0, file.file_id)
        caption = message.caption or ""
        if message.text or COMMAND.match(caption) or self.mention.search(caption):
            text = self.mention.sub("", message.text or caption).strip()
            if command := COMMAND.match(text):
                text = f"/{command['name']}{text[command.end() :]}"
            answered = _answered(message)
            return Text(text, _author(answered) if answered else None)
        return Unsupported() if message.effective_attachment else None


def _tap(query: CallbackQuery) -> Arrival:
    if message := query.message:
        topic_id = _topic(message) if isinstance(message, telegram.Message) else None
        route = Route(message.chat.id, topic_id, query_id=query.id, tapped_id=message.message_id)
    else:
        shared_id = query.inline_message_id
        route = Route(query.from_user.id, query_id=query.id, tapped_inline_id=shared_id)
    return Arrival(_person(query.from_user), route, Tap(query.data or ""))


def _own_status(change: ChatMemberUpdated) -> Arrival | None:
    was_in, is_in = _is_in(change.old_chat_member), _is_in(change.new_chat_member)
    if change.chat.type not in GROUPS or was_in == is_in:
        return None
    event = BotAdded() if is_in else BotRemoved()
    return Arrival(_person(change.from_user), Route(change.chat.id), event)


def _is_in(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)  # which only the restricted have


def _topic(message: telegram.Message) -> int | None:
    """Ordinary reply threads have an id too, which Telegram does not take back."""
    return message.message_thread_id if message.is_topic_message else None


def _answered(message: telegram.Message) -> telegram.Message | None:
    """In a topic, a message that answers nothing is given as a reply to the topic's opening."""
    answered = message.reply_to_message
    return answered if answered and not answered.forum_topic_created else None


def _author(message: telegram.Message) -> Person | None:
    return None if message.sender_chat else _person(message.from_user)


def _person(user: User | None) -> Person | None:
    if user is None or user.is_bot or user.id in PLACEHOLDERS:
        return None
    return Person(user.id, user.first_name, user.language_code or "")
