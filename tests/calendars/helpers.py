"""Small calendars to send, and a calendar app's view of one that comes back."""

from collections import defaultdict
from dataclasses import fields
from datetime import UTC, datetime, timedelta

import recurring_ical_events
from icalendar import Calendar

from models.jobs import Job
from services.reminders.model.reminder import Reminder
from tests.harness import ALICE

SECRET = "private-5e3cr3t"


def event(title, start="20310310T090000Z", *more, uid=None):
    lines = ["BEGIN:VEVENT", f"UID:{uid or title}", f"SUMMARY:{title}", f"DTSTART:{start}", *more, "END:VEVENT"]
    return "\r\n".join(lines)


def calendar(*events):
    return "\r\n".join(["BEGIN:VCALENDAR", *events, "END:VCALENDAR"]).encode()


async def send(bot, content, chat=ALICE, name="work.ics", **how):
    bot.telegram.upload(chat, content, name, **how)
    await bot.settle()
    return bot.telegram.sent[-1]


async def subscribe(bot, address, chat=ALICE, button="Import", **how):
    preview = await bot.say(f"/calendar {address}", chat, **how)
    await bot.tap(preview, button, how.get("user"))
    return preview


async def next_read(bot):
    return await bot.advance(minutes=15)


def stored(details, fire_at, content="rent"):
    """A pending reminder, without a database."""
    row = {"id": 1, "state": "pending", "content": content, "data": details.to_json(), "fire_at": fire_at}
    return Reminder(Job(**{field.name: None for field in fields(Job)} | row | {"created_at": datetime(2027, 1, 1)}))


def app_alerts(text, since, until):
    """By title, when recurring-ical-events would alert."""
    found = defaultdict(list)
    for each in recurring_ical_events.of(Calendar.from_ical(text)).between(since, until + timedelta(days=3)):
        instants = (alarm.trigger.astimezone(UTC) for alarm in each.alarms.times)
        found[str(each["summary"])] += [at for at in instants if since < at <= until]
    return {title: sorted(instants) for title, instants in found.items() if instants}


async def exported_alerts(bot, chat=ALICE, **how):
    """By title, as "03-10 09:00"."""
    files, now = len(bot.telegram.documents), bot.clock.now()
    await bot.say("/export", chat, **how)
    if len(bot.telegram.documents) == files:
        return {}
    alerts = app_alerts(bot.telegram.documents[-1].content, now, now + timedelta(days=100))
    return {title: ", ".join(f"{at:%m-%d %H:%M}" for at in instants) for title, instants in alerts.items()}
