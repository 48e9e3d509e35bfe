"""The "Why?" button: each method's real share in each pick, and the likes behind it."""

from markupsafe import Markup

from bot.chat.describing import series
from bot.chat.list_view import Listing, reasons, visible_name
from bot.chat.lists import last_listing
from bot.chat.markup import say
from bot.chat.messages import Reply
from bot.chat.reasons import shares
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import groups as group_words
from bot.english import lists as words

routes = Routes()


@routes.command("why")
def explain_last(turn: Turn, _argument: str) -> Reply:
    listing = last_listing(turn)
    return _explain(turn, listing) if listing and listing.picks else say(words.NO_LIST_YET)


@routes.tap("why")
def explain(turn: Turn, memo_id: int) -> Reply:
    return _explain(turn, turn.recall(memo_id, Listing))


def _explain(turn: Turn, listing: Listing) -> Reply:
    lines: list[str | None] = [words.WHY_TITLE]
    if listing.members:
        named = zip(listing.picks, reasons(turn, listing), strict=True)
        lines += [Markup("<b>{}</b>: {}").format(turn.name(p.artist_id), why) for p, why in named]
        return say(*lines, "", group_words.HOW_IT_WORKS)
    for number, pick in enumerate(listing.picks, 1):
        behind = list(filter(None, (visible_name(turn, listing.query, a) for a in pick.because)))
        genres = pick.shared_genres[:3] if behind else ()
        lines += [
            "",
            Markup("{}. <b>{}</b>").format(number, turn.name(pick.artist_id)),
            shares([pick]) or words.WHY_POPULAR,
            words.WHY_BEHIND.format(names=series(behind)) if behind else None,
            words.WHY_GENRES.format(name=behind[0], genres=", ".join(genres)) if genres else None,
        ]
    return say(*lines)
