"""Hold a conversation in a test, with no transport."""

import re

from bot.chat.messages import Incoming, Person, Tap, Text
from bot.terminal import to_rich


class Seen:
    """A reply as the user sees it."""

    def __init__(self, reply):
        self.reply = reply
        self.toast = reply.toast
        self.html = "\n".join(message.text for message in reply.messages)
        self.text = to_rich(self.html).plain
        self.buttons = [b for message in reply.messages for row in message.buttons for b in row]
        self.labels = [button.label for button in self.buttons]
        self.artists = re.findall(r"^\d+\. (.+?)(?: · .*)?$", self.text, re.MULTILINE)

    def button(self, label):
        found = [button for button in self.buttons if label in button.label]
        assert found, f"no {label!r} among {self.labels}"
        return found[0]


class Talk:
    def __init__(self, app, user_id=7, *, group=None, name="Ann", language=""):
        self.app = app
        self.person = Person(user_id, name, language)
        self.group = group
        self.last = None

    def send(self, content):
        chat_id = self.group or self.person.id
        incoming = Incoming(self.person, chat_id, content, bool(self.group), "tunekin_bot")
        seen = Seen(self.app.answer(incoming))
        if seen.buttons:
            self.last = seen
        return seen

    def say(self, text):
        return self.send(Text(text))

    def tap(self, label, on=None):
        return self.send(Tap((on or self.last).button(label).data))

    def rated(self, liked=True):
        with self.app.database.reading() as store:
            ratings = store.ratings.of(self.person.id)
            return [store.artists.get(a).name for a, value in ratings.items() if value == liked]
