"""A finished, immutable model over plain arrays."""

from functools import cached_property

import numpy as np

from engine.arrays import Arrays, unpack
from engine.catalogue import Catalogue
from engine.content_based import ContentBased
from engine.item_based import ItemBased
from engine.names.index import NameIndex
from engine.user_based import UserBased
from engine.vocabulary import Vocabulary
from engine.weights import Weights


class Model:
    """Arrays that the scorers index by position have a blank last row, for unknown artists."""

    def __init__(self, arrays: Arrays) -> None:
        # Plain views: numpy's memmap class slows down every operation on it.
        self.arrays = arrays = {name: np.asarray(array) for name, array in arrays.items()}
        self.catalogue = Catalogue(arrays)
        self.users = UserBased(arrays)
        self.items = ItemBased(arrays)
        self.content = ContentBased(arrays)
        self.by_popularity = arrays["by_popularity"]
        self.informative = arrays["artist_informative"]  # has listeners or content
        self.standing = arrays["artist_standing"]  # the signals that need no taste
        self.tail = arrays["artist_tail"]  # 1 beyond the artists who take half of all likes
        self.exposure = arrays["artist_exposure"]  # 0 if too recent for the listeners to know
        self.trust = arrays["artist_trust"]  # how far its listeners outweigh its description
        self.weights = Weights.of(arrays)

    @cached_property
    def names(self) -> NameIndex:
        return NameIndex(self.arrays)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return unpack(self.arrays["vocabulary"], Vocabulary)

    @cached_property
    def genre_names(self) -> list[str]:
        """By genre number."""
        return ["", *self.vocabulary.parents]
