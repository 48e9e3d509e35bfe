"""/like, /dislike and /unlike, whose argument is not always just names."""

from collections.abc import Sequence
from functools import partial

from bot.chat import lists
from bot.chat.doubts import Doubt
from bot.chat.markup import message, say
from bot.chat.messages import Reply
from bot.chat.rating import PURPOSES, rate, rate_names, split_names
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import rating as words
from engine.names.index import Resolution

routes = Routes()


def _on_command(purpose: str, turn: Turn, argument: str) -> Reply:
    if words.LINK.fullmatch(argument):
        return say(words.NO_LINKS)
    found = split_names(turn, argument)
    if _are_clear(found):
        return rate_names(turn, {purpose: found})
    genres = [each for each in found if not each.match and turn.model.vocabulary.genre(each.typed)]
    if not genres or purpose == "unlike":
        return rate_names(turn, _sentence(turn, purpose, argument) or {purpose: found})
    note = message(words.GENRES_NOT_KEPT[purpose])
    if others := [each for each in found if each not in genres]:
        return Reply([note, *rate_names(turn, {purpose: others}).messages])
    wishes = ", ".join(words.GENRE_WISH[purpose].format(genre=each.typed) for each in genres)
    return Reply([note, *lists.on_recommend(turn, wishes).messages])


def _sentence(turn: Turn, purpose: str, text: str) -> dict[str, Sequence[Resolution]] | None:
    """The names in "I love Blur but not Oasis", but only if every one of them is then clear."""
    bare = words.PADDING[purpose].sub("", text)
    parts = words.BUT_NOT.split(bare, maxsplit=1) if purpose == "like" else [bare]
    named = dict(zip((purpose, "dislike"), (split_names(turn, p) for p in parts), strict=False))
    return {**named} if all(map(_are_clear, named.values())) else None


def _are_clear(resolutions: Sequence[Resolution]) -> bool:
    return bool(resolutions) and all(each.match is not None for each in resolutions)


def _on_choice(turn: Turn, artist_id: int, doubt: Doubt) -> Reply:
    return Reply([rate(turn, {artist_id: PURPOSES[doubt.purpose]})])


for _purpose in PURPOSES:
    routes.command(_purpose, question=words.QUESTIONS[_purpose])(partial(_on_command, _purpose))
    routes.choice(_purpose)(_on_choice)
