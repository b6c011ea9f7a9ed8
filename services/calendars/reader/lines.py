"""The lines of a calendar or contacts file, which share one syntax. A file may be large, so it stays bytes."""

import re
import time
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from icalendar.parser import Contentline

from services.base.decoding import WrongEncoding, decode, marked_charset
from services.base.errors import Refusal

_HEAD = re.compile(r'(?:[^:"]++|"[^"]*+")*+:')
_FOLD = re.compile(rb"[\r\n]++[ \t]")
_CHARSET = re.compile(rb'[^:;]*+(?:;[^:;]*+)*?;[ \t]*+CHARSET="?([\w-]+)', re.IGNORECASE)
_LONGEST_HEAD = 200
# An ordinary file of the largest size takes a few seconds. A file made only of hard rules is refused at this limit.
_MOST_CPU_SECONDS = 15
_SECONDS_AT_A_STRETCH = 0.001


class Property(NamedTuple):
    value: str
    parameters: dict[str, str]


def lines_named(*names: str) -> re.Pattern[bytes]:
    """Finds the folded lines with these names, so that the others cost next to nothing."""
    name = b"(" + "|".join(names).encode() + rb")(?![\w-])"
    start = rb"(?:\A[ \t]*+|[\r\n])(?:\xef\xbb\xbf)?(?:\w++\.)?"
    return re.compile(start + name + rb"[^\r\n]*+(?:[\r\n]++[ \t][^\r\n]*+)*+", re.IGNORECASE)


def parse_line(line: str) -> Property:
    """One line's value and parameters. Raises ValueError for a malformed line."""
    head = _HEAD.match(line, endpos=_LONGEST_HEAD)
    if head and "\\" not in line:  # a shortcut for lines with no escapes, since icalendar parses letter by letter
        return Property(line[head.end() :].strip(), _parameters(head[0]))
    return _parsed(line)


def charset_parameter(line: bytes) -> str | None:
    """The charset that a line declares for itself, as a vCard's lines may."""
    found = _CHARSET.match(line, endpos=_LONGEST_HEAD)
    return found[1].decode() if found else None


def _parsed(line: str) -> Property:
    _, parameters, value = Contentline(line).parts()  # type: ignore[no-untyped-call]
    return Property(value.strip(), {key: str(text) for key, text in parameters.items()})


@lru_cache(maxsize=256)
def _parameters(head: str) -> dict[str, str]:
    return _parsed(head).parameters


class SourceFile:
    """A file being read, in a thread."""

    def __init__(self, data: bytes, charset: str | None) -> None:
        """`charset` is the one that the file's server declares, if any."""
        self._is_marked = (marked := marked_charset(data)) is not None
        self._charset = marked or charset
        if "utf-16" in (self._charset or "").lower():  # converted to UTF-8, since lines are found by their ASCII bytes
            data, self._charset = decode(data, self._charset).encode(), None
        # UTF-16 with no byte-order mark: blame the encoding, and don't call it "not a calendar"
        if data.startswith((b"B\0E\0", b"\0B\0E")):
            raise WrongEncoding
        self.data = data
        self._deadline = time.thread_time() + _MOST_CPU_SECONDS
        self._rested_at = time.monotonic()

    def lines(self, wanted: re.Pattern[bytes], start: int, end: int) -> Iterator[tuple[str, re.Match[bytes]]]:
        """Each matching line's name in upper case, and its match, which `text` decodes."""
        for match in wanted.finditer(self.data, start, end):
            self.pace()
            yield match[1].decode().upper(), match

    def text(self, line: re.Match[bytes], most: int) -> str:
        """A line as text, up to `most` bytes. Raises WrongEncoding, which ends the reading of the whole file."""
        # Unfolded before it is decoded, since some programs fold in the middle of a character.
        end = min(line.end(), line.start(1) + most)
        unfolded = _FOLD.sub(b"", self.data[line.start(1) : end])
        charset = self._charset if self._is_marked else charset_parameter(unfolded) or self._charset
        return decode(unfolded, charset, is_whole=end == line.end()).replace("\0", "")

    def holds(self, line: re.Match[bytes], words: str) -> bool:
        """Whether a line contains these words, ignoring ASCII case. The line is not decoded."""
        return words.encode().lower() in _FOLD.sub(b"", line[0]).lower()

    def pace(self) -> None:
        """Enforce the CPU limit, and yield the interpreter often, so that this thread doesn't slow down deliveries."""
        if time.monotonic() - self._rested_at > _SECONDS_AT_A_STRETCH:
            if time.thread_time() > self._deadline:
                raise TooComplex
            time.sleep(0)
            self._rested_at = time.monotonic()


class TooComplex(Refusal):
    """Ends the reading of the whole file, where other refusals leave out one event."""

    def __init__(self) -> None:
        super().__init__("ics-too-complex")
