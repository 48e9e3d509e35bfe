"""With a single like, content chooses the candidates and listening evidence only orders them."""

import numpy as np

from engine.arrays import Array
from engine.content_based import NAMED_KIN
from engine.evidence import Evidence
from engine.model import Model
from engine.taste import Taste

# Chosen are those who resemble the like at least this much as well as the tenth closest does.
CHOSEN = 0.25
# The share of an artist's wider kin who play its main genre.
BLURRED, APART = 0.8, 0.9
# Differences in log chance.
OUTSIDER = 12
SAME_KIND = 2


def content_chooses(model: Model, taste: Taste, evidence: Evidence, pointed: bool) -> Array | float:
    """What the rule adds to each score. Those not chosen serve only to fill a short list.

    A `pointed` request, as for similar artists, always keeps to the artist's own kind.
    """
    content, candidates = evidence.content, evidence.candidates
    if content is None or taste.profiles is None:
        return 0
    resemblance, like = content.overall[0], taste.positions[0]
    if not model.arrays["artist_curated"][like]:
        # Tags are patchy, so the tags that usually go with the artist's own count as well.
        chosen = (resemblance > 0) | model.content.akin(taste.profiles, candidates)
        return np.where(chosen, 0, -OUTSIDER)
    # The more listeners know the like, the more is left to them.
    trust = model.trust[like]
    chosen = resemblance > (1 - trust / 2) * CHOSEN * np.sort(resemblance)[-10:][0]
    same_kind = model.content.share_main_genre(taste.profiles, candidates)
    apart = 1 if pointed else _apartness(content.kin[0], same_kind)
    same_kind |= content.kin[0] >= NAMED_KIN
    return np.asarray((1 - trust + trust * apart / 2) * SAME_KIND * same_kind - OUTSIDER * ~chosen)


def _apartness(kin: Array, same_kind: Array) -> float:
    """1 where the like's wider kin keep to its genre, as in baroque, and 0 where genres blur."""
    within = kin @ same_kind / max(kin.sum(), 1e-9)
    return float(np.interp(within, (BLURRED, APART), (0, 1)))
