"""Failures of outside data. Each message is fit to show, and says what to do next."""


class DataError(Exception):
    """A file cannot be read, or a service did not give what was asked."""
