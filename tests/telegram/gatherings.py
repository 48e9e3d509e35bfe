"""Set up groups for the tests, and look at what the bot shows and stores."""

import re
import sqlite3
from contextlib import closing

from tests.botapi import updates

METAL = (
    "Metallica, Slayer, Megadeth",
    "Iron Maiden, Judas Priest",
    "Opeth, Mastodon, Gojira",
    "Slipknot, Korn, Pantera",
)
JAZZ = "Miles Davis, John Coltrane, Bill Evans"
GROUP_TABLES = ("groups", "members", "ballots", "contexts", "memos")


def fan(bot, likes, name="Ann", **options):
    user = bot.user(name, **options)
    assert "Liked" in user.send(f"/like {likes}").text
    return user


def gather(bot, *members, kind="supergroup"):
    """A new group that these users have joined by the button."""
    group = bot.group(kind)
    greeting = group.add_bot(members[0]).last
    for member in members:
        assert "You're in" in member.tap("Join", on=greeting).toast
    return group


def listed(shown):
    """The numbered artists of a message, each with its genres."""
    return dict(re.findall(r"^\d+\. (.+?)(?: · (.*))?$", shown.text, re.MULTILINE))


def playing(genre, shown):
    return [name for name, genres in listed(shown).items() if re.search(genre, genres)]


def rows(bot, query, *values):
    with closing(sqlite3.connect(bot.process.home / "tunekin.db")) as database:
        return database.execute(query, values).fetchall()


def stored_about(bot, chat_id):
    """The tables that hold anything about a chat."""
    return [t for t in GROUP_TABLES if rows(bot, f"SELECT 1 FROM {t} WHERE chat_id = ?", chat_id)]


def tables_naming(bot, value):
    tables = [name for (name,) in rows(bot, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    return [t for t in tables if str(value) in repr(rows(bot, f"SELECT * FROM {t}"))]


def service_message(user, chat, **fields):
    return updates.message(user.profile, None, chat, **fields)
