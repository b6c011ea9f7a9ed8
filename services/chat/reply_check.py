"""Holding a model's reply against the facts: what was asked for, what its tools did, and what is pending."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import islice
from zoneinfo import ZoneInfo

from models import tasks
from services.app import Context
from services.assistant.loop import Transcript
from services.base.language import is_foreign
from services.base.messages import Message, Span
from services.chat import reply_patterns
from services.chat.reply_patterns import Claim, Phrases, TimeOfDay
from services.controls.second_opinion import SAME_TIME
from services.reminders.model.reminder import Reminder, pending_here
from services.reminders.verbs.outcome import from_json
from services.reminders.views.cards import imitates_card
from services.resolver.dialogue.parts import Part
from services.resolver.reading import Reading

_SEARCHED = 200
_BRIEF, _CURT = 120, 30  # characters: the longest acknowledgement, and the longest that is a bare yes
# By the verbs in their names, so that the tools of a plug-in or an MCP server count too.
_SETS = Phrases("register|schedule|^delegate|cron_add|resume|undo|agenda|create")
_CHANGES = Phrases("cancel|resched|complete|pause|resume|undo|agenda|remove|delete|forget|resolve|update_(?!prof)")
_TERM = r"(?=([\u3040-\u9fff]{2}|\b[^\W\d]{3,5}))"  # two characters, or the start of a word
_NOTICES = {"set": "none-set", "change": "none-changed", "work": "no-follow-up"}


@dataclass(frozen=True)
class Finding:
    """A reply may leave a false impression. `notice` is the locale key of what is true in any case."""

    notice: str
    deserves_second_try: bool = False  # only where asking again is unlikely to make it set something unwanted
    unmet: int = 0  # how many parts of the request were not done
    owed: Sequence[Part] = ()  # those of them that the resolver can carry out


@dataclass(frozen=True)
class Exchange:
    """A message or a job's prompt, the model's reply, and the facts about them."""

    heard: str  # as `reply_patterns.plain` gives it
    reply: str
    asked: Sequence[Part]
    transcript: Transcript
    zone: ZoneInfo
    pending: Sequence[Reminder] = ()
    has_task: bool = False

    @cached_property
    def said(self) -> str:
        return reply_patterns.plain(self.reply)

    @cached_property
    def questions(self) -> list[str]:
        return reply_patterns.questions_in(self.said)

    @cached_property
    def is_open(self) -> bool:
        """The reply asks or declines, so the person can tell that it isn't done."""
        return bool(self.questions or reply_patterns.DECLINES.search(self.said))

    @cached_property
    def is_inquiry(self) -> bool:
        """The person wants to know something, as opposed to wanting something done."""
        return bool(reply_patterns.INQUIRES.search(self.heard)) or (
            is_foreign(self.heard) and reply_patterns.is_idle(self.heard)
        )

    @cached_property
    def claims(self) -> list[tuple[Claim, str]]:
        if imitates_card(self.reply):
            return [("set", self.said)]
        return list(reply_patterns.claims_in(self.said, foreign=is_foreign(self.heard)))

    @cached_property
    def cards(self) -> list[Message]:
        """What the person will be shown of each call, as far as this check needs it."""
        last = {
            each.reminder.id if len(each.reminders) == 1 else -n: each
            for n, each in enumerate(from_json(self.transcript.effects))
        }
        told = [
            Message((Span(each.reminder.content),), job_id=key) if key > 0 else Message(())
            for key, each in last.items()
        ]
        return [*told, *self.transcript.cards]

    def called(self, verbs: Phrases) -> bool:
        return any(map(verbs.search, self.transcript.succeeded))


async def check_reply(
    context: Context, text: str, reply: str, asked: Sequence[Part], done: Transcript
) -> Finding | None:
    """What is pending can only excuse a reply, so most turns never read it."""
    deeds = [part for part in asked if part.verb not in ("list", "zone")]
    exchange = Exchange(reply_patterns.plain(text), reply, deeds, done, context.who.zone)
    if judge(exchange) is None:
        return None
    async with context.app.db.read() as tx:
        pending = await pending_here(tx, context.who, _SEARCHED)
        running = await tasks.running(tx, context.who.chat_id)
    has_task = any(not context.job or each.id != context.job.id for each in running)
    return judge(replace(exchange, pending=pending, has_task=has_task))


async def check_output(context: Context, prompt: str, output: str, transcript: Transcript) -> str | None:
    """For a job or a task, which can schedule nothing: the locale key of a notice to put under its output."""
    return "none-from-a-job" if await check_reply(context, prompt, output, (), transcript) else None


def judge(exchange: Exchange) -> Finding | None:
    claims, done = _unbacked_claims(exchange), exchange.transcript
    if (
        exchange.cards and exchange.cards[0].asks
    ):  # the request waits for the answer, and no claim is shown above a question
        return None
    asked = [part for part in exchange.asked if _is_expected(part, exchange, bool(claims))]
    # A model may meet a request with another tool or time than the resolver would, so calls are counted first.
    acts = sum(bool(_SETS.search(name) or _CHANGES.search(name)) for name in done.succeeded)
    is_covered = max(acts, len(exchange.cards) if done.failed else 0) >= len(asked)
    unmet = [part for part in asked if (len(part.targets) > 1 or not is_covered) and not _is_met(part, exchange)]
    # Unless each call is known to be another part's, stepping in might do one thing twice.
    owed = [part for part in unmet if _is_owed(part, exchange, bool(claims))] if len(asked) - len(unmet) >= acts else []
    if not (claims or owed or (unmet and not exchange.is_open)):
        return Finding("only-this-done") if _is_half_done(exchange) else None
    about = ("set" if unmet[0].verb == "set" else "change") if unmet else claims[0]
    is_wanted = any(claims or not part.reading or part.reading.is_request for part in unmet)
    is_outright = bool(is_wanted or (about != "work" and exchange.claims)) and not exchange.questions
    return Finding("only-this-done" if acts else _NOTICES[about], is_outright, len(unmet), owed)


def _is_expected(part: Part, exchange: Exchange, is_claimed: bool) -> bool:
    """A model may take "it rains tomorrow" for small talk, and knows better than the resolver what "drop it" means."""
    if part.verb == "set":
        return is_claimed or bool(part.reading and _wants_reminder(part.reading, exchange))
    said = exchange.said
    is_yes_or_no = (
        is_claimed or not said or reply_patterns.ASSENT.search(said) or reply_patterns.REFUSES_REMINDERS.search(said)
    )
    return bool(exchange.cards or (part.is_clear and is_yes_or_no))


def _wants_reminder(reading: Reading, exchange: Exchange) -> bool:
    """Asked for outright, noted with a time of day ("vet at 4"), or listed beside something that the model did set."""
    heard = exchange.heard
    if reading.is_request:
        return not reply_patterns.is_idle(heard)
    if not reading.fire_at or exchange.is_inquiry or reply_patterns.WANTS_WORDS.search(heard):
        return False
    return bool(exchange.cards or (reading.is_terse and reply_patterns.clocks_in(heard)))


def _is_met(part: Part, exchange: Exchange) -> bool:
    shown, reading = {card.job_id for card in exchange.cards}, part.reading
    if part.verb != "set" or reading is None:
        return exchange.called(_CHANGES) and (None in shown or set(part.targets) <= shown)
    if reply_patterns.NO_TASK.search(reply_patterns.plain(reading.content)) and (
        not reading.sure or exchange.heard.endswith("?")
    ):
        return True  # "remind me what I have tomorrow" wants words
    # The model knows better than shared words do whether two titles are one thing.
    same = (
        exchange.pending if reply_patterns.ALREADY.search(exchange.said) else _named(exchange.pending, reading.content)
    )
    same = [each for each in same if each.recurrence or not reading.rrule]
    if not reply_patterns.clocks_in(exchange.heard):  # the hour is the resolver's guess, so any on that day will do
        named, day = reply_patterns.clocks_in(exchange.said), reading.fire_at and reading.fire_at.date()
        if any(_on_dial(due) in named and day in (None, due.date()) for due in _coming(same, exchange.zone)):
            return True
    coming = _coming([*same, *(each for each in exchange.pending if each.id in shown)], exchange.zone)
    return any(abs(due - at) < SAME_TIME for due in coming for at in (reading.fire_at, reading.alternative) if at)


def _is_owed(part: Part, exchange: Exchange, is_claimed: bool) -> bool:
    """The resolver steps in only for what was asked outright. Where the hour was left open, a question is fair."""
    if part.verb == "set" and part.reading and part.reading.sure:
        return part.is_clear
    return part.is_clear and not exchange.questions and (is_claimed or not exchange.is_inquiry)


def _unbacked_claims(exchange: Exchange) -> list[Claim]:
    is_drafted = reply_patterns.WANTS_WORDS.search(exchange.heard) and not any(part.is_clear for part in exchange.asked)
    if is_drafted or any(map(reply_patterns.ASKS_WHEN.search, exchange.questions)):
        return []
    found = exchange.claims or _acknowledgement(exchange)
    return [claim for claim, sentence in found if not _is_backed(claim, sentence, exchange)]


def _acknowledgement(exchange: Exchange) -> list[tuple[Claim, str]]:
    """A claim in any words: they wanted something, no tool ran, and a short reply neither asks nor declines."""
    heard, said = exchange.heard, exchange.said
    is_echo = not set(reply_patterns.clocks_in(said)).isdisjoint(reply_patterns.clocks_in(heard))
    is_yes = reply_patterns.ASSENT.search(said) and not reply_patterns.THANKS.search(heard)
    # A closing "anything else?" is known in few languages, so their own time said back outweighs a question.
    is_closing = is_echo and is_foreign(heard) and not reply_patterns.clocks_in(" ".join(exchange.questions))
    is_open = (exchange.is_open and not is_closing) or (reply_patterns.EXPLAINS.search(said) and not is_yes)
    if exchange.transcript.succeeded or len(said) > _BRIEF or is_open or exchange.is_inquiry:
        return []
    if any(part.verb != "set" for part in exchange.asked) or reply_patterns.FOREIGN["change"].search(heard):
        return [("change", said)]
    is_timed = is_echo or ((exchange.asked or reply_patterns.AGREES.search(heard)) and reply_patterns.WHEN.search(said))
    # No list has every language's "will do". What marks one is that it is curt, and answers a message with a time.
    is_curt = (
        len(said) <= _CURT and is_foreign(heard) and reply_patterns.clocks_in(heard) and not re.search(r"\d", said)
    )
    return [("set", said)] if is_yes or is_timed or is_curt or reply_patterns.FOREIGN["set"].search(heard) else []


def _is_backed(claim: Claim, sentence: str, exchange: Exchange) -> bool:
    done, heard, said = exchange.transcript, exchange.heard, exchange.said
    if claim == "change":
        # With no card, a change is some other tool's work: "updated" a fact, or "turned off" a lamp.
        return bool(exchange.called(_CHANGES) or (done.succeeded and not exchange.cards) or exchange.is_inquiry)
    if exchange.called(_SETS) or (claim == "work" and exchange.has_task):
        return True
    is_told = (
        exchange.is_inquiry
        or exchange.cards
        or reply_patterns.THANKS.search(heard)
        or reply_patterns.ALREADY.search(said)
    )
    if reply_patterns.ASSENT.search(said) and exchange.asked and not is_told:
        return False  # a yes to something new, whatever else is pending
    clocks = set(reply_patterns.clocks_in(sentence))
    named = _named(exchange.pending, f"{heard} {sentence}")
    if not clocks:
        is_general = exchange.is_inquiry or (exchange.pending and not exchange.asked) or exchange.cards
        return bool(named or (claim == "set" and is_general))
    # A time that the person brought up belongs to a pending reminder only if they or the reply name that one.
    is_theirs = not (is_told or clocks.isdisjoint(reply_patterns.clocks_in(heard)))
    return any(_on_dial(due) in clocks for due in _coming(named if is_theirs else exchange.pending, exchange.zone))


def _is_half_done(exchange: Exchange) -> bool:
    """The person listed times, as in "8am and 8pm", and the only card's reminder lacks one of them."""
    cards = exchange.cards
    if len(cards) != 1 or not cards[0].job_id or reply_patterns.AND.search(cards[0].text.lower()):
        return False
    # In the languages that it reads, the resolver tells a list without an "and" from an event and its warning.
    is_list = reply_patterns.AND.search(exchange.heard) or is_foreign(exchange.heard)
    listed = Counter(reply_patterns.clocks_in(exchange.heard) if is_list else ())
    stored = _coming([each for each in exchange.pending if each.id == cards[0].job_id], exchange.zone)
    # Counted, since 8am and 8pm are one time on the dial.
    missing = listed - Counter(map(_on_dial, {due.time(): due for due in stored}.values()))
    return listed.total() > 1 and bool(missing) and not exchange.is_open


def _coming(reminders: Sequence[Reminder], zone: ZoneInfo) -> list[datetime]:
    alerts = [alert for each in reminders for alert in islice(each.alerts(), 8)]
    return [instant.astimezone(zone) for alert in alerts for instant in (alert.at, alert.event)]


def _on_dial(due: datetime) -> TimeOfDay:
    return due.hour % 12, due.minute


def _named(reminders: Sequence[Reminder], text: str) -> list[Reminder]:
    """Those whose title shares a word with the text."""
    theirs = set(re.findall(_TERM, text.lower())) - {"the", "for", "call", "take"}
    return [each for each in reminders if not theirs or theirs & set(re.findall(_TERM, each.content.lower()))]
