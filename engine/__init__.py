"""Recommendation arithmetic and name matching. No I/O."""
