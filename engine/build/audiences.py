"""The audiences that the catalogue describes, as two steps: artist to audience, and back."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Array, Arrays
from engine.build.rows import Matrix, list_arrays, matrix, scaled, strongest
from engine.corpus import Audience

SIZE_STEP = 1.4  # each step up in size means this many times the people
PLACE_FADE = 0.05
# An artist's kin lend it their audiences, which is all that the lesser known have.
KIN_SAY = 0.3
AUDIENCES_KEPT = 16


def audience_arrays(audiences: Sequence[Audience], positions: Array, links: Matrix) -> Arrays:
    cells = [(row, i, at) for row, a in enumerate(audiences) for at, i in enumerate(a.favourites)]
    rows, ids, places = np.array(cells, int).reshape(-1, 3).T
    shape = (len(audiences), links.shape[0])
    favourites = matrix(1 / (1 + PLACE_FADE * places), rows, positions.take(ids), shape)
    people = SIZE_STEP ** np.array([audience.size for audience in audiences])
    own = _shares(scaled(favourites, people).T.tocsr())
    followed_by = strongest(own + KIN_SAY * _shares(links @ own), AUDIENCES_KEPT)
    return {
        **list_arrays("audiences", _shares(followed_by)),
        **list_arrays("favourites", _shares(favourites)),
    }


def _shares(table: Matrix) -> Matrix:
    return scaled(table, 1 / np.maximum(table.sum(1), 1e-9))
