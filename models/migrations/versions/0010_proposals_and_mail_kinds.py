"""Proposals get a table, and what was read out of sent buttons gets columns. A reminder's people are one list."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_BATCH = 2000
_SECOND = 1_000_000  # an instant is stored in microseconds

_JOBS = sa.table(
    "jobs", *map(sa.column, ("id", "source", "chat_id", "user_id", "fire_at")), sa.column("data", sa.JSON())
)
_UNDO_LOG = sa.table("undo_log", sa.column("id"), sa.column("kind"), sa.column("before", sa.JSON()))
_OUTBOX = sa.table(
    "outbox",
    *map(sa.column, ("id", "job_id", "run_id", "due_at", "kind")),
    sa.column("occurrence", sa.BigInteger()),
    sa.column("body", sa.JSON()),
)


def upgrade() -> None:
    proposals = op.create_table(
        "proposals",
        sa.Column("id", _ID, nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("job_id", sa.BigInteger(), nullable=True),
        sa.Column("choices", sa.JSON(), nullable=False),
        sa.Column("marks", sa.JSON(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_proposals")),
        sqlite_autoincrement=True,
    )
    op.add_column("questions", sa.Column("proposal_id", sa.BigInteger(), nullable=True))
    op.add_column("history", sa.Column("outside", sa.Text(), nullable=True))
    op.execute("UPDATE history SET outside = 'source' WHERE role = 'user' AND text LIKE '(%someone else%'")  # forwards
    op.drop_column("undo_log", "turn")
    op.add_column("outbox", sa.Column("kind", sa.Text(), nullable=False, server_default="other"))
    op.add_column("outbox", sa.Column("occurrence", sa.BigInteger(), nullable=True))
    is_summary = sa.text("kind = 'summary'")
    op.create_index(
        "outbox_summaries", "outbox", ["chat_id", "id"], sqlite_where=is_summary, postgresql_where=is_summary
    )
    db = op.get_bind()
    _move_reminders(db, proposals)
    _move_undo_log(db)
    for mails in _batches(db, _OUTBOX, sa.true()):
        _rewrite(db, _OUTBOX, [{"row": mail.id} | _described(mail) for mail in mails])


def _batches(db: sa.Connection, table: sa.TableClause, which: sa.ColumnElement[bool]) -> Iterator[list[Any]]:
    last = 0
    while rows := list(db.execute(sa.select(table).where(which, table.c.id > last).order_by(table.c.id).limit(_BATCH))):
        yield rows
        last = rows[-1].id


def _rewrite(db: sa.Connection, table: sa.TableClause, rows: list[dict[str, Any]]) -> None:
    if rows:
        db.execute(sa.update(table).where(table.c.id == sa.bindparam("row")), rows)


def _move_reminders(db: sa.Connection, proposals: sa.Table) -> None:
    for jobs in _batches(db, _JOBS, _JOBS.c.source == "user_reminder"):
        moved = [(job, _details(job.data, datetime.fromtimestamp((job.fire_at or 0) // _SECOND, UTC))) for job in jobs]
        _rewrite(db, _JOBS, [{"row": job.id, "data": data} for job, data in moved if data != job.data])
        if offers := [_as_proposal(job) for job in jobs if job.data.get("offered_repeat")]:
            db.execute(sa.insert(proposals), offers)


def _move_undo_log(db: sa.Connection) -> None:
    for rows in _batches(db, _UNDO_LOG, _UNDO_LOG.c.kind == "job"):
        moved = ((row, _details(row.before["data"], datetime.fromisoformat(row.before["fire_at"]))) for row in rows)
        _rewrite(db, _UNDO_LOG, [{"row": row.id, "before": row.before | {"data": data}} for row, data in moved])


def _details(stored: dict[str, Any], fire_at: datetime) -> dict[str, Any]:
    gone = ("addressee", "other_addressees", "offered_repeat", "snoozed_message")
    data = {key: value for key, value in stored.items() if key not in gone}
    if stored.get("addressee"):
        data["people"] = [stored["addressee"], *stored.get("other_addressees", ())]
    # without an occurrence, a snooze's or nag's own due time stood for it
    if data.get("role") in ("snooze", "nag") and not data.get("occurrence"):
        data["occurrence"] = f"{fire_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    return data


def _as_proposal(job: Any) -> dict[str, Any]:
    """A proposal for the repeat that the "I meant…" button on a reminder's card offers."""
    fire_at, rrule, calendar = job.data["offered_repeat"]
    edit = {"fire_at": fire_at, "rrule": rrule, "calendar": calendar or ""}
    return {
        "chat_id": job.chat_id,
        "user_id": job.user_id,
        "job_id": job.id,
        "choices": [{"label": "", "operations": [{"op": "change", "reminder_id": job.id, "edit": edit}]}],
        "marks": {},
        "expires_at": int(datetime.fromisoformat(fire_at).timestamp()) * _SECOND,
    }


def _described(mail: Any) -> dict[str, Any]:
    """A mail's new columns and body, worked out from its buttons, whose data is `1:action:field:field`."""
    body, occurrence = mail.body, None
    buttons = [button for row in body.get("buttons", ()) for button in row]
    for button in buttons if mail.run_id else ():
        # Buttons from 1.0 name no occurrence. Add it, or a delivery that is still unsent would arrive with dead
        # buttons.
        if (button["data"].split(":")[1], button["data"].count(":")) in (("done", 2), ("snooze", 3)):
            button["data"] += f":{mail.due_at // _SECOND}"
    fields = {action: rest for _, action, *rest in (button["data"].split(":") for button in buttons)}
    if mail.run_id and "done" in fields:
        occurrence = int(fields["done"][1]) * _SECOND
    for action, place in (("undo", 1), ("reopen", 1), ("undoall", 0)):
        if action in fields:
            body["undo_step"] = int(fields[action][place])
    if asked := fields.get("leave") or fields.get("when"):
        body["question"] = [int(asked[0]), int(asked[1])]
    return {"kind": _kind(mail, body, fields), "occurrence": occurrence, "body": body}


def _kind(mail: Any, body: dict[str, Any], fields: dict[str, list[str]]) -> str:
    if mail.run_id:
        return "delivery"
    if body.get("asks"):
        return "question"
    if mail.job_id and ("cancel" in fields or "undo" in fields):
        return "card"
    return "list" if body.get("listed") else "receipt" if mail.job_id or "undo_step" in body else "other"
