"""Read listening datasets from files."""
