"""Similar sound: genres and tags by rarity, traits, moods, era, origin, kin and given features."""

from typing import NamedTuple

import numpy as np

from engine import profiles
from engine.arrays import Array, Arrays
from engine.artist import Artist
from engine.lists import Columns, Lists, tally
from engine.profiles import Profiles
from engine.vocabulary import Vocabulary

# A kin weight from here up means that one of the two artists names the other.
NAMED_KIN = 0.5
STYLE_ALONE = 0.1  # a shared style counts this much even across centuries
KIN_WEIGHT = 0.5
CIRCLE_WEIGHT = 0.1
FEATURE_WEIGHT = 0.7


class Resemblance(NamedTuple):
    """Tables of liked artists by candidates, from 0 to about 1."""

    style: Array
    feel: Array
    kin: Array
    overall: Array
    circle: Array | float  # one row, for the likes together


class FeatureTable:
    """One dataset's numeric features, of which any may be missing."""

    def __init__(self, arrays: Arrays, number: int) -> None:
        self.positions = arrays[f"features_{number}_positions"]
        self.values = arrays[f"features_{number}_values"]  # with a last row of NaN
        self._rows = arrays[f"features_{number}_rows"]
        self._spreads = arrays[f"features_{number}_spreads"]

    def closeness(self, liked: Array, candidates: Array, standardise: bool = True) -> Array:
        mine, theirs = (self.values.take(self._rows.take(x), 0) for x in (liked, candidates))
        return feature_closeness(mine, theirs, self._spreads if standardise else None)


def feature_closeness(mine: Array, theirs: Array, spreads: Array | None) -> Array:
    """Nearness over the features that both have, less the share that only the candidate lacks.

    Without `spreads`, features are taken to run from -1 to 1, as in the textbook.
    """
    count = mine.shape[1]
    have, has = (~np.isnan(mine)).astype(float), (~np.isnan(theirs)).astype(float)
    scale = 1 if spreads is None else spreads
    mine, theirs = np.nan_to_num(mine / scale), np.nan_to_num(theirs / scale)
    squares = np.maximum(mine**2 @ has.T + have @ theirs.T**2 - 2 * mine @ theirs.T, 0)
    common = have @ has.T
    if spreads is None:
        nearness = 1 - np.sqrt(squares) / (2 * np.sqrt(count))
    else:
        nearness = np.exp(-2 * np.sqrt(squares / np.maximum(common, 1)))
    return np.where(common > 0, nearness * (1 - (have.sum(1)[:, None] - common) / count), 0)


class ContentBased:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self.described = arrays["artist_described"]
        self.rarity = arrays["term_rarity"]
        self.usual_feel = float(np.exp(-arrays["feel_moments"][1].sum()))  # between strangers
        self.kin = Lists(arrays, "kin")
        self.features = [FeatureTable(arrays, n) for n in range(int(arrays["feature_tables"][0]))]
        self._postings = Lists(arrays, "postings")
        self._companions = Lists(arrays, "companions")
        self._circles = arrays["circles"]  # row 0 is blank, for artists without kin
        self._circle_rows = arrays["artist_circle_rows"]
        self._related = Lists(arrays, "related")
        self._audiences, self._favourites = Lists(arrays, "audiences"), Lists(arrays, "favourites")
        self._all = Profiles(*(arrays[f"artist_{x}"] for x in Profiles._fields))

    def profiles(self, positions: Array) -> Profiles:
        return Profiles(*[column.take(positions, 0) for column in self._all])

    def rewrite(self, table: Profiles, row: int, artist: Artist, vocabulary: Vocabulary) -> None:
        """Put an artist described since the build into a row of `table`."""
        genres = table.genres[[row]] = profiles.genre_table([artist], vocabulary)
        rows, terms, weights = profiles.genre_terms(genres, self._arrays["genre_parents"])
        triples = (rows, terms, weights * self.rarity[terms])
        table.terms[[row]], table.weights[[row]] = profiles.term_table(triples, 1)
        point = profiles.feel_points([artist], np.array([profiles.debut(artist)]), vocabulary)
        table.feel[[row]] = profiles.feel_table(point, *self._arrays["feel_moments"])
        table.country[row] = profiles.country_number(artist.country)
        table.roots[row] = self._arrays["country_roots"][table.country[row]]

    def alike(self, liked: Array, mine: Profiles, budget: int) -> tuple[Array, Array]:
        """Artists that share a term with these or are related to them, with a rough score."""
        width = max(3, 40 // len(liked))
        leading = mine.terms[:, :width].ravel(), mine.weights[:, :width].ravel()
        terms, worth = tally(*leading, len(self.rarity))
        cells, lengths = self._postings.cells(terms, max(12, budget // max(1, len(terms))))
        found = self._postings.items.take(cells)
        scores = self._postings.weights.take(cells) * np.sqrt(worth).repeat(lengths)
        if len(self._related.items):
            cells, _ = self._related.cells(liked, max(12, budget // len(liked)))
            found = np.concatenate([found, self._related.items.take(cells)])
            scores = np.concatenate([scores, self._related.weights.take(cells)])
        return tally(found, scores, len(self.described))

    def akin(self, mine: Profiles, candidates: Array) -> Array:
        """Which candidates have a term that often goes with one of these artists' terms."""
        usual = np.zeros(len(self.rarity), bool)
        usual[self._companions.items.take(self._companions.cells(mine.terms.ravel())[0])] = True
        return np.asarray(usual.take(self._all.terms.take(candidates, 0)).any(1))

    def share_main_genre(self, mine: Profiles, candidates: Array) -> Array:
        """Which candidates play the first genre of one of these artists, or a kind of it."""
        terms = self._all.terms.take(candidates, 0)
        return np.asarray((terms[:, :, None] == mine.genres[:, 0]).any((1, 2)))

    def audience(self, liked: Array, say: Array, candidates: Columns) -> Array | float:
        """Each candidate's share of the favourites of these artists' audiences."""
        cells, lengths = self._audiences.cells(liked)
        if not len(cells):
            return 0
        worth = self._audiences.weights.take(cells) * say.repeat(lengths)
        cells, lengths = self._favourites.cells(self._audiences.items.take(cells))
        shares = self._favourites.weights.take(cells) * worth.repeat(lengths)
        places = candidates.of(self._favourites.items.take(cells))
        return np.bincount(places, shares, candidates.count + 1)[1:]

    def style(self, mine: Profiles, theirs: Profiles) -> Array:
        """The cosine of the terms of each of mine with each of theirs."""
        terms, count = Columns(mine.terms.ravel(), len(self.rarity)), len(mine.terms)
        by_term = np.zeros((terms.count + 1, count), np.float32)
        by_term[terms.of(mine.terms), np.arange(count)[:, None]] = mine.weights
        shared = by_term.take(terms.of(theirs.terms), 0)
        return np.ascontiguousarray((theirs.weights[:, None] @ shared)[:, 0].T)

    def compare(self, liked: Array, mine: Profiles, say: Array, candidates: Columns) -> Resemblance:
        """`say` weighs the likes, and adds up to 1."""
        theirs = self.profiles(candidates.items)
        style = self.style(mine, theirs)
        gaps = mine.feel[:, :-1] @ theirs.feel[:, :-1].T - mine.feel[:, -1:] - theirs.feel[:, -1]
        gaps -= (mine.country[:, None] != theirs.country) * mine.roots[:, None]
        feel = np.exp(gaps)
        overall = style * (feel + STYLE_ALONE)
        kin, circle = np.zeros_like(feel), 0.0
        if (rows := self._circle_rows.take(liked)).any():
            kin = self.kin.table(liked, candidates)
            others = self._circles.take(self._circle_rows.take(candidates.items), 0)
            circles = self._circles.take(rows, 0) @ others.T
            overall += KIN_WEIGHT * kin + CIRCLE_WEIGHT * np.maximum(circles, 0)
            circle = say @ circles
        for table in self.features:
            overall += FEATURE_WEIGHT * table.closeness(liked, candidates.items)
        return Resemblance(style, feel, kin, overall, circle)
