"""The library of artists and datasets, and the model that is built from it."""
