"""Look an unknown name up on MusicBrainz, and add the artist to the catalogue."""

from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.chat import doubts
from bot.chat.context import DAY
from bot.chat.describing import identify
from bot.chat.markup import join, say, shorten
from bot.chat.messages import Errand, Reply
from bot.chat.refusals import RefusalError
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import lookup as words
from bot.english import rating as rating_words
from data.errors import DataError
from engine.artist import Artist
from engine.names.fold import fold
from engine.tags import describe
from engine.vocabulary import Vocabulary
from storage.artists import NewEntry

routes = Routes()

MAX_OFFERED = 5
SAME_START_YEARS = 5


class Candidate(Struct, frozen=True):
    mbid: str
    facts: Artist  # with no id yet
    note: str


class Offer(Struct, frozen=True):
    question: int  # the memo of the doubts
    candidates: list[Candidate]


class Search(NamedTuple):
    candidates: list[Candidate]
    is_sure: bool = False
    failure: str = ""


def require_online(turn: Turn, service: str) -> None:
    if turn.settings.offline:
        raise RefusalError(words.OFFLINE.format(service=service))


def contact(turn: Turn) -> str:
    """Where a service's keepers can find this bot."""
    return f"https://t.me/{turn.incoming.bot_name}" if turn.incoming.bot_name else ""


@routes.tap("lookup")
def look_up(turn: Turn, memo_id: int) -> Errand:
    require_online(turn, "MusicBrainz")
    typed = turn.recall(memo_id, doubts.Queue).doubts[0].typed
    return turn.errand(partial(_search, turn, typed), partial(_answer, memo_id))


@routes.tap("describe")
def look_up_bare_artist(turn: Turn, artist_id: int) -> Errand:
    """From the card of a name kept as typed, or of an artist that a dataset only names."""
    doubt = doubts.Doubt(turn.artists[artist_id].name, (), "artist")
    return look_up(turn, turn.remember(doubts.Queue([doubt]), DAY))


@routes.tap("found")
def choose(turn: Turn, memo_id: int, index: int) -> Reply:
    offer = turn.recall(memo_id, Offer)
    return _accept(turn, offer.question, offer.candidates[index])


def _search(turn: Turn, typed: str) -> Search:
    from data.services.musicbrainz import search

    try:
        hits = search(turn.settings.musicbrainz_url, typed, contact(turn))
    except DataError as error:
        return Search([], failure=str(error))
    candidates = []
    for hit in hits[:MAX_OFFERED]:
        mbid, facts, tags, _ = hit.profile
        candidates.append(Candidate(mbid, describe(facts, tags, turn.model.vocabulary), hit.note))
    return Search(candidates, is_sure=len(hits) == 1 and hits[0].exact)


def _answer(memo_id: int, turn: Turn, search: Search) -> Reply:
    if search.is_sure:
        return _accept(turn, memo_id, search.candidates[0])
    doubt = turn.recall(memo_id, doubts.Queue).doubts[0]
    last_row = [turn.button(rating_words.SKIP, "skip", memo_id)]
    if search.candidates:
        offer_id = turn.remember(Offer(memo_id, search.candidates), DAY)
        buttons = [
            [turn.button(_label(each), "found", offer_id, index)]
            for index, each in enumerate(search.candidates)
        ]
        if doubt.purpose in doubts.KEPT_PURPOSES:
            last_row.insert(0, turn.button(rating_words.KEEP_AS_TYPED, "keep", memo_id))
        question = words.WHICH.format(typed=doubt.typed)
        lines = [f"• {shorten(_label(each), 200)}" for each in search.candidates]
        return say(question, *lines, buttons=[*buttons, last_row], replaces="message")
    cause = search.failure or words.NOTHING.format(typed=doubt.typed)
    if doubt.purpose not in doubts.KEPT_PURPOSES:
        retry = [turn.button(words.TRY_AGAIN, "lookup", memo_id)] if search.failure else []
        return say(cause, buttons=[[*retry, *last_row]], replaces="message")
    first, *others = _prefaced(
        doubts.keep_as_typed(turn, memo_id), f"{cause} {words.KEPT}"
    ).messages
    if search.failure:
        again = turn.button(words.TRY_AGAIN, "lookup", turn.remember(doubts.Queue([doubt]), DAY))
        first = replace(first, buttons=[*first.buttons, [again]])
    return Reply([first, *others])


def _label(candidate: Candidate) -> str:
    facts = candidate.facts
    detail = candidate.note or next(iter(facts.genres), None)
    marks = ", ".join(filter(None, (facts.country, detail, str(facts.begin or ""))))
    return f"{facts.name} ({marks})" if marks else facts.name


def _accept(turn: Turn, memo_id: int, candidate: Candidate) -> Reply:
    typed = turn.recall(memo_id, doubts.Queue).doubts[0].typed
    artist_id = _register(turn, candidate)
    spellings = set(map(fold, (typed, candidate.facts.name, *candidate.facts.aliases)))
    for own in turn.store.artists.typed_names(turn.sender.id):
        if fold(own.name) in spellings:
            turn.store.artists.confirm(own, artist_id)
    turn.artists.refresh()
    found = words.FOUND.format(name=identify(turn, artist_id))
    is_bare = not turn.artists[artist_id].genres
    reply = doubts.settle(turn, memo_id, artist_id)
    return _prefaced(reply, f"{found} {words.NO_GENRES}" if is_bare else found)


def _prefaced(reply: Reply, line: str) -> Reply:
    first, *others = reply.messages
    return replace(reply, messages=[replace(first, text=f"{join([line])}\n{first.text}"), *others])


def _register(turn: Turn, candidate: Candidate) -> int:
    store, facts = turn.store.artists, candidate.facts
    artist_id = store.by_mbid(candidate.mbid) or _in_catalogue(turn, facts)
    if artist_id is None:
        (artist_id,) = store.add([NewEntry(facts.name, mbid=candidate.mbid)])
    elif artist_id in turn.model.catalogue and turn.model.catalogue[artist_id].genres:
        facts = replace(facts, genres=(), moods=())  # the catalogue's own description stands
    store.describe(replace(facts, id=artist_id), candidate.mbid)
    return artist_id


def _in_catalogue(turn: Turn, facts: Artist) -> int | None:
    """The artist that we have under this name, but with no MBID so far."""
    model = turn.model
    for name in (facts.name, *facts.aliases):
        for artist_id in model.names.exact(name):
            ours = model.catalogue[artist_id]
            if _is_same(ours, facts, model.vocabulary) and not turn.store.artists.mbids(
                [artist_id]
            ):
                return artist_id
    return None


def _is_same(ours: Artist, theirs: Artist, vocabulary: Vocabulary) -> bool:
    """Sharing a name is not enough where we know more: something else has to agree too."""
    for one, other in ((ours.country, theirs.country), (ours.kind, theirs.kind)):
        if one and other and one != other:
            return False
    if not ours.genres:
        return fold(ours.name) == fold(theirs.name)
    if theirs.genres:
        families = set(map(vocabulary.family, ours.genres))
        return not families.isdisjoint(map(vocabulary.family, theirs.genres))
    return bool(ours.begin and theirs.begin and abs(ours.begin - theirs.begin) <= SAME_START_YEARS)
