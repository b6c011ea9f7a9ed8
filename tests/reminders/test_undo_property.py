"""Whatever has happened so far, any operations followed by one Undo restore what was scheduled and what was open."""

import random
from datetime import timedelta
from itertools import count, islice
from zoneinfo import ZoneInfo

import pytest

from services.base.errors import Refusal
from services.pipeline.speakers import Member
from services.reminders import operations as ops
from services.reminders.model import occurrences
from services.reminders.model.details import Addressee
from services.reminders.model.reminder import pending_here
from services.reminders.operations import Edit, Whom
from services.reminders.verbs.apply import apply
from services.reminders.verbs.outcome import Actor
from tests.harness import ALICE, BOB, GROUP

ZONE = ZoneInfo("America/New_York")  # its clocks change five days after the tests' start
WEST = ZoneInfo("America/Los_Angeles")
RULES = [None, None, "FREQ=DAILY", "FREQ=DAILY;COUNT=3", "FREQ=WEEKLY;BYDAY=MO,TH", "FREQ=DAILY;BYTIME=08:00,20:30"]
LEADS = [(), (), (60,), (1440, 180, 0)]
BOTH = tuple(Addressee(name=f"@user{each}", username=f"user{each}") for each in (ALICE, BOB))
KEYS = count()


def actor_of(bot, user, zone=ZONE):
    who = Member(GROUP, 0, user, f"User{user}", f"user{user}", zone, is_admin=user == ALICE)
    return Actor(who, f"turn{next(KEYS)}", bot.clock.now(), bot.clock.now(), 50)


async def state(tx, actor):
    scheduled = {
        each.id: (
            each.content,
            each.job.state,
            each.job.wake_at and each.fire_at,
            list(islice(each.alerts(), 8)),
            each.details,
        )
        for each in await pending_here(tx, actor.who, 1000)
    }
    recent = await occurrences.recent_here(tx, actor.who, now := actor.now)
    return scheduled, {(each.reminder.id, each.event_at): (each.state(now), each.done_by) for each in recent}


async def some_operation(rng, tx, actor):
    now = actor.now
    later = now + timedelta(minutes=rng.randrange(90, 5000))
    day = rng.choice([None, later.astimezone(ZONE).date()])
    known = await pending_here(tx, actor.who, 100)
    known += [each.reminder for each in await occurrences.open_here(tx, actor.who, now)]
    new = ops.Set(
        f"task {rng.randrange(1000)}",
        later,
        rng.choice(RULES),
        nag_minutes=rng.choice([None, 600]),
        whom=rng.choice([Whom(), Whom(everyone=True), Whom(BOTH)]),
        leads=rng.choice(LEADS),
        after_done=rng.random() < 0.3,
    )
    if len(known) < 4:
        return new
    ids = [each.id for each in known]
    one, some = rng.choice(ids), rng.choice([None, tuple(rng.sample(ids, 1)), tuple(rng.sample(ids, 2))])
    edit = rng.choice(
        [
            Edit(fire_at=later),
            Edit(content="renamed"),
            Edit(rrule=rng.choice(RULES) or ""),
            Edit(leads=rng.choice(LEADS)),
            Edit(nag_minutes=rng.choice([0, 900])),
        ]
    )
    return rng.choice(
        [
            new,
            ops.Change(one, edit),
            ops.Change(one, edit),
            ops.ChangeOne(one, Edit(later), day),
            ops.ChangeFrom(one, edit, later.astimezone(ZONE).date()),
            ops.Skip(one, (day,) if day else ()),
            ops.Snooze(one, later),
            ops.Complete(one),
            ops.Complete(one),
            ops.CompleteAll(),
            ops.Dismiss(one),
            ops.DismissAll(),
            ops.Cancel((one,)),
            ops.Cancel(),
            ops.Pause(some, rng.choice([None, later - timedelta(hours=1)]), rng.choice([None, later])),
            ops.Resume(some),
            ops.Rezone(),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
async def test_any_operations_and_then_one_undo_restore_what_was_scheduled(offline, seed):
    rng, undone = random.Random(seed), set()
    for turn in range(1, 91):
        actor = actor_of(offline, rng.choice([ALICE, ALICE, BOB]), rng.choice([ZONE] * 4 + [WEST]))
        try:
            async with offline.app.db.write() as tx:
                before = await state(tx, actor)
                asked = [await some_operation(rng, tx, actor) for _ in range(rng.choice([1, 1, 2, 4]))]
                effects = (await apply(tx, actor, asked)).effects
                if any(each.step for each in effects) and rng.random() < 0.6:
                    await apply(tx, actor, [ops.Undo(rng.choice([None, actor.step]))])
                    assert await state(tx, actor) == before, f"{asked} in turn {turn}"
                    undone |= {each.verb for each in effects}
        except Refusal as refusal:
            assert "undo" not in refusal.key
        await (offline.advance(hours=rng.randrange(5, 30)) if turn % 10 == 0 else offline.settle())
    assert len(undone) >= 6
