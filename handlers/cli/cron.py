"""`cron`: jobs from the shell. It writes to the database, where a running bot finds them within a second."""

import json
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import get_args
from zoneinfo import ZoneInfo

from handlers.cli.session import Commands, Session
from locales import ENGLISH, say
from models.schema import storable
from services.app import App
from services.base.errors import Refusal, SetupError
from services.base.text import shorten, with_controls_spelled
from services.config.documents import parse_json
from services.config.profile import Defaults, Profile
from services.config.shapes import MAX_PROMPT, checked_id
from services.config.targets import ChannelName, Notify, Target, require_reachable, resolve_target
from services.pipeline.access import is_owner
from services.pipeline.speakers import usual_zone
from services.scheduled import managing, triggers
from services.scheduled.callables import require_handler
from services.scheduled.job_data import Action, Agent, Handler, JobDefinition, Work
from services.scheduled.listing import JobEntry, describe_run, entries
from services.scheduled.occurrences import target_of
from services.timing.zones import UTC_ZONE, require_zone
from services.web.addresses import parse_url, with_scheme

_CHANGES = {
    "pause": "stop a job until it is resumed",
    "resume": "let a paused job run again",
    "run": "have the running bot run a job now",
    "remove": "remove a job",
}


def add_parsers(commands: Commands) -> None:
    verbs = commands.add_parser("cron", help="add, list and change jobs").add_subparsers(metavar="VERB", required=True)
    adding = _with_job_options(verbs.add_parser("add", help="add a job"), needs_time=True)
    adding.add_argument("--id")
    adding.add_argument("--owner", metavar="USER_ID", type=int, help="run as this owner, and only while they are one")
    adding.set_defaults(command=add)
    editing = _with_job_options(verbs.add_parser("edit", help="change what the options name"), needs_time=False)
    editing.add_argument("id", metavar="ID")
    editing.set_defaults(command=edit)
    listing = verbs.add_parser("list", help="list the jobs and their state")
    listing.add_argument("--json", action="store_true")
    listing.set_defaults(command=list_jobs)
    for verb, purpose in _CHANGES.items():
        parser = verbs.add_parser(verb, help=purpose)
        parser.add_argument("id", metavar="ID")
        parser.set_defaults(command=change, verb=verb)


def _with_job_options(parser: ArgumentParser, *, needs_time: bool) -> ArgumentParser:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--prompt", help="what the model is to do")
    what.add_argument("--handler", metavar="NAME", help="a callable that a package registers in duebot.actions")
    parser.add_argument("--args", metavar="JSON", help="an object for the handler")
    parser.add_argument("--watch", metavar="URL", help="run only when this page's text has changed")
    parser.add_argument("--agent", "--binding", metavar="NAME", help="one of the Profile's bindings")
    when = parser.add_mutually_exclusive_group(required=needs_time)
    when.add_argument("--cron", metavar="EXPRESSION", help='such as "0 8 * * 1"')
    when.add_argument("--every", metavar="SECONDS", type=float, help="first run after one interval")
    when.add_argument("--at", metavar="TIME", help="once, such as 2031-03-07T08:00")
    when.add_argument("--event", metavar="SOURCE[:TYPE]", help="on each such event; * is any source")
    parser.add_argument("--label")
    parser.add_argument("--tz", metavar="ZONE", help="else that of the chat's person, else DEFAULT_TIMEZONE")
    parser.add_argument("--notify-channel", type=str.lower, choices=get_args(ChannelName), help="else the Profile's")
    parser.add_argument("--chat", metavar="ID", help="for im")
    parser.add_argument("--topic", metavar="ID", help="for im, in a group with topics")
    parser.add_argument("--notify-service", metavar="SERVICE", help="for ha, such as notify.mobile_app_phone")
    parser.add_argument("--notify-on-failure", action=BooleanOptionalAction, help="tell the target if a run dies")
    parser.add_argument("--max-late", metavar="SECONDS", type=float, help="skip a run that would start later than this")
    parser.add_argument("--require-approval", action=BooleanOptionalAction, help="ask an owner before each run")
    return parser


@contextmanager
def _blaming(option: str) -> Iterator[None]:
    try:
        yield
    except (Refusal, SetupError) as error:
        raise SetupError(f"{option}: {error}") from None


async def add(args: Namespace, session: Session) -> None:
    profile = session.profile
    with _blaming("--id"):
        job_id = None if args.id is None else checked_id(args.id.strip())
    if args.prompt is None and args.handler is None and not args.watch:
        raise SetupError("one of --prompt, --handler and --watch is required")
    work = _work(args, profile, Work(action=Agent(prompt=""), notify_on_failure=profile.defaults.notify_on_failure))
    async with session.open_app() as app:
        async with app.db.write() as tx:
            if args.owner is not None and not await is_owner(tx, args.owner, app.settings):
                raise SetupError(f"--owner: {args.owner} is no owner; see OWNER_IDS")
            target = _target(args, app, profile.defaults)
            zone = _zone(args) or await usual_zone(tx, args.owner or target.chat_id, app.settings)
            definition = JobDefinition(trigger=_trigger(args, zone, app.clock.now()), work=work, origin="shell")
            added = await entries(
                tx, [await managing.add(tx, app, job_id, definition, target, user_id=args.owner or 0)]
            )
        print(_described(added[0], zone, app.clock.now()))


async def edit(args: Namespace, session: Session) -> None:
    profile = session.profile
    async with session.open_app() as app:
        async with app.db.write() as tx:
            job = await managing.find(tx, args.id)
            old, target = JobDefinition.of(job), target_of(job)
            if args.notify_channel or args.chat or args.notify_service:
                target = _target(args, app, profile.defaults)
            elif args.topic:
                raise SetupError("--topic: give --chat too")
            zone = _zone(args) or old.zone or await usual_zone(tx, job.user_id or target.chat_id, app.settings)
            trigger = triggers.in_zone(old.trigger, zone)
            if any(each is not None for each in (args.cron, args.every, args.at, args.event)):
                trigger = _trigger(args, zone, app.clock.now())
            # An imported job that waits because its chat is on another platform is freed by a new target.
            foreign = old.foreign_platform if target == target_of(job) else None
            changes = {"trigger": trigger, "work": _work(args, profile, old.work), "foreign_platform": foreign}
            edited = await entries(tx, [await managing.edit(tx, app, job, old.model_copy(update=changes), target)])
        print(_described(edited[0], zone, app.clock.now()))


def _zone(args: Namespace) -> ZoneInfo | None:
    with _blaming("--tz"):
        return None if args.tz is None else require_zone(args.tz)


def _work(args: Namespace, profile: Profile, work: Work) -> Work:
    """`work` with the changes that the options name. An empty --label, --agent or --watch removes that part."""
    changes: dict[str, object] = {"action": _action(args, work)}
    if args.prompt is not None:
        changes |= {"links": None, "from_outside": None}
    if args.label is not None:
        changes["label"] = shorten(storable(args.label), 200) or None
    if args.agent is not None:
        with _blaming("--agent"):
            changes["agent"] = profile.require_binding(args.agent) if args.agent else None
    if args.watch is not None:
        with _blaming("--watch"):
            changes["watch"] = str(parse_url(with_scheme(args.watch.strip()))) if args.watch else None
    if args.max_late is not None:
        with _blaming("--max-late"):
            changes["max_late_seconds"] = triggers.every(args.max_late).interval.total_seconds()
    switches = {"notify_on_failure": args.notify_on_failure, "require_approval": args.require_approval}
    return work.model_copy(update=changes | {name: on for name, on in switches.items() if on is not None})


def _action(args: Namespace, work: Work) -> Action:
    kept = work.action if isinstance(work.action, Handler) and args.prompt is None else None
    name = kept.name if kept and args.handler is None else args.handler
    if name is None:
        if args.args is not None:
            raise SetupError("--args: only --handler takes them")
        if args.prompt is None:
            return work.action
        if not 0 < len(args.prompt.strip()) <= MAX_PROMPT:
            raise SetupError(f"--prompt: must be 1 to {MAX_PROMPT:,} characters")
        return work.with_prompt(storable(args.prompt.strip()))
    with _blaming("--args"):
        given = kept.args if kept and args.args is None else parse_json(args.args or "{}")
        if not isinstance(given, dict):
            raise SetupError('must be a JSON object, such as {"path": "/"}')
    with _blaming("--handler"):
        return Handler(name=require_handler(name).name, args=given)


def _trigger(args: Namespace, zone: ZoneInfo | None, now: datetime) -> triggers.Trigger:
    if args.event is not None:
        source, _, event_type = (part.strip() for part in args.event.partition(":"))
        if not source:
            raise SetupError("--event: name a source, or * for any")
        return triggers.OnEvent(
            source=None if source == "*" else source, type=None if event_type in ("", "*") else event_type
        )
    if args.every is not None:
        with _blaming("--every"):
            return triggers.every(args.every)
    with _blaming(("--at" if args.cron is None else "--cron") + ("" if zone else ", --tz")):
        return triggers.at(args.at, zone, now) if args.cron is None else triggers.on_cron(args.cron, zone)


def _target(args: Namespace, app: App, defaults: Defaults) -> Target:
    written = {"channel": args.notify_channel, "sceneId": args.chat, "topicId": args.topic}
    own = Notify.model_validate(written | {"service": args.notify_service})
    with _blaming("--notify-channel, --notify-service" if args.notify_channel == "ha" else "--notify-channel, --chat"):
        target = resolve_target(own, defaults.notify)
        require_reachable(target.notify, app.settings)
        if args.chat and target.notify:  # the job runs with that chat's context, but sends its result elsewhere
            return replace(resolve_target(own.model_copy(update={"channel": "im"}), None), notify=target.notify)
    return target


async def list_jobs(args: Namespace, session: Session) -> None:
    zone = session.settings.default_timezone
    async with session.open_app() as app, app.db.read() as tx:
        found, now = await entries(tx), app.clock.now()
    if args.json:
        print(json.dumps([entry.to_json(zone) for entry in found], ensure_ascii=False, indent=2))
    else:
        print("\n\n".join(_described(entry, zone, now) for entry in found) or "No jobs.")


def _described(entry: JobEntry, zone: ZoneInfo | None, now: datetime) -> str:
    shown = entry.to_json(zone)
    where = f"chat {entry.job.chat_id}" if entry.channel == "im" else entry.channel
    lines = [
        f"{entry.id}: {entry.definition.work.title}",
        f"{entry.schedule(ENGLISH, zone or UTC_ZONE, now)}, to {where}",
    ]
    if shown["watch_url"]:
        lines.append(say(ENGLISH, "job-watches", url=shown["watch_url"]))
    if shown["agent"]:
        lines.append(say(ENGLISH, "job-agent", name=shown["agent"]))
    if hindrance := entry.hindrance(ENGLISH):
        lines.append(hindrance)
    if entry.awaits_approval:
        lines.append(say(ENGLISH, "job-state-asking"))
    if shown["next_run_at"]:
        lines.append(f"Next: {shown['next_run_at']}")
    if shown["last_run_at"]:
        cause = f" (retries: {shown['retry_count']}): {shown['last_error']}" if shown["last_error"] else ""
        lines.append(f"Last: {shown['last_run_at']}, {shown['last_status']}{cause}")
    lines += [describe_run(run, ENGLISH, entry.definition.zone or zone or UTC_ZONE, now) for run in entry.runs[:1]]
    return "\n  ".join(map(with_controls_spelled, lines))


async def change(args: Namespace, session: Session) -> None:
    async with session.open_app() as app, app.db.write() as tx:
        await managing.CHANGES[args.verb](tx, app, await managing.find(tx, args.id))
    print(say(ENGLISH, f"job-did-{args.verb}", id=args.id))
