"""What a group's members do about its reminders: pass a turn on, be away, or leave."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from models import people, reminders
from models.undo_log import LogRow
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders.model.details import Absence, Addressee
from services.reminders.model.facts import Day, Moment, Names
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import whole_second
from services.reminders.operations import Away, Leave, PassTurn
from services.reminders.verbs.checks import require_in_range
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step

_MOST_SEARCHED = 2000
_NAMED = 10
_ROUNDS = 4  # how many rounds ahead a turn can be passed


async def pass_turn(step: Step, asked: PassTurn) -> Effect:
    """Anyone on the rota may pass a turn, since the whole group sees the change and can pass the turn back."""
    family = await step.lock(asked.reminder_id)
    root, rota = family.root, family.root.details.rota
    root.require_may_answer(step.who)
    root.require_pending()
    if rota is None:
        raise Refusal("rota-none")
    opened = await step.open_record(root)
    now_due = [(opened.event_at, name)] if opened and (name := rota.given_for(opened.event_at)) else []
    turns = [*now_due, *root.coming_turns(_ROUNDS * len(root.people) + len(rota.agreed))]
    names, used = _passed(turns, asked, root)
    for (event_at, old), name in zip(turns, names, strict=False):
        if name != old:
            step.note("rota-passed", name=name, when=step.moment(event_at, root))
    # After the agreed turns, the usual order resumes where the turns that they replace would have left it.
    after = root.after_turns(event_at for event_at, _ in turns[len(now_due) : used])
    coming = names[len(now_due) :]
    rota = replace(rota, position=after.position - len(coming), agreed=(*coming, *after.agreed))
    for event_at, _ in now_due:
        rota, person = rota.giving(event_at, names[0]), [each for each in root.people if each.name == names[0]]
        step.answered[root.id, event_at] = root
        for child in family.following_up(event_at):
            step.put(child.rewritten(child.details.for_people(person)))
    return await step.finish("change", step.put(root.rewritten(root.details.changed(rota=rota))))


def _passed(turns: Sequence[tuple[datetime, str]], asked: PassTurn, root: Reminder) -> tuple[list[str], int]:
    """Who takes the first turns after the passing, and how many of the old turns those replace."""
    giver, taker = (_on_rota(root, each) if each else None for each in (asked.giver, asked.taker))
    names = [name for _, name in turns]
    offered = (n for n, (at, name) in enumerate(turns) if giver in (None, name) and at >= (asked.since or at))
    mine = next((n for n in offered if names[n] != taker), None)
    if mine is None or (asked.is_swap and taker not in names) or (taker is None and mine + 1 == len(names)):
        raise Refusal("rota-no-turn")
    if taker is None:  # the others move up, so that nobody has two in a row
        return [*names[:mine], names[mine + 1]], mine + 2
    theirs = names.index(taker) if asked.is_swap else mine
    names[theirs], names[mine] = names[mine], taker
    used = max(mine, theirs) + 1
    return names[:used], used


def _on_rota(root: Reminder, person: Addressee) -> str:
    if found := next((each for each in root.people if each.is_same(person)), None):
        return found.name
    raise Refusal("rota-not-on-it", name=person.name)


async def away(step: Step, asked: Away) -> Effect:
    """Store an absence with the member, for reminders set later, and copy it onto those that name them now."""
    who, person = step.who, asked.person or Addressee.of(step.who)
    if not who.in_group:
        raise Refusal("away-in-group")
    absence = None
    if asked.until:
        require_in_range(asked.until, step.now)
        absence = Absence(whole_second(max(asked.start or step.now, step.now)), asked.until.astimezone(UTC))
        if absence.until <= absence.start:
            raise Refusal("away-ends-too-soon")
    named = [each for each in await _of_group(step) if any(one.is_same(person) for one in each.people)]
    if not (person.is_member(who) or who.is_admin or any(each.may_answer(who) for each in named)):
        raise Refusal("away-not-yours")
    members = await people.in_group(step.tx, who.chat_id)
    if member := next((each for each in members if person.is_user(each.user_id, each.username)), None):
        before = (await people.absences(step.tx, who.chat_id)).get(member.user_id)
        step.log(0, "created", {"away": before, "member": member.user_id})
        await people.set_away(step.tx, who.chat_id, member.user_id, absence.to_json() if absence else None)
    changed = []
    for each in (family.reminder for family in await step.lock_all(named)):
        marked = [one.model_copy(update={"away": absence}) if one.is_same(person) else one for one in each.people]
        changed.append(step.put(each.rewritten(each.details.for_people(marked))))
    if absence:
        first, back = (Day(at.astimezone(who.zone).date()) for at in (absence.start, absence.until))
        step.note("away-from" if absence.start > step.now else "away", name=person.name, start=first, until=back)
    else:
        step.note("away-over", name=person.name)
    for each in changed[:_NAMED]:
        for event_at, name in each.coming_turns(1):
            when = Moment(event_at, who.zone, step.now)
            step.note("away-next-turn", content=shorten(each.content, 60), name=name, when=when)
    return await step.finish("away", *changed)


def is_logged_in(row: LogRow) -> bool:
    return "away" in row.before


async def put_back(step: Step, row: LogRow) -> None:
    if not (step.who.user_id in (row.user_id, row.before["member"]) or step.who.is_admin):
        raise Refusal("button-not-yours")
    await people.set_away(step.tx, row.chat_id, row.before["member"], row.before["away"])


async def leave(step: Step, asked: Leave) -> Effect:
    """Take the actor off the group's reminders.

    A reminder for them alone goes to its setter, or ends if they set it.
    """
    who, told = step.who, dict[tuple[int, str], list[str]]()
    await people.leave(step.tx, who.chat_id, who.user_id)
    for family in await step.lock_all([each for each in await _of_group(step) if _involves(each, step)]):
        old, details = family.reminder, family.reminder.details
        rest = [each for each in old.people if not each.is_member(who)]
        if details.escalation and details.escalation.listener.is_member(who):
            details = details.changed(escalation=None)
        if not (rest or details.everyone) and (old.job.user_id == who.user_id or (old.follows_up and old.people)):
            step.cancel(old)
            kind = "left-cancelled"
        else:
            step.put(old.rewritten(details.among(rest)))
            kind = "left" if rest or not old.people else "left-to-you"
        if not old.job.parent_id:
            told.setdefault((old.job.user_id, kind), []).append(shorten(old.content, 60))
    for (setter_id, kind), titles in told.items():
        mention = None if setter_id == who.user_id else setter_id
        step.tell(who.chat_id, kind, mention=mention, name=who.name, titles=Names(tuple(titles[:_NAMED])))
    return await step.finish("away")


def _involves(reminder: Reminder, step: Step) -> bool:
    details, who = reminder.details, step.who
    named = [*reminder.people, *([details.escalation.listener] if details.escalation else [])]
    is_own = reminder.job.user_id == who.user_id and not (reminder.people or details.everyone)
    return is_own or any(each.is_member(who) for each in named)


async def _of_group(step: Step) -> list[Reminder]:
    found = await reminders.pending(step.tx, step.who.chat_id, None, _MOST_SEARCHED, subscribed=False)
    return list(map(Reminder, found))
