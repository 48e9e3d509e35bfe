"""The Bot API's methods, over the state of one bot's chats."""

import itertools
import time
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import NamedTuple

from tests.botapi import rules
from tests.botapi.rules import RefusedError, require

BOT = {"id": 7000000001, "is_bot": True, "first_name": "tunekin", "username": "TunekinTestBot"}
DOWNLOAD_LIMIT = 20 * 1024 * 1024


class File(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True)
class Sent:
    """A message of the bot, as one call left it."""

    method: str
    params: dict
    chat_id: int | None
    message_id: int | str
    html: str
    text: str
    links: list[str]
    markup: dict
    file: File | None
    thread_id: int | None
    at: float

    @property
    def buttons(self):
        return [button for row in self.markup.get("inline_keyboard", []) for button in row]

    @property
    def labels(self):
        return [button["text"] for button in self.buttons]


class Methods:
    """Each `api_` method takes a call's parameters, and returns its result or raises."""

    def __init__(self):
        self.sent = []  # every send and edit, in order
        self.messages = defaultdict(dict)  # chat id -> message id -> Sent, as it stands now
        self.answers = {}  # callback or inline query id -> the parameters of its answer
        self.open_queries = set()
        self.commands = {}  # scope -> list of commands
        self.files = {}
        self.closed_chats = {}  # chat id -> the refusal that every message there gets
        self.webhook = None
        self.ids = itertools.count(1)

    def api_getme(self, params):
        return BOT

    def api_setmycommands(self, params):
        rules.check_commands(params["commands"])
        self.commands[params.get("scope", {}).get("type", "default")] = params["commands"]
        return True

    def api_setwebhook(self, params):
        self.webhook = params
        return True

    def api_deletewebhook(self, params):
        require(not params.get("drop_pending_updates"), "waiting updates would be lost")
        self.webhook = None
        return True

    def api_getwebhookinfo(self, params):
        url = self.webhook["url"] if self.webhook else ""
        return {"url": url, "has_custom_certificate": False, "pending_update_count": 0}

    def api_getfile(self, params):
        file_id = params["file_id"]
        if file_id not in self.files:
            raise RefusedError("Bad Request: invalid file_id")
        if len(self.files[file_id]) > DOWNLOAD_LIMIT:
            raise RefusedError("Bad Request: file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"documents/{file_id}"}

    def api_sendmessage(self, params):
        return self._send("sendMessage", params, params.get("text", ""), None)

    def api_sendphoto(self, params):
        return self._send("sendPhoto", params, params.get("caption", ""), params["photo"])

    def api_senddocument(self, params):
        return self._send("sendDocument", params, params.get("caption", ""), params["document"])

    def api_editmessagetext(self, params):
        parsed = rules.check_text(params.get("text", ""), params.get("parse_mode"))
        changes = {"html": params["text"], "text": parsed.text, "links": parsed.links}
        return self._edit("editMessageText", params, changes)

    def api_editmessagereplymarkup(self, params):
        return self._edit("editMessageReplyMarkup", params, {})

    def api_answercallbackquery(self, params):
        require(rules.length(params.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        return self._answer(params["callback_query_id"], params)

    def api_answerinlinequery(self, params):
        rules.check_results(params["results"])
        return self._answer(params["inline_query_id"], params)

    def _answer(self, query_id, params):
        if query_id not in self.open_queries:
            raise RefusedError("Bad Request: query is too old and response timeout expired")
        self.open_queries.remove(query_id)
        self.answers[query_id] = params
        return True

    def _send(self, method, params, source, file):
        chat_id = self._open_chat(params)
        require(file is None or file.content, "file must be non-empty")
        limit = 1024 if file else 4096
        parsed = rules.check_text(source, params.get("parse_mode"), limit, may_be_empty=bool(file))
        rules.check_markup(params.get("reply_markup"))
        quote = params.get("reply_parameters")
        require(not quote or quote.get("allow_sending_without_reply"), "the quoted may be gone")
        markup, thread_id = params.get("reply_markup", {}), params.get("message_thread_id")
        shown = (source, parsed.text, parsed.links, markup, file, thread_id, time.monotonic())
        return self._show(Sent(method, params, chat_id, next(self.ids), *shown))

    def _edit(self, method, params, changes):
        rules.check_markup(params.get("reply_markup"), inline_only=True)
        message_id = params.get("inline_message_id") or params["message_id"]
        old = self.messages[self._open_chat(params)].get(message_id)
        if old is None:
            raise RefusedError("Bad Request: message to edit not found")
        if changes and old.file:
            raise RefusedError("Bad Request: there is no text in the message to edit")
        new = replace(old, markup=params.get("reply_markup", {}), **changes)
        if (new.html, new.buttons) == (old.html, old.buttons):
            raise RefusedError("Bad Request: message is not modified")
        return self._show(replace(new, method=method, params=params, at=time.monotonic()))

    def _open_chat(self, params):
        chat_id = params.get("chat_id")
        require(chat_id or "inline_message_id" in params, "chat_id is empty")
        if refusal := self.closed_chats.get(chat_id):
            raise refusal
        return chat_id

    def _show(self, sent):
        self.messages[sent.chat_id][sent.message_id] = sent
        self.sent.append(sent)
        return as_message(sent) if sent.chat_id else True


def as_message(sent):
    chat = {"id": sent.chat_id, "type": "private" if sent.chat_id > 0 else "supergroup"}
    message = {"message_id": sent.message_id, "date": int(time.time()), "chat": chat, "from": BOT}
    message["caption" if sent.file else "text"] = sent.text
    if sent.buttons:
        message["reply_markup"] = sent.markup
    if sent.thread_id:
        message |= {"message_thread_id": sent.thread_id, "is_topic_message": True}
    return message
