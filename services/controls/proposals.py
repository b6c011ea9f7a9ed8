"""Offering operations in words, and applying the choice that a person makes."""

import json
from collections.abc import Sequence
from dataclasses import replace

from models import questions, reminders
from models.database import Tx
from services.app import Context, Seen
from services.assistant.loop import Transcript
from services.assistant.tools import parse_arguments
from services.base.errors import Refusal
from services.base.messages import Message
from services.controls.acting import act, actor_of
from services.controls.questions import put
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Operation, operations_from_json, targets_of
from services.reminders.verbs import proposals
from services.reminders.verbs.outcome import Outcome, from_json
from services.reminders.verbs.proposals import Choice, Reply, ToolCall, Waiting
from services.reminders.views.card_mending import confirm_in_summary
from services.reminders.views.confirmations import confirm
from services.reminders.views.proposed import in_words, label_of


async def offer(
    tx: Tx, context: Context, why: str, operations: Sequence[Operation], calls: Sequence[ToolCall] = ()
) -> Message:
    """One proposal of all these operations and calls. `why` is the locale key of the reason that they weren't done."""
    who, now = context.who, context.app.clock.now()
    ids = {target for each in operations for target in targets_of(each)}
    known = {job.id: Reminder(job) for job in await reminders.with_ids(tx, who.chat_id, ids)}
    lines = [
        *(in_words(each, known, who, now) for each in operations),
        *(_call_in_words(context, each) for each in calls),
    ]
    label = who.say("proposal-all", count=len(lines)) if lines[1:] else label_of(lines)
    text = "\n".join([who.say(why), *(f"• {line}" for line in lines)])
    choice = Choice(label, tuple(operations), calls=tuple(calls))
    return await put(tx, context, Reply(text, (choice,), waiting=Waiting("proposal", context.request)))


async def offer_from_transcript(tx: Tx, context: Context, done: Transcript) -> Message:
    """Propose what a model tried with outside text in its prompt, and the person's own words didn't ask for."""
    links = tuple(done.seen.links)
    calls = [ToolCall(name, arguments, links) for name, arguments in dict.fromkeys(done.proposed_calls)]
    operations = list(dict.fromkeys(operations_from_json(done.proposed)))
    return await offer(tx, context, "proposal-outside-text", operations, calls)


def _call_in_words(context: Context, call: ToolCall) -> str:
    """A call in words, with no argument shortened, since any of them may hold planted text."""
    arguments = (f"{name}: “{' '.join(str(value).split())}”" for name, value in json.loads(call.arguments).items())
    return " · ".join([context.who.say(f"proposed-{call.name}"), *arguments])


async def accept(tx: Tx, context: Context, proposal_id: int, number: int | None) -> tuple[list[Message], bool]:
    """Apply that choice, or none. Returns what came of it, and whether it had been offered on a card."""
    who = context.who
    proposal, choice = await proposals.take(tx, actor_of(context), proposal_id, number)
    question = await questions.close_with_proposal(tx, proposal.user_id, proposal_id)
    choice, messages = choice or Choice(""), list[Message]()
    outcome = await act(tx, context, *choice.operations)
    for call in choice.calls:
        messages += await _run(tx, context, call, outcome)
    if outcome.effects or outcome.refusals:
        messages.insert(0, await (confirm_in_summary if proposal.job_id else confirm)(tx, context, outcome))
    for reply in choice.then:
        messages.append(await put(tx, context, reply, question.number if question else None))
    return messages or [Message.plain(who.say("answer-unchanged"))], bool(proposal.job_id)


async def _run(tx: Tx, context: Context, call: ToolCall, outcome: Outcome) -> Sequence[Message]:
    """Run a proposed call, if this person is still offered its tool.

    The call still counts as made after outside text, so a job that it makes keeps those limits.
    """
    tool = next((each for each in context.app.tools if each.name == call.name and each.offered(context)), None)
    if tool is None:
        raise Refusal("button-stale")
    tapped = replace(context, seen=Seen(outside="text", links=list(call.links)))
    result = await tool.function(tx, tapped, parse_arguments(tool, call.arguments))
    outcome.effects += from_json(result.effects)
    if result.cards or result.effects:
        return result.cards
    return [Message.plain(result.error or f"✅ {_call_in_words(context, call)}")]
