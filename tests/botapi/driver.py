"""Use a running bot as people do. Each action waits, and returns all that the bot did about it."""

from dataclasses import dataclass

from tests.botapi import updates
from tests.botapi.methods import BOT, Sent, as_message
from tests.botapi.rules import RefusedError, check_text


@dataclass(frozen=True)
class Response:
    """False if the bot did nothing."""

    messages: list[Sent]  # sends and edits
    answer: dict | None  # the parameters of answerCallbackQuery or answerInlineQuery

    def __bool__(self):
        return bool(self.messages or self.answer)

    @property
    def last(self):
        return self.messages[-1]

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    @property
    def labels(self):
        return [label for message in self.messages for label in message.labels]

    @property
    def toast(self):
        return self.answer.get("text", "")

    @property
    def cards(self):
        return self.answer["results"]


class Driver:
    def __init__(self, process):
        self.process, self.api = process, process.api

    def user(self, name="Ann", language="en"):
        """Someone whom the bot has never met."""
        return User(self, updates.new_user(name, language))

    def group(self, kind="supergroup"):
        """A new group. The bot sends at most 20 messages a minute to each."""
        return Group(self, updates.new_group(kind))

    def deliver(self, *events):
        start = len(self.api.sent)
        self.api.push(*events)
        self.process.settle()
        query = events[-1].get("callback_query") or events[-1].get("inline_query") or {}
        return Response(self.api.sent[start:], self.api.answers.get(query.get("id")))


class User:
    def __init__(self, driver, profile):
        self.driver, self.api = driver, driver.api
        self.profile, self.id = profile, profile["id"]

    def post(self, *texts, group=None):
        """Send without waiting for an answer."""
        chat = group.chat if group else None
        return self.api.push(*(updates.message(self.profile, text, chat) for text in texts))

    @property
    def received(self):
        """The texts of all sends and edits in the private chat."""
        return [sent.text for sent in self.api.sent if sent.chat_id == self.id]

    def send(self, text, group=None, *, reply_to=None, topic=None, anonymous=False, **fields):
        """`reply_to` is a message of the bot, or a user, for some message of theirs."""
        chat = group.chat if group else None
        if isinstance(reply_to, User):
            fields["reply_to_message"] = updates.message(reply_to.profile, "Hi", chat)["message"]
        elif reply_to:
            fields["reply_to_message"] = as_message(reply_to)
        if topic:
            fields |= {"message_thread_id": topic, "is_topic_message": True}
            opening = {"forum_topic_created": {"name": "Music", "icon_color": 0}}
            first = updates.message(self.profile, None, chat, **opening)["message"]
            fields.setdefault("reply_to_message", first)
        if anonymous:
            fields["sender_chat"] = chat
        author = updates.ANONYMOUS_ADMIN if anonymous else self.profile
        return self.driver.deliver(updates.message(author, text, chat, **fields))

    def send_file(self, name, content, group=None, **fields):
        file_id = f"file{updates.new_id()}"
        self.api.files[file_id] = content
        document = {"file_id": file_id, "file_unique_id": file_id, "file_name": name}
        return self.send(None, group, document=document | {"file_size": len(content)}, **fields)

    def tap(self, label, group=None, *, on=None):
        """Tap the first button whose label holds `label`, on `on` or the newest that has one."""
        shown = [on] if on else list(self.api.messages[(group or self).id].values())[::-1]
        for message in shown:
            for button in message.buttons:
                if label in button["text"] and "callback_data" in button:
                    return self.tap_data(button["callback_data"], on=message)
        raise AssertionError(f"no button {label!r} among {[each.labels for each in shown]}")

    def tap_data(self, data, *, on):
        """Clients can send any data, whatever the buttons hold."""
        if on.chat_id is None:
            return self.driver.deliver(
                updates.tap(self.profile, data, inline_message_id=on.message_id)
            )
        return self.driver.deliver(updates.tap(self.profile, data, message=as_message(on)))

    def inline(self, text):
        return self.driver.deliver(updates.inline_query(self.profile, text))

    def share(self, card):
        """Post an inline result in some chat that the bot is not in; returns that message."""
        source = card["input_message_content"]["message_text"]
        text, links, _ = check_text(source, "HTML")
        shown = (source, text, links, card.get("reply_markup", {}), None, None, 0)
        sent = Sent("inline", card, None, f"inline{updates.new_id()}", *shown)
        self.api.messages[None][sent.message_id] = sent
        return sent


class Group:
    def __init__(self, driver, chat):
        self.driver, self.chat = driver, chat

    @property
    def id(self):
        return self.chat["id"]

    def add_bot(self, by):
        return self.driver.deliver(
            updates.bot_status(by.profile, self.chat, "left", "member"),
            updates.message(by.profile, None, self.chat, new_chat_members=[BOT]),
        )

    def remove_bot(self, by):
        return self.driver.deliver(updates.bot_status(by.profile, self.chat, "member", "left"))

    def leave(self, user):
        return user.send(None, self, left_chat_member=user.profile)

    def upgrade(self, by):
        """Become a supergroup, under a new id."""
        old, self.chat = self.chat, updates.new_group()
        self.driver.api.closed_chats[old["id"]] = RefusedError(
            "Bad Request: group chat was upgraded to a supergroup chat", migrate_to_chat_id=self.id
        )
        return self.driver.deliver(
            updates.message(by.profile, None, old, migrate_to_chat_id=self.id),
            updates.bot_status(by.profile, self.chat, "left", "member"),
            updates.message(by.profile, None, self.chat, migrate_from_chat_id=old["id"]),
        )
