"""Parse the arguments, run one command, and turn a mistake into one line."""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from typing import NoReturn

from services.base.loading import loading_for_good
from services.base.version import VERSION

with loading_for_good():
    from handlers.cli import backup, cron, doctor, evaluate, facts, importing, init, parse, run
    from handlers.cli.session import Session, Wiring
    from models.database import StorageError
    from services.base.errors import Refusal, SetupError

# Each module adds its parsers, and gives each parser a `command(args, session)` that may return an exit status.
_COMMANDS = (run, init, doctor, importing, backup, cron, facts, parse, evaluate)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def run_command_line(wiring: Wiring, arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="duebot", description="A Telegram assistant that keeps its word.")
    parser.add_argument("--version", action="version", version=f"duebot {VERSION}")
    parser.set_defaults(command=run.run, take_over=False)
    commands = parser.add_subparsers(metavar="COMMAND")
    for module in _COMMANDS:
        module.add_parsers(commands)
    args = parser.parse_args(arguments)
    try:
        return asyncio.run(args.command(args, Session(wiring))) or 0
    except (SetupError, Refusal) as error:
        print(f"duebot: {error}", file=sys.stderr)
    except StorageError as error:
        print(f"duebot: DATABASE_URL: the database failed: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `duebot cron list | head`
        return 141
    return 1
