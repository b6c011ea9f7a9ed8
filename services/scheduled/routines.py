"""Bringing the routines' jobs in step with the Profile."""

from zoneinfo import ZoneInfo

from models import scheduled
from models.database import Tx
from models.jobs import Job
from services.app import App
from services.base.errors import Refusal, SetupError
from services.config.profile import HEARTBEAT, NO_PROFILE, Profile, Routine, mcp_tool_name, profile_name, routine_target
from services.config.targets import Target
from services.scheduled import managing, triggers
from services.scheduled.job_data import (
    Action,
    Agent,
    Handler,
    Heartbeat,
    JobDefinition,
    Work,
    fingerprint,
    public_id,
)

_HEARTBEAT_MILLISECONDS = 30 * 60_000


async def sync_routines(app: App, profile: Profile) -> None:
    """Add, change and remove the routines' jobs.

    With no Profile nothing is removed: it may just be missing at this start.
    """
    if profile is NO_PROFILE:
        return
    async with app.db.write() as tx:
        wanted = await _defined(tx, app, profile)
        for job in await scheduled.lock(tx, await scheduled.listed(tx)):
            if JobDefinition.of(job).origin == "profile" and public_id(job) not in wanted:
                await managing.discard(tx, job, app.clock.now())
        for name, (definition, target) in wanted.items():
            await _bring_in_step(tx, app, name, definition, target, profile.routines[name].enabled)


async def check_routines(profile: Profile, app: App) -> list[tuple[bool, str]]:
    """For `duebot doctor`: what `sync_routines` would stop the start for."""
    try:
        async with app.db.write() as tx:
            wanted = await _defined(tx, app, profile)
            for name in wanted:
                await _job_for(tx, app, name)
    except SetupError as error:
        return [(False, f"Routines: {error}")]
    return [(True, f"Routines: {len(wanted):,}")] if wanted else []


def check_bindings(profile: Profile, app: App) -> list[tuple[bool, str]]:
    """For `duebot doctor`: report a binding's misspelt tools, which its runs would otherwise silently lack."""
    known = [tool.name for tool in app.tools]
    known += [mcp_tool_name(name, tool) for name, server in profile.mcp_servers.items() for tool in server.tools]
    return [
        (False, f"Binding {name}: no tool is called {pattern}")
        for name, binding in profile.bindings.items()
        for pattern in binding.unmatched(known)
    ]


async def _defined(tx: Tx, app: App, profile: Profile) -> dict[str, tuple[JobDefinition, Target]]:
    """Each routine's definition and target, by name. A disabled routine that is incomplete is left out."""
    wanted = {}
    for name, routine in profile.routines.items():
        if (target := routine_target(app.settings, profile, name)) is None:
            continue
        try:
            definition = _definition(app, name, routine, profile)
            await managing.check(tx, app, definition, target)
        except Refusal as refusal:
            if routine.enabled:
                raise _mistake(app, name, refusal) from None
        else:
            wanted[name] = definition, target
    return wanted


def _mistake(app: App, name: str, cause: Refusal) -> SetupError:
    return SetupError(f"{profile_name(app.settings)}: routines.{name}: {cause}")


async def _job_for(tx: Tx, app: App, name: str) -> Job | None:
    job = await managing.look_up(tx, name)
    if job and JobDefinition.of(job).origin not in ("profile", "import"):
        raise _mistake(app, name, Refusal("job-id-taken", id=name))
    return job


def _definition(app: App, name: str, routine: Routine, profile: Profile) -> JobDefinition:
    work = Work(
        action=_action(name, routine),
        label=routine.label,
        notify_on_failure=profile.defaults.tells_of_failure(routine.notify_on_failure),
        require_approval=routine.require_approval,
        max_late_seconds=routine.max_late_ms / 1000 if routine.max_late_ms else None,
        agent=profile.require_binding(routine.agent_name) if routine.agent_name else None,
        watch=routine.watch,
    )
    return JobDefinition(trigger=_trigger(app, routine), work=work, origin="profile")


def _action(name: str, routine: Routine) -> Action:
    if routine.handler:
        return Handler(name=routine.handler, args=routine.args)
    if routine.watch:
        return Agent(prompt=routine.prompt or "")
    return Agent(prompt=routine.prompt) if routine.prompt and name != HEARTBEAT else Heartbeat(prompt=routine.prompt)


def _trigger(app: App, routine: Routine) -> triggers.Trigger:
    if routine.cron:
        return triggers.on_cron(routine.cron, ZoneInfo(routine.tz) if routine.tz else app.settings.default_timezone)
    if routine.event:
        return triggers.OnEvent(source=routine.event.source, type=routine.event.type)
    return triggers.Every(milliseconds=routine.every_ms or _HEARTBEAT_MILLISECONDS)


async def _bring_in_step(tx: Tx, app: App, name: str, definition: JobDefinition, target: Target, enabled: bool) -> None:
    """Add or update one routine's job.

    An unchanged routine is left as it is, so an owner's pause survives a restart.
    """
    now, job = app.clock.now(), await _job_for(tx, app, name)
    definition = definition.model_copy(update={"fingerprint": fingerprint(definition.to_json(), target, enabled)})
    if job is None:
        await managing.store(tx, name, definition, target, definition.trigger.first(now), now, paused=not enabled)
    elif JobDefinition.of(job).fingerprint != definition.fingerprint:
        await managing.rewrite(tx, app, job, definition, target, paused=not enabled)
        if not enabled:
            await managing.pause(tx, app, job)
    else:
        return
    await managing.take_first_look(tx, app, await managing.find(tx, name))
