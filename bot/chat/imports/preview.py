"""Show what an import would add, and add it on one tap."""

from collections.abc import Mapping, Sequence
from itertools import islice

import msgspec
from msgspec.structs import replace

from bot.chat import doubts
from bot.chat.context import DAY
from bot.chat.describing import series
from bot.chat.imports.matching import Match
from bot.chat.imports.plan import Plan, make_plan
from bot.chat.markup import say, shorten
from bot.chat.messages import Attachment, Button, Reply
from bot.chat.rating import MAX_RATINGS, store_ratings
from bot.chat.refusals import RefusalError
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import general
from bot.english import imports as words
from bot.english import rating as rating_words
from engine.names.fold import fold
from storage.ratings import Changes

routes = Routes()

SHOWN = 25
MOST_KEPT = 500
MOST_ASKED = 50


def preview(turn: Turn, matches: Sequence[Match], origin: str | None) -> Reply:
    whole = make_plan(turn.store, matches)
    plan = _unrated(turn, whole)
    _check_room(turn, len(plan.known) + len(plan.kept))
    rated = _size(whole) - _size(plan)
    notes = [
        words.ALREADY_RATED.format(count=rated) if rated else None,
        words.PASSED_OVER.format(count=plan.passed_over) if plan.passed_over else None,
    ]
    if not _size(plan):
        return say(origin, words.NOTHING_NEW if rated else words.NOTHING, *notes)
    memo_id, count = turn.remember(plan, DAY), len(plan.known) + len(plan.kept)
    buttons = []
    if count:
        turn.context.on_yes = ("import", memo_id, False)
        buttons.append([turn.button(words.ADD.format(count=count), "import", memo_id, False)])
    if plan.unknown:
        label = words.ADD_AND_KEEP if count else words.KEEP
        label = label.format(count=min(len(plan.unknown), MOST_KEPT))
        buttons.append([turn.button(label, "import", memo_id, True)])
    last_row = _unknown_buttons(turn, plan, memo_id, may_ask=not count)
    return say(
        origin,
        *_report(turn, plan.known, plan.kept, words.WOULD_ADD),
        _unknown_line(plan.unknown),
        *notes,
        buttons=[*buttons, [*last_row, turn.button(general.CANCEL, "cancel", memo_id)]],
    )


@routes.tap("import")
def confirm(turn: Turn, memo_id: int, keep_unknown: bool) -> Reply:
    plan = _unrated(turn, turn.recall(memo_id, Plan))
    typed = plan.kept | dict(islice(plan.unknown.items(), MOST_KEPT if keep_unknown else 0))
    _check_room(turn, len(plan.known) + len(typed))
    turn.recall(memo_id, Plan, once=True)
    own = _own_names(turn)
    wanted = plan.known | {
        own.get(fold(name)) or turn.store.artists.keep_as_typed(turn.sender.id, name): liked
        for name, liked in typed.items()
    }
    turn.artists.refresh()
    # The newest likes weigh most, so the favourites go in last.
    changes: Changes = dict(reversed(wanted.items()))
    _, step_id = store_ratings(turn, changes)
    left = Plan({}, {}, {name: liked for name, liked in plan.unknown.items() if name not in typed})
    buttons = []
    if step_id:
        undo = turn.button(rating_words.UNDO, "undo", step_id)
        buttons.append([undo, turn.button(general.RECOMMEND, "recommend")])
    if left.unknown:
        buttons.append(_unknown_buttons(turn, left, turn.remember(left, DAY), may_ask=True))
    lines = _report(turn, plan.known, typed, words.ADDED) or [words.NOTHING_NEW]
    return say(*lines, _unknown_line(left.unknown), buttons=buttons, replaces="message")


@routes.tap("unmatched")
def list_unknown(turn: Turn, memo_id: int) -> Reply:
    unknown = turn.recall(memo_id, Plan).unknown
    text = "".join(f"{name}\n" for name, liked in unknown.items() if liked)
    return say(words.UNKNOWN_FILE, attachment=Attachment("not-recognised.txt", text.encode()))


@routes.tap("review")
def ask_about_unknown(turn: Turn, memo_id: int) -> Reply:
    """The names that it asks about go to the back, so that another tap goes on with the next."""
    plan = _unrated(turn, turn.recall(memo_id, Plan))
    unknown = list(plan.unknown.items())
    rotated = replace(plan, unknown=dict(unknown[MOST_ASKED:] + unknown[:MOST_ASKED]))
    turn.store.conversations.set_memo(memo_id, msgspec.json.encode(rotated).decode())
    queue = []
    for name, liked in unknown[:MOST_ASKED]:
        found = turn.artists.resolve(name)
        near = found.suggestions if found.match is None else (found.match, *found.suggestions)
        queue.append(doubts.Doubt(name, near, "like" if liked else "dislike"))
    return Reply(doubts.ask(turn, queue)) if queue else say(words.NOTHING_NEW)


def _own_names(turn: Turn) -> dict[str, int]:
    return {fold(each.name): each.id for each in turn.store.artists.typed_names(turn.sender.id)}


def _unrated(turn: Turn, plan: Plan) -> Plan:
    """An import only adds: whatever the user has said of an artist stands."""
    rated = {key for key, artist_id in _own_names(turn).items() if artist_id in turn.ratings}
    # Somebody else's lookup can add an artist whom this user has rated as a typed name.
    rated_ids = {
        *turn.ratings,
        *(each for key in rated for each in turn.artists.recently_called(key)),
    }
    return Plan(
        {each: liked for each, liked in plan.known.items() if each not in rated_ids},
        {name: liked for name, liked in plan.kept.items() if fold(name) not in rated},
        {name: liked for name, liked in plan.unknown.items() if fold(name) not in rated},
        plan.passed_over,
    )


def _size(plan: Plan) -> int:
    return len(plan.known) + len(plan.kept) + len(plan.unknown)


def _check_room(turn: Turn, count: int) -> None:
    if count and len(turn.ratings) + count > MAX_RATINGS:
        raise RefusalError(words.NO_ROOM.format(count=count, limit=MAX_RATINGS))


def _report(
    turn: Turn, known: Mapping[int, bool], typed: Mapping[str, bool], wording: Mapping[bool, str]
) -> list[str]:
    lines = []
    for rating, template in wording.items():
        artist_ids = [each for each, liked in known.items() if liked == rating]
        kept = [name for name, liked in typed.items() if liked == rating]
        if count := len(artist_ids) + len(kept):
            shown = [*map(turn.name, artist_ids[:SHOWN]), *kept[:SHOWN]][:SHOWN]
            lines.append(template.format(count=count, names=_some(shown, count)))
    return lines


def _unknown_line(unknown: Mapping[str, bool]) -> str | None:
    if not unknown:
        return None
    shown = _some(list(islice(unknown, SHOWN)), len(unknown))
    return words.UNKNOWN.format(count=len(unknown), names=shown)


def _some(shown: Sequence[str], count: int) -> str:
    return series((shorten(name, 40) for name in shown), count - len(shown))


def _unknown_buttons(turn: Turn, plan: Plan, memo_id: int, *, may_ask: bool) -> list[Button]:
    buttons = []
    if may_ask and plan.unknown:
        buttons.append(turn.button(words.REVIEW, "review", memo_id))
    if sum(plan.unknown.values()) > SHOWN:
        buttons.append(turn.button(words.LIST_UNKNOWN, "unmatched", memo_id))
    return buttons
