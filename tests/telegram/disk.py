"""Look at what a running bot keeps."""

import sqlite3
from contextlib import closing


def rows(bot, query, *values):
    with closing(sqlite3.connect(bot.process.home / "tunekin.db")) as database:
        return database.execute(query, values).fetchall()


def like_count(bot, user):
    return rows(bot, "SELECT count(*) FROM ratings WHERE user_id = ? AND liked", user.id)[0][0]


def is_on_disk(bot, content):
    return any(content in path.read_bytes() for path in bot.process.home.glob("tunekin.db*"))
