"""Evaluation data and cases that live beside the checkout, never in it."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"
DATASETS = SHARED / "datasets"

# CI always has the folder, so there its absence is a failure rather than a skip.
needs_shared = pytest.mark.skipif(
    not SHARED.is_dir() and not os.environ.get("CI"), reason="../shared is absent"
)
