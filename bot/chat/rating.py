"""Change likes and dislikes. Every change says what it did, and can be undone."""

from collections.abc import Sequence

from bot.chat.describing import identify, names, series
from bot.chat.doubts import Doubt, ask, doubts_about
from bot.chat.markup import message, say, shorten
from bot.chat.messages import Button, Message, Reply
from bot.chat.refusals import RefusalError
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import general
from bot.english import rating as words
from engine.names.index import Resolution
from storage.ratings import Changes, Rating, Step

routes = Routes()

MAX_RATINGS = 20_000
MAX_NAMES = 500
UNCLEAR_SHOWN = 20
PURPOSES: dict[str, Rating] = {"like": True, "dislike": False, "unlike": None}


def store_ratings(turn: Turn, wanted: Changes) -> tuple[Changes, int | None]:
    """Store what differs from the present ratings. Returns that, and the id that undoes it."""
    changes = {each: new for each, new in wanted.items() if turn.ratings.get(each) != new}
    if not changes:
        return {}, None
    added = sum(each not in turn.ratings for each in changes)
    if added and len(turn.ratings) + added > MAX_RATINGS:
        raise RefusalError(words.TOO_MANY_RATINGS.format(limit=MAX_RATINGS))
    before = {each: turn.ratings.get(each) for each in changes}
    step_id = turn.store.ratings.apply(turn.sender.id, Step(before, changes))
    for artist_id, rating in changes.items():
        turn.ratings.pop(artist_id, None)
        if rating is not None:
            turn.ratings[artist_id] = rating
    return changes, step_id


def rate_one(turn: Turn, artist_id: int, rating: Rating) -> str:
    """For a button. Returns the toast, which only the sender sees."""
    name, earlier = turn.name(artist_id), turn.ratings.get(artist_id)
    store_ratings(turn, {artist_id: rating})
    template = words.REMOVED[earlier] if rating is None else words.CHANGED[rating]
    return template.format(names=name)


def rate(turn: Turn, wanted: Changes, offers: Sequence[Button] = ()) -> Message:
    """Store ratings, and report on them."""
    before = {each: turn.ratings.get(each) for each in wanted}
    changes, step_id = store_ratings(turn, wanted)
    same = {each: rating for each, rating in wanted.items() if each not in changes}
    if turn.public:  # whether a rating was there before is private too
        lines = [words.NOTED]
    else:
        lines = _report_step(turn, Step(before, changes)) + _report(turn, same, words.UNCHANGED)
    last_row = [turn.button(words.UNDO, "undo", step_id)] if step_id or turn.public else []
    if not turn.public and any(wanted.values()):
        last_row.append(turn.button(general.RECOMMEND, "recommend"))
    return message(*lines, buttons=[*([offer] for offer in offers), *filter(None, [last_row])])


def rate_names(turn: Turn, named: dict[str, Sequence[Resolution]]) -> Reply:
    """Rate the clear names of each purpose, and ask about the others."""
    wanted: Changes = {}
    doubts, offers, absent = [], [], []
    for purpose, resolutions in named.items():
        if purpose == "unlike":
            resolutions = [_prefer_rated(turn, each) for each in resolutions]
            absent = [each for each in resolutions if not (each.match or each.suggestions)]
            resolutions = [each for each in resolutions if each not in absent]
        doubts += doubts_about(resolutions, purpose)
        for each in resolutions:
            if each.match is not None:
                wanted[each.match] = PURPOSES[purpose]
                offers += _namesake_offers(turn, each, purpose)
    messages = [rate(turn, wanted, offers[:3])] if wanted else []
    if absent:
        messages.append(message(words.NOT_RATED.format(names=_as_typed(absent))))
    if len(doubts) > 1:
        messages.append(message(words.UNCLEAR.format(count=len(doubts), names=_as_typed(doubts))))
    return Reply([*messages, *ask(turn, doubts)] or [message(words.NO_NAMES)])


def _as_typed(unclear: Sequence[Resolution | Doubt]) -> str:
    typed = (shorten(each.typed, 40) for each in unclear[:UNCLEAR_SHOWN])
    return series(typed, len(unclear) - UNCLEAR_SHOWN)


def check_name_count(count: int) -> None:
    if count > MAX_NAMES:
        raise RefusalError(words.TOO_MANY_NAMES.format(limit=MAX_NAMES))


def split_names(turn: Turn, text: str) -> list[Resolution]:
    check_name_count(max(map(text.count, ",;\n")) // 2)  # far too many: refuse before resolving
    resolutions = turn.artists.split(text)
    check_name_count(len(resolutions))
    return resolutions


@routes.tap("rate")
def rate_by_button(turn: Turn, artist_id: int, rating: Rating) -> Reply:
    return Reply(toast=rate_one(turn, artist_id, rating))


@routes.tap("swap")
def swap_namesake(turn: Turn, wrong: int, earlier: Rating, right: int, rating: Rating) -> Reply:
    _, step_id = store_ratings(turn, {wrong: earlier, right: rating})
    report = words.CHANGED[rating].format(names=identify(turn, right))
    buttons = [[turn.button(words.UNDO, "undo", step_id)]] if step_id else []
    return say(words.NOTED if turn.public else report, buttons=buttons, replaces="message")


@routes.command("undo")
def undo_last(turn: Turn, argument: str = "") -> Reply:
    if not words.LAST_CHANGE.fullmatch(argument):  # "/undo Blur" must not undo something else
        return say(words.UNDO_TAKES_NO_NAME)
    step = turn.store.ratings.undo(turn.sender.id)
    return say(*_undone(turn, step)) if step else say(words.NOTHING_TO_UNDO)


@routes.tap("undo")
def undo_step(turn: Turn, step_id: int | None) -> Reply:
    step = turn.store.ratings.undo(turn.sender.id, step_id) if step_id else Step({}, {})
    if step is None:
        raise RefusalError(words.CANNOT_UNDO)
    return say(*_undone(turn, step), replaces="message")


def _undone(turn: Turn, step: Step) -> list[str]:
    return [words.UNDONE, *([] if turn.public else _report_step(turn, step))]


def _report_step(turn: Turn, step: Step) -> list[str]:
    """A rating that is taken away is named as the like or dislike that it was."""
    given: Changes = {each: new for each, new in step.after.items() if new is not None}
    taken = {each: step.before[each] for each, new in step.after.items() if new is None}
    if len(given) == len(taken) == 1 and len(set(map(turn.name, step.after))) == 1:
        return [  # namesakes changed places
            templates[rating].format(names=identify(turn, each))
            for part, templates in ((given, words.CHANGED), (taken, words.REMOVED))
            for each, rating in part.items()
        ]
    return _report(turn, given, words.CHANGED) + _report(turn, taken, words.REMOVED)


def _report(turn: Turn, changes: Changes, templates: dict[Rating, str]) -> list[str]:
    lines = []
    for rating, template in templates.items():
        artists = [each for each, value in changes.items() if value == rating]
        if artists:
            listed = names(turn, artists)
            counted = words.COUNTED.format(count=len(artists), names=listed)
            sentence = template.removesuffix(".") if listed.endswith(".") else template
            lines.append(sentence.format(names=counted if len(artists) > 5 else listed))
    return lines


def _prefer_rated(turn: Turn, resolution: Resolution) -> Resolution:
    """Only a rated artist can be removed, which settles the choice among namesakes."""
    if resolution.match is None:
        rated = tuple(each for each in resolution.suggestions if each in turn.ratings)
        return resolution if turn.public else Resolution(resolution.typed, None, rated)
    options = (resolution.match, *resolution.suggestions)
    return Resolution(resolution.typed, next((o for o in options if o in turn.ratings), options[0]))


def _namesake_offers(turn: Turn, resolution: Resolution, purpose: str) -> list[Button]:
    if turn.public or resolution.match is None:
        return []
    change = (resolution.match, turn.ratings.get(resolution.match))
    return [
        turn.button(
            general.I_MEANT.format(name=identify(turn, other)),
            "swap",
            *change,
            other,
            PURPOSES[purpose],
        )
        for other in resolution.suggestions[:2]
    ]
