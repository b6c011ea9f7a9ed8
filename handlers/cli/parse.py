"""`parse`: the offline resolver, from JSON Lines to JSON Lines."""

import json
import sys
from argparse import Namespace
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ValidationError

from handlers.cli.session import Commands, Session
from models.jobs import Job, NewJob
from models.reminders import SOURCE
from services.base.decoding import decode_lines
from services.base.errors import SetupError
from services.base.incoming import Incoming
from services.base.language import stored_or_guessed
from services.base.validation import first_mistake
from services.pipeline.speakers import Speaker
from services.reminders.model.reminder import Reminder
from services.resolver.dialogue.choices import worded
from services.resolver.dialogue.clauses import read_clauses
from services.resolver.dialogue.ranking import doubts
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.understanding import readings
from services.resolver.reading import read_as, resolve
from services.timing.zones import UTC_ZONE

_NEVER_RUN: dict[str, Any] = dict.fromkeys(("finished_at", "last_run_at", "last_status", "last_error"))


class _Case(BaseModel):
    sentence: str
    now: datetime | None = None
    pending: dict[str, datetime] = {}  # for --why: the chat's reminders, by title


def add_parsers(commands: Commands) -> None:
    about = "read JSON Lines of {sentence, now} and print the time that the offline resolver finds in each"
    parser = commands.add_parser("parse", help=about)
    parser.add_argument("--why", action="store_true", help="add each reading, likeliest first, and why it isn't sure")
    parser.set_defaults(command=parse)


async def parse(args: Namespace, session: Session) -> None:
    zone = session.settings.default_timezone or UTC_ZONE
    for number, line in enumerate(decode_lines(sys.stdin.buffer), 1):
        if not line.strip():
            continue
        try:
            case = _Case.model_validate_json(line.strip())
        except ValidationError as invalid:
            raise SetupError(f"line {number}: {first_mistake(invalid)}") from None
        now = _local(case.now or datetime.now(UTC).astimezone(zone), zone)
        await read_as(case.sentence, "en")
        reading = resolve(case.sentence, now)
        fire_at = reading.fire_at.isoformat() if reading.fire_at else None
        found = {"fire_at": fire_at, "content": reading.content, "rrule": reading.rrule}
        print(json.dumps(found | (_why(case, now, zone) if args.why else {}), ensure_ascii=False), flush=True)


def _why(case: _Case, now: datetime, zone: ZoneInfo) -> dict[str, Any]:
    """Every reading of the sentence with its doubts, as in a private chat where nothing was just shown."""
    who = Speaker(1, 0, 1, "", None, zone, stored_or_guessed(None, case.sentence), is_owner=False)
    request = Incoming(key="", kind="text", chat_id=1, user_id=1, sent_at=now, text=case.sentence)
    jobs = (NewJob(SOURCE, title, _local(at, zone), chat_id=1, user_id=1) for title, at in case.pending.items())
    pending = [Reminder(Job(n, retry_count=0, **_NEVER_RUN, **job.row(now))) for n, job in enumerate(jobs, 1)]
    here = Situation(who, request, now.astimezone(zone), pending=pending)
    ranked = readings(read_clauses(case.sentence, here.now), here)
    shown = [
        {
            "does": [" + ".join(lines) for lines in worded(each, here)],
            "doubts": doubts(each, ranked if each is ranked[0] else ()),
            "left_over": each.left_over,
        }
        for each in ranked
    ]
    return {"sure": bool(shown) and not shown[0]["doubts"], "readings": shown}


def _local(now: datetime, zone: tzinfo) -> datetime:
    """A time in the default zone, unless its own offset differs from that zone's."""
    if now.tzinfo is None:
        return now.replace(tzinfo=zone)
    local = now.astimezone(zone)
    return local if local.utcoffset() == now.utcoffset() else now.astimezone(timezone(now.utcoffset() or timedelta()))
