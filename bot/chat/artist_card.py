"""/artist: what the catalogue knows about one artist."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.describing import country, identify, link, names
from bot.chat.doubts import Doubt, ask, doubts_about
from bot.chat.list_view import rating_buttons
from bot.chat.markup import message
from bot.chat.messages import Button, Reply
from bot.chat.rating import rate_one
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import general
from bot.english import lists as words
from bot.english.rating import LOOK_UP
from engine.artist import TRAITS, Artist
from engine.names.index import Resolution
from storage.ratings import Rating

routes = Routes()

MAX_CARDS = 3
LOW_TRAIT, HIGH_TRAIT = 0.15, 0.75


@routes.command("artist", question=words.ARTIST_QUESTION)
def on_artist(turn: Turn, argument: str) -> Reply:
    whole = turn.artists.resolve(argument)
    parts = turn.artists.split(argument) if whole.match is None else []
    return show_cards(turn, parts if parts and all(each.match for each in parts) else [whole])


def show_cards(turn: Turn, resolutions: Sequence[Resolution]) -> Reply:
    cards = [show_card(turn, each) for each in resolutions[:MAX_CARDS]]
    if len(cards) > 1:
        turn.context.topic = None
    return Reply([each for card in cards for each in card.messages])


def show_card(turn: Turn, resolution: Resolution) -> Reply:
    if resolution.match is None:
        return Reply(ask(turn, doubts_about([resolution], "artist")))
    turn.context.topic = resolution.match
    namesakes = [
        [turn.button(general.I_MEANT.format(name=identify(turn, other)), "artist", other)]
        for other in resolution.suggestions[:3]
    ]
    lines = card_lines(turn, turn.artists[resolution.match])
    return Reply([message(*lines, buttons=[*_buttons(turn, resolution.match), *namesakes])])


def card_lines(turn: Turn, artist: Artist) -> list[str]:
    # Neither "solo artist" nor "group" suits a composer, a conductor or an orchestra.
    classical = "classical" in map(turn.model.vocabulary.family, artist.genres[:1])
    kind = None if classical else words.KINDS.get(artist.kind or "")
    facts = (kind, country(artist), _years(artist))
    marked = [
        words.TRAITS[trait][value > HIGH_TRAIT]
        for trait, value in zip(TRAITS, artist.traits, strict=False)
        if value is not None and not LOW_TRAIT <= value <= HIGH_TRAIT
    ]
    sound = ", ".join(dict.fromkeys(filter(None, (*artist.moods, *marked))))
    lines = [
        " · ".join(filter(None, facts)),
        ", ".join(artist.genres),
        sound and words.SOUND.format(sound=sound),
        words.KIN.format(names=names(turn, artist.kin[:5])) if artist.kin else "",
    ]
    known = list(filter(None, lines)) or [words.BARE_ARTIST]
    return [Markup("<b>{}</b>").format(link(turn, artist)), *known]


@routes.tap("artist")
def tap_artist(turn: Turn, artist_id: int) -> Reply:
    return show_card(turn, Resolution("", artist_id))


@routes.choice("artist")
def choose_artist(turn: Turn, artist_id: int, _doubt: Doubt) -> Reply:
    return tap_artist(turn, artist_id)


@routes.tap("card")
def rate_on_card(turn: Turn, artist_id: int, rating: Rating) -> Reply:
    toast = rate_one(turn, artist_id, rating)
    redrawn = message(buttons=_buttons(turn, artist_id), replaces="buttons")
    return Reply([redrawn], toast)


def _buttons(turn: Turn, artist_id: int) -> list[list[Button]]:
    similar = turn.button(words.SIMILAR, "similar", artist_id, shared=True)
    buttons = [rating_buttons(turn, artist_id, "card"), [similar]]
    if not turn.artists[artist_id].genres and not turn.settings.offline:
        buttons.append([turn.button(LOOK_UP, "describe", artist_id)])
    return buttons


def _years(artist: Artist) -> str | None:
    if artist.begin is None:
        return None
    return (words.ACTIVE if artist.end else words.SINCE).format(begin=artist.begin, end=artist.end)
