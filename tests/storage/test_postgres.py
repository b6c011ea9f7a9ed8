"""Hosts' addresses, as values; and with a server to test on, what a connection survives."""

import asyncio
import ssl
from contextlib import AsyncExitStack

import pytest
from sqlalchemy import func, select, text

from models import claims, jobs, lanes, lookout, outbox
from models.database import Database, parse_address
from models.jobs import NewJob
from models.migrations import migrate
from models.postgres import connect_arguments
from tests.conftest import POSTGRES
from tests.harness import START

needs_server = pytest.mark.skipif(not POSTGRES, reason="DUEBOT_TEST_POSTGRES_URL is not set")


@pytest.mark.parametrize(
    "place, given, kept",
    [
        ("postgres.ref:p%40ss@aws-0.pooler.supabase.example:6543/postgres", "?pgbouncer=true&connection_limit=1", ""),
        ("postgres.ref:pw@supabase.example:6543/postgres", "?sslmode=require&supa=base-pooler.x", "?sslmode=require"),
        ("me:pw@ep-a-pooler.neon.example/db", "?sslmode=require&channel_binding=require", "?sslmode=require"),
        ("me:pw@ep-a.neon.example/db", "?options=endpoint%3Dep-a&connect_timeout=15", "?options=endpoint%3Dep-a"),
        ("fly-user:pw@pgbouncer.flympg.example/fly-db", "?sslmode=disable", "?sslmode=disable"),
        ("postgres:pw@postgres.railway.example:5432/railway", "?schema=public&sslmode=no-verify", "?sslmode=require"),
        ("me:pw@host.example/db", "?ssl=true&application_name=bot", "?application_name=bot&sslmode=require"),
    ],
)
def test_an_address_keeps_only_what_the_driver_or_the_server_takes(place, given, kept):
    assert connect_arguments(parse_address(f"postgres://{place}{given}"))["dsn"] == f"postgresql://{place}{kept}"


def test_the_systems_certificates_and_a_time_to_connect_are_honoured():
    arguments = connect_arguments(parse_address("postgres://host.example/db?sslrootcert=system&connect_timeout=4"))
    assert arguments["ssl"].check_hostname and arguments["ssl"].verify_mode == ssl.CERT_REQUIRED
    assert (arguments["timeout"], arguments["dsn"]) == (4, "postgresql://host.example/db")


@pytest.fixture
async def db(database_url):
    await migrate(database := Database(database_url))
    yield database
    await database.close()


async def test_a_write_that_fails_leaves_nothing_behind_and_no_transaction_open(db):
    async def add_and_fail():
        async with db.write() as tx:
            await jobs.add(tx, NewJob("any", "undone"), START)
            raise LookupError

    with pytest.raises(LookupError):
        await add_and_fail()
    async with db.write(atomic=False) as tx:
        await jobs.add(tx, NewJob("any", "kept"), START)
    async with db.read(reserved=True) as tx:
        assert [job.content for job in await jobs.where(tx)] == ["kept"]


@needs_server
@pytest.mark.parametrize("limit, for_turns", [(10, 3), (20, 3), (36, 6)])
async def test_turns_take_a_share_of_the_servers_connections_and_never_the_reserved(database_url, limit, for_turns):
    async with Database(database_url) as db, db.read() as tx:
        name = (await tx.execute(select(func.current_database()))).scalar()
        await tx.execute(text(f'ALTER DATABASE "{name}" CONNECTION LIMIT {limit}'))
        greeted_by = (await tx.connection.get_raw_connection()).driver_connection.get_server_pid()
        if greeted_by != (await tx.execute(select(func.pg_backend_pid()))).scalar():  # a pooler
            for_turns = 3
    async with Database(database_url) as db, AsyncExitStack() as turns, asyncio.timeout(10):
        for _ in range(for_turns):
            await turns.enter_async_context(db.read())
        one_more = asyncio.create_task(turns.enter_async_context(db.read()))
        async with db.write(reserved=True) as tx:
            assert (await tx.execute(text("SHOW idle_in_transaction_session_timeout"))).scalar() == "30s"
        assert db.engine.pool.checkedout() == for_turns and one_more.cancel()


@needs_server
async def test_a_connection_that_was_closed_meanwhile_is_replaced_with_no_error(db):
    async with db.read() as tx:
        driver = (await tx.connection.get_raw_connection()).driver_connection
    driver.terminate()
    async with db.read() as tx:
        assert (await tx.execute(select(func.count()).select_from(jobs.table))).scalar() == 0


@needs_server
async def test_ending_a_childs_run_waits_for_its_parent_with_the_child_unlocked(db):
    async with db.write() as tx:
        parent = await jobs.add(tx, NewJob("any", "parent", state="standby"), START)
        child = await jobs.add(tx, NewJob("any", "child", parent_id=parent.id), START)
        runs = await claims.claim_due(tx, "any", START, 1, "me")

    async def end_run():
        async with db.write(reserved=True) as tx:
            held = await claims.still_held(tx, runs, "me")
            await jobs.get(tx, parent.id)
            return held

    async with db.write() as pausing:
        await jobs.get(pausing, parent.id)
        ending = asyncio.create_task(end_run())
        waits = text(
            "SELECT count(*) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))"
        )
        while not (await pausing.execute(waits)).scalar():
            assert not ending.done()
        await jobs.cancel(pausing, [child.id], START)
    assert await ending == {}


@needs_server
async def test_a_crowd_in_an_outbox_that_was_last_seen_empty_is_not_compared_row_with_row(db):
    async def look(tx):
        await lookout.look(tx, ("any",), "telegram", ("telegram", "log"), START)
        return await lanes.next_in_lanes(tx, "telegram", lanes.Limited((), (), ()), 5, START, START)

    async with db.write() as tx:
        await tx.execute(text("ANALYZE outbox"))
        for _ in range(8):  # by then, the server keeps its plan
            await look(tx)
        crowd = [
            outbox.NewMail("telegram", n, 0, n, None, {}, outbox.URGENT, n, n, START, None, "delivery", None)
            for n in range(500)
        ]
        await outbox.add(tx, crowd, START)
        assert len((await look(tx))[lanes.Lane.CROWD]) == 5
        read = await tx.execute(text("SELECT seq_tup_read FROM pg_stat_xact_user_tables WHERE relname = 'outbox'"))
        assert read.scalar() < 50 * len(crowd)
