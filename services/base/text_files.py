"""Text files as people save them. The caller adds the file's name to an error."""

from collections.abc import Iterator
from pathlib import Path

from services.base.decoding import decode_lines
from services.base.errors import SetupError


def read_lines(path: Path) -> Iterator[str]:
    try:
        with path.open("rb") as file:
            yield from decode_lines(file)
    except OSError as error:
        raise SetupError(f"can't be read: {error.strerror}") from None


def read_text(path: Path) -> str:
    return "".join(read_lines(path))
