"""/recommend and /similar, and the buttons under a list."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from bot.chat.context import LIST_SECONDS, MAX_COUNT, Query
from bot.chat.describing import identify, series
from bot.chat.doubts import Doubt, ask, doubts_about
from bot.chat.groups.circle import Circle, in_group
from bot.chat.groups.joining import invitation
from bot.chat.list_view import (
    Listing,
    condition_buttons,
    condition_labels,
    list_buttons,
    list_message,
)
from bot.chat.markup import message, say, shorten
from bot.chat.messages import Button, Message, Reply
from bot.chat.queries import to_query, without
from bot.chat.rating import rate_one
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import general
from bot.english import groups as group_words
from bot.english import lists as words
from bot.language.reader import read
from bot.language.reading import EVERY_PLACE, Intent, Reading
from engine.groups import GroupRanking
from engine.names.index import Resolution
from engine.recommend import recommend
from engine.request import Ranking
from storage.ratings import Rating

routes = Routes()


@routes.command("recommend")
def on_recommend(turn: Turn, argument: str) -> Reply:
    mine = words.FOR_ME.search(argument)
    typed = argument.split()[:8]
    if mine and any(turn.model.names.exact(" ".join(typed[:n])) for n in range(2, len(typed) + 1)):
        mine = words.FOR_ME.search(argument, 1)  # it starts with a name: Me First and the ...
    wishes = argument[mine.end() :] if mine and mine.start() == 0 else argument
    group = in_group(turn) and not mine
    if not wishes:
        return Reply([show(turn, Query(group=group))])
    return answer(turn, read_for(turn, wishes, "recommend"), group)


@routes.command("similar", question=words.SIMILAR_QUESTION)
def on_similar(turn: Turn, argument: str) -> Reply:
    reading = read_for(turn, argument, "similar")
    if not (reading.artists or reading.places or reading.conditions):
        reading = Reading("similar", artists=(turn.artists.resolve(argument),))
    return answer(turn, reading)


def read_for(turn: Turn, text: str, expect: Intent | None = None) -> Reading:
    """Read a message, with the artists that this user can name and the last list's places."""
    reading = read(text, turn.model, expect=expect, topic=turn.topic)
    if [each.match for each in reading.artists] == [turn.topic]:
        turn.context.topic = turn.topic
    if expect == "similar" and turn.artists.recent:
        whole = turn.artists.amend(Resolution(text))
        reading = Reading("similar", artists=(whole,)) if whole.match else reading
    return _with_artists(turn, reading)


def _with_artists(turn: Turn, reading: Reading) -> Reading:
    last = last_listing(turn) if reading.places or reading.avoid_places else None
    listed = [Resolution("", pick.artist_id) for pick in last.picks] if last else []
    avoided = _placed(listed, reading.avoid_places)
    placed = [each for each in _placed(listed, reading.places) if each not in avoided]
    return replace(
        reading,
        artists=(*map(turn.artists.amend, reading.artists), *placed),
        avoid_artists=(*map(turn.artists.amend, reading.avoid_artists), *avoided),
        also=reading.also and _with_artists(turn, reading.also),
    )


def _placed(listed: list[Resolution], places: Sequence[int]) -> list[Resolution]:
    if EVERY_PLACE in places:
        return listed
    return [listed[place - (place > 0)] for place in places if abs(place) <= len(listed)]


def last_listing(turn: Turn) -> Listing | None:
    return turn.peek(turn.context.last_list, Listing)


def answer(turn: Turn, reading: Reading, group: bool | None = None) -> Reply:
    """The list that a reading asks for, or a question about a seed that is unclear.

    Unless `group` says otherwise, a refinement is for whoever the last list was for, and a new
    list in a group is for the group, if it is not just about similar artists.
    """
    if reading.lacks_a_place:
        return say(words.NO_SUCH_PLACE)
    builds_on = reading.refines or reading.intent == "more" or reading.places
    last = last_listing(turn) if builds_on else None
    if group is None:
        inherited = last.query.group if last else reading.intent != "similar"
        group = in_group(turn) and (inherited or reading.intent == "group_recommend")
    query = replace(to_query(reading, last.query if last else None), group=group)
    doubts = doubts_about(reading.artists, "similar")
    if doubts and len(doubts) == len(reading.artists):
        first = replace(doubts[0], query=replace(query, seeds=()), then=tuple(doubts[1:3]))
        return Reply(ask(turn, [first]))
    since = last.since if last and reading.intent == "more" else None
    shown = show(turn, query, since, notes_on(reading), _namesake_offers(turn, reading))
    return Reply([shown, *ask(turn, [replace(each, query=query) for each in doubts[:3]])])


def notes_on(reading: Reading) -> list[str]:
    """What was asked for and will not be done."""
    unclear = (each.typed for each in reading.avoid_artists if each.match is None)
    ignored = [f"“{shorten(part, 40)}”" for part in (*reading.ignored, *unclear)][:4]
    notes: list[str] = [words.IGNORED.format(parts=series(ignored))] if ignored else []
    if (reading.count or 0) > MAX_COUNT:
        notes.append(words.COUNT_CAPPED.format(limit=MAX_COUNT))
    return notes


def show(
    turn: Turn,
    query: Query,
    since: int | None = None,
    notes: Sequence[str] = (),
    offers: Sequence[Button] = (),
) -> Message:
    """A new list. With `since` it continues an earlier one, and repeats nothing."""
    circle = Circle(turn) if query.group else None
    if circle and not (query.seeds or query.conditions or circle.heard):
        return invitation(turn, group_words.NOBODY_JOINED)
    ranker = circle.rank if circle else partial(rank, turn)
    ranking = ranker(query, since)
    if query.seeds and ranking.basis == "popular" and not query.conditions:
        unknown = words.NOTHING_KNOWN.format(name=turn.name(query.seeds[0]))
        return message(words.NO_MORE if since else unknown)
    if circle and isinstance(ranking, GroupRanking):
        at, members, suited = circle.note_shown(query, ranking), len(ranking.owed), ranking.suited
    else:
        at = turn.context.note_shown(query, [pick.artist_id for pick in ranking.picks])
        members, suited = 0, []
    listing = Listing(query, since or at, ranking.picks, ranking.basis, members, suited)
    memo_id = turn.context.last_list = turn.remember(listing, LIST_SECONDS)
    turn.context.topic = None
    if not ranking.picks:
        advice = words.NO_MORE if since else _what_to_drop(turn, query, ranker)
        return message(advice, *notes, buttons=condition_buttons(turn, memo_id, query))
    return list_message(turn, memo_id, listing, notes, offers)


def rank(turn: Turn, query: Query, since: int | None = None) -> Ranking:
    """Resting artists come back only to fill a short list."""
    seen, resting = turn.context.left_out(query, since)
    request = turn.request(query.seeds, conditions=query.conditions, count=query.count)
    ranking = recommend(turn.model, replace(request, exclude=seen | resting))
    missing = query.count - len(ranking.picks)
    if missing and resting:
        seen |= {pick.artist_id for pick in ranking.picks}
        rested = recommend(turn.model, replace(request, exclude=seen, count=missing))
        return Ranking(ranking.picks + rested.picks, (ranking if ranking.picks else rested).basis)
    return ranking


@routes.tap("recommend")
def tap_recommend(turn: Turn) -> Reply:
    return Reply([show(turn, Query())])


@routes.tap("similar")
def tap_similar(turn: Turn, artist_id: int) -> Reply:
    turn.artists[artist_id]  # stale if it is gone
    return Reply([show(turn, Query(seeds=(artist_id,)))])


@routes.choice("similar")
def choose_seed(turn: Turn, artist_id: int, doubt: Doubt) -> Reply:
    seeds = tuple(dict.fromkeys((*doubt.query.seeds, artist_id)))
    query = replace(doubt.query, seeds=seeds)
    return Reply([show(turn, query), *ask(turn, [replace(d, query=query) for d in doubt.then])])


@routes.tap("more")
def tap_more(turn: Turn, memo_id: int) -> Reply:
    listing = turn.recall(memo_id, Listing)
    return Reply([show(turn, listing.query, listing.since)])


@routes.tap("drop")
def drop_condition(turn: Turn, memo_id: int, index: int) -> Reply:
    query = without(turn.recall(memo_id, Listing).query, index)
    return Reply([replace(show(turn, query), replaces="message")])


@routes.tap("mark")
def rate_in_list(turn: Turn, memo_id: int, artist_id: int, rating: Rating) -> Reply:
    """The rating counts even when the list is too old to be redrawn."""
    toast, listing = rate_one(turn, artist_id, rating), turn.peek(memo_id, Listing)
    if listing is None:
        return Reply(toast=toast)
    buttons = list_buttons(turn, memo_id, listing)
    return Reply([message(buttons=buttons, replaces="buttons")], toast)


def _what_to_drop(turn: Turn, query: Query, ranker: Callable[[Query], Ranking]) -> str:
    if not len(turn.model.catalogue):
        return words.NO_CATALOGUE
    labels = condition_labels(turn, query)
    helpful = [
        f"“{label}”"
        for index, label in enumerate(labels)
        if ranker(replace(without(query, index), count=1)).picks
    ]
    if helpful:
        return words.NOTHING_FITS.format(conditions=words.OR.join(helpful))
    return words.NOTHING_FITS_AT_ALL if labels else words.NOTHING_TO_OFFER


def _namesake_offers(turn: Turn, reading: Reading) -> list[Button]:
    if len(reading.artists) != 1:
        return []
    return [
        turn.button(general.I_MEANT.format(name=identify(turn, other)), "similar", other)
        for other in reading.artists[0].suggestions[:2]
    ]
