"""Read one JSON record a line."""

from collections.abc import Iterator
from typing import IO, TypeVar

import msgspec

from data.errors import DataError

T = TypeVar("T")


def json_lines(name: str, lines: IO[bytes], kind: type[T]) -> Iterator[T]:
    decode = msgspec.json.Decoder(kind, strict=False).decode
    for number, line in enumerate(lines, 1):
        if not line.isspace():
            try:
                yield decode(line.removeprefix(b"\xef\xbb\xbf"))
            except (msgspec.DecodeError, UnicodeError) as error:
                advice = "The file is damaged or of another kind."
                raise DataError(f"{name}, line {number}: {error}. {advice}") from None
