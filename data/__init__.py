"""Readers of outside data: the starter catalogue, datasets, exports and services."""
