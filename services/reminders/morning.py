"""When the day's agenda is sent. A chat or a topic has one such time, which any member may set."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

from models import jobs, reminders
from models.database import Tx
from models.jobs import NewJob
from models.undo_log import LogRow
from services.app import Context
from services.base.errors import Refusal
from services.base.messages import Message
from services.pipeline.speakers import Speaker
from services.reminders.step import Step
from services.timing.recurrence import Recurrence
from services.timing.zones import zone_label


async def set_morning(tx: Tx, context: Context, at: time | None) -> Message:
    """Send the day's agenda here at that time, or no more."""
    step, who = Step(tx, context, "set"), context.who
    if at and not who.known_zone:
        raise Refusal("zone-none")
    old = await reminders.morning_agendas(tx, who.chat_id, who.topic_id)
    daily = _daily(at, who.zone, step.now) if at else None
    if touched := await _replace(step, who.topic_id, daily):
        step.log(touched[0], "created", {"topic_id": who.topic_id, "morning": old[0].data if old else None})
        await step.finish()
    return Message.plain(_told(daily, who))


def is_logged_in(row: LogRow) -> bool:
    return "morning" in row.before


async def put_back(step: Step, row: LogRow) -> None:
    daily = Recurrence.from_json(data) if (data := row.before["morning"]) else None
    await _replace(step, row.before["topic_id"], daily)
    step.notes.append(_told(daily, step.who))


async def _replace(step: Step, topic_id: int, daily: Recurrence | None) -> list[int]:
    """Returns the ids of the jobs that it ended or added."""
    tx, who, now = step.tx, step.who, step.now
    ids = [job.id for job in await reminders.morning_agendas(tx, who.chat_id, topic_id)]
    await jobs.cancel(tx, ids, now)
    if daily:
        job = NewJob(reminders.AGENDA, "", daily.after(now), who.chat_id, topic_id, who.user_id, data=daily.to_json())
        ids.append((await jobs.add(tx, job, now)).id)
    return ids


def _told(daily: Recurrence | None, who: Speaker) -> str:
    if daily is None:
        return who.say("agenda-off")
    return who.say("agenda-on", time=f"{daily.start:%H:%M}", zone=zone_label(daily.zone, who.language))


async def morning_setting(tx: Tx, who: Speaker) -> Message:
    for job in await reminders.morning_agendas(tx, who.chat_id, who.topic_id):
        return Message.plain(_told(Recurrence.from_json(job.data), who))
    return Message.plain(who.say("agenda-usage"))


async def follow_zone(tx: Tx, who: Speaker, now: datetime) -> None:
    """A person's morning moves with them."""
    for job in await reminders.pending_by(tx, who.user_id, source=reminders.AGENDA):
        daily = _daily(Recurrence.from_json(job.data).start.time(), who.zone, now)
        await jobs.rewrite(tx, job.id, job.content, daily.to_json())
        await jobs.schedule(tx, job.id, daily.after(now) or now)


def _daily(at: time, zone: ZoneInfo, now: datetime) -> Recurrence:
    return Recurrence.build("FREQ=DAILY", datetime.combine(now.astimezone(zone).date(), at, zone), zone)
