"""Links between two people: whom a reminder may be set for in another chat, naming them, and ending a link."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from models import admissions, chats, links, reminders, undo_log
from models.database import Tx
from models.links import Link
from services.base.errors import Refusal
from services.pipeline.speakers import Member
from services.reminders.model.details import Across, Addressee
from services.reminders.model.reminder import Reminder
from services.reminders.operations import EndLink, NameLink, Whom
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step

MAX_NAME = 40
MAX_SENT = 50  # pending over one link, so that a sender can't fill the other's chat


async def link_with(step: Step, person: Addressee, *, as_sender: bool | None = True) -> Link:
    """The actor's link with that person. With `as_sender=None`, a link in either direction will do."""
    for link in await links.of(step.tx, step.who.user_id, step.actor.default_zone):
        if as_sender in (None, link.is_sender) and person.is_user(link.other_id, link.username):
            return link
    raise Refusal("link-none", name=person.name)


async def is_served(step: Step, user_id: int) -> bool:
    named = step.actor.served
    return named is None or user_id in named or await admissions.any_let_in(step.tx, [user_id])


async def destination(step: Step, whom: Whom, named_zone: ZoneInfo | None) -> tuple[int, Across | None]:
    """The chat in which a new reminder arrives, and the link that takes it there, if one does."""
    who, others = step.who, [each for each in whom.people if not each.is_member(step.who)]
    if who.in_group and whom.privately:
        own = await chats.get(step.tx, who.user_id)
        if others or whom.everyone:
            raise Refusal("privately-only-own")
        if not await is_served(step, who.user_id):
            raise Refusal("privately-not-let-in")
        if own.language is None or own.blocked:
            raise Refusal("privately-no-chat")
        return who.user_id, None
    if who.in_group or not others:
        return who.chat_id, None
    if whom.people[1:]:
        raise Refusal("link-one-at-a-time")
    link = await link_with(step, others[0])
    if not await links.hold(step.tx, who.user_id, link.other_id):
        raise Refusal("link-none", name=link.name)
    if not await is_served(step, link.other_id):
        raise Refusal("link-not-let-in", name=link.name)
    sent = await reminders.pending_by(step.tx, who.user_id, link.other_id)
    if len(sent) >= MAX_SENT:
        raise Refusal("link-full", name=link.name, most=MAX_SENT)
    if link.has_blocked:
        step.note("link-blocked", name=link.name)
    if not (link.zone or named_zone):
        step.note("link-zone-unknown", name=link.name)
    return link.other_id, Across(sender=who.name, recipient=link.name, zone=link.zone or (named_zone or who.zone).key)


async def name_link(step: Step, asked: NameLink) -> Effect:
    link, name = await standing_link(step.tx, step.who, asked.other_id, as_sender=True), " ".join(asked.name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal("link-name-too-long", most=MAX_NAME)
    others = [each for each in await links.of(step.tx, step.who.user_id) if each.other_id != link.other_id]
    if any((each.called or "").casefold() == name.casefold() for each in others):
        raise Refusal("link-name-taken", name=name)
    await links.name(step.tx, step.who.user_id, link.other_id, name)
    sent = map(Reminder, await reminders.pending_by(step.tx, step.who.user_id, link.other_id))
    for each in (family.reminder for family in await step.lock_all(list(sent))):
        if across := each.details.across:
            step.put(each.rewritten(each.details.changed(across=replace(across, recipient=name))))
    step.note("link-named", name=name)
    return await step.finish("link", can_be_undone=False)


async def end_link(step: Step, asked: EndLink) -> Effect:
    """End a link and cancel its reminders.

    There is no Undo, since a new link needs new consent. The reminders' undo log goes too, so that an earlier Undo
    can't bring them back.
    """
    who, link = step.who, await standing_link(step.tx, step.who, asked.other_id, as_sender=asked.as_sender)
    sender_id, recipient_id = (who.user_id, link.other_id) if link.is_sender else (link.other_id, who.user_id)
    theirs = [each for each in await links.of(step.tx, link.other_id) if each.other_id == who.user_id]
    await links.remove(step.tx, sender_id, recipient_id)
    sent = [Reminder(job) for job in await reminders.set_in(step.tx, sender_id, recipient_id)]
    held = await step.lock_ids([each.root_id for each in sent if each.details.across])
    step.cancel(*(each for each in held.values() if each.pending))
    await undo_log.forget_jobs(step.tx, list(held))
    if not theirs[1:]:  # with a link left in the other direction, their escalations may go on
        await _stop_telling(step, who.user_id, link.other_id)
        await _stop_telling(step, link.other_id, who.user_id)
    seen = next(each for each in theirs if each.is_sender != link.is_sender)
    step.note("link-ended-sending" if link.is_sender else "link-ended-receiving", name=link.name)
    name = (seen.called or "") if asked.is_erasing else seen.name
    kind = "link-ended-by-recipient" if seen.is_sender else "link-ended-by-sender"
    step.tell(link.other_id, kind if name else "link-ended-by-someone", name=name)
    return await step.finish("link", can_be_undone=False)


async def _stop_telling(step: Step, user_id: int, listener_id: int) -> None:
    own = [Reminder(job) for job in await reminders.pending_by(step.tx, user_id, user_id)]
    told = [each for each in own if (to := each.details.escalation) and to.listener.user_id == listener_id]
    for family in await step.lock_all(told):
        step.put(family.reminder.rewritten(family.reminder.details.changed(escalation=None)))


async def standing_link(tx: Tx, who: Member, other_id: int, *, as_sender: bool) -> Link:
    if who.in_group:
        raise Refusal("link-in-private")
    for link in await links.of(tx, who.user_id):
        if (link.other_id, link.is_sender) == (other_id, as_sender):
            return link
    raise Refusal("link-gone")
