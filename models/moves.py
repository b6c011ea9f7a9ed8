"""Moving a group's rows when it becomes a supergroup, which has a new id and numbers its messages afresh.

The old message ids would point at the wrong messages, so they are dropped. They are found by name: any column
`message_id`, and the keys in `_MESSAGE_IDS` at the top level of a JSON column.
"""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, Column, Table, delete, exists, select, update

from models import chats, inbox, outbox
from models.database import Tx
from models.schema import all_tables, metadata

_MESSAGE_IDS = ("message_id", "reply_to")

table = Table(
    "moves",
    metadata,
    Column("new_id", BigInteger, primary_key=True, autoincrement=False),
    Column("old_id", BigInteger, nullable=False),
)
c = table.c


async def note(tx: Tx, old_id: int, new_id: int) -> None:
    await tx.execute(tx.insert(table).on_conflict_do_nothing(), {"new_id": new_id, "old_id": old_id})


async def former_ids(tx: Tx, chat_ids: Collection[int]) -> dict[int, int]:
    """The old group id of each of these chats that has moved. The operator's settings may still use the old id."""
    return {row.new_id: row.old_id for row in await tx.execute(select(table).where(c.new_id.in_(chat_ids)))}


async def move(tx: Tx, old_id: int, new_id: int, now: datetime) -> None:
    """Give every row of the group to the supergroup. Where both have a row with the same key, the group's is kept."""
    tx.touch(outbox.table)
    await note(tx, old_id, new_id)
    await _move_rows(tx, inbox.table, old_id, new_id)
    await chats.lock_jobs(tx, old_id)
    for each in all_tables():
        if "chat_id" in each.c and each not in (inbox.table, outbox.table):
            await _move_rows(tx, each, old_id, new_id)
    edits = (outbox.c.chat_id == old_id) & outbox.c.finished_at.is_(None) & (outbox.c.priority == outbox.EDIT)
    await tx.execute(update(outbox.table).where(edits).values(state="void", finished_at=now))
    await _move_rows(tx, outbox.table, old_id, new_id)


async def _move_rows(tx: Tx, rows: Table, old_id: int, new_id: int) -> None:
    if "chat_id" in rows.primary_key.columns:
        old = rows.alias("old_chat")
        same = [old.c[key.name] == key for key in rows.primary_key if key.name != "chat_id"]
        await tx.execute(delete(rows).where(rows.c.chat_id == new_id, exists().where(old.c.chat_id == old_id, *same)))
    for column in (each for each in rows.c if isinstance(each.type, JSON)):
        holding = select(column, *rows.primary_key).where(rows.c.chat_id == old_id, column.is_not(None))
        if rows is outbox.table:
            # mail in any other state is never sent again
            holding = holding.where(outbox.c.state.in_(("waiting", "failed")))
        for stored, *key in await tx.execute(holding):
            if (moved := _moved(stored, old_id, new_id)) != stored:
                same_row = (part == value for part, value in zip(rows.primary_key, key, strict=True))
                await tx.execute(update(rows).where(*same_row).values({column: moved}))
    forgotten = {"message_id": None} if "message_id" in rows.c else {}
    await tx.execute(update(rows).where(rows.c.chat_id == old_id).values(chat_id=new_id, **forgotten))


def _moved(stored: Any, old_id: int, new_id: int) -> Any:
    """A JSON value with the new chat id and no message ids. A stored update may be the value or its `request`."""
    if not isinstance(stored, dict):
        return stored
    moved = {key: value for key, value in stored.items() if key not in _MESSAGE_IDS}
    if moved.get("chat_id") == old_id:
        moved["chat_id"] = new_id
        if moved.get("quoted"):  # the quoted text is still useful, but its message id is not
            moved["quoted"] = moved["quoted"] | {"message_id": 0}
    if "request" in moved:
        moved["request"] = _moved(moved["request"], old_id, new_id)
    return moved
