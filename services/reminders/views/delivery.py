"""The producer of reminders. The model may word a delivery, and a template is used whenever it hasn't."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from locales import Language, say, typed_words
from models import jobs, occurrences, reminders
from models.claims import Run
from models.database import Tx
from models.jobs import Job
from models.occurrences import Record
from services.app import App
from services.base.ids import is_group, is_person
from services.base.messages import Button, Message, Outside, Span
from services.base.text import any_word
from services.pipeline.producer import Producer, Reader
from services.reminders.model.details import Addressee
from services.reminders.model.reminder import MAX_NAGS, Reminder
from services.reminders.verbs import escalations
from services.reminders.views import words
from services.reminders.views.button_data import DoneButton, LaterButton, SnoozeButton, StopSeriesButton, seconds_of
from services.reminders.views.delivery_writer import DeliveryWriter
from services.timing.phrasing import moment

_MARKDOWN = re.compile(r"[*_`~\[\]\\&#>]")
SNOOZE_MINUTES = {"button-snooze-short": 10, "button-snooze-hour": 60, "button-snooze-day": 24 * 60}


class ReminderProducer(Producer[str]):
    """Turns a due reminder into its message, opens its occurrence, and lines up the next alert or nag."""

    source = reminders.SOURCE
    lead = timedelta(seconds=30)
    urgent = True
    capacity = 5000

    def __init__(self, app: App) -> None:
        self._writer = DeliveryWriter(app)

    async def prepare(self, run: Run) -> str | None:
        return None if _is_muted(Reminder(run.job)) else await self._writer.word(run)

    def render(self, run: Run, prepared: str | None, reader: Reader, now: datetime) -> Message | None:
        reminder = Reminder(run.job)
        if _is_muted(reminder):
            return None
        if reminder.details.across:
            reader = replace(reader, zone=reminder.zone_for(reader.zone))
        event_at = reminder.occurrence
        message = delivery(reminder, event_at, reminder.people_for(event_at), reader, max(now, run.due_at), prepared)
        # A zone is named where it may not be the reader's own, unless the event's line has just named it.
        names_zone = (is_group(run.job.chat_id) or reader.zone.key == "UTC") and not reminder.tells_event
        late_note = _late_note(run.due_at, reader.zone, reader.language, now, names_zone=names_zone)
        outside: Outside = "titles" if reminder.is_outside else None
        things = () if reminder.details.role == "nag" else reminder.details.things
        message = replace(message, reply_to=reminder.details.reply_to, things=things)
        return replace(message, late_note=late_note, occurrence=event_at, outside=outside)

    def next_occurrence(self, job: Job, after: datetime) -> datetime | None:
        reminder = Reminder(job)
        return reminder.timeline.next_run(after) if reminder.details.repeat or reminder.details.leads else None

    def replaces_unsent(self, job: Job) -> bool:
        """While Telegram is away, the newest occurrence of a series stands for those that wait."""
        return bool(Reminder(job).details.repeat)

    async def record_batch(self, tx: Tx, runs: Sequence[Run], now: datetime) -> None:
        sent = [reminder for run in runs if not _is_muted(reminder := Reminder(run.job))]
        records = [Record(each.root_id, each.occurrence, each.job.chat_id, now, each.lapses_at(now)) for each in sent]
        came_round = [each.details.repeat or each.details.role == "moved" for each in sent]
        await occurrences.lapse_earlier(tx, [each for each, came in zip(records, came_round, strict=True) if came], now)
        await occurrences.mark_sent(tx, records)
        await _line_up_nags(tx, [each for each in sent if each.details.nag_minutes], now)
        watched = [(each, to) for each in sent if (to := each.details.escalation) and not each.follows_up]
        if watched:
            await jobs.add_many(tx, [escalations.job_for(each, to, each.occurrence, now) for each, to in watched], now)
        sent = [await _take_turn(tx, each) for each in sent]
        # A reminder that has sent its last alert before an open-ended pause must wait to be resumed, not end.
        waiting = (each.rescheduled(now) for each in sent if each.details.pause and not each.details.pause.until)
        await jobs.save(tx, [each.job for each in waiting if each and each.job.state == "paused"])


async def _take_turn(tx: Tx, sent: Reminder) -> Reminder:
    """Record the rota's turn for a sent occurrence.

    A moved occurrence took its turn when it was moved, so its series only learns the time at which it came.
    """
    if sent.details.rota:
        sent = sent.with_turn_taken(sent.occurrence)
        await jobs.rewrite(tx, sent.id, sent.content, sent.job.data)
    job = await jobs.get(tx, sent.root_id) if sent.details.role == "moved" and sent.people else None
    if job and (rota := (details := Reminder(job).details).rota):
        given = details.changed(rota=rota.giving(sent.occurrence, sent.people[0].name))
        await jobs.rewrite(tx, job.id, job.content, given.to_json())
    return sent


@lru_cache(maxsize=64)  # many reminders are due at the same instant, and share this text
def _late_note(due_at: datetime, zone: ZoneInfo, language: Language, now: datetime, *, names_zone: bool) -> str:
    due = (words.moment_and_zone if names_zone else moment)(due_at, zone, language, now)
    return say(language, "delivery-late", due=due)


def _is_muted(reminder: Reminder) -> bool:
    pause = reminder.details.pause
    return pause is not None and pause.covers(reminder.fire_at)


async def _line_up_nags(tx: Tx, sent: Sequence[Reminder], now: datetime) -> None:
    """Replace each sent reminder's waiting nag with the next one. Nagging starts only after an event's last alert."""
    if not sent:
        return
    latest = {each.root_id: each for each in sent}
    nags = [nag for job in await jobs.families(tx, list(latest), ()) if (nag := Reminder(job)).details.role == "nag"]
    outdated = [nag for nag in nags if nag.pending and _takes_over(latest[nag.root_id], nag)]
    await jobs.save(tx, [nag.ended("cancelled", now).job for nag in outdated])
    following = []
    for each in sent:
        details, event_at = each.details, each.occurrence
        is_warned_again = details.leads and each.timeline.warnings_of(event_at)[-1][1] > now
        if details.nags_sent < MAX_NAGS and not is_warned_again:
            asking = each.follow_up("nag", event_at).for_people(each.people_for(event_at))
            due = now + timedelta(minutes=details.nag_minutes or 1)
            due = details.quiet.wait_out(due) if details.quiet else due
            following.append(each.child(asking.changed(nags_sent=details.nags_sent + 1), due))
    await jobs.add_many(tx, following, now)


def _takes_over(sent: Reminder, nag: Reminder) -> bool:
    # For the same occurrence, each of several people has their own snooze.
    return nag.occurrence < sent.occurrence or (nag.occurrence == sent.occurrence and nag.people == sent.people)


def delivery(
    reminder: Reminder,
    event_at: datetime,
    people: Sequence[Addressee],
    reader: Reader,
    now: datetime,
    wording: str | None = None,
) -> Message:
    """The message for one occurrence, mentioning these people."""
    spans = [*_mentions(reminder, people, reader), *_words(reminder, reminder.content_at(event_at), wording, reader)]
    if reminder.tells_event:
        zone = reminder.zone_for(reader.zone)
        spans += [Span("\n📅 "), *words.time_and_distance(event_at, zone, reader.language, now)]
    if whereabouts := words.whereabouts(reminder):
        spans.append(words.lines(whereabouts))
    if reminder.details.role != "nag":
        spans += words.texts_sent(reminder)
    if reminder.details.everyone:
        spans.append(words.lines([say(reader.language, "card-for", name=words.for_whom(reminder, reader.language))]))
    if about_people := _about_people(reminder, event_at, people, reader.language):
        spans.append(words.lines(about_people))
    answers = answering(reminder, seconds_of(event_at), reader.language)
    return Message(tuple(spans), (answers, *stopping(reminder, reader.language, now)))


def _about_people(reminder: Reminder, event_at: datetime, people: Sequence[Addressee], language: Language) -> list[str]:
    lines = [say(language, "delivery-away", name=each.name) for each in people if each.is_away(event_at)]
    if across := reminder.details.across:
        lines.append(f"👤 {say(language, 'link-from', name=across.sender)}")
    if reminder.details.rota:
        following = [name for _, name in reminder.with_turn_taken(event_at).coming_turns(2)[:1]]
        lines += [say(language, "delivery-your-turn", name=name) for name in following]
    return lines


def answering(reminder: Reminder, at: int, language: Language, *, is_opened: bool = False) -> tuple[Button, ...]:
    """A delivery's row of Done and snooze buttons. Once Later is opened, a day's snooze takes Later's place."""
    *snoozes, a_day = (
        SnoozeButton(reminder_id=reminder.id, minutes=minutes, at=at).button(say(language, key))
        for key, minutes in SNOOZE_MINUTES.items()
    )
    later = LaterButton(reminder_id=reminder.id, at=at).button(say(language, "button-later"))
    done = DoneButton(reminder_id=reminder.id, at=at).button(say(language, "button-done"))
    return done, *snoozes, a_day if is_opened else later


def stopping(reminder: Reminder, language: Language, now: datetime) -> tuple[tuple[Button, ...], ...]:
    """The row with the button that stops a series. Empty unless the series has more to come."""
    if reminder.pending and reminder.recurrence and reminder.recurrence.after(now):
        return ((StopSeriesButton(reminder_id=reminder.id).button(say(language, "button-stop-series")),),)
    return ()


def _mentions(reminder: Reminder, people: Sequence[Addressee], reader: Reader) -> list[Span]:
    job = reminder.job
    if reminder.people:
        return [span for person in people for span in (Span(person.name, mention=person.user_id), Span(" "))]
    if is_group(job.chat_id) and is_person(job.user_id):
        return [Span(reader.name or say(reader.language, "delivery-someone"), mention=job.user_id), Span(" ")]
    return []


def _words(reminder: Reminder, content: str, wording: str | None, reader: Reader) -> list[Span]:
    """The delivery's text. If the model's wording lacks the stored content, the content is added below it."""
    bold = Span(content, "bold")
    if wording is None:
        lead = say(reader.language, "delivery-again" if reminder.details.role == "nag" else "delivery-lead")
        is_said = content.startswith(lead.removeprefix("⏰ "))  # a forwarded notice may open with the same word
        return [Span("⏰ " if is_said else lead), bold]
    if content in wording or _impersonal(content) in _impersonal(wording):
        # Rendering could eat characters of a content that looks like Markdown.
        return [Span(wording, "plain" if _MARKDOWN.search(content) else "markdown")]
    return [Span(wording, "markdown"), Span("\n⏰ "), bold]


def _impersonal(text: str) -> str:
    """The text with its pronouns masked, so that "take your pill" matches "take my pill"."""
    return any_word(typed_words("typed-pronouns")).sub("\0", text.casefold().replace("’", "'"))
