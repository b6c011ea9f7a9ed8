"""/jobs, its buttons, and a job's card."""

from datetime import datetime

from models import jobs, scheduled
from models.database import Tx
from services.app import Turn
from services.base.buttons import ButtonData
from services.base.errors import Refusal
from services.base.messages import Button, Message, Span
from services.base.paging import page_of
from services.base.text import shorten
from services.pipeline.speakers import Speaker
from services.scheduled import managing
from services.scheduled.job_data import public_id
from services.scheduled.listing import JobEntry, describe_run, entries

PAGE_SIZE = 5
MOST_EVENTS_IN_CHAT = 5


class JobButton(ButtonData):
    action = "job"
    verb: str
    row_id: int
    page: int | None = None  # the page of /jobs that the button is on; None on a card


class JobsPageButton(ButtonData):
    action = "jobs"
    page: int


class JobRunsButton(ButtonData):
    action = "jobruns"
    row_id: int


def is_private(entry: JobEntry, who: Speaker) -> bool:
    """Whether to hide a job's title and errors. A group is not shown those of a job that belongs to another chat."""
    return who.in_group and entry.job.chat_id != who.chat_id


def describe(entry: JobEntry, who: Speaker, now: datetime) -> list[Span]:
    private = is_private(entry, who)
    title = who.say("job-elsewhere") if private else entry.definition.work.title
    lines = [
        entry.schedule(who.language, who.zone, now),
        *entry.state(who.language, who.zone, now, with_error=not private),
    ]
    if (work := entry.definition.work).watch and not private and work.title != shorten(work.watch, 80):
        lines.insert(1, who.say("job-watches", url=shorten(work.watch, 200)))
    if work.agent:
        lines.append(who.say("job-agent", name=work.agent))
    if entry.channel != "im" and not entry.definition.foreign_platform:
        lines.append(who.say(f"job-to-{entry.channel}"))
    return [Span(title, "bold"), Span(" · "), Span(entry.id, "code"), Span("".join(f"\n{line}" for line in lines))]


async def jobs_command(turn: Turn) -> None:
    """`/jobs`, `/jobs ID`, or `/jobs pause|resume|run|remove ID`."""
    text = turn.incoming.text.strip()
    verb, _, job_id = text.partition(" ")
    verb, job_id = verb.lower(), job_id.strip()
    async with turn.finish() as tx:
        if verb in managing.CHANGES and job_id:
            await managing.CHANGES[verb](tx, turn.app, await managing.find(tx, job_id))
            await turn.send(tx, Message.plain(turn.who.say(f"job-did-{verb}", id=job_id)))
        elif not text:
            await turn.send(tx, await _page(tx, turn, 0))
        elif entry := next((each for each in await entries(tx) if each.id == text), None):
            await turn.send(tx, _in_full(entry, turn))
        else:
            raise Refusal("jobs-usage")


async def tap_runs(turn: Turn, tapped: JobRunsButton) -> None:
    _require_owner(turn.who)
    async with turn.finish() as tx:
        entry = next((each for each in await entries(tx) if each.job.id == tapped.row_id), None)
        if entry is None:
            raise Refusal("button-stale")
        await turn.send(tx, _in_full(entry, turn))


def _in_full(entry: JobEntry, turn: Turn) -> Message:
    who, now, work = turn.who, turn.app.clock.now(), entry.definition.work
    spans = describe(entry, who, now)
    if work.summary not in (work.title, work.watch) and not is_private(entry, who):
        spans.append(Span(f"\n\n{shorten(work.summary, 2000)}", "italic"))
    if entry.runs:
        runs = (describe_run(run, who.language, entry.definition.zone or who.zone, now) for run in entry.runs)
        spans += [Span(f"\n\n{who.say('jobs-last-runs')}\n", "bold"), Span("\n".join(runs))]
    return Message(tuple(spans))


async def tap_page(turn: Turn, tapped: JobsPageButton) -> None:
    _require_owner(turn.who)
    async with turn.finish() as tx:
        await turn.edit_tapped(tx, await _page(tx, turn, tapped.page))


async def tap_change(turn: Turn, tapped: JobButton) -> str:
    _require_owner(turn.who)
    verb = tapped.verb
    async with turn.finish() as tx:
        job = await jobs.get(tx, tapped.row_id)
        if not (job and job.source == scheduled.SOURCE and job.key and verb in managing.CHANGES):
            raise Refusal("button-stale")
        await managing.CHANGES[verb](tx, turn.app, job)
        notice = turn.who.say(f"job-did-{verb}", id=public_id(job))
        if tapped.page is not None:
            await turn.edit_tapped(tx, await _page(tx, turn, tapped.page))
        else:
            await turn.edit_tapped(tx, Message.plain(notice))
    return notice


def _require_owner(who: Speaker) -> None:
    if not who.is_owner:
        raise Refusal("owners-only")


async def _page(tx: Tx, turn: Turn, number: int) -> Message:
    who, now = turn.who, turn.app.clock.now()
    shown = page_of(await entries(tx, most_events=MOST_EVENTS_IN_CHAT), number, PAGE_SIZE)
    if not shown.rows:
        return Message.plain(who.say("jobs-empty" if turn.app.settings.llm_model else "jobs-empty-no-model"))
    spans = [Span(who.say("jobs-title"))]
    rows: list[tuple[Button, ...]] = []
    for position, entry in shown.rows:
        spans += [Span(f"\n\n{position}. "), *describe(entry, who, now)]
        if entry.is_event:
            continue
        history = JobRunsButton(row_id=entry.job.id).button(who.say("jobs-button-history", n=position))
        verbs = ["run", *(["pause"] if entry.enabled else ["resume"] if entry.job.state == "paused" else [])]
        rows.append(
            tuple(
                JobButton(verb=verb, row_id=entry.job.id, page=shown.number).button(
                    who.say(f"jobs-button-{verb}", n=position)
                )
                for verb in verbs
            )
            + ((history,) if entry.runs else ())
        )
    spans.append(Span(f"\n\n{who.say('jobs-footer')}", "italic"))
    rows.append(tuple(shown.turning_buttons(who.language, lambda page: JobsPageButton(page=page))))
    return Message(tuple(spans), tuple(filter(None, rows)))
