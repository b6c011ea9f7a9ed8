"""Reminders from JSON Lines: all or nothing, and safe to repeat."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, ValidationError, model_validator

from models import jobs, reminders
from models.database import Tx
from models.jobs import NewJob
from services.app import App
from services.base.errors import Refusal, SetupError
from services.base.ids import LARGEST_ID
from services.base.text import fingerprint, shorten
from services.base.validation import first_mistake
from services.pipeline.speakers import usual_zone
from services.reminders.model.details import Details
from services.reminders.verbs.checks import checked_content, require_in_range
from services.timing.iso_time import read_time
from services.timing.recurrence import Calendar, Recurrence
from services.timing.zones import require_zone

_BATCH = 5000
_OPTIONAL = ("rrule", "timezone", "calendar")

ChatId = Annotated[int, Field(gt=-LARGEST_ID, le=LARGEST_ID)]


class _Row(BaseModel):
    chat_id: ChatId
    user_id: ChatId
    topic_id: Annotated[int, Field(ge=0, le=LARGEST_ID)] = 0
    content: str
    fire_at: str
    rrule: str | None = None
    timezone: str | None = None
    calendar: Calendar | None = None

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, row: Any) -> Any:
        if not isinstance(row, dict):
            return row
        row = {key.strip().lower(): value for key, value in row.items()}
        for key in (each for each in row if each not in cls.model_fields):
            raise ValueError(f'unknown key "{shorten(key, 60)}"; the keys are {", ".join(cls.model_fields)}')
        for key in row.keys() & _OPTIONAL:
            if isinstance(row[key], str):
                row[key] = row[key].strip() or None  # a table's empty cell arrives as ""
        return row


async def import_reminders(app: App, lines: Iterable[str]) -> tuple[int, int]:
    """Return how many were added, and how many were there already."""
    now, added, total = app.clock.now(), 0, 0
    batch: list[NewJob] = []
    async with app.db.write() as tx:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                row = _Row.model_validate_json(line.strip())
                batch.append(await _job(tx, app, row, now))
            except Refusal as refusal:
                raise SetupError(f"line {number}: {refusal}") from None
            except ValidationError as invalid:
                raise SetupError(f"line {number}: {first_mistake(invalid)}") from None
            total += 1
            if len(batch) == _BATCH:
                added += await jobs.add_many(tx, batch, now)
                batch.clear()
        added += await jobs.add_many(tx, batch, now)
    return added, total - added


async def _job(tx: Tx, app: App, row: _Row, now: datetime) -> NewJob:
    if not row.chat_id:
        raise Refusal("import-no-chat")
    content, fire_at = checked_content(row.content), read_time(row.fire_at)
    require_in_range(fire_at, now)
    zone = named = require_zone(row.timezone) if row.timezone else None
    repeats = bool(row.rrule or row.calendar)
    if zone is None and (fire_at.tzinfo is None or repeats):
        zone = await _zone_of(tx, app, row.user_id)
    fire_at = fire_at if fire_at.tzinfo else fire_at.replace(tzinfo=zone)
    identity = f"{row.topic_id} {row.user_id} {fire_at.timestamp()} {content}"
    series = Recurrence.build(row.rrule, fire_at, zone, row.calendar) if zone and repeats else None
    if series:  # a series goes on from now; only a series that is over is sent late, like a single reminder
        fire_at, identity = series.after(now) or series.first, f"{identity} {row.rrule} {row.calendar}"
    details = Details(named_zone=named and named.key, repeat=series and series.to_json()).to_json() if zone else {}
    place, key = (row.chat_id, row.topic_id, row.user_id), f"{reminders.IMPORTED}{row.chat_id}:{fingerprint(identity)}"
    return NewJob(reminders.SOURCE, content, fire_at.astimezone(UTC), *place, key, data=details)


async def _zone_of(tx: Tx, app: App, user_id: int) -> ZoneInfo:
    if zone := await usual_zone(tx, user_id, app.settings):
        return zone
    raise Refusal("import-no-zone")
