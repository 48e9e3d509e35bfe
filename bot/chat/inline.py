"""Inline mode: artists as cards to share in any chat. It stores nothing."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from bot.chat.artist_card import card_lines
from bot.chat.context import Query
from bot.chat.describing import listen_url, names
from bot.chat.list_view import rating_buttons
from bot.chat.lists import read_for
from bot.chat.markup import message
from bot.chat.messages import Button, Card, InlineQuery, Person, Reply
from bot.chat.queries import to_query
from bot.chat.routes import Routes
from bot.chat.scripts import script_of
from bot.chat.turn import Turn
from bot.english import groups as words
from engine.names.completion import completions
from engine.recommend import recommend

routes = Routes()

CARDS = 10
COMPLETIONS = 3
NOBODY = Person(0)


@routes.content(InlineQuery)
def answer(turn: Turn, inline: InlineQuery) -> Reply:
    """Only the empty query is personal. Telegram may show any other answer to everyone."""
    text = inline.text.strip()
    turn = dataclasses.replace(
        turn,
        incoming=replace(turn.incoming, public=True),
        sender=NOBODY if text else turn.sender,
    )
    if not text:
        return Reply(cards=_cards(turn, (), Query()))
    turn.script = script_of(text)
    return Reply(cards=_search(turn, text), personal_cards=False)


def _search(turn: Turn, text: str) -> list[Card]:
    """A genre or mood, a whole name, the start of one, a misspelt one, or else plain words."""
    model, name = turn.model, turn.artists.resolve(text)
    if not (model.vocabulary.genre(text) or model.vocabulary.mood(text)):
        begun = completions(model.arrays, text, COMPLETIONS)
        sure = [name.match, *name.suggestions[:2]] if name.match else []
        if named := list(dict.fromkeys([*sure, *begun])):
            return _cards(turn, named[: COMPLETIONS + 1], Query(seeds=(named[0],)))
    query = to_query(read_for(turn, text, "recommend"))
    if query.seeds or query.conditions:
        return _cards(turn, () if query.conditions else query.seeds, query)
    if name.suggestions:
        return _cards(turn, name.suggestions, Query(seeds=name.suggestions[:1]))
    return []


def _cards(turn: Turn, named: Sequence[int], query: Query) -> list[Card]:
    request = turn.request(
        query.seeds, conditions=query.conditions, exclude={*named, *query.avoid}, count=CARDS
    )
    ranking = recommend(turn.model, request)
    if query.seeds and ranking.basis == "popular":  # not similar, only well known
        return [_card(turn, each) for each in named]
    like = words.LIKE.format(names=names(turn, query.seeds, 2)) if query.seeds else ""
    picked = [_card(turn, pick.artist_id, like) for pick in ranking.picks]
    return [*(_card(turn, each) for each in named), *picked]


def _card(turn: Turn, artist_id: int, note: str = "") -> Card:
    """What is shared says nothing of why it was offered, which would name the sender's likes."""
    artist = turn.artists[artist_id]
    description = " · ".join(filter(None, (", ".join(artist.genres[:3]), artist.country, note)))
    listen = Button(words.LISTEN, url=listen_url(turn, artist))
    buttons = [[listen], rating_buttons(turn, artist_id, "rate")]
    shared = message(*card_lines(turn, artist), buttons=buttons)
    return Card(str(artist_id), turn.name(artist), description, shared)
