"""Where bytes become text: by their byte-order mark, else their declared charset, else as UTF-8. Nothing is guessed."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from io import IncrementalNewlineDecoder

import webencodings

from services.base.errors import SetupError


class WrongEncoding(SetupError):
    """The bytes aren't text in the encoding that they have to be read in."""


def decode(data: bytes, charset: str | None = None, *, is_whole: bool = True) -> str:
    """Bytes as text. With `is_whole=False`, the data may end in the middle of a character."""
    try:
        if is_whole:
            return str(webencodings.decode(data, _encoding(charset), errors="strict")[0])
        return str(webencodings.IncrementalDecoder(_encoding(charset), errors="strict").decode(data))
    except UnicodeError:
        raise WrongEncoding(f"not {charset or 'UTF-8'} text") from None


def decode_lines(source: Iterable[bytes]) -> Iterator[str]:
    """The lines of a file or a pipe, read a piece at a time. Every kind of line ending becomes a newline."""
    newlines, rest, number = IncrementalNewlineDecoder(None, translate=True), "", 1
    try:
        for text in webencodings.iter_decode(source, webencodings.UTF8, errors="strict")[0]:
            *lines, rest = (rest + newlines.decode(text)).split("\n")
            number += len(lines)
            yield from (f"{line}\n" for line in lines)
    except UnicodeError:
        raise WrongEncoding(f"line {number}: not UTF-8 text; save it as UTF-8") from None
    if rest:
        yield rest


def marked_charset(data: bytes) -> str | None:
    """The charset that a byte-order mark names, for a caller that decodes only parts of the data."""
    _, encoding = webencodings.decode(data[:3], "ascii")
    return None if encoding == webencodings.lookup("ascii") else str(encoding.name)


@lru_cache(maxsize=16)
def _encoding(charset: str | None) -> webencodings.Encoding:
    """The encoding that a label names. As in a browser, an unknown label means UTF-8, and GBK is read as GB18030."""
    encoding = webencodings.lookup(charset or "") or webencodings.UTF8
    return webencodings.lookup("gb18030") if encoding.name == "gbk" else encoding
