"""Whatever has happened so far, any verb followed by Undo restores what was scheduled and what was open."""

import random
from datetime import timedelta
from itertools import count, islice
from zoneinfo import ZoneInfo

import pytest

from services.app import Context
from services.base.errors import Refusal
from services.base.incoming import Incoming
from services.pipeline.speakers import Speaker
from services.reminders import occurrences, verbs
from services.reminders.model.reminder import pending_here
from tests.harness import ALICE, BOB, GROUP

ZONE = ZoneInfo("America/New_York")  # its clocks change five days after the tests' start
RULES = [None, None, "FREQ=DAILY", "FREQ=DAILY;COUNT=3", "FREQ=WEEKLY;BYDAY=MO,TH", "FREQ=DAILY;BYTIME=08:00,20:30"]
LEADS = [(), (), (60,), (1440, 180, 0)]
KEYS = count()


def context_of(bot, user):
    who = Speaker(GROUP, 0, user, f"User{user}", f"user{user}", "en", ZONE, False, user == ALICE)
    incoming = Incoming(key=f"turn{next(KEYS)}", kind="text", chat_id=GROUP, user_id=user, sent_at=bot.clock.now())
    return Context(bot.app, who, incoming)


async def state(tx, context):
    scheduled = {
        each.id: (
            each.content,
            each.job.state,
            each.job.wake_at and each.fire_at,
            list(islice(each.alerts(), 8)),
            each.details,
        )
        for each in await pending_here(tx, context.who, 1000)
    }
    recent = await occurrences.recent_here(tx, context.who, now := context.app.clock.now())
    return scheduled, {(each.reminder.id, each.event_at): (each.state(now), each.done_by) for each in recent}


async def some_verb(rng, tx, context):
    now = context.app.clock.now()
    later = now + timedelta(minutes=rng.randrange(90, 5000))
    day = rng.choice([None, later.astimezone(ZONE).date()])
    known = await pending_here(tx, context.who, 100)
    known += [each.reminder for each in await occurrences.open_here(tx, context.who, now)]
    new = verbs.NewReminder(
        f"task {rng.randrange(1000)}",
        later,
        rng.choice(RULES),
        nag_minutes=rng.choice([None, 600]),
        for_user=rng.choice([None, "everyone", f"@user{ALICE} @user{BOB}"]),
        leads=rng.choice(LEADS),
        after_done=rng.random() < 0.3,
    )
    if len(known) < 4:
        return await verbs.set_reminder(tx, context, new)
    one, some = rng.choice(known), rng.choice([None, rng.sample(known, 1), rng.sample(known, 2)])
    edit = rng.choice(
        [
            verbs.Edit(fire_at=later),
            verbs.Edit(content="renamed"),
            verbs.Edit(rrule=rng.choice(RULES) or ""),
            verbs.Edit(leads=rng.choice(LEADS)),
            verbs.Edit(nag_minutes=rng.choice([0, 900])),
        ]
    )
    verb, *arguments = rng.choice(
        [
            (verbs.set_reminder, new),
            (verbs.change, one, edit),
            (verbs.change, one, edit),
            (verbs.move, one, later, None, day),
            (verbs.skip, one, day),
            (verbs.snooze, one, later),
            (verbs.complete, one),
            (verbs.complete, one),
            (verbs.complete_all,),
            (verbs.dismiss, one),
            (verbs.cancel, one),
            (verbs.cancel_all,),
            (verbs.pause, some, rng.choice([None, later - timedelta(hours=1)]), rng.choice([None, later])),
            (verbs.resume, some),
            (verbs.rezone, [one], ZoneInfo("America/Los_Angeles")),
        ]
    )
    return await verb(tx, context, *arguments)


@pytest.mark.parametrize("seed", range(3))
async def test_any_verb_and_then_undo_restores_what_was_scheduled(offline, seed):
    rng, undone = random.Random(seed), set()
    for turn in range(1, 91):
        context = context_of(offline, rng.choice([ALICE, ALICE, BOB]))
        try:
            async with offline.app.db.write() as tx:
                before = await state(tx, context)
                change = await some_verb(rng, tx, context)
                if change and change.step and rng.random() < 0.6:
                    await verbs.undo(tx, context, rng.choice([None, change.step]))
                    assert await state(tx, context) == before, f"{change.verb} in turn {turn}"
                    undone.add(change.verb)
        except Refusal as refusal:
            assert "undo" not in refusal.key
        await (offline.advance(hours=rng.randrange(5, 30)) if turn % 10 == 0 else offline.settle())
    assert len(undone) >= 6
