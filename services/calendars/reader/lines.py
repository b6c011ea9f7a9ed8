"""The lines of a calendar or contacts file, which share one syntax. A file may be large, so it stays bytes."""

import codecs
import re
import time
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from icalendar.parser import Contentline

from services.base.errors import Refusal

_HEAD = re.compile(r'(?:[^:"]++|"[^"]*+")*+:')
_FOLD = re.compile(rb"[\r\n]++[ \t]")
_LONGEST_HEAD = 200
_SAMPLE = 100_000
# An ordinary file of the largest size takes a few seconds. One made only of hard rules must not take minutes.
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
    """Raises ValueError for a malformed one."""
    head = _HEAD.match(line, endpos=_LONGEST_HEAD)
    if head and "\\" not in line:  # icalendar goes letter by letter, and most values need nothing of it
        return Property(line[head.end() :].strip(), _parameters(head[0]))
    return _parsed(line)


def _parsed(line: str) -> Property:
    _, parameters, value = Contentline(line).parts()  # type: ignore[no-untyped-call]
    return Property(value.strip(), {key: str(text) for key, text in parameters.items()})


@lru_cache(maxsize=256)
def _parameters(head: str) -> dict[str, str]:
    return _parsed(head).parameters


class SourceFile:
    """A file being read, in a thread."""

    def __init__(self, data: bytes) -> None:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            data = data.decode("utf-16", "replace").encode()
        elif b"\0" in data[:2]:
            data = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace").encode()
        self.data = data
        self._encoding = _encoding_of(data)
        self._deadline = time.thread_time() + _MOST_CPU_SECONDS
        self._rested_at = time.monotonic()

    def lines(self, wanted: re.Pattern[bytes], start: int, end: int) -> Iterator[tuple[str, re.Match[bytes]]]:
        """Each line's name in upper case, and where it is, for `text`."""
        for match in wanted.finditer(self.data, start, end):
            self.pace()
            yield match[1].decode().upper(), match

    def text(self, line: re.Match[bytes], most: int) -> str:
        # Unfolded before it is decoded, since some programs fold in the middle of a character.
        unfolded = _FOLD.sub(b"", self.data[line.start(1) : min(line.end(), line.start(1) + most)])
        return unfolded.decode(self._encoding, "replace").replace("\0", "")

    def pace(self) -> None:
        """Let the event loop have the interpreter, for which it would else wait 5 ms at every step of a delivery."""
        if time.monotonic() - self._rested_at > _SECONDS_AT_A_STRETCH:
            if time.thread_time() > self._deadline:
                raise TooComplex
            time.sleep(0)
            self._rested_at = time.monotonic()


class TooComplex(Refusal):
    """Ends the reading of the whole file, where other refusals leave out one event."""

    def __init__(self) -> None:
        super().__init__("ics-too-complex")


def _encoding_of(data: bytes) -> str:
    """UTF-8 as the standard has it, else what Chinese or Western Windows would have saved."""
    if not (first := re.search(rb"[\x80-\xff]", data)):
        return "utf-8"
    sample = _FOLD.sub(b"", data[first.start() : first.start() + _SAMPLE])
    text = sample.decode("utf-8", "replace")
    if text.count("\ufffd") * 4 <= _beyond_ascii(text):
        return "utf-8"
    chinese = sample.decode("gb18030", "replace")
    common = chinese.encode("gb2312", "ignore").decode("gb2312")
    return "gb18030" if _beyond_ascii(common) > 0.8 * _beyond_ascii(chinese) else "cp1252"


def _beyond_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))
