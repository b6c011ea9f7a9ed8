"""Holding the jobs of whoever is no longer served, and letting them run again."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import ColumnElement, exists, func, select, update

from models import admissions, jobs, links, moves, reminders, runs, scheduled
from models.database import Tx
from models.jobs import c
from models.schema import among


def _is_served(who: ColumnElement[int]) -> ColumnElement[bool]:
    """The rule of `services.pipeline.access.is_served`, as SQL."""
    renamed = select(moves.c.new_id).where(among(moves.c.old_id, "named"))
    return among(who, "named") | who.in_(renamed) | who.in_(admissions.IDS_LET_IN)


_parent = jobs.table.alias("parent")
_IS_IMPORTED = func.coalesce(c.key, "").startswith(reminders.IMPORTED) | exists().where(
    _parent.c.id == c.parent_id, _parent.c.key.startswith(reminders.IMPORTED)
)
# A job that no person made is never held, unless it is the bot's own work for one person's chat, such as a digest.
_IS_NOBODYS = (c.user_id == 0) & ((c.chat_id <= 0) | c.source.in_(scheduled.SOURCES))
_CROSSES_LINK = exists().where(
    ((links.c.user_id == c.user_id) & (links.c.chat_id == c.chat_id))
    | ((links.c.user_id == c.chat_id) & (links.c.chat_id == c.user_id))
)
_CHAT_IS, _PERSON_IS = _is_served(c.chat_id), _is_served(c.user_id)
_MAY_RUN = _IS_NOBODYS | (_CHAT_IS & _PERSON_IS) | ((_CHAT_IS | _PERSON_IS) & ~_CROSSES_LINK) | _IS_IMPORTED


async def hold(tx: Tx, named: Collection[int]) -> Counter[int]:
    """Hold the jobs of all who are neither let in nor `named` by the settings. Returns the number held, by chat."""
    unserved = select(c.id, c.chat_id).where(c.state.in_(("pending", "parked")), ~_MAY_RUN)
    rows = (await tx.execute(unserved.order_by(c.id).with_for_update(of=jobs.table), {"named": named})).all()
    if ids := [row.id for row in rows]:
        await tx.execute(update(jobs.table).where(among(c.id, "ids")).values(state="held", wake_at=None), {"ids": ids})
        await runs.drop_open(tx, ids)
    return Counter(row.chat_id for row in rows)


async def release(tx: Tx, named: Collection[int] | None) -> None:
    """Let held jobs run if their people are served again. What came due meanwhile is sent late, as after downtime.

    `named` are the ids that the settings serve, or None if the bot is open to everyone.
    """
    tx.touch(jobs.table)
    freeing = update(jobs.table).where(c.state == "held").values(state="pending", wake_at=c.fire_at)
    await (tx.execute(freeing) if named is None else tx.execute(freeing.where(_MAY_RUN), {"named": named}))
