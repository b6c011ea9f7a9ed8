"""A subscribed calendar: what is stored of it, and one read of its address."""

import hashlib
import re
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta
from tempfile import SpooledTemporaryFile
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, field_validator

from services.app import App
from services.base.errors import Refusal
from services.base.memory_room import SPOOLED_BYTES
from services.base.text import short_hash
from services.calendars.addresses import host_of
from services.calendars.entries import CalendarContents, CalendarEntry
from services.calendars.ics import MAX_CALENDAR_BYTES, in_calendar_thread, read_calendar, room_for_a_file
from services.calendars.identity import look_of, mark
from services.pipeline.speakers import Speaker
from services.web.client import download

MAX_SUBSCRIPTIONS = 5
MAX_EVENTS = 500
WINDOW = timedelta(days=60)
# The window of days moves on even if the calendar doesn't change, so it is reread regardless this often.
_READ_WHOLE_EVERY = timedelta(hours=6)
_DOWNLOAD_SECONDS = 30
_STAMP = re.compile(rb"\nDTSTAMP:\d{8}T\d{6}Z")
_NO_LINE = nullcontext()
_BROWSER = "Mozilla/5.0 (Linux) Chrome/139"  # Microsoft 365 answers 500 to a client that names no browser
# These refusals are worded for an uploaded file, so an address gets other words.
_OF_AN_ADDRESS = {
    "ics-not-a-calendar": "calendar-not-one",
    "ics-cut-short": "calendar-cut-short",
    "ics-wrong-encoding": "calendar-wrong-encoding",
}


class SeenEvent(BaseModel):
    """An event as the last read found it.

    A person's own edit is overwritten only where the calendar differs from this.
    """

    at: datetime
    leads: tuple[int, ...] = ()
    uid: str = ""  # these four are hashes
    title: str
    where: str
    look: str

    @classmethod
    def of(cls, entry: CalendarEntry) -> Self:
        hashes = {
            "title": short_hash(entry.content, 8),
            "where": short_hash(f"{entry.place} {entry.link} {entry.lasts_minutes}", 8),
        }
        look = look_of(entry.content, entry.fire_at)
        return cls(at=entry.fire_at, leads=entry.leads, uid=mark(entry.uid), look=look, **hashes)


class Subscription(BaseModel):
    """The `data` column of a subscription's job."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    address: str
    name: str = ""
    warning: int = 0  # minutes ahead, for the events that have no alarm
    seen: dict[str, SeenEvent] = {}  # by the name that ends its reminder's key
    # These describe the last successful read.
    read_at: datetime | None = None
    read_in: str | None = None  # the zone
    read_whole_by: datetime | None = None
    etag: str | None = None
    last_modified: str | None = None
    digest: str | None = None  # a hash of the body, to detect no change when a server ignores `etag`
    is_cut: bool = False  # the window holds more events than are kept
    failing_since: datetime | None = None
    told_of_failure: bool = False

    @field_validator("seen")
    @classmethod
    def _with_uids(cls, seen: dict[str, SeenEvent]) -> dict[str, SeenEvent]:
        """Fill in `uid` for events that release 1.1 stored, where the name was the UID's hash."""
        return {name: each if each.uid else each.model_copy(update={"uid": name}) for name, each in seen.items()}

    @property
    def label(self) -> str:
        host = host_of(self.address)
        return f"{self.name} ({host})" if self.name else host

    def changed(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


@dataclass(frozen=True)
class Read:
    """A successful read of the address. `changes` are the fields of its Subscription to update."""

    contents: CalendarContents | None  # None if nothing changed
    changes: dict[str, Any]


async def read_address(
    app: App, who: Speaker, subscription: Subscription, line: AbstractAsyncContextManager[object] = _NO_LINE
) -> Read:
    """Download and read a subscription. `who` is the subscriber, since only an owner may reach a private host.

    The body goes to a temporary file, so a slow server holds no memory room. Once it is whole, it waits in `line`.
    """
    now, zone = app.clock.now(), who.known_zone
    read_in = zone.key if zone else None
    is_fresh = subscription.read_in == read_in and now < (subscription.read_whole_by or now)
    changes: dict[str, Any] = {"read_at": now, "failing_since": None, "told_of_failure": False}
    with SpooledTemporaryFile(SPOOLED_BYTES) as body:
        got = await download(
            subscription.address,
            max_bytes=MAX_CALENDAR_BYTES,
            private_hosts=app.settings.web_private_hosts if who.is_owner else (),
            etag=subscription.etag if is_fresh else None,
            last_modified=subscription.last_modified if is_fresh else None,
            seconds=_DOWNLOAD_SECONDS,
            user_agent=_BROWSER,
            into=body,
        )
        if got.unchanged:
            return Read(None, changes)
        changes |= {"etag": got.etag, "last_modified": got.last_modified}

        def read_if_changed() -> CalendarContents | None:
            body.seek(0)
            data = body.read()
            changes["digest"] = hashlib.sha256(_STAMP.sub(b"", data) + str(got.charset).encode()).hexdigest()[:32]
            if is_fresh and changes["digest"] == subscription.digest:
                return None
            return read_calendar(data, zone, now, most=MAX_EVENTS, until=now + WINDOW, charset=got.charset)

        async with line, room_for_a_file() if body.tell() > SPOOLED_BYTES else nullcontext():
            try:
                contents = await in_calendar_thread(read_if_changed)
            except Refusal as refusal:
                raise Refusal(_OF_AN_ADDRESS.get(refusal.key, refusal.key)) from None
    if contents is None:
        return Read(None, changes)
    is_cut = any(each.reason.key == "ics-beyond-the-soonest" for each in contents.left_out)
    lasts = min(_READ_WHOLE_EVERY, (contents.entries[-1].fire_at - now) / 2) if is_cut else _READ_WHOLE_EVERY
    found = {"name": contents.name, "read_in": read_in, "is_cut": is_cut, "read_whole_by": now + lasts}
    return Read(contents, changes | found)
