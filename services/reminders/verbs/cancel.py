"""Cancelling reminders, one or all."""

from models import outbox, reminders
from services.base.errors import Refusal
from services.reminders.model.reminder import Reminder, find_all, only_warned_here, pending_here
from services.reminders.operations import Cancel
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step

_MOST_SEEN = 2000


async def cancel(step: Step, asked: Cancel) -> Effect:
    """End reminders, with their snoozes and nags. Among several, a reminder that is already over is ignored."""
    ids, ended = asked.reminder_ids, []
    families = await step.lock_all(
        await (_theirs(step) if ids is None else find_all(step.tx, step.who, ids)), or_item=True
    )
    for family in families:
        family.reminder.require_may_stop(step.who)
    for family in families:
        reminder = family.reminder
        is_root = reminder.id == family.root.id
        is_live = reminder.pending or reminder.is_only_warned(step.now) or (is_root and family.children)
        if is_live or await outbox.void_deliveries(step.tx, [reminder.id], step.now):
            step.cancel(reminder, *(family.children if is_root else ()))
            ended.append(reminder)
        if reminder.pending and not is_root and not family.root.is_shared:
            await step.withdraw(family, reminder.occurrence)
    if not ended:
        if families:
            families[0].reminder.require_pending()
        raise Refusal("list-empty")
    return await step.finish("cancel", *ended)


async def _theirs(step: Step) -> list[Reminder]:
    """All that the actor has set in this chat, and what crosses their links. Subscribed events are left alone."""
    theirs = [Reminder(job) for job in await reminders.pending_by(step.tx, step.who.user_id, step.who.chat_id)]
    if not step.who.in_group:
        seen = await pending_here(step.tx, step.who, _MOST_SEEN, subscribed=False)
        theirs += [each for each in seen if each.is_sent_by(step.who) or each.is_received_by(step.who)]
    roots = {each.id for each in theirs}
    own = [each for each in theirs if not each.subscribed and each.job.parent_id not in roots]
    warned = await only_warned_here(step.tx, step.who.chat_id, step.now)
    own += [each for each in warned if each.job.user_id == step.who.user_id and not each.subscribed]
    if not own and step.who.in_group:
        raise Refusal("none-of-yours")
    return own
