"""/start: tap a few genres and artists in one message, and get a first list."""

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.context import DAY, Query
from bot.chat.describing import names
from bot.chat.guide import show_help
from bot.chat.lists import show
from bot.chat.markup import message, rows, say
from bot.chat.messages import Button, Reply
from bot.chat.rating import rate_one
from bot.chat.routes import Routes
from bot.chat.turn import Outcome, Turn
from bot.english import general
from bot.english import welcome as words
from engine.recommend import recommend
from engine.request import Condition, Request

routes = Routes()

OFFERED = 8
LINKED_COMMANDS = ("likes", "export", "import", "forget", "map", "discover", "settings")


class Picker(Struct, frozen=True):
    genres: tuple[str, ...] = ()  # the last one is on show
    offered: tuple[int, ...] = ()
    seen: tuple[int, ...] = ()


@routes.command("start")
def start(turn: Turn, argument: str) -> Outcome:
    if turn.public:
        return show_help(turn)
    if argument in LINKED_COMMANDS:  # a link from a group, where the command was private
        outcome: Outcome = turn.routes.commands[argument].handler(turn, "")
        return outcome
    turn.context.last_list = None  # a fresh start refines nothing
    greeting = words.WELCOME_BACK.format(count=len(turn.likes)) if turn.likes else words.WELCOME
    return say(greeting, buttons=_genre_buttons(turn, Picker()))


@routes.tap("genres")
def show_genres(turn: Turn, memo_id: int) -> Reply:
    buttons = _genre_buttons(turn, turn.recall(memo_id, Picker))
    return say(words.PICK_GENRE, _so_far(turn), buttons=buttons, replaces="message")


@routes.tap("genre")
def offer_genre(turn: Turn, memo_id: int, genre: str) -> Reply:
    """Tapping the same genre again offers other artists."""
    picker = turn.recall(memo_id, Picker)
    wish = turn.request(
        conditions=[Condition("genre", genre)], exclude=picker.seen, count=OFFERED, method="popular"
    )
    offered = _artist_ids(turn, replace(wish, likes=(), exclude={*picker.seen, *turn.likes}))
    if not offered and picker.seen:
        return Reply(toast=words.NO_ARTISTS)
    if not offered:  # a catalogue without genres
        return Reply([show(turn, Query())], words.NO_ARTISTS)
    genres = (*(each for each in picker.genres if each != genre), genre)
    return _show_artists(turn, Picker(genres, offered, picker.seen + offered))


@routes.tap("pick")
def pick_artist(turn: Turn, memo_id: int, artist_id: int) -> Reply:
    """The tapped artist makes way for a well-known neighbour; the other buttons stay put."""
    toast, picker = rate_one(turn, artist_id, True), turn.peek(memo_id, Picker)
    if picker is None:
        return Reply(toast=toast)
    familiar = [Condition("obscure", wanted=False)]
    near = turn.request([artist_id], conditions=familiar, exclude=picker.seen, count=1)
    successors = _artist_ids(turn, near)
    offered = [new for old in picker.offered for new in (successors if old == artist_id else [old])]
    after = Picker(picker.genres, tuple(offered), picker.seen + successors)
    return replace(_show_artists(turn, after), toast=toast)


@routes.tap("done")
def finish(turn: Turn, memo_id: int) -> Reply:
    picker = turn.peek(memo_id, Picker) or Picker()
    genres = () if turn.likes else picker.genres
    query = Query(conditions=tuple(Condition("genre", each, label=each) for each in genres))
    return Reply([message(words.READY, _so_far(turn), replaces="message"), show(turn, query)])


def _artist_ids(turn: Turn, request: Request) -> tuple[int, ...]:
    return tuple(pick.artist_id for pick in recommend(turn.model, request).picks)


def _genre_buttons(turn: Turn, picker: Picker) -> list[list[Button]]:
    memo_id = turn.remember(picker, 7 * DAY)
    genres = [turn.button(label, "genre", memo_id, genre) for genre, label in words.GENRES.items()]
    done = (
        [[turn.button(general.RECOMMEND, "done", memo_id)]] if turn.likes or picker.genres else []
    )
    return rows(genres, 3) + done


def _show_artists(turn: Turn, picker: Picker) -> Reply:
    memo_id, genre = turn.remember(picker, 7 * DAY), picker.genres[-1]
    artists = [turn.button(turn.name(each), "pick", memo_id, each) for each in picker.offered]
    moves = [
        turn.button(words.OTHER_ARTISTS, "genre", memo_id, genre),
        turn.button(words.OTHER_GENRES, "genres", memo_id),
    ]
    return say(
        words.PICK_ARTISTS.format(genre=words.GENRES[genre]),
        _so_far(turn),
        buttons=[*rows(artists, 2), moves, [turn.button(words.DONE, "done", memo_id)]],
        replaces="message",
    )


def _so_far(turn: Turn) -> str | None:
    likes = turn.likes[::-1]
    return words.SO_FAR.format(names=names(turn, likes, 8)) if likes else None
