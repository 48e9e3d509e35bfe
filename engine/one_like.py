"""With a single like, content chooses the candidates and listening evidence only orders them."""

import numpy as np

from engine.arrays import Array
from engine.content_based import NAMED_KIN
from engine.evidence import Evidence
from engine.model import Model
from engine.taste import Taste

# Chosen are those who resemble the like at least this much as well as the tenth closest does.
CHOSEN = 0.25
# Differences in log chance.
OUTSIDER = 12
SAME_KIND = 2


def content_chooses(model: Model, taste: Taste, evidence: Evidence) -> Array | float:
    """What the rule adds to each score. Those not chosen serve only to fill a short list."""
    content, candidates = evidence.content, evidence.candidates
    if content is None or taste.profiles is None:
        return 0
    resemblance, like = content.overall[0], taste.positions[0]
    if not model.arrays["artist_curated"][like]:
        # Tags are patchy, so the tags that usually go with the artist's own count as well.
        chosen = (resemblance > 0) | model.content.akin(taste.profiles, candidates)
        return np.where(chosen, 0, -OUTSIDER)
    # The more listeners know the like, the more is left to them.
    strictness = 1 - model.trust[like] / 2
    chosen = resemblance > strictness * CHOSEN * np.sort(resemblance)[-10:][0]
    same_kind = model.content.share_main_genre(taste.profiles, candidates)
    same_kind |= content.kin[0] >= NAMED_KIN
    return np.asarray(strictness * SAME_KIND * same_kind - OUTSIDER * ~chosen)
