"""/export: the pending reminders of the whole chat, whatever their topic."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

from locales import Language
from models import calendars, reminders
from models.jobs import Job
from services.app import Turn
from services.base.errors import Refusal
from services.base.messages import Document, Message, Span
from services.calendars.ics import in_calendar_thread
from services.reminders.model.reminder import Reminder

MAX_EXPORTED = 2000


async def export_command(turn: Turn) -> None:
    who, now = turn.who, turn.app.clock.now()
    async with turn.app.db.read() as tx:
        own = await reminders.pending(tx, who.chat_id, None, MAX_EXPORTED + 1, subscribed=False)
        subscribed = await calendars.subscribed_events(tx, who.chat_id)
        warned = await calendars.warned_of(tx, who.chat_id, now, MAX_EXPORTED)
    chosen = exportable([*own[:MAX_EXPORTED], *subscribed, *warned], now)
    if not chosen:
        raise Refusal("ics-all-paused" if own else "list-empty")
    text = await as_calendar(chosen, who.zone, now, who.language)
    caption = who.say("ics-exported-some" if len(own) > MAX_EXPORTED else "ics-exported", count=len(chosen))
    await turn.answer(Message((Span(caption),), document=Document("reminders.ics", text)))


def exportable(found: Iterable[Job], now: datetime) -> list[Reminder]:
    """The reminders to export. Nags are left out, since Done ends them, and so are reminders paused with no end."""
    kept = (each for each in map(Reminder, found) if each.details.role != "nag")
    return [each for each in kept if next(each.alerts(), None) or each.is_only_warned(now)]


async def as_calendar(chosen: list[Reminder], zone: ZoneInfo, now: datetime, language: Language) -> str:
    return await in_calendar_thread(partial(_write, chosen, zone, now, language))


def _write(chosen: list[Reminder], zone: ZoneInfo, now: datetime, language: Language) -> str:
    # Imported here, so that icalendar is not loaded when the bot starts.
    from services.calendars.writer.calendar_text import write_calendar

    return write_calendar(chosen, zone, now, language)
