"""A reading in one line, as the files in examples/ write it."""

from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from services.resolver.reading import read_requests

EXAMPLES = Path(__file__).parent / "examples"
NOW = datetime(2030, 5, 14, 10, 20, tzinfo=ZoneInfo("Europe/London"))  # a Tuesday


def examples(name):
    lines = (EXAMPLES / name).read_text(encoding="utf-8").splitlines()
    pairs = [line.split("  =>  ") for line in lines if line and not line.startswith("#")]
    return [(message.replace("\\n", "\n"), expected) for message, expected in pairs]


def when(reading):
    first = reading.fire_at and f"{reading.fire_at:%Y-%m-%d %H:%M}".removeprefix("2030-")
    leads = reading.leads and f"{','.join(map(str, reading.leads))} before {reading.event_at:%m-%d %H:%M}"
    parts = [first or reading.doubt, reading.rrule, reading.calendar, leads, reading.after_done and "after done"]
    return " ".join(filter(None, parts))


def in_full(reading):
    if not (reading.is_request or reading.is_terse):
        return "no request"
    whom = [*(f"@{name}" for name in reading.for_users), *["everyone"] * reading.for_everyone]
    whom += ["me"] * reading.for_speaker_too
    nag = reading.nag_minutes and f"nag {reading.nag_minutes}"
    unused = [f"unused {words!r}" for words in reading.unused]
    return " ".join(
        filter(None, [reading.is_terse and "note", repr(reading.content), when(reading), *whom, nag, *unused])
    )


def read(message):
    return " + ".join(map(in_full, read_requests(message, NOW)))
