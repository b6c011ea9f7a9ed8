"""The way in to `reader/`: one file at a time, in a thread, so that memory stays low and no reminder waits."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar
from weakref import WeakKeyDictionary
from zoneinfo import ZoneInfo

from locales import ENGLISH, Language
from services.base.decoding import WrongEncoding
from services.base.errors import Refusal
from services.base.memory_room import HEAVY_MEGABYTES, heavy_work
from services.calendars.entries import CalendarContents

MAX_CALENDAR_BYTES = 12 * 2**20
MAX_ENTRIES = 2000
_FILES_IN_MEMORY = 2
_MOST_WAITING = 20  # each waiting file occupies one of the bot's limited concurrent turns

Result = TypeVar("Result")
_THREAD = ThreadPoolExecutor(1, "calendars")


def read_calendar(
    data: bytes,
    zone: ZoneInfo | None,
    now: datetime,
    language: Language = ENGLISH,
    *,
    most: int = MAX_ENTRIES,
    until: datetime | None = None,
    charset: str | None = None,
) -> CalendarContents:
    """The file's soonest events or birthdays, and why the others are left out.

    `zone` is for floating times and all-day events, which are left out if it is unknown. With `until`, each
    occurrence up to then is an entry of its own, and contacts aren't read. `charset` is what a server declares.
    """
    if len(data) > MAX_CALENDAR_BYTES:
        raise Refusal("ics-too-large", megabytes=MAX_CALENDAR_BYTES // 2**20)
    # Imported here, so that icalendar is not loaded when the bot starts.
    from services.calendars.reader.calendar_file import read
    from services.calendars.reader.contacts import holds_contacts, read_birthdays
    from services.calendars.reader.lines import SourceFile

    try:
        file = SourceFile(data, charset)
        if until is None and holds_contacts(file):
            return read_birthdays(file, zone, now, most, language)
        return read(file, zone, now, most, until)
    except WrongEncoding:
        raise Refusal("ics-wrong-encoding") from None


async def in_calendar_thread(work: Callable[[], Result]) -> Result:
    """Run work in the one calendar thread. It can take seconds, and more threads would starve the event loop."""
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work)


@dataclass
class _Queue:
    places: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_FILES_IN_MEMORY))
    length: int = 0


_QUEUES: WeakKeyDictionary[asyncio.AbstractEventLoop, _Queue] = WeakKeyDictionary()


@asynccontextmanager
async def room_for_a_file() -> AsyncIterator[None]:
    """Hold this while a file is in memory."""
    queue = _QUEUES.setdefault(asyncio.get_running_loop(), _Queue())
    if queue.length >= _MOST_WAITING:
        raise Refusal("ics-busy")
    queue.length += 1
    try:
        async with queue.places, heavy_work(HEAVY_MEGABYTES // _FILES_IN_MEMORY):
            yield
    finally:
        queue.length -= 1
