"""The model's tools for jobs: for owners, in a chat turn."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import Field

from models import scheduled
from models.database import Tx
from models.jobs import Job
from services.app import Arguments, Context, Result, Seen, Tool, in_chat, tool
from services.assistant.links import addresses_in, readings_of
from services.base.errors import Refusal
from services.base.messages import Message, Span
from services.base.text import shorten
from services.config.profile import Profile
from services.config.shapes import MAX_PROMPT
from services.config.targets import ChannelName, Notify, Target, resolve_target
from services.scheduled import managing, triggers
from services.scheduled.chat import MOST_EVENTS_IN_CHAT, JobButton, describe, is_private
from services.scheduled.job_data import Agent, JobDefinition, Work, fingerprint
from services.scheduled.listing import entries
from services.scheduled.occurrences import target_of
from services.timing.zones import require_zone
from services.web.addresses import with_scheme
from services.web.given import given_addresses

_MOST_LISTED = 50


class AddArgs(Arguments):
    prompt: str | None = Field(None, max_length=MAX_PROMPT, description="What to do each time, complete in itself.")
    cron: str | None = Field(None, description="Five fields, like 0 8 * * 1 for Mondays at 08:00.")
    every_seconds: float | None = Field(None, description="An interval. The first run is one interval from now.")
    at: str | None = Field(None, description="For a single run: ISO 8601 date and time.")
    timezone: str | None = Field(None, description="Only if they name a zone for this job: its IANA name.")
    label: Annotated[str, Field(max_length=200)] | None = Field(None, description="A short name, in their language.")
    notify_channel: ChannelName | None = Field(None, description="Only if the result is not for this chat (im).")
    require_approval: bool | None = Field(None, description="Only if they want to be asked before each run.")
    agent: str | None = Field(None, description="Only if they name one.")
    watch_url: str | None = Field(None, description="A page to watch: the prompt runs only when its text changes.")


class JobArgs(Arguments):
    job_id: str = Field(description="Its id, from cron_list.")


class EditArgs(JobArgs):
    prompt: str | None = Field(None, max_length=MAX_PROMPT)
    cron: str | None = None
    every_seconds: float | None = None
    at: str | None = None
    timezone: str | None = None
    label: Annotated[str, Field(max_length=200)] | None = None
    agent: str | None = None
    watch_url: str | None = None


def _owner_in_chat(context: Context) -> bool:
    return in_chat(context) and context.who.is_owner


def job_tools(profile: Profile) -> Sequence[Tool]:
    @tool(offered=_owner_in_chat, schedules=True, proposable=True)
    async def cron_add(tx: Tx, context: Context, args: AddArgs) -> Result:
        """Schedule work for yourself: a prompt that you will carry out later with your tools, such as a daily brief or
        switching a device. Give exactly one of cron, every_seconds and at. To remind someone, use register_callback.
        """
        app, who, defaults = context.app, context.who, profile.defaults
        blank = Work(
            action=Agent(prompt=""),
            notify_on_failure=defaults.notify_on_failure,
            require_approval=bool(args.require_approval),
        )
        elsewhere = args.notify_channel not in (None, "im")
        notify = resolve_target(Notify(channel=args.notify_channel), defaults.notify).notify if elsewhere else None
        target = Target(who.chat_id, who.topic_id, notify)
        asked = fingerprint(context.request.key, context.request.sent_at.timestamp(), target)
        work = await _changed(tx, context, profile, blank, args)
        definition = JobDefinition(
            trigger=_trigger(context, args, who.known_zone), work=work, origin="chat", fingerprint=asked
        )
        # If the model repeats the call within one turn, return the job that it already made.
        job = next((each for each in await scheduled.listed(tx) if JobDefinition.of(each) == definition), None)
        job = job or await managing.add(tx, app, None, definition, target, user_id=who.user_id)
        return await _with_card(tx, context, job, "job-added")

    @tool(offered=_owner_in_chat, schedules=True, proposable=True)
    async def cron_edit(tx: Tx, context: Context, args: EditArgs) -> Result:
        """Change a job. Give only what changes, as for cron_add."""
        job = await managing.find(tx, args.job_id)
        old, zone = JobDefinition.of(job), require_zone(args.timezone) if args.timezone else None
        trigger = triggers.in_zone(old.trigger, zone)
        if args.cron or args.every_seconds or args.at:
            trigger = _trigger(context, args, old.zone or context.who.known_zone)
        work = await _changed(tx, context, profile, old.work, args)
        definition = old.model_copy(update={"trigger": trigger, "work": work})
        edited = await managing.edit(tx, context.app, job, definition, target_of(job))
        return await _with_card(tx, context, edited, "job-edited")

    return [cron_add, cron_edit, cron_list, cron_pause, cron_resume, cron_remove]


async def _changed(tx: Tx, context: Context, profile: Profile, work: Work, args: AddArgs | EditArgs) -> Work:
    """`work` with the model's changes. The job may fetch its prompt's addresses, so only allowed ones may go in."""
    watch = with_scheme(args.watch_url) if args.watch_url else None
    had = [*(addresses_in(work.summary) if work.links is None else work.links), work.watch or ""]
    context = replace(context, seen=Seen(outside=context.seen.outside, links=[*context.seen.links, *had]))
    if watch and not await given_addresses(tx, context, profile, [watch]):
        raise Refusal("web-not-given")
    if args.prompt:
        written = addresses_in(args.prompt)
        links = await given_addresses(tx, context, profile, (each for link in written for each in readings_of(link)))
        # Refuse a disallowed address now, not at every run. A name with no scheme passes, since it may be no address.
        if any("://" in link and not set(readings_of(link)) & set(links) for link in written):
            raise Refusal("web-not-given")
        work = work.model_copy(update={"links": links})
    changes = {
        "action": work.with_prompt(args.prompt) if args.prompt else None,
        "label": args.label,
        "agent": profile.require_binding(args.agent) if args.agent else None,
        "watch": watch,
        "from_outside": bool(args.prompt and context.seen.outside),
    }
    return work.model_copy(update={name: value for name, value in changes.items() if value})


async def _with_card(tx: Tx, context: Context, job: Job, heading: str) -> Result:
    who, [entry] = context.who, await entries(tx, [job])
    spans = (Span(f"{who.say(heading)}\n"), *describe(entry, who, context.app.clock.now()))
    card = Message(spans, ((JobButton(verb="remove", row_id=job.id).button(who.say("button-cancel")),),), job_id=job.id)
    told = {"job_id": entry.id, "next_run_at": entry.to_json(who.zone)["next_run_at"]}
    return Result(
        told | ({"note": "It tells only of changes from now on."} if entry.definition.work.watch else {}), [card]
    )


def _trigger(context: Context, args: AddArgs | EditArgs, usual_zone: ZoneInfo | None) -> triggers.Trigger:
    zone = require_zone(args.timezone) if args.timezone else usual_zone
    if sum(map(bool, (args.cron, args.every_seconds, args.at))) != 1:
        raise Refusal("job-one-trigger")
    if args.cron:
        return triggers.on_cron(args.cron, zone)
    if args.at:
        return triggers.at(args.at, zone, context.app.clock.now())
    return triggers.every(args.every_seconds or 0)


@tool(offered=_owner_in_chat, read_only=True)
async def cron_list(tx: Tx, context: Context, args: Arguments) -> Result:
    """List the scheduled jobs and their state. Reminders are not among them."""
    who, found = context.who, await entries(tx, most_events=MOST_EVENTS_IN_CHAT)
    shown = sorted(found, key=lambda entry: not entry.enabled)[:_MOST_LISTED]
    hidden = {"label": who.say("job-elsewhere"), "last_error": None, "watch_url": None, "prompt": None}
    listed = []
    for entry in shown:
        row = {"job_id": entry.id, "prompt": shorten(entry.definition.work.summary, 500)} | entry.to_json(who.zone)
        listed.append(row | {"last_runs": row["last_runs"][:1]} | (hidden if is_private(entry, who) else {}))
    # After a run that called an MCP server's tool, `last_error` may be that server's own words.
    own_tools = {each.name for each in context.app.tools}
    failed = (entry for entry in shown if entry.last.last_error and not is_private(entry, who))
    quotes_a_server = any(set(run.tools) - own_tools for entry in failed for run in entry.runs[:1])
    return Result({"jobs": listed, "total": len(found)}, from_outside=quotes_a_server)


@tool(offered=_owner_in_chat, proposable=True)
async def cron_pause(tx: Tx, context: Context, args: JobArgs) -> Result:
    """Stop a job from running until it is resumed."""
    return await _change(tx, context, "pause", args.job_id)


@tool(offered=_owner_in_chat, schedules=True, proposable=True)
async def cron_resume(tx: Tx, context: Context, args: JobArgs) -> Result:
    """Let a paused job run again."""
    return await _change(tx, context, "resume", args.job_id)


@tool(offered=_owner_in_chat, proposable=True)
async def cron_remove(tx: Tx, context: Context, args: JobArgs) -> Result:
    """Remove a job for good."""
    return await _change(tx, context, "remove", args.job_id)


async def _change(tx: Tx, context: Context, verb: str, job_id: str) -> Result:
    job = await managing.find(tx, job_id)
    await managing.CHANGES[verb](tx, context.app, job)
    card = Message((Span(context.who.say(f"job-did-{verb}", id=job_id)),), job_id=job.id)
    return Result({"job_id": job_id}, [card])
