"""The birthdays in a contacts file (.vcf), as yearly entries."""

import quopri
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from locales import Language, say
from services.base.decoding import decode
from services.base.errors import Refusal
from services.base.language import is_chinese
from services.base.text import shorten, without_controls
from services.calendars.entries import NEEDS_ZONE, CalendarContents, CalendarEntry, Harvest
from services.calendars.reader.event_times import ALL_DAY_DUE
from services.calendars.reader.lines import SourceFile, charset_parameter, lines_named, parse_line
from services.timing.recurrence import Recurrence

_FIRST_CARD = re.compile(rb"(?:\xef\xbb\xbf|\s)*+BEGIN *+: *+VCARD", re.IGNORECASE)
_BIRTHDAY = re.compile(r"(?:\d{4}|--?)[-/.年]?(\d\d|\d(?=\D))[-/.月]?(\d\d|(?<=\D)\d)日?(?:[T ].*)?", re.IGNORECASE)
_KEPT = lines_named("BEGIN", "END", "FN", "N", "NICKNAME", "ORG", "BDAY")
_LONGEST_LINE = 2_000
_A_LEAP_YEAR = 2000


def holds_contacts(file: SourceFile) -> bool:
    return bool(_FIRST_CARD.match(file.data))


def read_birthdays(
    file: SourceFile, zone: ZoneInfo | None, now: datetime, most: int, language: Language
) -> CalendarContents:
    harvest = Harvest(most)
    for card in _cards(file):
        name = _name(card)
        try:
            harvest.add(_birthday(name, card, zone, now, language))
        except Refusal as reason:
            harvest.leave_out(name, reason)
    return harvest.contents()


def _birthday(
    name: str, card: dict[str, str], zone: ZoneInfo | None, now: datetime, language: Language
) -> CalendarEntry:
    if not (written := card.get("BDAY")):
        raise Refusal("vcf-no-birthday")
    if not name:
        raise Refusal("vcf-no-name")
    day = None
    with suppress(ValueError):
        if match := _BIRTHDAY.fullmatch(written):
            day = date(_A_LEAP_YEAR, int(match[1]), int(match[2]))
    if day is None:
        raise Refusal("vcf-bad-birthday")
    if zone is None:
        raise Refusal(NEEDS_ZONE)
    series = Recurrence.build("FREQ=YEARLY", datetime.combine(day, time(), zone) + ALL_DAY_DUE, zone)
    title = say(language, "vcf-birthday", name=name)
    return CalendarEntry(f"birthday/{name.casefold()}/{day:%m%d}", title, series.after(now) or now, zone, series)


def _cards(file: SourceFile) -> Iterator[dict[str, str]]:
    card: dict[str, str] | None = None
    for name, line in file.lines(_KEPT, 0, len(file.data)):
        if name == "BEGIN":
            if card is not None:
                yield card
            card = {}
        elif name == "END" and card is not None:
            yield card
            card = None
        elif card is not None and not card.get(name):
            with suppress(ValueError):
                if b"QUOTED-PRINTABLE" in line[0].partition(b":")[0].upper():
                    card[name] = _unquoted(file.data, line.start(1))
                else:
                    card[name] = parse_line(file.text(line, _LONGEST_LINE)).value
    if card is not None:
        raise Refusal("ics-cut-short")


def _unquoted(data: bytes, start: int) -> str:
    """Decode a quoted-printable value, as Android writes any non-ASCII name. Its lines continue after an `=`."""
    joined = re.sub(rb"=[\r\n]+[ \t]?", b"", data[start : start + _LONGEST_LINE])
    line, *following = joined.splitlines()
    return decode(quopri.decodestring(line.partition(b":")[2]), charset_parameter(line), is_whole=bool(following))


def _name(card: dict[str, str]) -> str:
    family, given, *_ = [*card.get("N", "").split(";"), ""]
    joined = family + given if is_chinese(family) else f"{given} {family}".strip()
    name = card.get("FN") or joined or card.get("NICKNAME") or card.get("ORG", "").strip(";")
    return shorten(without_controls(name), 200)
