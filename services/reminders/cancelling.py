"""Cancelling reminders, one or all."""

from models import outbox, reminders
from models.database import Tx
from services.app import Context
from services.base.errors import Refusal
from services.reminders.answering import withdraw
from services.reminders.model.reminder import Change, Reminder, only_warned_here
from services.reminders.step import Step


async def cancel(tx: Tx, context: Context, *chosen: Reminder) -> Change:
    """End them, with their snoozes and nags. Among several, one that is over already is passed over."""
    step, ended = Step(tx, context, "cancel"), []
    families = await step.lock_all(chosen)
    for family in families:
        family.reminder.require_may_change(step.who)
    for family in families:
        reminder = family.reminder
        is_root = reminder.id == family.root.id
        is_live = reminder.pending or reminder.is_only_warned(step.now) or (is_root and family.children)
        if is_live or await outbox.void_deliveries(tx, [reminder.id], step.now):
            step.cancel(reminder, *(family.children if is_root else ()))
            ended.append(reminder)
        if reminder.pending and not is_root and not family.root.is_shared:
            await withdraw(step, family, reminder.occurrence)
    if not ended:
        if families:
            families[0].reminder.require_pending()
        raise Refusal("list-empty")
    return await step.finish(*ended)


async def cancel_all(tx: Tx, context: Context) -> Change:
    """All that the speaker has set in this chat. A subscribed calendar's events go with their subscription."""
    theirs = [Reminder(job) for job in await reminders.pending_by(tx, context.who.user_id, context.who.chat_id)]
    roots = {each.id for each in theirs}
    own = [each for each in theirs if not each.subscribed and each.job.parent_id not in roots]
    warned = await only_warned_here(tx, context.who.chat_id, context.app.clock.now())
    own += [each for each in warned if each.job.user_id == context.who.user_id and not each.subscribed]
    if not own and context.who.in_group:
        raise Refusal("none-of-yours")
    return await cancel(tx, context, *own)
