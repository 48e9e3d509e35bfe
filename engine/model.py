"""A finished, immutable model over plain arrays."""

from functools import cached_property

from engine.arrays import Arrays, unpack
from engine.catalogue import Catalogue
from engine.names.index import NameIndex
from engine.vocabulary import Vocabulary


class Model:
    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self.catalogue = Catalogue(arrays)
        self.names = NameIndex(arrays)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return unpack(self.arrays["vocabulary"], Vocabulary)
