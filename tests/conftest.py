import gc
import os
import uuid
from functools import partial

import asyncpg
import pytest

from handlers.telegram import platform
from models import database, sqlite
from models.migrations import migrate
from services import runtime
from services.base.loading import loading_for_good
from services.config.settings import Settings
from services.llm.litellm_loader import start_loading
from services.resolver.reading import resolve
from tests.harness import START, Bot, FakeClock, Script
from tests.standins.model import ModelStandIn
from tests.standins.telegram import TelegramStandIn
from tests.standins.telegram_rules import method_models

POSTGRES = os.environ.get("DUEBOT_TEST_POSTGRES_URL")


def pytest_configure():
    gc.set_threshold(5000)  # nearly all of a test's objects live until it ends


def pytest_collection_finish():
    """A worker keeps to one core, since handing each statement to a thread on another costs a sixth of the time."""
    if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        if len(cores) == int(os.environ["PYTEST_XDIST_WORKER_COUNT"]):
            os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})


@pytest.fixture(autouse=True)
def clean_surroundings(tmp_path, monkeypatch):
    """No test sees the developer's own `.env`, Profile or settings."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


class CompiledStatements:
    """SQLAlchemy's cache, for all engines alike. Its keys start with the engine's own dialect object."""

    def __init__(self):
        self._compiled = {}

    def get(self, key):
        return self._compiled.get(key[1:])

    def __setitem__(self, key, compiled):
        self._compiled[key[1:]] = compiled


@pytest.fixture(scope="session", autouse=True)
def quick_sqlite():
    """Half of a short test's time would go to migrating a new file and compiling the same statements again."""
    migrated = b""

    async def migrate_or_copy(db):
        nonlocal migrated
        is_new = db.file and db.file.parent.is_dir() and not db.file.exists()
        if is_new and migrated:
            db.file.write_bytes(migrated)
        await migrate(db)
        if is_new and not migrated:
            await db.close()  # which moves the log's pages into the file
            migrated = db.file.read_bytes()

    sharing = partial(database.create_async_engine, execution_options={"compiled_cache": CompiledStatements()})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite, "SYNCHRONOUS", "OFF")  # no test cuts the power
        patch.setattr(runtime, "migrate", migrate_or_copy)
        patch.setattr(database, "create_async_engine", sharing)
        yield


@pytest.fixture
async def database_url(tmp_path):
    """An empty SQLite file, or with DUEBOT_TEST_POSTGRES_URL set, an empty database on that server."""
    if not POSTGRES:
        yield f"sqlite:///{tmp_path}/duebot.db"
        return
    name, admin = f"test_{uuid.uuid4().hex}", await asyncpg.connect(POSTGRES)
    await admin.execute(f"CREATE DATABASE {name}")
    yield f"{POSTGRES.rpartition('/')[0]}/{name}"
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(scope="session")
def loaded():
    """What takes seconds the first time, done before any test's wait begins."""
    with loading_for_good():
        method_models()
        resolve("明天8点 remind me", START)


@pytest.fixture
async def telegram(clock, loaded):
    async with TelegramStandIn(clock=lambda: clock.now().timestamp()) as standin:
        yield standin
    assert not standin.violations


@pytest.fixture
async def model():
    start_loading().result()
    async with ModelStandIn(Script()) as standin:
        yield standin
    assert not standin.violations


@pytest.fixture
async def new_bot(telegram, model, clock, database_url, monkeypatch):
    """Makes processes that share the stand-ins and the database, not yet started."""
    # Pacing and the grace at a stop run on real time, and have tests of their own.
    monkeypatch.setattr(platform, "CHAT_LIMITS", ())
    monkeypatch.setattr(platform, "GROUP_LIMITS", ())
    monkeypatch.setattr(runtime, "GRACE_SECONDS", 0.05)
    made = []

    def make():
        made.append(Bot(telegram, model, clock, database_url))
        made[-1].settings["sends_per_second"] = 0
        return made[-1]

    yield make
    for each in made:
        await each.stop()


@pytest.fixture
async def bot(new_bot):
    return await new_bot().start()


@pytest.fixture
async def offline(new_bot):
    """A bot with no model."""
    return await new_bot().start(llm_model=None)
