"""Routines and calendar previews that release 1.0 stored take the form that 1.1 writes."""

import hashlib
import json
from itertools import product
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_JOBS = sa.table(
    "jobs",
    *map(sa.column, ("id", "source", "chat_id", "topic_id")),
    sa.column("notify", sa.JSON()),
    sa.column("data", sa.JSON()),
)
_MOVES = sa.table("moves", sa.column("new_id"), sa.column("old_id"))
_PREVIEWS = sa.table("calendar_previews", sa.column("id"), sa.column("events", sa.JSON()))


def upgrade() -> None:
    _fingerprint_routines(op.get_bind())
    _complete_previews(op.get_bind())


def _fingerprint_routines(db: sa.Connection) -> None:
    """A routine whose fingerprint differs from the Profile's counts as edited, which would end its pause."""
    with_former_id = _JOBS.outerjoin(_MOVES, _MOVES.c.new_id == _JOBS.c.chat_id)
    scheduled = sa.select(_JOBS, _MOVES.c.old_id).select_from(with_former_id).where(_JOBS.c.source == "scheduled_job")
    for job in db.execute(scheduled).all():
        if job.data.get("origin") == "profile" and (fingerprint := _new_fingerprint(job)):
            db.execute(
                sa.update(_JOBS).where(_JOBS.c.id == job.id).values(data=job.data | {"fingerprint": fingerprint})
            )


def _new_fingerprint(job: Any) -> str | None:
    """1.0 hashed a routine as Python prints it, and 1.1 hashes it as JSON. None if the hash is not one of 1.0.

    The row doesn't say whether the Profile enabled the routine, or by which id it knew a group that has since become
    a supergroup. The stored hash tells both.
    """
    definition = {key: value for key, value in job.data.items() if key != "fingerprint"}
    for chat_id, enabled in product({job.chat_id, job.old_id or job.chat_id}, (True, False)):
        printed = f"Target(chat_id={chat_id}, topic_id={job.topic_id}, notify={job.notify!r})"
        if job.data.get("fingerprint") == _hash(f"({definition!r}, {printed}, {enabled})"):
            target = {"chat_id": chat_id, "topic_id": job.topic_id, "notify": job.notify}
            return _hash(json.dumps([definition, target, enabled], sort_keys=True))
    return None


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _complete_previews(db: sa.Connection) -> None:
    """Add the keys that 1.0 left out of previews. They are read one at a time, since each can be megabytes."""
    for preview_id in db.scalars(sa.select(_PREVIEWS.c.id)).all():
        this_one = _PREVIEWS.c.id == preview_id
        events = db.scalar(sa.select(_PREVIEWS.c.events).where(this_one)) or []
        complete = [{"leads": [], "place": None, "link": None} | event for event in events]
        if complete != events:
            db.execute(sa.update(_PREVIEWS).where(this_one).values(events=complete))
