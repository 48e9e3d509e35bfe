"""/likes: the sender's likes and dislikes, a page at a time, with buttons that remove them."""

from msgspec.structs import replace

from bot.chat.describing import headline
from bot.chat.markup import message, rows
from bot.chat.messages import Message, Reply
from bot.chat.rating import rate_one
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import rating as words

routes = Routes()

PAGE_SIZE = 10


@routes.command("likes", where="private")
def show_likes(turn: Turn, _argument: str = "") -> Reply:
    return Reply([_page(turn, liked=True, page=0)])


@routes.command("dislikes", where="private")
def show_dislikes(turn: Turn, _argument: str) -> Reply:
    return Reply([_page(turn, liked=False, page=0)])


@routes.tap("page")
def turn_page(turn: Turn, liked: bool, page: int) -> Reply:
    return Reply([replace(_page(turn, liked=liked, page=page), replaces="message")])


@routes.tap("remove")
def remove(turn: Turn, liked: bool, page: int, artist_id: int) -> Reply:
    still_there = turn.ratings.get(artist_id) == liked
    toast = f"{rate_one(turn, artist_id, None)} {words.UNDO_HINT}" if still_there else ""
    return replace(turn_page(turn, liked, page), toast=toast)


def _page(turn: Turn, *, liked: bool, page: int) -> Message:
    own, others = (turn.likes, turn.dislikes) if liked else (turn.dislikes, turn.likes)
    pages = max(1, -(-len(own) // PAGE_SIZE))
    page = min(page, pages - 1)
    artists = [turn.artists[each] for each in own[::-1][page * PAGE_SIZE :][:PAGE_SIZE]]
    removers = [
        turn.button(words.REMOVE.format(name=turn.name(each)), "remove", liked, page, each.id)
        for each in artists
    ]
    moves = [
        turn.button(label, "page", liked, target)
        for label, target in ((words.NEWER, page - 1), (words.OLDER, page + 1))
        if 0 <= target < pages
    ]
    if others:
        label = words.OTHER_PAGE[not liked].format(count=len(others))
        moves.append(turn.button(label, "page", not liked, 0))
    title = words.PAGE_TITLE[liked].format(count=len(own)) if own else words.EMPTY_PAGE[liked]
    return message(
        title,
        *(headline(turn, each) for each in artists),
        words.PAGE_NUMBER.format(page=page + 1, pages=pages) if pages > 1 else None,
        buttons=[*rows(removers, 2), *filter(None, [moves])],
    )
