"""How much one import may ask of the bot. Each limit is checked before the work that it bounds."""

from data.errors import DataError

MB = 1 << 20
MAX_FILE_BYTES = 100 * MB  # also for each file in an archive
MAX_UNPACKED_BYTES = 300 * MB
MAX_NESTING = 2
MAX_FILES = 2_000
MAX_ENTRIES = 2_000_000
MAX_CELLS = 20_000_000
MAX_LINE = 100_000
MAX_NAMES = 50_000

SEND_LESS = "Send a part of it, such as the latest years, or a plain list of artists."
SEND_THE_FILES = "Unpack it, and send only the files of your listening history or library."


def over_limit(name: str, limit: str, advice: str) -> DataError:
    return DataError(f"{name} is over the limit of {limit}. {advice}")


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise over_limit(name, f"{MAX_FILE_BYTES // MB} MB for one file", SEND_LESS)


def check_line(name: str, line: str) -> None:
    if len(line) > MAX_LINE:
        advice = "Put each artist or record on a line of its own."
        raise over_limit(name, f"{MAX_LINE:,} characters a line", advice)


class Budget:
    """What the files of one import have used so far, all together."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._files = self._bytes = self._entries = self._cells = 0

    def take_files(self, count: int) -> None:
        self._files += count
        if self._files > MAX_FILES:
            raise over_limit(self._name, f"{MAX_FILES:,} files in an archive", SEND_THE_FILES)

    def take_bytes(self, count: int) -> None:
        self._bytes += count
        if self._bytes > MAX_UNPACKED_BYTES:
            raise over_limit(self._name, f"{MAX_UNPACKED_BYTES // MB} MB unpacked", SEND_THE_FILES)

    def take_entries(self, count: int) -> None:
        self._entries += count
        if self._entries > MAX_ENTRIES:
            raise over_limit(self._name, f"{MAX_ENTRIES:,} rows or records", SEND_LESS)

    def take_cells(self, count: int) -> None:
        self._cells += count
        if self._cells > MAX_CELLS:
            raise over_limit(self._name, f"{MAX_CELLS:,} cells", SEND_LESS)
