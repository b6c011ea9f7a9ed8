import asyncio
import multiprocessing.forkserver
import os
import pty
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.cli import forked

ENTRY = Path(__file__).parents[2] / "bot.py"


class Done(NamedTuple):
    status: int
    out: str
    err: str


@cache
def fork_server():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([forked.__name__])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(ENTRY.parent))
        multiprocessing.forkserver.ensure_running()
    return context


@pytest.fixture
def duebot(database_url, tmp_path_factory):
    """Run the command as a process of its own, in the test's folder and on its database."""

    async def run(*arguments, stdin="", **settings):
        environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "TZ": "Asia/Tokyo", "DATABASE_URL": database_url}
        streams = [tmp_path_factory.mktemp("stream") / "text" for _ in range(3)]
        for stream, text in zip(streams, (stdin, "", ""), strict=True):
            stream.write_text(text, errors="surrogateescape")
        given = list(map(str, arguments)), environment | settings, Path.cwd(), streams
        process = fork_server().Process(target=forked.run, args=given)
        await asyncio.to_thread(process.start)
        await asyncio.to_thread(process.join)
        return Done(process.exitcode, *(stream.read_text() for stream in streams[1:]))

    return run


class Screen:
    """A command at a terminal: what it shows, and keys to type."""

    def __init__(self, process, terminal):
        self.process, self._terminal = process, terminal
        self._unread, self._more = b"", asyncio.Event()

    def read(self):
        with suppress(OSError):  # the command has ended
            self._unread += os.read(self._terminal, 65536)
        self._more.set()

    def type(self, keys):
        os.write(self._terminal, keys.encode())

    async def shows(self, pattern):
        """Wait for it; return what was shown up to there."""
        async with asyncio.timeout(60):
            while not (found := re.search(pattern.encode(), self._unread)):
                self._more.clear()
                await self._more.wait()
        shown, self._unread = self._unread[: found.end()], self._unread[found.end() :]
        return shown.decode(errors="replace")

    async def answer(self, question, answer):
        await self.shows(f"{question}.*: ")
        self.type(f"{answer}\n")


@pytest.fixture
async def screen(database_url):
    terminal, its_end = pty.openpty()
    screens = []

    async def start(*arguments, **settings):
        environment = {"LANG": "C.UTF-8", "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "DATABASE_URL": database_url}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), its_end)
        process = await asyncio.create_subprocess_exec(
            sys.executable, ENTRY, *arguments, env=environment | settings, start_new_session=True, **streams
        )
        screens.append(Screen(process, terminal))
        asyncio.get_running_loop().add_reader(terminal, screens[-1].read)
        return screens[-1]

    yield start
    asyncio.get_running_loop().remove_reader(terminal)
    for each in screens:
        if each.process.returncode is None:
            each.process.kill()
            await each.process.wait()
    os.close(terminal)
    os.close(its_end)
