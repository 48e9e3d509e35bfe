"""Updates as Telegram writes them."""

import itertools
import re
import time

from tests.botapi.methods import BOT
from tests.botapi.rules import length

_ids = itertools.count(1)
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
ENTITY = re.compile(r"(?<!\S)(?:(?P<bot_command>/\w+(?:@\w+)?)|(?P<mention>@\w+))", re.ASCII)


def new_id():
    return next(_ids)


def new_user(name="Ann", language="en"):
    user_id = 2**40 + new_id()  # past 32 bits, as real ids are
    return {"id": user_id, "is_bot": False, "first_name": name, "language_code": language}


def new_group(kind="supergroup"):
    return {"id": -(10**12) - new_id(), "type": kind, "title": "Band room"}


def private_chat(user):
    return {"id": user["id"], "type": "private", "first_name": user["first_name"]}


def entities(text):
    return [
        {"type": found.lastgroup, "offset": length(text[: found.start()]), "length": len(found[0])}
        for found in ENTITY.finditer(text)
    ]


def message(user, text=None, chat=None, **fields):
    body = {"message_id": 10**6 + new_id(), "date": int(time.time()), "from": user, **fields}
    body["chat"] = chat or private_chat(user)
    if text is not None:
        body |= {"text": text, "entities": entities(text)}
    if "caption" in body:
        body["caption_entities"] = entities(body["caption"])
    return {"message": body}


def tap(user, data, **place):
    query = {"id": str(new_id()), "from": user, "chat_instance": "1", "data": data, **place}
    return {"callback_query": query}


def inline_query(user, text):
    return {"inline_query": {"id": str(new_id()), "from": user, "query": text, "offset": ""}}


def bot_status(user, chat, old, new):
    def member(status):
        return {"user": BOT, "status": status} | ({"until_date": 0} if status == "kicked" else {})

    change = {"old_chat_member": member(old), "new_chat_member": member(new)}
    return {"my_chat_member": {"chat": chat, "from": user, "date": int(time.time()), **change}}
