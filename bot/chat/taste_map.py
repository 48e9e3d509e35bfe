"""/map: a picture of the sender's likes by genre, and the recommendations around them."""

from bot.chat.markup import say
from bot.chat.messages import Attachment, Reply
from bot.chat.routes import Routes
from bot.chat.scripts import LATIN, readable_name, script_of
from bot.chat.turn import Outcome, Turn
from bot.english import explore as words
from engine.artist import Artist
from engine.islands import Island, islands

routes = Routes()

LIKES_DRAWN = 32
LIKES_EACH = (4, 14)
DRAWN_SCRIPTS = (LATIN, "CYRILLIC", "GREEK")


@routes.command("map", where="private")
def show_map(turn: Turn, _argument: str) -> Outcome:
    if not turn.likes:
        return say(words.NEEDS_LIKES)
    model, request, script, likes = turn.model, turn.request(), turn.script, turn.likes
    outsiders = {each: turn.artists[each] for each in likes if each not in model.catalogue}

    def artist(artist_id: int) -> Artist:
        return outsiders.get(artist_id) or model.catalogue[artist_id]

    def name(artist_id: int) -> str:
        own = readable_name(artist(artist_id), script)
        return own if script_of(own) in DRAWN_SCRIPTS else readable_name(artist(artist_id), LATIN)

    def draw() -> tuple[bytes, list[Island]]:
        from bot.picture import Land, draw_map

        found = islands(model, request, list(map(artist, likes)))
        room = min(max(LIKES_DRAWN // len(found), LIKES_EACH[0]), LIKES_EACH[1])
        lands = [
            Land(
                each.genre or words.NO_GENRE,
                list(map(name, each.likes[:room])),
                words.MORE_LIKES.format(count=len(each.likes) - room) if each.likes[room:] else "",
                [name(pick.artist_id) for pick in each.picks],
            )
            for each in found
        ]
        return draw_map(lands, words.MAP_TITLE, words.MAP_KEY), found

    def send(_turn: Turn, drawn: tuple[bytes, list[Island]]) -> Reply:
        picture, found = drawn
        off_map = len(likes) - sum(len(each.likes) for each in found)
        note = words.OFF_MAP.format(count=off_map) if off_map else None
        return say(words.MAP_CAPTION, note, attachment=Attachment("taste-map.png", picture))

    return turn.errand(draw, send)
