"""Turn a corpus into the arrays of a model. This package alone needs scipy."""

from engine.build.assemble import build_arrays

__all__ = ["build_arrays"]
