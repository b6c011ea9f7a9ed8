"""`init`: a few questions, then `.env`, a Profile and the database."""

import io
import os
import re
import shlex
import shutil
import signal
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dotenv import dotenv_values, set_key, unset_key
from pydantic import ValidationError

from handlers.cli.prompts import ask, confirm, tell_mistake
from handlers.cli.session import Commands, Session
from models import people
from models.database import Database, StorageError
from models.migrations import known_format, migrate
from services.base.errors import SetupError, TokenRejected
from services.base.ids import TERMINAL_ID
from services.base.text import without_controls
from services.base.text_files import read_text
from services.base.validation import cause_of
from services.config.profile import DEFAULT_FILE
from services.config.settings import Settings, checked_settings, written_settings
from services.pipeline.access import owners
from services.timing.zones import require_zone
from services.upgrading import MigrationDue, require_current

if TYPE_CHECKING:  # python-telegram-bot is slow to import, and most commands never need it
    from handlers.telegram.claiming import NewBot

_ENV, _PROFILE = Path(".env"), Path(DEFAULT_FILE)
_TOKEN = "TELEGRAM_BOT_TOKEN"
_ZONE = "the time zone"  # this answer is not a setting; it is stored in the database as the owner's zone
_PERSONA = "You are brief and kind."
_BRIEF = "Greet me, and sum up today's reminders in a few lines."


def add_parsers(commands: Commands) -> None:
    about = f"answer a few questions to write .env and {DEFAULT_FILE}"
    commands.add_parser("init", help=about).set_defaults(command=init)


async def init(args: Namespace, session: Session) -> None:
    # with asyncio's handler, Ctrl-C would take effect only after Enter
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    print("Enter skips a question. Nothing is written before the end, and no file is changed unasked.\n")
    answers = await _ask_settings()
    profile, zone = _ask_profile(answers), answers.pop(_ZONE, None)
    owner = answers.get("OWNER_IDS")
    earlier_owners = await _set_up_database(int(owner) if owner else None, zone)
    if owner:
        answers["OWNER_IDS"] = ",".join(dict.fromkeys([*map(str, earlier_owners), owner]))
    _write_files(answers, profile)
    print(f"\nTo check it all:  {_command_line('doctor')}\nTo start the bot: {_command_line()}")


async def _set_up_database(owner: int | None, zone: str | None) -> tuple[int, ...]:
    """Create the database if need be, and store the zone. Returns the existing owners, who must stay owners."""
    written = written_settings()  # only two settings are checked, since the rest may still be incomplete
    settings = checked_settings({name: written[name] for name in ("database_url", "owner_ids") if name in written})
    try:
        async with Database(settings.database_url.get_secret_value()) as db:
            if await known_format(db) is None:
                await migrate(db)
                print(f"\nMade the database at {db.place}.")
            await require_current(db)
            async with db.write() as tx:
                owner_ids = await owners(tx, settings)
                if zone:
                    await people.set_zone(tx, owner or next(iter(owner_ids), TERMINAL_ID), zone)
    except (MigrationDue, StorageError) as error:
        print(f"\nThe database is left as it is ({error}). Set your zone in the chat, with /timezone.")
        return settings.owner_ids
    return owner_ids


def _write_files(answers: dict[str, str], profile: dict[str, Any]) -> None:
    files: dict[Path, Callable[[Path], object]] = {}
    if not _ENV.exists() or (answers and confirm(f"{_ENV} exists. Put these answers in it, keeping its other lines?")):
        files[_ENV] = partial(_write_env, answers)
    if not _PROFILE.exists() or confirm(f"{_PROFILE} exists. Replace it?"):
        files[_PROFILE] = partial(_write_profile, profile)
    print()
    for path in (_ENV, _PROFILE):
        if path in files:
            _write(path, files[path])
        print(f"Wrote {path}." if path in files else f"Left {path} as it was.")


def _command_line(command: str = "") -> str:
    """The command as it must be typed on this machine. A checkout has no `duebot` on the path."""
    if "MAKELEVEL" in os.environ and Path("Makefile").exists():
        return f"make run ARGS={command}" if command else "make run"
    program = Path(sys.argv[0])
    if program.suffix == ".py":
        start = [sys.executable, sys.argv[0]]
    else:
        start = [program.name if shutil.which(program.name) == str(program) else sys.argv[0]]
    return shlex.join([*start, command] if command else start)


async def _ask_settings() -> dict[str, str]:
    answers: dict[str, str] = {}

    def ask_for(name: str, question: str, check: Callable[[str], str] | None = None, secret: bool = False) -> bool:
        if answer := ask(question, check or partial(_setting, name), name, secret):
            answers[name] = answer
        return bool(answer)

    bot = None
    while ask_for(_TOKEN, "Bot token from @BotFather (skip it to chat in the terminal)", secret=True):
        try:
            bot = await _checked_bot(answers[_TOKEN])
            break
        except TokenRejected as error:
            del answers[_TOKEN]
            tell_mistake(str(error))
    # With piped answers nobody is there to open a link, and the questions must come in a fixed order.
    if bot and sys.stdin.isatty() and (owner := await _claim(bot)):
        answers["OWNER_IDS"] = owner
    else:
        ask_for("OWNER_IDS", "Your Telegram id, to be the owner (or skip it: the bot logs a link)", _user_id)
    ask_for(_ZONE, "Time zone or city that you live in, like Berlin (everyone else is asked for theirs)", _zone)
    if ask_for("LLM_MODEL", "Model, as litellm names it, like openai/gpt-6-luna (reminders work without one)"):
        ask_for("LLM_API_KEY", "Its API key", secret=True)
        ask_for("LLM_API_BASE", "Its address, if it isn't the provider's own")
    return answers


async def _checked_bot(token: str) -> "NewBot | None":
    """The bot for this token. None if Telegram can't be reached from here, which is no reason to refuse the token."""
    from handlers.telegram.claiming import NewBot

    written = written_settings()
    api_url = written.get("telegram_api_url") or Settings.model_fields["telegram_api_url"].default
    bot = NewBot(token, api_url, written.get("telegram_proxy"))
    try:
        print(f"  That is @{await bot.check_token()}.")
    except TokenRejected:
        raise
    except SetupError as error:
        print(f"  The token is kept unchecked. {error}")
        return None
    return bot


async def _claim(bot: "NewBot") -> str | None:
    if not confirm("Become its owner by opening a link in Telegram?", default=True):
        return None
    print(f"  Open this, and press Start: {bot.claim_link}", flush=True)
    try:
        owner = await bot.wait_for_owner()
    except SetupError as error:
        print(f"  The link didn't work: {error}")
        return None
    print(f"  The owner is {without_controls(owner.full_name)}, with id {owner.id}.")
    return str(owner.id)


def _ask_profile(answers: dict[str, str]) -> dict[str, Any]:
    """Ask for the Profile's contents. A manner needs a model, and a morning brief also needs an owner and a zone."""
    owner, zone, has_model = answers.get("OWNER_IDS"), answers.get(_ZONE), "LLM_MODEL" in answers
    manner = ask(f"The assistant's manner [{_PERSONA}]", str, "the manner") if has_model else ""
    profile: dict[str, Any] = {"version": 1, "persona": {"soul": manner or _PERSONA}}
    if owner:
        profile["defaults"] = {"notify": {"channel": "im", "platform": "telegram", "sceneId": owner}}
    if owner and zone and has_model and (cron := ask("Time of a morning brief, like 08:00", _daily, "the brief")):
        profile["routines"] = {"morningBrief": {"cron": cron, "tz": zone, "prompt": _BRIEF}}
    return profile


def _setting(name: str, answer: str) -> str:
    """Check one answer by the same rules that the bot applies at its start."""
    if re.search(r"\s|\$\{", answer):
        raise ValueError("must hold no space and no ${")
    given: dict[str, Any] = {name.lower(): answer}
    try:
        Settings(**given)
    except ValidationError as invalid:
        for error in invalid.errors():
            if error["loc"][:1] == (name.lower(),):
                raise ValueError(cause_of(error)) from None
    return answer


def _user_id(answer: str) -> str:
    if not re.fullmatch("[1-9][0-9]{0,14}", answer):
        raise ValueError("must be a number, like 123456789, not a @username")
    return answer


def _zone(answer: str) -> str:
    return require_zone(answer).key


def _daily(answer: str) -> str:
    try:
        time = datetime.strptime(answer.replace("：", ":"), "%H:%M")
    except ValueError:
        raise ValueError("must be a time of day, like 08:00") from None
    return f"{time.minute} {time.hour} * * *"


def _write_env(answers: dict[str, str], draft: Path) -> None:
    heading = "# duebot's settings. This file holds secrets: keep it out of version control.\n"
    draft.write_text(read_text(_ENV) if _ENV.exists() else heading, encoding="utf-8")
    for name in dotenv_values(draft, interpolate=False):
        if name.upper() in answers:
            unset_key(draft, name)
    for name, value in answers.items():
        # Values are left unquoted where possible, since `docker --env-file` takes quotes as part of the value.
        set_key(draft, name, value, quote_mode="always" if re.search(r"""['"#\\]""", value) else "never")


def _write_profile(profile: dict[str, Any], draft: Path) -> None:
    import yaml

    draft.write_text(yaml.safe_dump(profile, allow_unicode=True, sort_keys=False), encoding="utf-8")


def _write(path: Path, fill: Callable[[Path], object]) -> None:
    """Write a file whole or not at all. The draft may hold secrets, so it is made in a private folder."""
    try:
        with tempfile.TemporaryDirectory(prefix=".duebot-init-", dir=path.resolve().parent) as folder:
            fill(draft := Path(folder, path.name))
            draft.chmod(0o600 if path == _ENV else 0o644)
            draft.replace(path.resolve())
    except OSError as error:
        raise SetupError(f"{path}: can't be written: {error.strerror}") from None
