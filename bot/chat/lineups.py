"""/rank: order a pasted line-up by the sender's taste."""

from bot.chat.describing import names, series
from bot.chat.doubts import matches
from bot.chat.list_view import entry
from bot.chat.markup import say, shorten
from bot.chat.messages import Reply
from bot.chat.rating import MAX_NAMES, split_names
from bot.chat.reasons import reason
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import explore as words
from engine.names.index import Resolution
from engine.recommend import recommend

routes = Routes()

EXPLAINED = 10
UNKNOWN_SHOWN = 25


@routes.command("rank", where="private", question=words.RANK_QUESTION)
def rank_lineup(turn: Turn, argument: str) -> Reply:
    if not turn.likes:
        return say(words.NEEDS_LIKES)
    resolutions = [act for each in split_names(turn, argument) for act in _acts(turn, each)]
    known = matches(resolutions)
    unrated = [each for each in known if each not in turn.ratings]
    ranking = recommend(turn.model, turn.request(among=unrated, count=len(unrated)))
    order = [pick.artist_id for pick in ranking.picks]
    order += sorted(set(unrated) - set(order))
    explained = [pick for pick in ranking.picks[:EXPLAINED] if pick.shares]
    entries = [
        entry(turn, number, pick.artist_id, reason(pick, turn.name))
        for number, pick in enumerate(explained, 1)
    ]
    above = {pick.artist_id for pick in explained}
    rest = [each for each in order if each not in above]
    liked, disliked = ([a for a in known if turn.ratings.get(a) is v] for v in (True, False))
    unknown = [each for each in resolutions if each.match is None]
    guesses = [_guess(turn, each) for each in unknown[:UNKNOWN_SHOWN]]
    left_out = len(unknown) - len(guesses)
    return say(
        words.RANK_TITLE if known else words.RANK_NOBODY,
        _section(turn, words.RANK_LIKED, liked),
        *(["", *entries] if entries else []),
        _section(turn, words.RANK_REST if entries else words.RANK_UNLIKE, rest),
        _section(turn, words.RANK_DISLIKED, disliked),
        words.RANK_UNKNOWN.format(names=series(guesses, left_out)) if unknown else None,
    )


def _acts(turn: Turn, entry: Resolution) -> list[Resolution]:
    """An unclear entry may be a poster's line: a day, a time or a note around the names."""
    if entry.match is not None:
        return [entry]
    bare = words.POSTER_NOTES.sub(",", entry.typed)
    return [entry] if bare == entry.typed else turn.artists.split(bare)


def _section(turn: Turn, template: str, artist_ids: list[int]) -> str | None:
    return template.format(names=names(turn, artist_ids, MAX_NAMES)) if artist_ids else None


def _guess(turn: Turn, unclear: Resolution) -> str:
    typed = shorten(unclear.typed, 40)
    return f"{typed} ({turn.name(unclear.suggestions[0])}?)" if unclear.suggestions else typed
