"""What the pipeline asks of the host, counted: statements, scans under the write lock, and child processes."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from contextvars import Context

import pytest
from sqlalchemy import event

from models import outbox
from services.base.child_process import run_python
from services.base.memory_room import Room, heavy_work
from services.calendars.ics import room_for_a_file
from tests.calendars.helpers import calendar
from tests.calendars.helpers import event as event_named
from tests.harness import ALICE, BOB, GROUP, Gate
from tests.pipeline.simulation import running_world, simulated

_LARGE = ("jobs", "runs", "outbox", "inbox", "history")


@contextmanager
def statements_of(db):
    seen = []

    def note(connection, cursor, statement, parameters, context, many):
        seen.append((connection, statement, parameters[0] if many and isinstance(parameters, list) else parameters))

    event.listen(db.engine.sync_engine, "before_cursor_execute", note)
    yield seen
    event.remove(db.engine.sync_engine, "before_cursor_execute", note)


@simulated
async def test_an_idle_bot_runs_fewer_than_four_statements_a_second():
    async with running_world() as world:
        await world.store([(ALICE, "tea", 3600)])
        await world.until(5)
        with statements_of(world.app.db) as seen:
            await world.until(35)
    assert 0 < sum(not statement.startswith("BEGIN") for _, statement, _ in seen) < 4 * 30


async def test_a_reply_wakes_only_its_own_channels_sender(offline):
    await offline.say("/help")  # by now the start has woken them all
    own, other = (offline.app.db.watch(outbox.table, channel) for channel in ("telegram", "log"))
    await offline.say("remind me in 5 hours to stretch")
    assert own.is_set() and not other.is_set()


async def test_forgetting_reads_no_large_table_whole_while_it_holds_the_write_lock(offline):
    if not offline.app.db.file:
        pytest.skip("only SQLite has one lock for all writers")
    await offline.say("/remind in 5 hours to ship", GROUP, user=ALICE)
    question = await offline.say("/forget")
    with statements_of(offline.app.db) as seen:
        await offline.tap(question, "1:forget-erase:1001")
    erasing = next(connection for connection, statement, _ in seen if statement.startswith("DELETE FROM history"))
    with closing(sqlite3.connect(offline.app.db.file)) as file:
        plans = [file.execute(f"EXPLAIN QUERY PLAN {sql}", values) for each, sql, values in seen if each is erasing]
        steps = [step[-1].split() for plan in plans for step in plan]
    assert len(steps) > 20 and not [
        step for step in steps if step[0] == "SCAN" and step[1] in (*_LARGE, "own", "child")
    ]


def elsewhere(work):
    """Started for someone else, so it doesn't count as the holder asking again."""
    return asyncio.create_task(work, context=Context())


async def test_heavy_children_run_one_at_a_time():
    script = "import os; os.mkdir('busy'); print(sum(range(10**6))); os.rmdir('busy')"
    assert {int(each) for each in await asyncio.gather(*(run_python("-c", script) for _ in range(4)))} == {499999500000}


async def test_a_child_waits_while_a_calendar_file_is_in_memory(monkeypatch):
    started = asyncio.Event()

    async def start(*command, **pipes):
        started.set()
        raise OSError

    monkeypatch.setattr(asyncio, "create_subprocess_exec", start)
    async with room_for_a_file():
        child = elsewhere(run_python("-c", ""))
        await asyncio.wait([child], timeout=0.05)
        assert not started.is_set()
    with pytest.raises(OSError):
        await child


async def test_room_is_given_in_order_and_a_cancelled_wait_takes_none():
    room, order = Room(4), []

    async def use(megabytes):
        async with room.hold(megabytes):
            order.append(megabytes)

    async with room.hold(2):
        cancelled, large, small = (elsewhere(use(megabytes)) for megabytes in (3, 9, 1))
        await asyncio.sleep(0)
        cancelled.cancel()
    await asyncio.gather(large, small)
    assert order == [9, 1]


async def test_two_who_hold_room_and_ask_for_more_do_not_wait_for_each_other():
    room, both_hold = Room(4), asyncio.Barrier(2)

    async def use():
        async with room.hold(2):
            await both_hold.wait()
            async with room.hold(4):
                return "done"

    assert await asyncio.wait_for(asyncio.gather(use(), use()), 20) == ["done", "done"]


async def test_large_photos_go_to_the_model_one_at_a_time_while_words_pass(new_bot):
    bot = await new_bot().start(llm_model="openai/gpt-4o-mini")
    bot.telegram.files["scan"] = b"jpg"
    photo = [{"file_id": "scan", "file_unique_id": "s", "width": 800, "height": 600, "file_size": 3_000_000}]
    bot.script.turns.extend([first := Gate("A ticket."), "Hello.", "A menu."])
    bot.telegram.say(ALICE, photo=photo, caption="what is this?")
    await first.reached.wait()
    bot.telegram.say(BOB, photo=photo, caption="what is this?")
    bot.telegram.say(7, "hello")
    await bot.telegram.until(lambda: bot.telegram.sent)
    assert [(sent.chat_id, sent.text) for sent in bot.telegram.sent] == [(7, "Hello.")]
    first.opened.set()
    await bot.telegram.until(lambda: bot.telegram.messages(BOB))


@pytest.mark.parametrize("kind", ["photo", "calendar"])
async def test_a_slow_download_from_telegram_holds_no_room(new_bot, kind):
    bot = await new_bot().start(llm_model="openai/gpt-4o-mini")
    slow = Gate(None)
    bot.telegram.fault = lambda call: slow(call) if call.method == "getFile" else None
    if kind == "photo":
        bot.telegram.files["scan"] = b"jpg"
        bot.script.turns.append("The dentist.")
        photo = [{"file_id": "scan", "file_unique_id": "s", "width": 800, "height": 600, "file_size": 3_000_000}]
        bot.telegram.say(ALICE, photo=photo, caption="what is this?")
    else:
        bot.telegram.upload(ALICE, calendar(event_named("dentist")), "work.ics")
    await slow.reached.wait()
    async with asyncio.timeout(3), heavy_work():
        slow.opened.set()
    await bot.telegram.until(lambda: bot.telegram.messages(ALICE, "dentist"))
