"""Carrying out what the resolver read in a message."""

from collections.abc import Sequence
from dataclasses import replace

from models.database import Tx
from services.app import Context
from services.base.errors import Refusal
from services.base.messages import Message, Span
from services.controls import proposals, questions
from services.controls.acting import act, actor_of
from services.controls.second_opinion import Offer, offer_buttons
from services.reminders.model.facts import Note
from services.reminders.model.reminder import Reminder
from services.reminders.verbs.checks import require_room
from services.reminders.verbs.outcome import Effect, Outcome
from services.reminders.verbs.proposals import UNNUMBERED
from services.reminders.views import agenda, cards, listing, looking_back, todo
from services.reminders.views.confirmations import SETTINGS, confirm
from services.resolver.dialogue.parts import Days, Part, Search, Shown
from services.resolver.dialogue.requests import naming_unused
from services.resolver.dialogue.turn import Plan


async def carry_out(
    tx: Tx, context: Context, plan: Plan, by_model: Sequence[Effect] = (), number: int | None = None
) -> list[Message]:
    """Apply a plan, and return the answers. `by_model` is what a model has already done about the same message.

    The list is empty for a group member's talk under a card that asks for nothing.
    """
    if plan.answers and plan.answers.proposal_id and plan.understood.accepts:
        await questions.take_buttons_off(tx, context, plan.answers)
        return (await proposals.accept(tx, context, plan.answers.proposal_id, 0))[0]
    if plan.answers:
        await questions.close(tx, context, plan.answers)
    if plan.is_overheard and not (plan.parts or plan.answers):
        return []
    if not (parts := plan.understood.parts):
        hint = plan.understood.hint or Note("answer-unread")
        note = Note("answer-unread-for-now") if context.app.settings.llm_model else hint
        return [Message.plain(note.in_words(context.who.language))]
    changes = [part for part in parts if part.operation]
    messages = [] if changes else await confirm_all(tx, context, by_model)
    for part in parts:
        try:
            if not part.operation:
                messages.append(await _answered(tx, context, part, number))
            elif part is changes[0]:
                messages += await confirm_all(tx, context, by_model, changes)
        except Refusal as refusal:  # one part that is refused doesn't keep the others from being done
            if len(parts) == 1 or by_model:
                raise
            messages.append(Message.plain(refusal.text(context.who.language)))
    return [*messages[:-1], _with_remarks(messages[-1], context, naming_unused(plan.understood.unused))]


async def confirm_all(
    tx: Tx,
    context: Context,
    by_model: Sequence[Effect],
    parts: Sequence[Part] = (),
    offers: Sequence[tuple[Reminder, Offer]] = (),
) -> list[Message]:
    """Apply the parts, and confirm them with the model's effects: a message for each setting, then one for the rest."""
    outcome = await act(tx, context, *(part.operation for part in parts if part.operation))
    done = [(part, effect) for part in parts for effect in outcome.effects if effect.operation is part.operation]
    effects = [*by_model, *outcome.effects]
    messages = [await confirm(tx, context, Outcome([each])) for each in effects if each.verb in SETTINGS]
    effects = [each for each in effects if each.verb not in SETTINGS]
    if not (effects or outcome.refusals):
        return messages
    other_times = [
        (effect.reminder, Offer(part.reading.alternative))
        for part, effect in done
        if part.reading and part.reading.alternative
    ]
    message = await confirm(
        tx, context, Outcome(effects, outcome.refusals), await offer_buttons(tx, context, [*offers, *other_times])
    )
    return [*messages, _with_remarks(message, context, [remark for part, _ in done for remark in part.remarks])]


async def _answered(tx: Tx, context: Context, part: Part, number: int | None) -> Message:
    if part.reply is None:
        return await _shown(tx, context, part.shown)
    if (waiting := part.reply.waiting) and waiting.about == "time" and not waiting.request.edited:
        await require_room(tx, actor_of(context))  # rather than ask for a time, and then refuse it
    return _with_remarks(await questions.put(tx, context, part.reply, number), context, part.remarks)


async def _shown(tx: Tx, context: Context, shown: Shown) -> Message:
    who, now = context.who, context.app.clock.now()
    if shown is None:
        return await listing.page(tx, who, 0, now)
    if isinstance(shown, Search):
        view = {"todo": todo.message, "find": looking_back.find, "history": looking_back.history}[shown.view]
        return await view(tx, who, now, shown.words)
    if isinstance(shown, Days):
        start = max(shown.first, now.astimezone(who.zone).date())
        return await agenda.message(tx, who, now, start, max(1, (shown.last - start).days + 1))
    # `listed` marks the card as a look-up, so that the dialogue doesn't take it for news of a change.
    return replace(await cards.show(tx, context, shown), listed={UNNUMBERED: shown.id})


def _with_remarks(message: Message, context: Context, remarks: Sequence[Note]) -> Message:
    said = (Span(f"\n\n{each.in_words(context.who.language)}", "italic") for each in remarks)
    return replace(message, spans=(*message.spans, *said))
