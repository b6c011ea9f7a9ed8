"""Erasing a person. A new table is covered without an entry here if it uses `user_id`, `chat_id` or `job_id`."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import ColumnElement, FromClause, delete, false, or_, select, union, update

from models import admissions, approvals, history, inbox, jobs, memories, people, scheduled
from models.approvals import Approval
from models.database import Tx
from models.schema import all_tables


async def chats_with(tx: Tx, user_id: int) -> set[int]:
    """The chats that hold a row of the person's. This reads whole tables, so call it outside the transaction."""
    tables = (table for table in all_tables() if "chat_id" in table.c and "user_id" in table.c)
    found = await tx.execute(union(*(select(table.c.chat_id).where(table.c.user_id == user_id) for table in tables)))
    return set(found.scalars())


async def erase_person(
    tx: Tx, user_id: int, seen_in: Collection[int], asked_in_item: int, now: datetime
) -> list[tuple[Approval, int | None]]:
    """Delete all that is held on a person. Returns the approval requests that this withdrew, each with its card's id.

    `seen_in` comes from `chats_with`. Messages that they sent after the inbox item `asked_in_item` are still answered.
    """
    # The inbox, jobs and history go first. On Postgres each of these waits for a turn, run or digest that is just
    # committing, so that the later statements see, and erase, what it wrote.
    await _blank_updates(tx, user_id, asked_in_item, now)
    joined = await tx.execute(select(people.members.c.chat_id).where(people.members.c.user_id == user_id))
    chat_ids = sorted({user_id, 0, *seen_in, *joined.scalars()})

    def theirs(table: FromClause) -> ColumnElement[bool]:
        """The person's own rows, and those of their private chat. Listing the chats lets an index find the rows."""
        named = or_(false(), *(table.c[name] == user_id for name in ("user_id", "chat_id") if name in table.c))
        return named & table.c.chat_id.in_(chat_ids) if "chat_id" in table.c else named

    # A scheduled job that the operator aimed at the person's chat stays. Only its runs there are erased.
    own = jobs.table.alias("own")
    own_ids = select(own.c.id).where(theirs(own), (own.c.source != scheduled.SOURCE) | (own.c.user_id == user_id))
    child = jobs.table.alias("child")
    family = union(own_ids, select(child.c.id).where(child.c.parent_id.in_(own_ids)))
    await tx.execute(select(jobs.c.id).where(jobs.c.id.in_(family)).order_by(jobs.c.id).with_for_update())
    await tx.execute(delete(history.table).where(theirs(history.table)))

    await memories.remove(tx, memories.ids_from(user_id))
    withdrawn = await approvals.forget_person(tx, user_id, now)
    for table in all_tables():
        # the admission stays, so that /forget neither locks anyone out nor lifts an Ignore
        if table not in (inbox.table, jobs.table, approvals.table, admissions.table):
            if "user_id" in table.c or "chat_id" in table.c:
                await tx.execute(delete(table).where(theirs(table)))
            if "job_id" in table.c:
                await tx.execute(delete(table).where(table.c.job_id.in_(family)))
    await tx.execute(delete(jobs.table).where(jobs.c.id.in_(family)))
    tx.touch(jobs.table)
    return withdrawn


async def _blank_updates(tx: Tx, user_id: int, up_to: int, now: datetime) -> None:
    """Empty the person's inbox rows. A turn that is under way loses its item, and so commits nothing.

    The rows keep their keys, so that an update that Telegram repeats is still recognised.
    """
    blanking = update(inbox.table).where(inbox.c.user_id == user_id, inbox.c.id <= up_to)
    await tx.execute(blanking.where(inbox.c.finished_at.is_(None)).values(owner=None, finished_at=now))
    await tx.execute(blanking.values(user_id=0, chat_id=0, payload=None, transcript=None, wording=None))
