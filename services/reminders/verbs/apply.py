"""The one function that changes reminders."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import Any, TypeVar, get_type_hints

from models.database import Tx
from services.base.errors import Refusal
from services.pipeline.speakers import Member
from services.reminders.operations import Operation, SetHours, SetZone
from services.reminders.verbs import (
    cancel,
    change,
    change_part,
    complete,
    escalations,
    events,
    hours,
    items,
    links,
    members,
    pause,
    skip,
    snooze,
    undo,
    zone,
)
from services.reminders.verbs.morning_agenda import set_morning_agenda
from services.reminders.verbs.outcome import Actor, Effect, Outcome
from services.reminders.verbs.set import set_reminder
from services.reminders.verbs.step import Step

_VERBS: Sequence[Callable[[Step, Any], Awaitable[Effect]]] = (
    set_reminder,
    items.add_items,
    items.undate,
    change.change,
    change_part.change_one,
    change_part.change_from,
    skip.skip,
    skip.dismiss,
    skip.dismiss_all,
    snooze.snooze,
    snooze.snooze_all,
    complete.complete,
    complete.complete_all,
    cancel.cancel,
    pause.pause,
    pause.pause_singles,
    pause.resume,
    undo.undo,
    zone.set_zone,
    zone.rezone,
    zone.set_link_zone,
    set_morning_agenda,
    hours.set_hours,
    links.name_link,
    links.end_link,
    members.pass_turn,
    members.away,
    members.leave,
    events.add_events,
    events.update_events,
    events.withdraw_events,
)
_VERB_FOR = {get_type_hints(verb)["asked"]: verb for verb in _VERBS}

Who = TypeVar("Who", bound=Member)


async def apply(tx: Tx, actor: Actor, operations: Sequence[Operation]) -> Outcome:
    """Carry them out in order, each if the actor may.

    Of several, one that is refused changes nothing and is named in the outcome, and the others go on. The refusal of
    a lone operation is raised, so that the caller's transaction is undone with it.
    """
    outcome, is_alone = Outcome(), len(operations) == 1
    for operation in operations:
        step = Step(tx, actor)
        try:
            async with nullcontext() if is_alone else tx.savepoint():
                effect = await _VERB_FOR[type(operation)](step, operation)
                await escalations.follow_answers(step)
        except Refusal as refusal:
            if is_alone:
                raise
            outcome.refusals.append(refusal)
            continue
        outcome.effects.append(replace(effect, operation=operation))
        outcome.changed |= step.changed
        outcome.answered |= step.answered
        outcome.notices += step.notices
        actor = replace(actor, who=as_left_by(operation, actor.who))
    return outcome


def as_left_by(operation: Operation | None, who: Who) -> Who:
    """The person with the zone or hours that this operation gave them, which hold for the rest of the request."""
    if isinstance(operation, SetZone):
        return replace(who, known_zone=operation.zone)
    return replace(who, hours=hours.chosen(who.hours, operation)) if isinstance(operation, SetHours) else who


async def rehearse(tx: Tx, actor: Actor, operations: Sequence[Operation]) -> Outcome:
    """What `apply` would come to, with nothing changed."""
    async with tx.savepoint(keep=False):
        return await apply(tx, actor, operations)
