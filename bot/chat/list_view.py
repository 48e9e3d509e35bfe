"""A list of artists as one compact message."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup
from msgspec import Struct

from bot.chat.context import Query
from bot.chat.describing import headline, names
from bot.chat.markup import message, rows
from bot.chat.messages import Button, Keyboard, Message
from bot.chat.reasons import group_reason, reason, shares
from bot.chat.turn import Turn
from bot.english import groups as group_words
from bot.english import lists as words
from engine.request import Method, Pick

_ENTRY = Markup("{number}. {headline}\n    <i>{reason}</i>")


class Listing(Struct, frozen=True):
    """A list as it was shown, kept for its buttons."""

    query: Query
    since: int  # when the first list for this query was shown; "more" leaves out all since
    picks: list[Pick]
    basis: Method
    members: int = 0  # in a group's list: how many tastes counted
    suited: Sequence[int] = ()  # and how many of them each pick suits


def visible_name(turn: Turn, query: Query, artist_id: int) -> str | None:
    """In a group, reasons name only the artists that were asked about, never anyone's likes."""
    artist = turn.artists.get(artist_id) if artist_id in query.seeds or not turn.public else None
    return turn.name(artist) if artist else None


def entry(turn: Turn, number: int, artist_id: int, why: str) -> Markup:
    return _ENTRY.format(
        number=number, headline=headline(turn, turn.artists[artist_id]), reason=why
    )


def reasons(turn: Turn, listing: Listing) -> list[str]:
    if listing.members:
        return [group_reason(suited, listing.members) for suited in listing.suited]
    return [reason(pick, partial(visible_name, turn, listing.query)) for pick in listing.picks]


def list_message(
    turn: Turn,
    memo_id: int,
    listing: Listing,
    notes: Sequence[str] = (),
    offers: Sequence[Button] = (),
) -> Message:
    entries = [
        entry(turn, number, pick.artist_id, why)
        for number, (pick, why) in enumerate(
            zip(listing.picks, reasons(turn, listing), strict=True), 1
        )
    ]
    blended = len({family for pick in listing.picks for family in pick.shares}) > 1
    footer = [*([words.BLEND.format(shares=shares(listing.picks))] if blended else []), *notes]
    if len(listing.picks) < listing.query.count:
        footer.append(words.ALL_THAT_FIT)
    buttons = [*list_buttons(turn, memo_id, listing), *([offer] for offer in offers)]
    return message(
        *_title(turn, listing), "", *entries, "" if footer else None, *footer, buttons=buttons
    )


def list_buttons(turn: Turn, memo_id: int, listing: Listing) -> Keyboard:
    button = partial(turn.button, shared=listing.query.group)
    actions = [button(words.MORE, "more", memo_id), button(words.WHY, "why", memo_id)]
    return [
        *(rating_buttons(turn, pick.artist_id, "mark", memo_id) for pick in listing.picks),
        actions,
        *condition_buttons(turn, memo_id, listing.query),
    ]


def rating_buttons(turn: Turn, artist_id: int, action: str, *arguments: int) -> list[Button]:
    """Like and dislike. In private they show the rating, and a second tap takes it back."""
    name = turn.name(artist_id)
    rating = None if turn.public else turn.ratings.get(artist_id)
    buttons = []
    for value in (True, False):
        label = (words.RATED if rating == value else words.RATE)[value].format(name=name)
        if turn.public:
            buttons.append(turn.button(label, "rate", artist_id, value, shared=True))
        else:
            target = None if rating == value else value
            buttons.append(turn.button(label, action, *arguments, artist_id, target))
    return buttons


def condition_labels(turn: Turn, query: Query) -> list[str]:
    """One for each removable part of a query: its conditions, then the artists left out."""
    labels = [each.label or each.value or each.kind for each in query.conditions]
    return labels + [words.WITHOUT.format(name=turn.name(each)) for each in query.avoid]


def wish_labels(turn: Turn, query: Query) -> str:
    """What follows a title. A group's title names no seeds, so they come first here."""
    like = [group_words.LIKE.format(names=names(turn, query.seeds, 4))] if query.seeds else []
    labels = [*(like if query.group else []), *condition_labels(turn, query)]
    return "".join(f" · {label}" for label in labels)


def condition_buttons(turn: Turn, memo_id: int, query: Query) -> Keyboard:
    buttons = [
        turn.button(words.DROP.format(label=label), "drop", memo_id, index)
        for index, label in enumerate(condition_labels(turn, query))
    ]
    return rows(buttons, 2)


def _title(turn: Turn, listing: Listing) -> list[str]:
    query, basis = listing.query, listing.basis
    labels = wish_labels(turn, query)
    if query.group:
        counted = group_words.COUNTED[min(listing.members, 2)].format(members=listing.members)
        return [group_words.FOR_GROUP.format(labels=labels), counted]
    if query.seeds:
        title = words.LIKE_SEEDS.format(names=names(turn, query.seeds, 4), labels=labels)
        return [title, *([words.UNDESCRIBED_SEED] if basis == "popular" else [])]
    if turn.public:
        return [words.FOR_PERSON.format(name=turn.sender.name, labels=labels)]
    likes = turn.likes
    if basis == "popular":
        return [words.WELL_KNOWN.format(labels=labels), words.POPULAR_NOTE[bool(likes)]]
    title = words.FOR_YOU.format(labels=labels)
    if len(likes) == 1 and basis in words.ONE_LIKE:
        return [title, words.ONE_LIKE[basis].format(name=turn.name(likes[0]))]
    return [title]
