"""/vote: a short list, one changeable vote each, a live tally and a winner."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence

import msgspec
from markupsafe import Markup
from msgspec.structs import replace

from bot.chat.describing import headline, listen_url, series
from bot.chat.doubts import matches
from bot.chat.groups.circle import Circle
from bot.chat.groups.joining import invitation
from bot.chat.list_view import wish_labels
from bot.chat.lists import notes_on, read_for
from bot.chat.markup import message, shorten
from bot.chat.messages import Button, Message, Reply
from bot.chat.queries import to_query
from bot.chat.refusals import RefusalError
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import groups as words
from bot.language.reading import Reading
from storage.ballots import Ballot

routes = Routes()

MAX_OPTIONS = 10
BAR_WIDTH = 8
LABEL_NAME_WIDTH = 40
STARTER_MINUTES = 10


class Option(msgspec.Struct, frozen=True):
    """Worded once, at the start: a tally in the voter's script or service would give them away."""

    name: str
    headline: str  # HTML
    url: str


class Paper(msgspec.Struct, frozen=True):
    labels: str
    options: list[Option]


@routes.command("vote", where="group")
def start_vote(turn: Turn, argument: str) -> Reply:
    """On the artists named, if there are several, or else on a fair list for any wishes."""
    circle, reading = Circle(turn), _read(turn, argument)
    if unknown := [f"“{shorten(a.typed, 40)}”" for a in reading.artists if a.match is None]:
        raise RefusalError(words.UNKNOWN_OPTIONS.format(names=series(unknown[:4])))
    if reading.intent == "mention":
        return _open(turn, matches(reading.artists))
    if not (argument or circle.heard):
        return Reply([invitation(turn, words.NOBODY_JOINED)])
    query = replace(to_query(reading), group=True)
    ranking = circle.rank(replace(query, count=min(max(query.count, 2), MAX_OPTIONS)))
    notes = notes_on(replace(reading, count=None))
    if query.count > MAX_OPTIONS:
        notes.append(words.TOO_MANY_OPTIONS.format(limit=MAX_OPTIONS))
    artist_ids = [pick.artist_id for pick in ranking.picks]
    reply = _open(turn, artist_ids, wish_labels(turn, query), notes)
    circle.note_shown(query, ranking)
    return reply


@routes.tap("vote")
def cast_vote(turn: Turn, ballot_id: int, choice: int) -> Reply:
    _, paper, votes = _hold(turn, ballot_id)
    toast = words.VOTED.format(name=paper.options[choice].name)
    if votes.get(turn.sender.id) == choice:
        return Reply(toast=toast)
    turn.store.ballots.cast(ballot_id, turn.sender.id, choice)
    tally = _tally(turn, ballot_id, paper, votes | {turn.sender.id: choice})
    return Reply([replace(tally, replaces="message")], toast)


@routes.tap("end")
def end_vote(turn: Turn, ballot_id: int) -> Reply:
    """Anyone can end a vote that its starter has left open."""
    ballot, paper, votes = _hold(turn, ballot_id)
    young = time.time() - ballot.started_at < 60 * STARTER_MINUTES
    if young and ballot.starter_id not in (turn.sender.id, None):
        raise RefusalError(words.NOT_YOURS_TO_END.format(minutes=STARTER_MINUTES))
    if not votes:
        raise RefusalError(words.NO_VOTES)
    turn.store.ballots.end(ballot_id)
    counts = _counts(paper, votes)
    most = max(counts)
    winner = paper.options[counts.index(most)]
    result = message(words.VOTE_OVER_TITLE, "", *_lines(paper, counts), replaces="message")
    announcement = message(
        words.WINNER.format(headline=Markup(winner.headline), votes=most, total=len(votes)),
        words.TIE if counts.count(most) > 1 else None,
        buttons=[[Button(words.LISTEN, url=winner.url)]],
    )
    return Reply([result, announcement])


def _read(turn: Turn, argument: str) -> Reading:
    if not argument:
        return Reading("recommend")
    listed = words.VERSUS.sub(", ", argument)
    parts, vocabulary = turn.artists.split(listed), turn.model.vocabulary
    wishes = any(vocabulary.genre(part.typed) or vocabulary.mood(part.typed) for part in parts)
    if len(parts) > 1 and all(part.match for part in parts) and not wishes:
        return Reading("mention", tuple(parts))  # also when the names are everyday words
    named = read_for(turn, listed)
    if named.intent == "mention" and len(named.artists) > 1:
        return named
    return replace(read_for(turn, argument, "recommend"), intent="recommend")


def _open(
    turn: Turn, artist_ids: Sequence[int], labels: str = "", notes: Sequence[str] = ()
) -> Reply:
    if len(artist_ids) < 2:
        raise RefusalError(words.TOO_FEW_OPTIONS)
    if len(artist_ids) > MAX_OPTIONS:
        raise RefusalError(words.TOO_MANY_OPTIONS.format(limit=MAX_OPTIONS))
    options = [
        Option(turn.name(artist), str(headline(turn, artist)), listen_url(turn, artist))
        for artist in (turn.artists[each] for each in artist_ids)
    ]
    paper = Paper(labels, options)
    stored = msgspec.json.encode(paper).decode()
    ballot_id = turn.store.ballots.start(turn.incoming.chat_id, turn.sender.id, stored)
    return Reply([_tally(turn, ballot_id, paper, {}, notes)])


def _hold(turn: Turn, ballot_id: int) -> tuple[Ballot, Paper, dict[int, int]]:
    ballot = turn.store.ballots.hold(ballot_id, turn.incoming.chat_id)
    if ballot is None:
        raise RefusalError(words.VOTE_IS_OVER)
    paper = msgspec.json.decode(ballot.content, type=Paper)
    return ballot, paper, turn.store.ballots.votes(ballot_id)


def _tally(
    turn: Turn, ballot_id: int, paper: Paper, votes: Mapping[int, int], notes: Sequence[str] = ()
) -> Message:
    counts = _counts(paper, votes)
    labels = [
        words.VOTE_BUTTON.format(name=shorten(option.name, LABEL_NAME_WIDTH), votes=count)
        for option, count in zip(paper.options, counts, strict=True)
    ]
    buttons = [
        *(
            [turn.button(x, "vote", ballot_id, place, shared=True)]
            for place, x in enumerate(labels)
        ),
        [turn.button(words.END_VOTE, "end", ballot_id, shared=True)],
    ]
    title = words.VOTE_TITLE.format(labels=paper.labels)
    return message(title, "", *_lines(paper, counts), "", *notes, words.VOTE_HINT, buttons=buttons)


def _counts(paper: Paper, votes: Mapping[int, int]) -> list[int]:
    counted = Counter(votes.values())
    return [counted[place] for place in range(len(paper.options))]


def _lines(paper: Paper, counts: Sequence[int]) -> list[str]:
    full, empty = words.VOTE_BAR
    return [
        words.VOTE_LINE.format(
            number=number,
            headline=Markup(option.headline),
            bar=(full * -(-BAR_WIDTH * count // max(sum(counts), 1))).ljust(BAR_WIDTH, empty),
            votes=count,
        )
        for number, (option, count) in enumerate(zip(paper.options, counts, strict=True), 1)
    ]
