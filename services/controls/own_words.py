"""Outside text gives no orders.

Anyone can plant text in a page, a forward or a photo, and a model may obey it. So while such text is in the prompt, a
model's operation is applied only if the resolver reads the same in the person's own words. Else it is proposed.
"""

from collections.abc import Sequence
from itertools import islice

from models.database import Tx
from services.app import Context
from services.base.errors import Refusal
from services.controls.acting import actor_of
from services.reminders.operations import Operation, Set
from services.reminders.verbs.apply import rehearse
from services.reminders.verbs.outcome import Effect, Outcome
from services.resolver.dialogue.turn import Plan

MOST_SET_AT_ONCE = 10
_ALERTS_COMPARED = 20


class OwnWords:
    """What one message asks for, by the resolver's reading."""

    def __init__(self, context: Context, plan: Plan, so_far: Sequence[Effect]) -> None:
        self._context, self._plan = context, plan
        is_asked = any(part.verb == "set" for part in plan.parts)  # as in "remind me about this"
        self._sets_left = MOST_SET_AT_ONCE * is_asked - sum(isinstance(each.operation, Set) for each in so_far)
        self._traces: set[object] | None = None

    async def ask_for(self, tx: Tx, operations: Sequence[Operation]) -> bool:
        """Whether the person's own words ask for these operations. Raises a Refusal if they couldn't be applied anyway.

        One change can be spelled in several ways, such as a skip by its day or by its time. So both sides are
        rehearsed, and compared by how they would leave the reminders.
        """
        outcome = await rehearse(tx, actor_of(self._context), operations)
        if outcome.refusals:
            raise outcome.refusals[0]
        if all(isinstance(each, Set) for each in operations):
            if any(self._crosses_link_unasked(each) for each in operations):
                return False
            self._sets_left -= len(operations)
            return self._sets_left >= 0
        if self._traces is None:  # rehearse before any change, so that one "skip" can't permit two
            self._traces = await self._rehearse_plan(tx)
        return bool(traces := _traces_of(outcome)) and traces <= self._traces

    def _crosses_link_unasked(self, operation: Operation) -> bool:
        """Whether this sets a reminder for a linked person whom the speaker didn't name, as planted text might."""
        if self._context.who.in_group or not (isinstance(operation, Set) and operation.whom.people):
            return False
        asked = [each.operation.whom.people for each in self._plan.parts if isinstance(each.operation, Set)]
        return operation.whom.people not in asked

    async def _rehearse_plan(self, tx: Tx) -> set[object]:
        sure = [part.operation for part in self._plan.parts if part.operation and part.is_clear]
        try:
            return _traces_of(await rehearse(tx, actor_of(self._context), sure))
        except Refusal:
            return set()


def _traces_of(outcome: Outcome) -> set[object]:
    """How each reminder that was touched would stand, to the minute."""
    shown = {each.id: each for effect in outcome.effects for each in effect.reminders}
    traces: set[object] = {(effect.verb, *answer) for effect in outcome.effects for answer in outcome.answered}
    for each in (shown | outcome.changed).values():
        alerts = tuple(int(alert.at.timestamp() // 60) for alert in islice(each.alerts(), _ALERTS_COMPARED))
        details, rule = each.details, each.recurrence and each.recurrence.as_rrule
        who_and_how = (
            details.people,
            details.everyone,
            details.nag_minutes,
            details.done,
            details.after_done,
            details.escalation,
            details.rota,
        )
        until = details.pause and (details.pause.until,)
        traces.add((each.root_id, details.role, each.content, each.job.state, alerts, rule, until, *who_and_how))
    return traces
