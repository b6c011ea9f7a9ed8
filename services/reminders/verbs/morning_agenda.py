"""When the day's agenda is sent. A chat or a topic has one such time, which any member may set."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

from models import jobs, reminders
from models.jobs import NewJob
from models.undo_log import LogRow
from services.base.errors import Refusal
from services.reminders.model.facts import Clock, Note, ZoneName
from services.reminders.operations import SetMorningAgenda
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step
from services.timing.recurrence import Recurrence


async def set_morning_agenda(step: Step, asked: SetMorningAgenda) -> Effect:
    who, at = step.who, asked.at
    if at and not who.known_zone:
        raise Refusal("zone-none")
    old = await reminders.morning_agendas(step.tx, who.chat_id, who.topic_id)
    daily = _daily(at, who.zone, step.now) if at else None
    if touched := await _replace(step, who.topic_id, daily):
        step.log(touched[0], "created", {"topic_id": who.topic_id, "morning": old[0].data if old else None})
    step.notes.append(as_note(daily))
    return await step.finish("agenda")


def is_logged_in(row: LogRow) -> bool:
    return "morning" in row.before


async def put_back(step: Step, row: LogRow) -> None:
    daily = Recurrence.from_json(data) if (data := row.before["morning"]) else None
    await _replace(step, row.before["topic_id"], daily)
    step.notes.append(as_note(daily))


async def _replace(step: Step, topic_id: int, daily: Recurrence | None) -> list[int]:
    """Put `daily` in place of the topic's morning agenda. Returns the ids of the jobs that were ended or added."""
    tx, who, now = step.tx, step.who, step.now
    ids = [job.id for job in await reminders.morning_agendas(tx, who.chat_id, topic_id)]
    await jobs.cancel(tx, ids, now)
    if daily:
        job = NewJob(reminders.AGENDA, "", daily.after(now), who.chat_id, topic_id, who.user_id, data=daily.to_json())
        ids.append((await jobs.add(tx, job, now)).id)
    return ids


def as_note(daily: Recurrence | None) -> Note:
    if daily is None:
        return Note("agenda-off")
    return Note("agenda-on", {"time": Clock(daily.start.time()), "zone": ZoneName(daily.zone)})


async def follow_zone(step: Step, zone: ZoneInfo) -> None:
    """Move the morning agendas that the actor set to the same time of day in their new zone."""
    for job in await reminders.pending_by(step.tx, step.who.user_id, source=reminders.AGENDA):
        daily = _daily(Recurrence.from_json(job.data).start.time(), zone, step.now)
        await jobs.rewrite(step.tx, job.id, job.content, daily.to_json())
        await jobs.schedule(step.tx, job.id, daily.after(step.now) or step.now)


def _daily(at: time, zone: ZoneInfo, now: datetime) -> Recurrence:
    return Recurrence.build("FREQ=DAILY", datetime.combine(now.astimezone(zone).date(), at, zone), zone)
