"""One statement that shows what work there is, whichever process stored it."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Exists, Select, exists, literal_column, select

from models import claims, inbox, outbox
from models.database import Tx


class Sighting(NamedTuple):
    earliest: Sequence[datetime | None]  # by source
    has_updates: bool
    has_mail: Sequence[bool]  # by channel


def _has_mail(channel: str) -> Exists:
    ready = select(outbox.c.chat_id, outbox.c.channel).where(outbox.READY, outbox.c.channel == channel)
    # OFFSET 0 keeps the planner from merging this subquery into the outer one
    line = ready.offset(literal_column("0")).subquery()
    return select(line).where(outbox.is_not_held_back(line)).exists()


@cache
def _query(sources: tuple[str, ...], platform: str, channels: tuple[str, ...]) -> Select[*tuple[Any, ...]]:
    updates = exists().where(inbox.CLAIMABLE, inbox.c.platform == platform)
    return claims.earliest_query(sources).add_columns(updates, *map(_has_mail, channels))


async def look(tx: Tx, sources: tuple[str, ...], platform: str, channels: tuple[str, ...], now: datetime) -> Sighting:
    row = (await tx.execute(_query(sources, platform, channels), {"now": now})).one()
    return Sighting(row[: len(sources)], row[len(sources)], row[len(sources) + 1 :])
