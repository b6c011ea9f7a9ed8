"""`parse`: the offline resolver, from JSON Lines to JSON Lines."""

import json
import sys
from argparse import Namespace
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from pydantic import BaseModel, ValidationError

from handlers.cli.session import Commands, Session
from services.base.decoding import decode_lines
from services.base.errors import SetupError
from services.base.validation import first_mistake
from services.pipeline.speakers import UTC_ZONE
from services.resolver.reading import resolve


class _Case(BaseModel):
    sentence: str
    now: datetime | None = None


def add_parsers(commands: Commands) -> None:
    about = "read JSON Lines of {sentence, now} and print the time that the offline resolver finds in each"
    commands.add_parser("parse", help=about).set_defaults(command=parse)


async def parse(args: Namespace, session: Session) -> None:
    zone = session.settings.default_timezone or UTC_ZONE
    for number, line in enumerate(decode_lines(sys.stdin.buffer), 1):
        if not line.strip():
            continue
        try:
            case = _Case.model_validate_json(line.strip())
        except ValidationError as invalid:
            raise SetupError(f"line {number}: {first_mistake(invalid)}") from None
        reading = resolve(case.sentence, _local(case.now or datetime.now(UTC).astimezone(zone), zone))
        fire_at = reading.fire_at.isoformat() if reading.fire_at else None
        print(
            json.dumps({"fire_at": fire_at, "content": reading.content, "rrule": reading.rrule}, ensure_ascii=False),
            flush=True,
        )


def _local(now: datetime, zone: tzinfo) -> datetime:
    """In the default zone, unless its own offset says that it is somewhere else."""
    if now.tzinfo is None:
        return now.replace(tzinfo=zone)
    local = now.astimezone(zone)
    return local if local.utcoffset() == now.utcoffset() else now.astimezone(timezone(now.utcoffset() or timedelta()))
