"""Which mail goes out next. The outbox is read as three lanes, so that a backlog in one doesn't stop the others.

A lane picks chats, and each chat then sends its oldest mail of any kind. That keeps a chat's messages in order: a
reminder queued before a reply still goes first. Only a chat near its rate limit lets some mail pass other mail.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    FromClause,
    Select,
    bindparam,
    case,
    func,
    literal_column,
    select,
    type_coerce,
    union_all,
)

from models.database import Tx
from models.outbox import EDIT, READY, Mail, c, is_not_held_back, table, waits_beside
from models.schema import Instant, among


class Lane(IntEnum):
    ANSWERS = 0  # replies and edits, oldest first
    TIMELY = 1  # deliveries that can still be on time while older ones wait; newest first
    CROWD = 2  # all deliveries, most urgent and oldest first


@dataclass(frozen=True)
class Limited:
    """The chats that are at or near their rate limit."""

    resting: Collection[int]  # nothing may be sent to these now
    deliveries_only: Collection[int]  # the rest of their allowance is kept for reminders, so replies wait
    crowded: Collection[int]  # half of their allowance is used, so anything may pass a late delivery


def _is_answer(mail: FromClause) -> ColumnElement[bool]:
    return mail.c.run_id.is_(None)


def _is_delivery(mail: FromClause) -> ColumnElement[bool]:
    return mail.c.run_id.is_not(None)


def _is_timely(mail: FromClause) -> ColumnElement[bool]:
    return _is_delivery(mail) & (mail.c.due_at >= bindparam("late_before"))


def _next_in_chat(lane: Lane, pick: FromClause) -> ColumnElement[int]:
    mail = table.alias("in_chat")
    may_go = [waits_beside(mail, pick), mail.c.not_before <= bindparam("now")]
    may_go.append(_is_delivery(mail) | ~among(mail.c.chat_id, "deliveries_only"))
    if lane != Lane.CROWD:
        may_go.append(_is_answer(mail) | _is_timely(mail) | ~among(mail.c.chat_id, "crowded"))
    # This is the index's own order, so the search ends at the first row that fits.
    oldest = select(mail.c.id).where(*may_go).order_by(mail.c.finished_at, mail.c.id).limit(1)
    return func.coalesce(oldest.where(mail.c.priority != EDIT).scalar_subquery(), oldest.scalar_subquery())


def _first_chats(
    lane: Lane, belongs: ColumnElement[bool], rank: ColumnElement[Any], *, newest_first: bool = False
) -> Select[*tuple[Any, ...]]:
    """A query for the chats at the front of a lane: each one's number of rows there, and the next mail it may send."""
    skipped, depth = among(c.chat_id, f"skipped_{lane:d}"), bindparam(f"depth_{lane:d}", type_=BigInteger)
    rows = (
        select(c.id, c.chat_id, c.channel, type_coerce(rank, BigInteger).label("rank"))
        .where(c.channel == bindparam("channel"), READY, belongs, ~skipped)
        .order_by(*((rank.desc(), c.id.desc()) if newest_first else (rank, c.id)))
        .limit(depth)
        .subquery()
    )
    first = [
        (-func.max(each) if newest_first else func.min(each)).label(each.name) for each in (rows.c.rank, rows.c.id)
    ]
    chat = (
        select(rows.c.chat_id, rows.c.channel, func.count().label("rows"), *first)
        .group_by(rows.c.chat_id, rows.c.channel)
        .subquery()
    )
    mail = case((is_not_held_back(chat), _next_in_chat(lane, chat)))
    return select(literal_column(f"{lane:d}").label("lane"), chat, mail.label("mail"))


_any = table.alias("any_mail")
_OLDEST, _LATE = func.min(_any.c.due_at), bindparam("late_before", type_=Instant)
# A timely delivery is not late, and is newer than the oldest mail. The two bounds are merged into one, since an index
# search would use only one of them.
_TIMELY_AFTER = select(case((_OLDEST > _LATE, _OLDEST), else_=_LATE)).where(
    _any.c.channel == bindparam("channel"), _any.c.finished_at.is_(None)
)
_CHATS = union_all(
    _first_chats(Lane.ANSWERS, _is_answer(table) & ~among(c.chat_id, "deliveries_only"), c.id),
    _first_chats(
        Lane.TIMELY, _is_delivery(table) & (c.due_at > _TIMELY_AFTER.scalar_subquery()), c.due_at, newest_first=True
    ),
    _first_chats(Lane.CROWD, _is_delivery(table), c.priority),
).subquery("chats")
_chosen = table.alias("chosen")
_NEXT = (
    select(_CHATS.c.lane, _CHATS.c.chat_id, _CHATS.c.rows, *(_chosen.c[name] for name in Mail.__dataclass_fields__))
    .outerjoin_from(_CHATS, _chosen, _chosen.c.id == _CHATS.c.mail)
    .order_by(_CHATS.c.lane, _CHATS.c.rank, _CHATS.c.id)
)


async def next_in_lanes(
    tx: Tx, channel: str, limited: Limited, most: int, now: datetime, late_before: datetime
) -> dict[Lane, list[Mail]]:
    """For each lane, the next mail of the chats at its front. A chat can be in several lanes.

    Only the front of a lane is read. If a few chats fill that, the lane is read again without them.
    """
    values = {"channel": channel, "now": now, "late_before": late_before}
    limits = {"deliveries_only": limited.deliveries_only, "crowded": limited.crowded}
    found: dict[Lane, list[Mail]] = {lane: [] for lane in Lane}
    skipped = {lane: set(limited.resting) for lane in Lane}
    depths = dict.fromkeys(Lane, most)
    while any(depths.values()):
        fronts = {
            f"{name}_{lane:d}": of[lane] for name, of in (("skipped", skipped), ("depth", depths)) for lane in Lane
        }
        read = Counter[Lane]()
        for lane, chat_id, rows, *mail in await tx.execute(_NEXT, values | limits | fronts):
            read[lane] += rows
            skipped[lane].add(chat_id)
            if mail[0] is not None:
                found[lane].append(Mail(*mail))
        depths = {
            lane: 2 * depth if read[lane] == depth and len(found[lane]) < most else 0 for lane, depth in depths.items()
        }
    return {lane: mails[:most] for lane, mails in found.items()}
