"""/match and /top. Neither shows a dislike, nor who likes an artist."""

from markupsafe import Markup

from bot.chat.describing import headline, series
from bot.chat.groups.circle import Circle
from bot.chat.groups.joining import NAME_WIDTH, ask_for_likes, invitation
from bot.chat.list_view import rating_buttons
from bot.chat.markup import message, say, shorten
from bot.chat.messages import Message, Reply, Text
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import groups as words
from engine.groups import common_ground
from engine.taste_match import common_genres, leading_families, match_percents, shared_favourites
from storage.groups import Joined

routes = Routes()

CLOSEST_SHOWN = 5
FAMILIES_SHOWN = 6
STYLES_SHOWN = 3
FAVOURITES_SHOWN = 10


@routes.command("match", where="group")
def on_match(turn: Turn, _argument: str) -> Reply:
    circle, content, me = Circle(turn), turn.incoming.content, turn.sender
    other = (content.replied_to if isinstance(content, Text) else None) or me
    if me.id not in circle.members:
        return Reply([invitation(turn, words.JOIN_TO_MATCH)])
    if other.id not in circle.members:
        return say(words.OTHER_NOT_JOINED.format(name=shorten(other.name, NAME_WIDTH)))
    for person in (me, other):
        if person.id not in circle.heard:
            text = words.NO_TASTE_TO_MATCH.format(name=circle.members[person.id].name)
            return Reply([ask_for_likes(turn, text)])
    if other.id == me.id:
        return Reply([_closest(turn, circle)])
    return Reply([_pair(turn, circle, circle.heard[me.id], circle.heard[other.id])])


@routes.command("top", where="group")
def on_top(turn: Turn, _argument: str) -> Reply:
    """Dislikes play no part: a favourite that went missing would betray a veto."""
    tastes = [each.taste.likes for each in Circle(turn).heard.values()]
    if len(tastes) < 2:
        return Reply([invitation(turn, words.TOP_NEEDS_TWO)])
    genres = [
        words.TOP_FAMILY.format(
            percent=round(100 * family.share),
            family=family.name,
            styles=f": {', '.join(family.styles[:STYLES_SHOWN])}" if family.styles else "",
        )
        for family in leading_families(turn.model, tastes)[:FAMILIES_SHOWN]
    ]
    favourites = [
        words.FAVOURITE.format(number=n, headline=headline(turn, turn.artists[artist]), fans=fans)
        for n, (artist, fans) in enumerate(
            shared_favourites(turn.model, tastes, FAVOURITES_SHOWN), 1
        )
    ]
    ending = [words.FAVOURITES, *favourites] if favourites else [words.NO_FAVOURITES]
    return say(words.TOP_TITLE.format(members=len(tastes)), *genres, "", *ending)


def _closest(turn: Turn, circle: Circle) -> Message:
    me = circle.heard[turn.sender.id]
    others = [each for each in circle.heard.values() if each is not me]
    if not others:
        return message(words.NOBODY_TO_MATCH)
    percents = match_percents(turn.model, me.taste.likes, [each.taste.likes for each in others])
    ranked = sorted(zip(percents, others, strict=True), key=lambda x: -x[0])
    lines = [
        words.CLOSE_MEMBER.format(number=number, name=other.name, percent=percent)
        for number, (percent, other) in enumerate(ranked[:CLOSEST_SHOWN], 1)
    ]
    hint = words.MATCH_HINT.format(bot=turn.incoming.bot_name)
    return message(words.CLOSEST.format(name=me.name), *lines, "", hint)


def _pair(turn: Turn, circle: Circle, me: Joined, other: Joined) -> Message:
    (percent,) = match_percents(turn.model, me.taste.likes, [other.taste.likes])
    genres = common_genres(turn.model, me.taste.likes, other.taste.likes)[:STYLES_SHOWN]
    picks = common_ground(turn.model, [me.taste, other.taste], circle.wish())
    lines = [
        Markup("{}. {}").format(number, headline(turn, turn.artists[each]))
        for number, each in enumerate(picks, 1)
    ]
    return message(
        words.MATCH.format(first=me.name, second=other.name, percent=percent),
        words.IN_COMMON.format(genres=series(genres)) if genres else None,
        *(["", words.BOTH_MAY_ENJOY, *lines] if lines else []),
        buttons=[rating_buttons(turn, each, "rate") for each in picks],
    )
