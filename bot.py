"""Wires the parts together. `python bot.py` is the `duebot` command."""

import os
import sys

from handlers.cli.main import run_command_line
from handlers.pages.entrance import page
from services.app import Capability
from services.approvals.capability import APPROVALS
from services.calendars.capability import CALENDARS
from services.chat.capability import CHAT
from services.chat.persona import persona
from services.config.profile import NO_PROFILE, Profile
from services.config.settings import Settings
from services.controls.capability import REMINDERS
from services.home.capability import home
from services.llm.litellm_loader import is_loading
from services.mcp.capability import mcp_servers
from services.memory.capability import MEMORY
from services.people.capability import PEOPLE
from services.scheduled.capability import scheduled_jobs
from services.status.capability import STATUS
from services.tasks.capability import TASKS
from services.voice.capability import voice
from services.web.capability import web


def capabilities(settings: Settings, profile: Profile = NO_PROFILE) -> list[Capability]:
    """Every part of the product. This order is the order of the tools in a prompt and of the commands in /help."""
    return [
        REMINDERS,
        page(),
        CHAT,
        PEOPLE,
        persona(profile),
        MEMORY,
        TASKS,
        CALENDARS,
        voice(settings),
        STATUS,
        APPROVALS,
        scheduled_jobs(profile),
        home(settings, profile),
        web(profile),
        mcp_servers(profile),
    ]


def main() -> None:
    status = run_command_line(capabilities)
    # A normal exit would wait seconds for litellm's import thread. Everything of ours is already closed.
    if is_loading():
        sys.stdout.flush()
        os._exit(status)
    sys.exit(status)


if __name__ == "__main__":
    main()
