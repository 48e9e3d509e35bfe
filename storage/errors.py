"""Failures of storage. Each message is fit to show, and holds no password or user's text."""


class StorageError(Exception):
    """The database cannot be used as it is."""


class UnavailableError(StorageError):
    """Locked, full or unreachable: nothing was saved, and trying again later may work."""


class DamagedError(StorageError):
    """The file is not a sound database."""

    def __init__(self) -> None:
        super().__init__("The database is damaged. Put a backup in its place: tunekin restore FILE")
