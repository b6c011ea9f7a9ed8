"""Holding a model's reply against the facts: the operations that the resolver reads, and those that were applied."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import islice
from zoneinfo import ZoneInfo

from models import tasks
from services.app import Context, Tool
from services.assistant.loop import Transcript
from services.base.errors import Refusal
from services.base.language import is_foreign
from services.chat import reply_patterns
from services.chat.reply_patterns import Claim
from services.controls.acting import actor_of
from services.controls.second_opinion import is_due_as_read
from services.reminders.model.reminder import Reminder, pending_here
from services.reminders.verbs.apply import rehearse
from services.reminders.verbs.outcome import Effect, from_json
from services.resolver.dialogue.parts import Part

_SEARCHED = 200
_TERM = r"(?=([\u3040-\u9fff]{2}|\b[^\W\d]{3,5}))"  # two characters, or the start of a word
_TERMS_OF_A_REASON = 3  # a reply that shares so many with a refusal passes that refusal on
_NOTICES = {"set": "none-set", "change": "none-changed", "work": "no-follow-up"}


@dataclass(frozen=True)
class Finding:
    """A request is unmet, or the reply says that something was done which wasn't."""

    unmet: Sequence[Part] = ()
    notice: str | None = None  # the locale key of what is true in any case, for what `unmet` doesn't cover
    deserves_second_try: bool = True


@dataclass(frozen=True)
class Exchange:
    """A message or a job's prompt and the model's reply, both as `reply_patterns.plain` gives them, and the facts."""

    heard: str
    said: str
    asked: Sequence[Part]
    effects: Sequence[Effect]
    writes: Sequence[Tool]  # the other tools that changed something
    zone: ZoneInfo
    has_called: bool  # some tool call succeeded, even if only a look-up
    pending: Sequence[Reminder] = ()
    has_task: bool = False
    refusal: str = ""  # why one of the model's last calls was refused, in the person's language

    @cached_property
    def claims(self) -> list[tuple[Claim, str]]:
        return list(reply_patterns.claims_in(self.said, foreign=is_foreign(self.heard)))

    @cached_property
    def admits_refusal(self) -> bool:
        """Whether a call was refused, and the reply says so: it declines, or gives the refusal's reason."""
        if not self.refusal or reply_patterns.says_it_is_done(self.said):
            return False
        shared = (_terms(self.said) & _terms(self.refusal)) - _terms(self.heard)
        return reply_patterns.holds_back(self.said) or len(shared) >= _TERMS_OF_A_REASON

    @cached_property
    def is_inquiry(self) -> bool:
        """Whether the person wants to know something, as opposed to wanting something done."""
        is_idle = is_foreign(self.heard) and reply_patterns.is_idle(self.heard)
        return bool(is_idle or reply_patterns.INQUIRES.search(self.heard))


async def check_reply(
    context: Context, text: str, reply: str, asked: Sequence[Part], done: Transcript, tools: Sequence[Tool] = ()
) -> Finding | None:
    """What is wrong with a reply, if anything.

    Pending reminders can only excuse a reply, so they are read only once a first look has found a fault.
    """
    writes = [tool for tool in tools if tool.name in done.succeeded and not tool.read_only]
    deeds = [part for part in asked if part.verb not in ("list", "zone")]
    heard, said = reply_patterns.plain(text), reply_patterns.plain(reply)
    exchange = Exchange(heard, said, deeds, from_json(done.effects), writes, context.who.zone, bool(done.succeeded))
    exchange = replace(exchange, refusal=done.refusal or "")
    if judge(exchange) is None:
        return None
    async with context.app.db.read() as tx:
        pending = await pending_here(tx, context.who, _SEARCHED)
        running = await tasks.running(tx, context.who.chat_id)
    has_task = any(not context.job or each.id != context.job.id for each in running)
    finding = judge(replace(exchange, pending=pending, has_task=has_task))
    if finding and exchange.admits_refusal:
        # The model may have got its call wrong, so the resolver's reading is still offered if it would work.
        possible = [part for part in finding.unmet if await _would_work(context, part)]
        return Finding(possible, deserves_second_try=False) if possible else None
    return finding


async def _would_work(context: Context, part: Part) -> bool:
    if part.operation is None:
        return False
    try:
        async with context.app.db.write() as tx:
            await rehearse(tx, actor_of(context), [part.operation])
    except Refusal:
        return False
    return True


async def check_output(context: Context, prompt: str, output: str, transcript: Transcript) -> str | None:
    """For a job or a task, which can schedule nothing: the locale key of a notice to put under its output."""
    finding = await check_reply(context, prompt, output, (), transcript, await context.offered_tools())
    return "none-from-a-job" if finding else None


def judge(exchange: Exchange) -> Finding | None:
    claims = _false_claims(exchange)
    asks = bool(reply_patterns.questions_in(exchange.said))
    if asks and not (claims and all(part.operation for part in exchange.asked)):  # a question waits for its answer
        return None
    wanted = [part for part in exchange.asked if _is_wanted(part, exchange, is_claimed=bool(claims))]
    unmet = [part for part in wanted if not _is_met(part, exchange)]
    # A model may meet a request with another time or verb than the resolver would, or with a job.
    acts = sum(len(each.reminders) or 1 for each in exchange.effects) or sum(each.schedules for each in exchange.writes)
    if acts > _size(wanted) - _size(unmet):
        is_short = acts < _size(wanted)
        return Finding(notice="only-this-done", deserves_second_try=False) if is_short else None
    if sure := [part for part in unmet if _is_outright(part)]:
        return Finding(sure, "only-this-done" if len(sure) < len(unmet) else None)
    if claims or unmet:
        notice = "only-this-done" if acts else _NOTICES[claims[0] if claims else "set"]
        # Asked again after a mere "OK", an obedient model might set what nobody wanted.
        is_outright = unmet or any(claim != "work" for claim, _ in exchange.claims)
        return Finding(notice=notice, deserves_second_try=bool(claims and is_outright) and not (asks or acts))
    return None


def _size(parts: Sequence[Part]) -> int:
    return sum(len(part.targets) or 1 for part in parts)


def _is_outright(part: Part) -> bool:
    return part.is_clear or bool(part.reading and part.reading.is_request and part.reply)


def _is_wanted(part: Part, exchange: Exchange, *, is_claimed: bool) -> bool:
    """Whether the model should have acted on this part.

    A model may take "it rains tomorrow" for small talk, and knows better than the resolver what "drop it" means.
    """
    reading = part.reading if part.verb == "set" else None
    if reading and reply_patterns.NO_TASK.search(reply_patterns.plain(reading.content)) and not reading.sure:
        return False  # "remind me what I have tomorrow" wants words
    if is_claimed or (exchange.effects and part.operation):
        return True
    if part.operation is None:  # the request lacks a time, which the reply may ask for in any words
        return _is_outright(part) and bool(reply_patterns.REFUSES_REMINDERS.search(exchange.said))
    return part.is_clear and (bool(reading) or not exchange.is_inquiry)


def _is_met(part: Part, exchange: Exchange) -> bool:
    touched = [each for effect in exchange.effects for each in effect.reminders]
    if part.verb != "set" or part.reading is None:
        ids = {number for each in touched for number in (each.id, each.root_id)}
        return bool(exchange.effects) and ids >= set(part.targets)
    # The model knows better than shared words do whether two titles are one thing.
    is_known = reply_patterns.ALREADY.search(exchange.said)
    same = exchange.pending if is_known else _named(exchange.pending, part.reading.content)
    same = [each for each in same if each.recurrence or not part.reading.rrule]
    return any(is_due_as_read(each, part.reading) for each in (*touched, *same))


def _false_claims(exchange: Exchange) -> list[Claim]:
    heard, said = exchange.heard, exchange.said
    is_drafted = reply_patterns.WANTS_WORDS.search(heard) and not any(part.is_clear for part in exchange.asked)
    if is_drafted or any(map(reply_patterns.ASKS_WHEN.search, reply_patterns.questions_in(said))):
        return []
    found = exchange.claims
    is_about_call = exchange.effects or exchange.writes or (exchange.has_called and not exchange.asked)
    if not (found or is_about_call or exchange.is_inquiry):
        verbs = {part.verb for part in exchange.asked}
        found = [(claim, said) for claim in reply_patterns.acknowledged(heard, said, verbs)]
    return [claim for claim, sentence in found if not _is_backed(claim, sentence, exchange)]


def _is_backed(claim: Claim, sentence: str, exchange: Exchange) -> bool:
    heard, said = exchange.heard, exchange.said
    if claim == "change":  # the claim may be about another tool: "updated" a fact, or "turned off" a lamp
        has_changed = any(each.verb != "set" for each in exchange.effects)
        return bool(has_changed or (exchange.writes and not exchange.effects) or exchange.is_inquiry)
    if any(tool.schedules for tool in exchange.writes) or (claim == "work" and exchange.has_task):
        return True
    # Any other claim is true only if it describes a reminder that is pending.
    is_told = exchange.is_inquiry or exchange.effects or reply_patterns.THANKS.search(heard)
    is_told = is_told or reply_patterns.ALREADY.search(said)
    if reply_patterns.ASSENT.search(said) and exchange.asked and not is_told:
        return False  # a yes to something new, whatever else is pending
    clocks, named = set(reply_patterns.clocks_in(sentence)), _named(exchange.pending, f"{heard} {sentence}")
    if not clocks:
        is_general = exchange.is_inquiry or exchange.effects or (exchange.pending and not exchange.asked)
        return bool(named or (claim == "set" and is_general))
    # A time that the person brought up belongs to a pending reminder only if they or the reply name that one.
    is_theirs = not (is_told or clocks.isdisjoint(reply_patterns.clocks_in(heard)))
    coming = _coming(named if is_theirs else exchange.pending, exchange.zone)
    return any((due.hour % 12, due.minute) in clocks for due in coming)


def _coming(reminders: Sequence[Reminder], zone: ZoneInfo) -> list[datetime]:
    alerts = [alert for each in reminders for alert in islice(each.alerts(), 8)]
    return [instant.astimezone(zone) for alert in alerts for instant in (alert.at, alert.event)]


def _named(reminders: Sequence[Reminder], text: str) -> list[Reminder]:
    """The reminders whose title shares a word with the text."""
    theirs = _terms(text) - {"the", "for", "call", "take"}
    return [each for each in reminders if not theirs or theirs & _terms(each.content)]


def _terms(text: str) -> set[str]:
    return set(re.findall(_TERM, text.lower()))
