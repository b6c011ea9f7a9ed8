"""Empties one channel's outbox, in order within each chat and at the channel's pace."""

import asyncio
import itertools
import logging
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from locales import say
from models import lanes, moves, outbox
from models.database import Database, Tx
from models.lanes import Lane
from models.outbox import Mail
from services.base.clock import Clock
from services.base.ids import is_group, is_person
from services.base.messages import Message, Span
from services.config.settings import Settings
from services.pipeline import blocking, outgoing
from services.pipeline.access import owners
from services.pipeline.channel import (
    Blocked,
    Channel,
    Declined,
    Moved,
    Rejected,
    SendFailure,
    Sent,
    Throttled,
    Unanswered,
    Unreachable,
)
from services.pipeline.chat_language import language_of
from services.pipeline.outage import Outage
from services.pipeline.pacing import ChatPacer, OverallPacer
from services.pipeline.retries import is_declined_for_good, retry_send_at
from services.pipeline.throttling import Throttling

log = logging.getLogger(__name__)

MAX_UNRECORDED = 20  # sends begun and not yet committed: the most that a crash can repeat
_KEPT_FROM_CROWD = 4  # how many of those sends a backlog may not use, so that a reply always finds room
LATE_AFTER = timedelta(minutes=1)
_SHARES = (Lane.ANSWERS, Lane.TIMELY, Lane.ANSWERS, Lane.CROWD)  # a lane that is empty gives up its turn
_READ_AHEAD_SECONDS = 0.1  # mail is picked this long before its slot opens, so that the query doesn't slow the rate
_MOST_READ = 100  # mails from each lane in one query


class Sender:
    """Empties the outbox into one channel, within its rate limits, and records each answer."""

    def __init__(
        self, db: Database, clock: Clock, settings: Settings, channel: Channel, may_send: Callable[[], bool]
    ) -> None:
        self.wake = db.watch(outbox.table, channel.name)
        self._db, self._clock, self._settings, self._channel, self._may_send = db, clock, settings, channel, may_send
        self._overall, self._chats = OverallPacer(channel.pace.per_second), ChatPacer(channel.pace)
        self._throttling = Throttling()
        self.outage = Outage(clock)
        self._turns = itertools.cycle(_SHARES)
        self._flying: dict[int, asyncio.Task[None]] = {}  # by chat
        self._answers: list[tuple[Mail, Sent | SendFailure]] = []
        self._waiting: dict[Lane, list[Mail]] = {lane: [] for lane in Lane}  # read from the outbox, and not yet begun
        self._stale_at = 0.0  # when that must be read again, since newer mail may go first and some may be withdrawn

    async def tick(self) -> datetime | None:
        await self._record_answers()
        if not self._may_send():
            return None
        if paused_until := self._throttling.paused_until(self._clock.now()):
            return paused_until
        unrecorded = self._flying.keys() | {mail.chat_id for mail, _ in self._answers}
        began, room = _monotonic(), MAX_UNRECORDED - len(unrecorded)
        limited = self._chats.limited(began, unrecorded | self._throttling.resting(self._clock.now()))
        starts = self._overall.starts(began, _MOST_READ if room else 0)
        soon = [start for start in starts if start <= began + _READ_AHEAD_SECONDS]
        has_enough = began < self._stale_at and len(self._waiting[Lane.CROWD]) >= room
        if soon and not has_enough:
            async with self._db.read(reserved=True) as tx:
                now, name = self._clock.now(), self._channel.name
                self._waiting = await lanes.next_in_lanes(tx, name, limited, len(soon), now, now - LATE_AFTER)
            self._stale_at = began + _READ_AHEAD_SECONDS
        self._begin(soon[:room], room)
        next_slot = starts[len(soon)] - _READ_AHEAD_SECONDS / 2 if len(starts[:room]) > len(soon) else None
        next_read = self._stale_at if has_enough else None
        opening = min(filter(None, (next_slot, next_read, self._chats.next_opening())), default=None)
        return None if opening is None else self._clock.now() + timedelta(seconds=opening - _monotonic())

    def _begin(self, starts: list[float], room: int) -> None:
        """Begin a send at each of these times. The rest of the mail that was read waits for the next tick."""
        read, self._waiting = self._waiting, {lane: [] for lane in Lane}
        for start, mail in zip(starts, self._share_out(read, room), strict=False):
            message = Message.from_json(mail.body)
            self._overall.take()
            self._flying[mail.chat_id] = asyncio.create_task(self._send(mail, message, start))
        self._waiting = {lane: [mail for mail in read[lane] if mail.chat_id not in self._flying] for lane in Lane}

    def _share_out(self, read: dict[Lane, list[Mail]], room: int) -> Iterator[Mail]:
        """Pick mail from the lanes in turn. A chat has only one send under way at a time."""
        waiting = {lane: deque(mails) for lane, mails in read.items()}
        while any(waiting.values()):
            lane = next(self._turns)
            if lane == Lane.CROWD and room <= _KEPT_FROM_CROWD:
                waiting[lane].clear()
            if waiting[lane] and (mail := waiting[lane].popleft()).chat_id not in self._flying:
                room -= 1
                yield mail

    async def stop(self, patience: float) -> None:
        """Wait for the sends under way and record them, so that the next process repeats only those that hang."""
        give_up_at = _monotonic() + patience
        while self._answers or (self._flying and _monotonic() < give_up_at):
            if not self._answers:
                left = give_up_at - _monotonic()
                await asyncio.wait(self._flying.values(), timeout=left, return_when=asyncio.FIRST_COMPLETED)
            await self._record_answers()
        for task in self._flying.values():
            task.cancel()

    async def _send(self, mail: Mail, message: Message, start: float) -> None:
        if (early := start - _monotonic()) > 0:
            await asyncio.sleep(early)
        began = _monotonic()
        answer = await self._attempt(mail, message)
        self._overall.note(began, _monotonic(), was_taken=isinstance(answer, Sent))
        self._chats.note(mail.chat_id, _monotonic())
        self.outage.note(failed=isinstance(answer, Unreachable))
        if isinstance(answer, Throttled):
            now = self._clock.now()
            until = now + timedelta(seconds=answer.seconds)
            self._throttling.note_refusal(mail.chat_id, now, until, of_edit=mail.priority == outbox.EDIT)
        elif isinstance(answer, Sent):
            self._throttling.note_success()
        del self._flying[mail.chat_id]
        self._answers.append((mail, answer))
        self.wake.set()

    async def _attempt(self, mail: Mail, message: Message) -> Sent | SendFailure:
        try:
            # The note is added at send time, since a message can also become late while it waits in the outbox.
            if message.late_note and self._clock.now() - mail.due_at > LATE_AFTER:
                message = replace(message, spans=(*message.spans, Span(f"\n{message.late_note}", "italic")))
            return await self._channel.send(mail, message)
        except SendFailure as failure:
            log.warning("send failed: mail=%d chat=%d cause=%s", mail.id, mail.chat_id, failure)
            return failure
        except Exception as error:
            log.exception("send failed: mail=%d chat=%d", mail.id, mail.chat_id)
            return Rejected(type(error).__name__)

    async def _record_answers(self) -> None:
        """Store how the sends ended.

        While the database is down the answers stay in memory, and hold back further sends.
        """
        taken = [(mail, answer) for mail, answer in self._answers if isinstance(answer, Sent)]
        failed = [(mail, answer) for mail, answer in self._answers if isinstance(answer, SendFailure)]
        if taken:
            async with self._db.write(reserved=True, atomic=False) as tx:
                for mail in (mail for mail, answer in taken if answer.more_parts):
                    await outbox.mark_part_sent(tx, mail)
                whole = [(mail, answer.message_id) for mail, answer in taken if not answer.more_parts]
                await outbox.mark_sent(tx, whole, self._clock.now())
            self._forget({mail.id for mail, _ in taken})
        # a transaction each, since some failures lock jobs, and jobs must be locked before the outbox
        for mail, failure in failed:
            async with self._db.write(reserved=True, atomic=not isinstance(failure, Throttled)) as tx:
                await self._record_failure(tx, mail, failure, self._clock.now())
            self._forget({mail.id})

    def _forget(self, recorded: set[int]) -> None:
        self._answers = [(mail, answer) for mail, answer in self._answers if mail.id not in recorded]

    async def _record_failure(self, tx: Tx, mail: Mail, failure: SendFailure, now: datetime) -> None:
        reason = str(failure)
        unanswered = mail.unanswered + 1 if isinstance(failure, Unanswered) else 0
        match failure:
            case Throttled(seconds=seconds):
                await outbox.postpone(tx, mail, now + timedelta(seconds=seconds), reason)
            case Unreachable():
                retry_at = retry_send_at(mail.attempts + 1, now, unanswered)
                await outbox.postpone(tx, mail, retry_at, reason, unanswered=bool(unanswered))
            case Declined() if not is_declined_for_good(mail.attempts + 1, mail.queued_at, now):
                await outbox.postpone(tx, mail, retry_send_at(mail.attempts + 1, now), reason)
            case Moved(chat_id=new_id):
                await moves.move(tx, mail.chat_id, new_id, now)
            case Blocked():
                await blocking.park(tx, mail.chat_id, reason, now)
                if is_group(mail.chat_id) and mail.error != reason:
                    await self._tell_someone(tx, mail, reason, now)
            case _:
                if await outbox.mark_failed(tx, mail, reason, now):
                    await self._tell_someone(tx, mail, reason, now)

    async def _tell_someone(self, tx: Tx, mail: Mail, reason: str, now: datetime) -> None:
        """Tell a lost delivery's creator, or else the first owner.

        A notice that is lost in turn causes no further notice.
        """
        listener = mail.user_id if is_person(mail.user_id) else next(iter(await owners(tx, self._settings)), None)
        if mail.run_id and listener:
            language = await language_of(tx, listener)
            # a message for someone else's private chat is not quoted
            is_anothers = is_person(mail.chat_id) and mail.chat_id != listener
            lost = f"→ {mail.chat_id}" if is_anothers else Message.from_json(mail.body).text[:1200]
            text = say(language, "delivery-failed", reason=reason, text=lost)
            await outgoing.post(tx, listener, [Message.plain(text)], now, user_id=listener)


def _monotonic() -> float:
    return asyncio.get_running_loop().time()
