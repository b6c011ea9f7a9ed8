"""Where bytes become text: by their byte-order mark, else their declared charset, else as UTF-8. Nothing is guessed."""

from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder

import webencodings

from services.base.errors import SetupError


class WrongEncoding(SetupError):
    """The bytes aren't text in the encoding that they have to be read in."""


def decode(data: bytes, charset: str | None = None, *, is_whole: bool = True) -> str:
    """What is not whole may end in the middle of a character."""
    return "".join(_decode_pieces([data], charset, is_whole))


def decode_lines(source: Iterable[bytes]) -> Iterator[str]:
    """A file or a pipe, without holding it whole. Every kind of line ending becomes a newline."""
    newlines, rest, number = IncrementalNewlineDecoder(None, translate=True), "", 1
    try:
        for text in _decode_pieces(source, None, is_whole=True):
            *lines, rest = (rest + newlines.decode(text)).split("\n")
            number += len(lines)
            yield from (f"{line}\n" for line in lines)
    except WrongEncoding as error:
        raise WrongEncoding(f"line {number}: {error}") from None
    if rest:
        yield rest


def marked_charset(data: bytes) -> str | None:
    """The charset that a byte-order mark names, for a caller that decodes only parts of the data."""
    _, encoding = webencodings.decode(data[:3], "ascii")
    return None if encoding == webencodings.lookup("ascii") else str(encoding.name)


def _decode_pieces(pieces: Iterable[bytes], charset: str | None, is_whole: bool) -> Iterator[str]:
    # As in a browser, a label that names no charset declares nothing, and GBK stands for its larger successor.
    name = (webencodings.lookup(charset or "") or webencodings.UTF8).name
    decoder = webencodings.IncrementalDecoder("gb18030" if name == "gbk" else name, errors="strict")
    try:
        yield from map(decoder.decode, pieces)
        # The decoder holds back the first two bytes until it is told that no byte-order mark can follow.
        yield decoder.decode(b"", final=is_whole or decoder.encoding is None)
    except UnicodeError:
        raise WrongEncoding(f"not {decoder.encoding.name.upper()} text; save it as UTF-8") from None
