"""After a failure, finds the rows that can't be read, sets them aside and tells the people concerned.

Nothing is checked until something fails, so healthy work pays nothing for this.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from typing import Any, ParamSpec, TypeVar

from locales import Language, say
from models import inbox, jobs, outbox, set_aside
from models.database import Database, StorageError, Tx
from models.jobs import Job
from models.set_aside import RawRow
from services.base.clock import Clock
from services.base.errors import Refusal, SetupError
from services.base.incoming import Incoming
from services.base.messages import Message
from services.base.text import shorten
from services.config.settings import Settings
from services.pipeline import outgoing
from services.pipeline.access import owners
from services.pipeline.chat_language import language_of
from services.pipeline.producer import Producer

log = logging.getLogger(__name__)

_SOON = timedelta(minutes=1)  # more than any producer's lead
_MOST_NAMED = 20

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class BadRows:
    def __init__(self, db: Database, clock: Clock, settings: Settings, producers: Sequence[Producer[Any]]) -> None:
        self._db, self._clock, self._settings = db, clock, settings
        self._producers = {producer.source: producer for producer in producers}

    def guarding(self, work: Callable[Arguments, Awaitable[Result]]) -> Callable[Arguments, Awaitable[Result]]:
        """Wrap a tick or a turn so that its failure sets bad rows aside.

        It still fails, but its next try can succeed.
        """

        async def guarded(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
            try:
                return await work(*arguments, **named)
            except StorageError:
                raise
            except Exception:
                async with self._db.read() as tx:
                    rows = await set_aside.rows_in_motion(tx, self._clock.now() + _SOON)
                await self._set_aside_among(rows)
                raise

        return guarded

    async def clear_chat(self, chat_id: int) -> bool:
        """Set aside a chat's unreadable rows. Returns whether there were any."""
        async with self._db.read() as tx:
            rows = await set_aside.rows_of_chat(tx, chat_id)
        return await self._set_aside_among(rows)

    async def despite_bad_jobs(self, work: Callable[[], Awaitable[Result]]) -> Result:
        """Do work that reads jobs which aren't due. If unreadable ones fail it, set those aside and do it again."""
        try:
            return await work()
        except (StorageError, SetupError, Refusal):
            raise
        except Exception:
            async with self._db.read() as tx:
                rows = [row for source in self._producers for row in await set_aside.jobs_of_source(tx, source)]
            if not await self._set_aside_among(rows):
                raise
        return await work()

    async def _set_aside_among(self, rows: Sequence[RawRow]) -> bool:
        if bad := await asyncio.to_thread(lambda: [row for row in rows if not self._is_readable(row)]):
            async with self._db.write() as tx:
                now = self._clock.now()
                await self._tell(tx, await set_aside.move_here(tx, bad, now), now)
        return bool(bad)

    def _is_readable(self, row: RawRow) -> bool:
        try:
            values = row.decoded()
            if row.table is jobs.table and (producer := self._producers.get(values["source"])):
                producer.require_readable(Job(**values))
            elif row.table is outbox.table:
                Message.from_json(values["body"])
            elif row.table is inbox.table and not values["finished_at"]:
                Incoming.model_validate(values["payload"])
        except Exception:
            return False
        return True

    async def _tell(self, tx: Tx, moved: Sequence[RawRow], now: datetime) -> None:
        """Tell each chat what it lost. Owners are told only tables and ids, since the contents may be private."""
        by_chat = defaultdict[tuple[int, int], list[RawRow]](list)
        for row in moved:
            log.error("a row can't be read, and is set aside: table=%s id=%d", row.table.name, row.number("id"))
            by_chat[row.number("chat_id"), row.number("topic_id")].append(row)
        for (chat_id, topic_id), rows in by_chat.items():
            if chat_id:
                language = await language_of(tx, chat_id)
                lines = list(dict.fromkeys(_what_was_lost(row, language) for row in rows))
                await outgoing.post(tx, chat_id, [Message.plain(_listed(lines, language))], now, topic_id=topic_id)
        for owner in await owners(tx, self._settings) if moved else ():
            language = await language_of(tx, owner)
            names = [f"{row.table.name} {row.number('id') or ''}".strip() for row in moved]
            text = say(language, "set-aside-for-owners", rows=_listed(names, language))
            await outgoing.post(tx, owner, [Message.plain(text)], now, user_id=owner)


def _what_was_lost(row: RawRow, language: Language) -> str:
    if row.table is jobs.table and row.stored["finished_at"] is None:
        return say(language, "set-aside-job", content=shorten(str(row.stored["content"]), 100))
    if row.table is inbox.table and row.stored["finished_at"] is None:
        return say(language, "set-aside-update")
    is_unsent = row.table is outbox.table and row.stored["finished_at"] is None
    return say(language, "set-aside-mail" if is_unsent else "set-aside-record")


def _listed(lines: Sequence[str], language: Language) -> str:
    more = [say(language, "and-more", count=len(lines) - _MOST_NAMED)] if lines[_MOST_NAMED:] else []
    return "\n".join([*lines[:_MOST_NAMED], *more])
