"""Give each name in a message its part, once the intent is known."""

from msgspec.structs import replace

from bot.language.classifier import classifier
from bot.language.features import mention_features
from bot.language.scan import RATINGS, Mention, Stance
from bot.language.sense import Sense

SURELY_ASIDE = 0.9  # a chance
# A clear cue makes its stance this many times as likely.
CUE_ODDS = 8


def cast_names(sense: Sense, intent: str, stances: dict[str, Stance]) -> list[Mention]:
    """The names that have a part in this intent, each with the stance of that part."""
    cast = []
    for run in _runs(sense.mentions):
        each = [classifier("parts").chances(mention_features(sense, m, intent)) for m in run]
        cued = _cued_stance(run[0])
        odds = {
            part: sum(chances[part] for chances in each) * (CUE_ODDS if stance == cued else 1)
            for part, stance in stances.items()
        }
        part = max(odds, key=odds.__getitem__)
        if odds[part] >= sum(chances["aside"] for chances in each):
            cast += [
                replace(mention, stance=stances[part])
                for mention, chances in zip(run, each, strict=True)
                if stances[part] == cued or chances["aside"] < SURELY_ASIDE
            ]
    return cast


def _cued_stance(mention: Mention) -> Stance | None:
    unclear = mention.stance == "named" or (mention.doubtful and mention.stance in RATINGS)
    return None if unclear else mention.stance


def _runs(mentions: list[Mention]) -> list[list[Mention]]:
    """Names that are listed together, and so share a part."""
    runs: list[list[Mention]] = []
    for mention in mentions:
        if mention.joined_by == "and" or (mention.joined_by and _cued_stance(mention)):
            runs[-1].append(mention)
        else:
            runs.append([mention])
    return runs
