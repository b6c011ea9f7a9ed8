"""The terminal chat: the same core, database and scanner, with standard input and output for a platform."""

import asyncio
import getpass
import itertools
import os
import re
import sys
import threading
import time
import uuid
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from pathlib import Path
from typing import IO, Any

from tzlocal import get_localzone_name

from locales import Language, say, typed_words
from models import history, inbox, outbox, people
from models.outbox import Mail
from models.schema import storable
from services.app import App
from services.base.decoding import WrongEncoding, decode
from services.base.errors import Refusal
from services.base.ids import TERMINAL_ID
from services.base.incoming import Incoming
from services.base.language import from_code
from services.base.messages import Document, Message
from services.base.text import without_controls
from services.calendars.addresses import divert_calendar_address
from services.chat.router import accept
from services.pipeline.channel import Sent
from services.pipeline.pacing import Pace
from services.timing.zones import find_zone

_ANSWER_CHECK_SECONDS = 0.03
_LINES_RECALLED = 200


class Terminal:
    """The Platform that prints messages, and numbers their buttons for typing."""

    name = "terminal"
    username = "duebot"
    hears_mentions = True
    pace = Pace()

    def __init__(self) -> None:
        self.language: Language = from_code(os.environ.get("LC_ALL") or os.environ.get("LANG"))
        self.buttons: list[tuple[int, str]] = []  # (message id, data), numbered from 1
        self._choices: range | None = None  # after a question, the numbers of its own buttons

    async def send(self, mail: Mail, message: Message) -> Sent:
        lines, labels, first = [message.text], [], len(self.buttons) + 1
        if message.document:
            lines.append(say(self.language, "terminal-saved", path=str(_save(message.document))))
        for each in itertools.chain(*message.buttons):
            self.buttons.append((message.replaces or mail.id, each.data))
            labels.append(f"[#{len(self.buttons)} {each.label}]")
        self._choices = range(first, len(self.buttons) + 1) if message.asks else None
        show("\n".join([*lines, " ".join(labels)]).strip())
        return Sent(None if message.replaces else mail.id)

    async def acknowledge(self, tap_id: str, text: str | None) -> None:
        if text:
            show(f"({text})")

    async def show_typing(self, chat_id: int, topic_id: int) -> None:
        """The terminal shows no sign of typing."""

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        return False

    async def delete_message(self, chat_id: int, message_id: int) -> bool:
        return False

    async def download(self, file_id: str, most_bytes: int) -> IO[bytes]:
        raise Refusal("file-unavailable")

    def read(self, line: str) -> dict[str, Any] | None:
        """The fields of an `Incoming` that a typed line gives."""
        pressed = re.fullmatch(r"#?([0-9]{1,9})", line)
        if pressed and (line.startswith("#") or self._means_button(int(line))):
            if not 0 < int(pressed[1]) <= len(self.buttons):
                show(say(self.language, "terminal-no-button", number=line))
                return None
            message_id, data = self.buttons[int(pressed[1]) - 1]
            return {"kind": "tap", "tap_id": line, "text": data, "message_id": message_id}
        typed = {"message_id": time.time_ns() // 1000}
        if command := re.fullmatch(r"/([A-Za-z_]+)\s*(.*)", line):
            return typed | {"kind": "command", "command": command[1].lower(), "text": command[2]}
        return typed | {"kind": "text", "text": line}

    def _means_button(self, number: int) -> bool:
        """Whether a bare number is a tap. After "When?", a 5 means five o'clock, unless choice #5 is on the screen."""
        if self._choices is None:
            return 0 < number <= len(self.buttons)
        return number in self._choices and sys.stdin.isatty()


def show(text: str) -> None:
    """Print the bot's words, indented to set them off from what was typed, and without control characters."""
    print("".join(f"  {line}\n" for line in without_controls(text).splitlines()), flush=True)


def _save(document: Document) -> Path:
    name = Path(document.name)
    numbered = (name.with_stem(f"{name.stem}-{number}") for number in itertools.count(2))
    path = next(each for each in itertools.chain([name], numbered) if not each.exists())
    path.write_bytes(document.text.encode())
    return path


async def chat(app: App, terminal: Terminal) -> None:
    """Answer each line in turn, until the input ends or says quit."""
    await _start_from_local_zone(app)
    if sys.stdin.isatty():
        show(say(terminal.language, "terminal-welcome"))
    me = {"chat_id": TERMINAL_ID, "user_id": TERMINAL_ID, "name": _login_name(), "language_code": terminal.language}
    at_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    async with aclosing(_typed_lines(app) if at_a_terminal else _piped_lines()) as lines:
        async for line in lines:
            if line.lower().removeprefix("/") in typed_words("typed-quit"):
                break
            if line and (fields := terminal.read(line)):
                said_at = app.clock.now().replace(microsecond=0)
                incoming = Incoming(key=uuid.uuid4().hex, sent_at=said_at, **me | fields)
                await accept(app, [divert_calendar_address(incoming)])
                await _until_answered(app, terminal)
    await _until_answered(app, terminal)


def _login_name() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return ""


async def _start_from_local_zone(app: App) -> None:
    """Take the machine's zone as the person's, if they have none. That is a safe guess only in the terminal."""
    zone = None
    with suppress(LookupError, ValueError):
        zone = find_zone(get_localzone_name() or "")
    async with app.db.write() as tx:
        person = await people.get(tx, TERMINAL_ID)
        if zone and not app.settings.default_timezone and not (person and person.zone):
            await people.set_zone(tx, TERMINAL_ID, zone.key)


async def _until_answered(app: App, terminal: Terminal) -> None:
    while True:
        async with app.db.read() as tx:
            if not await inbox.has_open(tx, terminal.name) and not await outbox.next_to_send(
                tx, terminal.name, app.clock.now(), 1
            ):
                return
        await asyncio.sleep(_ANSWER_CHECK_SECONDS)


async def _typed_lines(app: App) -> AsyncGenerator[str]:
    """Lines typed at a prompt, with editing and the up arrow. A reminder is printed above the line being typed."""
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import InMemoryHistory
    from prompt_toolkit.patch_stdout import patch_stdout

    async with app.db.read() as tx:  # earlier lines come from the database, since /forget would miss a history file
        earlier = await history.newest_first(tx, TERMINAL_ID, 0, _LINES_RECALLED)
    recalled = InMemoryHistory([line.text for line in reversed(earlier) if line.role == "user"])
    session = PromptSession[str]("> ", history=recalled, interrupt_exception=EOFError)
    with suppress(EOFError):
        while True:
            with patch_stdout():
                line = await session.prompt_async(handle_sigint=False, set_exception_handler=False)
            yield storable(line).strip()


async def _piped_lines() -> AsyncGenerator[str]:
    """Lines from a pipe. They are read unbuffered in a daemon thread, which then holds no lock when Python exits."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[bytes]()

    def read() -> None:
        with suppress(RuntimeError), open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as source:
            for line in itertools.chain(source, [b""]):
                loop.call_soon_threadsafe(lines.put_nowait, line)

    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        try:
            yield storable(decode(line, sys.stdin.encoding if sys.stdin.isatty() else None)).strip()
        except WrongEncoding as error:
            print(f"A line of the input is left out: {error}", file=sys.stderr)
