"""/find and /history: searching all that a chat holds, and what was done and missed."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import groupby, islice, takewhile
from zoneinfo import ZoneInfo

from models import occurrences, reminders
from models.database import Tx
from services.base.messages import Message, Span, in_rows
from services.base.text import shorten
from services.pipeline.speakers import Speaker
from services.reminders.model.reminder import Reminder, items_here
from services.reminders.views import words
from services.reminders.views.button_data import OpenCardButton
from services.reminders.views.cards import repeat_line
from services.reminders.views.members import as_viewer
from services.timing.phrasing import moment

_SEARCHED = 20_000
_LOADED = 600
_FOUND_SHOWN = 8  # in each section
_REPEATS_SHOWN = 10
_DAYS_SHOWN = 28
_CONTENT_SHOWN = 80
_MARKS = {"partly": "◐", "done": "●", "missed": "○", "open": "·", "dismissed": "–"}

States = Sequence[tuple[datetime, occurrences.State]]  # each event of a series, the latest first


async def matching(tx: Tx, who: Speaker, text: str, *, is_loose: bool = False) -> list[Reminder]:
    """The reminders and items that hold every word. If none does, a loose search gives those with the most words.

    The matching is done here, since SQLite and Postgres fold the case of non-ASCII letters differently.
    """
    wanted, topic_id = [word.removesuffix("s") or word for word in text.casefold().split()], who.topic_id or None
    titles = {
        job_id: content.casefold() for job_id, content in await reminders.titles(tx, who.chat_id, topic_id, _SEARCHED)
    }
    titles |= {each.id: f"{each.content} {each.list_name}".casefold() for each in await items_here(tx, who.chat_id)}
    held = {
        job_id: sum(word in title or (is_loose and title in word) for word in wanted)
        for job_id, title in titles.items()
    }
    needed = max([1, *held.values()]) if is_loose and wanted else len(wanted)
    ids = [job_id for job_id, count in held.items() if count >= needed]
    if not wanted:  # add the pending ones first, since an old repeat may lie beyond the newest titles
        ids[:0] = [job.id for job in await reminders.pending(tx, who.chat_id, topic_id, _LOADED, subscribed=False)]
    found = map(Reminder, await reminders.with_ids(tx, who.chat_id, list(dict.fromkeys(ids))[:_LOADED]))
    return [each for each in found if not each.job.parent_id]


async def find(tx: Tx, who: Speaker, now: datetime, text: str) -> Message:
    if not text.strip():
        return Message.plain(who.say("find-usage"))
    who, found = await as_viewer(tx, who), await matching(tx, who, text)
    last = await occurrences.last_of_each(tx, who.chat_id)
    still_open = {job.id for _, job in await occurrences.in_chat(tx, who.chat_id, None, "open", now, now, _LOADED)}
    children = map(Reminder, await reminders.pending_children(tx, who.chat_id))
    snoozes = {each.root_id: each for each in children if each.details.role == "snooze"}
    found = [each if each.pending else snoozes.get(each.id, each) for each in found]
    done_at = {each.id: at for each in found if (at := _done_at(each, last))}
    sections = {
        "agenda-open": [each for each in found if each.id in still_open and not each.pending],
        "find-pending": [each for each in found if (each.pending or each.is_only_warned(now)) and not each.is_item],
        "find-undated": [each for each in found if each.pending and each.is_item],
    }
    live = {each.id for rows in sections.values() for each in rows}
    ended = [each for each in found if each.id in done_at and each.id not in live]
    sections["find-done"] = sorted(ended, key=lambda each: done_at[each.id], reverse=True)
    spans, listed = list[Span](), dict[int, int]()
    for heading, rows in sections.items():
        lines = []
        for each in rows[:_FOUND_SHOWN]:
            if each.id in live:
                listed[len(listed) + 1] = each.id
                lines.append(f"{len(listed)}. {_live_row(each, who, now)}")
            else:
                lines.append(_done_row(each, done_at[each.id], who, now))
        if rows:
            spans += [
                Span("\n\n"),
                Span(who.say(heading), "bold"),
                words.lines([*lines, words.and_more(len(rows) - len(lines), who)]),
            ]
    if not spans:
        return Message.plain(who.say("find-nothing", words=shorten(text, 60)))
    buttons = [OpenCardButton(reminder_id=each).button(who.say("button-open-nth", n=n)) for n, each in listed.items()]
    return Message(tuple(spans[1:]), in_rows(buttons), listed=listed, outside=words.outside(found))


def _done_at(reminder: Reminder, last: dict[int, tuple[datetime, datetime | None]]) -> datetime | None:
    if reminder.is_item and reminder.details.done:
        return reminder.job.finished_at
    return last[reminder.id][1] if reminder.id in last else None


def _title(reminder: Reminder, who: Speaker) -> str:
    title = shorten(reminder.content, _CONTENT_SHOWN)
    return f"{title} · {words.whose(reminder, who)}" if reminder.details.across else title


def _live_row(reminder: Reminder, who: Speaker, now: datetime) -> str:
    if reminder.is_item:
        facts = [reminder.list_name]
    else:
        when = moment(reminder.event_at, who.zone, who.language, now)
        when = words.on_both_clocks(reminder.event_at, reminder, who, now) if reminder.is_sent_by(who) else when
        facts = ["" if reminder.has_no_next_time else when]
    return " · ".join(filter(None, (_title(reminder, who), *facts, repeat_line(reminder, who))))


def _done_row(reminder: Reminder, at: datetime, who: Speaker, now: datetime) -> str:
    return f"✅ {_title(reminder, who)} · {words.recent_moment(at, who, now)}"


async def history(tx: Tx, who: Speaker, now: datetime, text: str = "") -> Message:
    who, found = await as_viewer(tx, who), await matching(tx, who, text, is_loose=True)
    last = await occurrences.last_of_each(tx, who.chat_id)
    repeats = [each for each in found if each.details.repeat and each.id in last]
    repeats.sort(key=lambda each: (each.pending, last[each.id][0]), reverse=True)
    spans = list[Span]()
    for each in repeats[:_REPEATS_SHOWN]:
        states = await occurrences.states_of(tx, each.id, now)
        spans += [Span("\n\n"), Span(_title(each, who), "bold")]
        spans.append(words.lines([_marks(states, who), _standing(states, last[each.id][1], who, now)]))
    if repeats:
        spans += [Span("\n"), words.lines([words.and_more(len(repeats) - _REPEATS_SHOWN, who), who.say("history-key")])]
    singles = [(at, each) for each in found if not each.details.repeat and (at := _done_at(each, last))]
    if singles:
        newest = sorted(singles, key=lambda pair: pair[0], reverse=True)[:_FOUND_SHOWN]
        lines = [
            *(_done_row(each, at, who, now) for at, each in newest),
            words.and_more(len(singles) - len(newest), who),
        ]
        spans += [Span("\n\n"), Span(who.say("find-done"), "bold"), words.lines(lines)]
    if not spans:
        return Message.plain(
            who.say("history-nothing-like", words=shorten(text, 60)) if text else who.say("history-nothing")
        )
    return Message(tuple(spans[1:]), outside=words.outside(found))


def _marks(states: States, who: Speaker) -> str:
    """A mark for each day on which the series came, oldest first, in groups of seven."""
    marks = [_MARKS[state] for _, state in islice(by_day(states, who.zone), _DAYS_SHOWN)]
    return " ".join("".join(marks[start : start + 7]) for start in range(0, len(marks), 7))[::-1]


def by_day(states: States, zone: ZoneInfo) -> Iterator[tuple[date, str]]:
    """What became of each day on which the series came, as a key of `_MARKS`."""
    for day, of_day in groupby(states, key=lambda each: each[0].astimezone(zone).date()):
        seen = {state for _, state in of_day}
        yield day, "partly" if {"done", "missed"} <= seen else next(each for each in _MARKS if each in seen)


def streak(states: States) -> int:
    """How many occurrences were done since the last missed one. Skipped and open ones don't break a streak."""
    return sum(state == "done" for _, state in takewhile(lambda each: each[1] != "missed", states))


def _standing(states: States, done_at: datetime | None, who: Speaker, now: datetime) -> str:
    if done_at is None:
        return who.say("history-never-done")
    return who.say("history-standing", streak=streak(states), last=words.recent_moment(done_at, who, now))
