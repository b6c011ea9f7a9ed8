"""The slash commands for reminders."""

import re
import unicodedata
from collections.abc import Awaitable, Callable
from datetime import datetime, time, timedelta

from locales import typed_words
from models.database import Tx
from services.app import Turn
from services.base.errors import Refusal
from services.base.messages import Message
from services.base.text import any_word, shorten
from services.controls.acting import act, do_and_answer
from services.pipeline.speakers import Speaker
from services.reminders.operations import Leave, Pause, Resume, SetMorningAgenda, Undo
from services.reminders.views import agenda, listing, looking_back, todo
from services.resolver.reading import postponement, revise

_CLOCK = re.compile(r"(\d{1,2})(?:[:.](\d\d))?")


async def show_list(turn: Turn) -> None:
    async with turn.finish() as tx:
        await turn.send(tx, await listing.page(tx, turn.who, 0, turn.app.clock.now()))


async def show_todo(turn: Turn) -> None:
    await _look_up(turn, todo.message)


async def find(turn: Turn) -> None:
    await _look_up(turn, looking_back.find)


async def history(turn: Turn) -> None:
    await _look_up(turn, looking_back.history)


async def _look_up(turn: Turn, view: Callable[[Tx, Speaker, datetime, str], Awaitable[Message]]) -> None:
    async with turn.app.db.read() as tx:
        message = await view(tx, turn.who, turn.app.clock.now(), turn.incoming.text)
    await turn.answer(message)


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
    if text:
        await do_and_answer(
            turn, SetMorningAgenda(None if text in typed_words("typed-off") else _time_of_day(text, turn))
        )
        return
    async with turn.finish() as tx:
        await turn.send(tx, await agenda.morning_setting(tx, turn.who))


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
    await do_and_answer(turn, Pause(until=until))


def _end_of_pause(text: str, turn: Turn) -> datetime:
    """When /pause ends. A length counts from now; a day with no time means its start, so that day's reminders come."""
    now = turn.app.clock.now().astimezone(turn.who.zone)
    end = any_word(typed_words("typed-until"), before="^").sub("", text.strip()).strip()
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
    await do_and_answer(turn, Resume())


async def undo(turn: Turn) -> None:
    await do_and_answer(turn, Undo())


async def member_left(turn: Turn) -> None:
    async with turn.finish() as tx:
        await act(tx, turn.context, Leave())
