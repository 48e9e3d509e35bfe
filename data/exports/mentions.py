"""What every layout is read into."""

from typing import NamedTuple


class Mention(NamedTuple):
    """An artist credit as a file or service wrote it."""

    name: str
    mbid: str | None = None
    plays: int = 1
