"""Phrases that say what a message is for."""

from bot.language.reading import Intent

OPENINGS: dict[str, Intent] = {
    "i like": "like",
    "i love": "like",
    "i hate": "dislike",
    "unlike": "unlike",
    "something like": "similar",
    "like": "similar",
    "recommend": "recommend",
    "more": "more",
    "who is": "info",
    "undo": "undo",
    "help": "help",
    "yes": "yes",
    "no": "no",
}
