"""Every operation is plain data, and is applied with no chat message at hand."""

from datetime import date, time, timedelta
from typing import get_args
from zoneinfo import ZoneInfo

import pytest
from pydantic import TypeAdapter

from models import claims, jobs, outbox
from services.config.settings import Settings
from services.pipeline.speakers import Member
from services.reminders import operations as ops
from services.reminders.model.details import Addressee
from services.reminders.model.reminder import pending_here
from services.reminders.operations import Edit, Event, Operation
from services.reminders.verbs.apply import apply
from services.reminders.verbs.outcome import Actor, from_json, to_json
from services.runtime import open_app
from services.timing.hours import NIGHT
from tests.harness import ALICE, BOB, START

UTC, TOKYO = ZoneInfo("UTC"), ZoneInfo("Asia/Tokyo")
WHO = Member(ALICE, 0, ALICE, "Alice", None, UTC)
GYM, VET = 1, 2


def at(day, hour):
    return START.replace(day=day, hour=hour)


def actor(request, now=START):
    return Actor(WHO, request, now, now, most_pending=5)


@pytest.fixture
async def db(database_url, clock):
    """It is Tuesday the 4th at noon. The gym is daily at 18:00, and the vet on Friday."""
    async with open_app(Settings(database_url=database_url), (), clock) as app:
        async with app.db.write() as tx:
            await apply(tx, actor("first"), [ops.Set("gym", at(4, 18), "FREQ=DAILY"), ops.Set("vet", at(7, 15))])
        yield app.db


async def coming(tx, days=5):
    """As "title day hour", in order."""
    until, pending = START + timedelta(days=days), await pending_here(tx, WHO, 100)
    alerts = [(alert.at, each.content) for each in pending for alert, _ in zip(each.alerts(), range(9), strict=False)]
    return [f"{title} {when:%-d %-H}" for when, title in sorted(alerts) if when < until]


USUAL = ["gym 4 18", "gym 5 18", "gym 6 18", "vet 7 15", "gym 7 18", "gym 8 18"]
CHOIR = Event("sub:9:a", "choir", at(5, 20), UTC)
# The operations, then the alerts that they take away and those that they add.
CASES = [
    ([ops.Set("tea", at(5, 9))], [], ["tea 5 9"]),
    ([ops.Change(VET, Edit(at(6, 10), "dog"))], ["vet 7 15"], ["dog 6 10"]),
    ([ops.ChangeOne(GYM, Edit(at(5, 7)), date(2031, 3, 5))], ["gym 5 18"], ["gym 5 7"]),
    ([ops.ChangeFrom(GYM, Edit(at(7, 19)), date(2031, 3, 7))], ["gym 7 18", "gym 8 18"], ["gym 7 19", "gym 8 19"]),
    ([ops.Skip(GYM, (date(2031, 3, 5), at(6, 18)))], ["gym 5 18", "gym 6 18"], []),
    ([ops.Skip(GYM, (at(5, 0), at(6, 18)))], ["gym 6 18"], []),  # midnight is an instant, and not its day
    ([ops.Snooze(GYM, at(4, 20))], [], ["gym 4 20"]),
    ([ops.Snooze(GYM, at(4, 20)), ops.Dismiss(GYM)], [], []),
    ([ops.Complete(GYM)], ["gym 4 18"], []),
    ([ops.Cancel((VET,))], ["vet 7 15"], []),
    ([ops.Cancel()], USUAL, []),
    ([ops.Pause(until=at(8, 0))], [each for each in USUAL[:-1] if "gym" in each], []),
    ([ops.PauseSingles(START, at(8, 12))], ["vet 7 15"], ["vet 8 12"]),
    ([ops.Pause((GYM,)), ops.Resume()], [], []),
    ([ops.Cancel(), ops.Undo()], [], []),
    (
        [ops.SetZone(TOKYO), ops.Rezone()],
        [each for each in USUAL if "gym" in each],
        [f"gym {n} 9" for n in range(4, 10)],
    ),
    ([ops.Undate(VET)], ["vet 7 15"], []),
    ([ops.AddItems(("tea",)), ops.Change(3, Edit(at(5, 9)))], [], ["tea 5 9"]),
    (
        [ops.SetHours(quiet=NIGHT), ops.Set("sip", at(4, 15), "FREQ=HOURLY;INTERVAL=3;COUNT=5")],
        [],
        ["sip 4 15", "sip 4 18", "sip 4 21"],
    ),
    ([ops.SetMorningAgenda(time(7))], [], []),
    ([ops.AddEvents((CHOIR,))], [], ["choir 5 20"]),
    (
        [ops.AddEvents((CHOIR,)), ops.UpdateEvents({3: Event("", "concert", at(6, 20), UTC)}, frozenset({3}))],
        [],
        ["concert 6 20"],
    ),
    ([ops.AddEvents((CHOIR,)), ops.WithdrawEvents({3: "sub:9:gone"})], [], []),
]


@pytest.mark.parametrize("asked, gone, added", CASES, ids=lambda each: getattr(each and each[-1], "op", ""))
async def test_an_operation_survives_storage_and_does_what_it_says(db, asked, gone, added):
    as_json = TypeAdapter(list[Operation])
    stored = as_json.validate_python(as_json.dump_python(asked, mode="json"))
    assert stored == asked
    async with db.write() as tx:
        outcome = await apply(tx, actor("second"), stored)
        assert not outcome.refusals and from_json(to_json(outcome.effects)) == outcome.effects
        assert sorted(await coming(tx)) == sorted([*(each for each in USUAL if each not in gone), *added])
        assert not await outbox.next_to_send(tx, "telegram", START, 1), "a verb says nothing"


async def test_all_that_is_open_is_completed(offline):
    await offline.say("remind me in 5 minutes to stretch")
    await offline.advance(minutes=5)
    async with offline.app.db.write() as tx:
        outcome = await apply(tx, actor("tick", offline.clock.now()), [ops.CompleteAll()])
    assert [each.content for each in outcome.effect.reminders] == ["stretch"]
    assert "Nothing is open" in (await offline.say("/today")).text


NEED_OTHERS = [
    ops.NameLink(BOB, "Dad"),
    ops.SetLinkZone(BOB, TOKYO),
    ops.EndLink(BOB, as_sender=True),
    ops.PassTurn(GYM, taker=Addressee(name="@sam", username="sam"), since=at(5, 0)),
    ops.Away(at(7, 0)),
    ops.Leave(),
]


def test_the_operations_on_other_people_survive_storage():
    assert ops.operations_from_json(ops.operations_to_json(NEED_OTHERS)) == NEED_OTHERS


def test_every_operation_is_tried_here():
    tried = {type(each) for asked, *_ in CASES for each in asked} | {
        ops.CompleteAll,
        ops.SnoozeAll,
        ops.DismissAll,
    }  # these need a delivery
    tried |= {type(each) for each in NEED_OTHERS}
    assert tried == set(get_args(get_args(Operation)[0]))


async def test_a_refused_operation_leaves_nothing_behind_and_the_others_go_on(db):
    into_the_past = ops.ChangeFrom(GYM, Edit(content=" "), date(2031, 3, 7))  # refused once its first rows are written
    async with db.write() as tx:
        outcome = await apply(tx, actor("second"), [into_the_past, ops.Cancel((VET,))])
        assert [each.key for each in outcome.refusals] == ["content-empty"]
        assert await coming(tx) == [each for each in USUAL if "vet" not in each]


async def test_a_reminder_that_is_reworded_while_the_scanner_holds_it_is_still_due(db):
    async with db.write() as tx:
        await apply(tx, actor("second"), [ops.AddEvents((CHOIR,))])
        await claims.claim_due(tx, "user_reminder", at(5, 20), 10, "a process")
        await apply(tx, actor("third"), [ops.UpdateEvents({3: Event("", "concert", at(5, 20), UTC)})])
        assert (await jobs.get(tx, 3)).wake_at == at(5, 20)
