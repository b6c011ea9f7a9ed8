"""/today, /week, /agenda, /pause, /resume and /undo."""

import re
import unicodedata
from datetime import datetime, time, timedelta

from services.app import Turn
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders import agenda, cards, morning, verbs
from services.resolver.reading import postponement, revise

_OFF = ("off", "stop", "no", "none", "关", "关闭", "停止", "取消")
_CLOCK = re.compile(r"(\d{1,2})(?:[:.](\d\d))?")
_BEFORE_AN_END = re.compile(r"^(?:until|till|til|to|for|到|至)\s*", re.IGNORECASE)


async def today(turn: Turn) -> None:
    await _send_agenda(turn, days=1)


async def week(turn: Turn) -> None:
    await _send_agenda(turn, days=7)


async def _send_agenda(turn: Turn, days: int) -> None:
    async with turn.app.db.read() as tx:
        message = await agenda.message(tx, turn.who, turn.app.clock.now(), days=days)
    await turn.answer(message)


async def morning_agenda(turn: Turn) -> None:
    text = unicodedata.normalize("NFKC", turn.incoming.text).strip().lower()
    at = _time_of_day(text, turn) if text and text not in _OFF else None
    async with turn.finish() as tx:
        told = morning.set_morning(tx, turn.context, at) if text else morning.morning_setting(tx, turn.who)
        await turn.send(tx, await told)


def _time_of_day(text: str, turn: Turn) -> time:
    if clock := _CLOCK.fullmatch(text):
        hour, minute = int(clock[1]), int(clock[2] or 0)
        if hour < 24 and minute < 60:
            return time(hour, minute)
    else:
        now = turn.app.clock.now().astimezone(turn.who.zone)
        morning = datetime.combine(now.date() + timedelta(days=1), time(7), now.tzinfo)
        reading = revise(text, morning, now)
        if reading.fire_at and reading.needs_zone and any(character.isnumeric() for character in text):
            return reading.fire_at.time()
    raise Refusal("agenda-unreadable", text=shorten(text, 40))


async def pause(turn: Turn) -> None:
    until = _end_of_pause(turn.incoming.text, turn) if turn.incoming.text.strip() else None
    async with turn.finish() as tx:
        change = await verbs.pause(tx, turn.context, None, until=until)
        await turn.send(tx, await cards.confirm(tx, turn.context, change))


def _end_of_pause(text: str, turn: Turn) -> datetime:
    """A length of time counts from now. A day without a time is its start, so that its own reminders come."""
    now, end = turn.app.clock.now().astimezone(turn.who.zone), _BEFORE_AN_END.sub("", text.strip())
    reading = postponement(end, now)
    if reading and reading.fire_at and not reading.needs_zone:
        return reading.fire_at
    if reading and not turn.who.known_zone:
        raise Refusal("zone-none")
    midnight = datetime.combine(now.date(), time(), now.tzinfo)
    if reading and (until := revise(end, midnight, now).fire_at or reading.fire_at):
        return until
    raise Refusal("pause-unreadable", text=shorten(text, 40))


async def resume(turn: Turn) -> None:
    async with turn.finish() as tx:
        await turn.send(tx, await cards.confirm(tx, turn.context, await verbs.resume(tx, turn.context, None)))


async def undo(turn: Turn) -> None:
    async with turn.finish() as tx:
        await turn.send(tx, await cards.confirm(tx, turn.context, await verbs.undo(tx, turn.context)))
