"""`import`: reminders or Zhin's jobs, from a file."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from handlers.cli.session import Commands, Session
from services.app import App
from services.base.errors import SetupError
from services.base.text_files import read_lines
from services.controls.importing import import_reminders
from services.scheduled.zhin_files import holds_jobs
from services.scheduled.zhin_import import import_jobs


def add_parsers(commands: Commands) -> None:
    parser = commands.add_parser(
        "import", help="add reminders (JSON Lines) or Zhin's jobs; all or nothing, and safe to repeat"
    )
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.set_defaults(command=import_file)


async def import_file(args: Namespace, session: Session) -> None:
    async with session.open_app() as app:
        try:
            lines = await _import(app, args.file)
        except SetupError as error:
            raise SetupError(f"{args.file}: {error} (nothing was imported)") from None
    print("\n".join(lines))


async def _import(app: App, path: Path) -> list[str]:
    if holds_jobs(path):
        return (await import_jobs(app, app.profile, path)).lines
    added, known = await import_reminders(app, _lines_with_progress(path))
    if not added + known:
        return [f"{path} is empty, so nothing was imported."]
    return [f"Imported {added:,} reminders; {known:,} were there already."]


def _lines_with_progress(path: Path) -> Iterator[str]:
    from tqdm import tqdm

    total = sum(1 for _ in read_lines(path))
    yield from tqdm(read_lines(path), total=total, unit=" lines", leave=False, delay=0.5)
