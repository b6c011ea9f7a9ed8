"""Plays many conversations at once against one bot with no model, in private chats.

Each starts on Monday 12 April 2027 at 08:00. A step is a message; `> text`, a reply to the bot's last message;
`[Label]`, a tap; or `@04-12 10:00`, which moves the clock on.
"""

import asyncio
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count, islice, zip_longest
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import select

from bot import capabilities
from models import inbox, jobs, occurrences, outbox, people, reminders
from services.app import Context
from services.base.buttons import action_of
from services.base.errors import Refusal
from services.base.incoming import Incoming, Quoted
from services.chat.router import accept
from services.config.settings import Settings
from services.controls import proposals
from services.controls.sentences import carry_out
from services.pipeline.channel import Sent
from services.pipeline.pacing import Pace
from services.pipeline.speakers import identify_speaker
from services.reminders.model.reminder import Reminder
from services.reminders.views.button_data import ProposalButton
from services.resolver.dialogue.turn import read
from services.resolver.reading import written_in
from services.runtime import Runtime, open_app
from tests.harness import FakeClock

ZONE = ZoneInfo("Asia/Shanghai")
TALKS = Path(__file__).parent / "talks"
MONDAY = "04-12 08:00"
_chats = count(5000)


@dataclass
class State:
    alerts: dict = field(default_factory=dict)  # the coming ones, by title
    open: list = field(default_factory=list)  # the titles of what came and is neither done nor dismissed


@dataclass
class Talk:
    steps: list
    language: str = "en"
    is_zone_known: bool = True
    chat: int = field(default_factory=lambda: next(_chats))
    answer: str = ""  # to the last step
    buttons: list = field(default_factory=list)  # the labels under that answer
    before: State = field(default_factory=State)  # the last step
    after: State = field(default_factory=State)
    tapped: State | None = None  # after the first button of a proposal in that answer

    def moves(self, zone):
        now, moves = instant(MONDAY, zone), []
        for number, step in enumerate(self.steps, 1):
            if re.fullmatch(r"@\d\d-\d\d \d\d:\d\d", step):
                now = instant(step[1:], zone)
            else:
                moves.append(Move(now, step, self, number == len(self.steps)))
        return moves


class Move(NamedTuple):
    at: datetime
    step: str
    talk: Talk
    is_last: bool


def read_cases(language, sealed=False):
    paths = [path for path in sorted(TALKS.glob("*.jsonl")) if path.stem.endswith("sealed") == sealed]
    lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
    return [case for case in map(json.loads, lines) if case["lang"] == language]


def instant(written, zone):
    return datetime.fromisoformat(written if len(written) > 11 else f"2027-{written}").replace(tzinfo=zone)


class Chats:
    """A platform with no wire, since hundreds of conversations through the Telegram stand-in would take minutes."""

    name, username, hears_mentions, pace = "telegram", "duebot", True, Pace()

    def __init__(self):
        self.shown = defaultdict(dict)  # each chat's messages by id
        self.sent = []
        self._ids = count(1)

    async def send(self, mail, message):
        message_id = message.replaces or next(self._ids)
        self.shown[mail.chat_id][message_id] = message
        self.sent += [] if message.replaces else [(mail.chat_id, message.text)]
        return Sent(message_id)

    async def acknowledge(self, tap_id, text):
        pass

    def update(self, talk, step, now):
        shown, number = self.shown[talk.chat], next(self._ids)
        fields = {"kind": "text", "text": step, "message_id": number}
        if tap := re.fullmatch(r"\[(.+)]", step):
            offered = ((each, button) for each in reversed(shown) for row in shown[each].buttons for button in row)
            message_id, data = next(
                ((each, button.data) for each, button in offered if tap[1] in button.label), (0, "")
            )
            fields = {"kind": "tap", "tap_id": str(number), "text": data, "message_id": message_id}
        elif step.startswith("> "):
            last = max(shown)
            fields |= {"text": step[2:], "quoted": Quoted(message_id=last, text=shown[last].text, from_bot=True)}
        elif step.startswith("/"):
            command, _, text = step[1:].partition(" ")
            fields |= {"kind": "command", "command": command, "text": text}
        person = {"chat_id": talk.chat, "user_id": talk.chat, "language_code": talk.language}
        return Incoming(key=str(number), sent_at=now, **person, **fields)


async def play(database_url, talks, zone=ZONE):
    settings, clock, chats = (
        Settings(database_url=database_url, open_to_everyone=True),
        FakeClock(instant(MONDAY, zone).astimezone(UTC)),
        Chats(),
    )
    scripts, endings = _share_openings(talks, zone)
    async with open_app(settings, capabilities(settings), clock) as app, Runtime(app, chats).running():
        async with app.db.write() as tx:
            for chat in {talk.chat for talk in talks if talk.is_zone_known}:
                await people.set_zone(tx, chat, zone.key)
        for now in sorted({move.at for script in [*scripts, endings] for move in script}):
            clock.advance(seconds=(now - clock.now()).total_seconds())
            await _settle(app)
            for moves in zip_longest(*([move for move in script if move.at == now] for script in scripts)):
                await _round(app, chats, [move for move in moves if move])
            await _try_out(app, chats, [move for move in endings if move.at == now])


def _share_openings(talks, zone):
    """The moves of each chat, and the last moves that are only tried out. Talks that open alike get one chat."""
    scripts, endings, chats = {}, [], {}
    for talk in talks:
        moves = talk.moves(zone)
        # A tap, a command and a request that waits for the zone all need the inbox.
        if talk.is_zone_known and not moves[-1].step.startswith(("[", "/")):
            endings.append(moves.pop())
            talk.chat = chats.setdefault((talk.language, *((move.at, move.step) for move in moves)), talk.chat)
        scripts.setdefault(talk.chat, moves)
    return list(scripts.values()), endings


async def _round(app, chats, moves):
    ending, sent = [move.talk for move in moves if move.is_last], len(chats.sent)
    async with app.db.read() as tx:
        for talk in ending:
            talk.before = await _state(tx, app, talk)
    await accept(app, [chats.update(move.talk, move.step, move.at) for move in moves])
    await _settle(app)
    async with app.db.read() as tx:
        for talk in ending:
            talk.after = await _state(tx, app, talk)
            talk.answer = "\n".join(text for chat, text in chats.sent[sent:] if chat == talk.chat)


class _RollBack(Exception):
    pass


async def _try_out(app, chats, moves):
    """Carries each out and looks at what it did, in a transaction that is then rolled back."""
    for at, step, talk, _ in moves:
        incoming = chats.update(talk, step, at)
        async with app.db.write() as tx:
            talk.before = talk.after = await _state(tx, app, talk)
            context = Context(
                app, await identify_speaker(tx, incoming, app.settings, written_in, is_admin=False), incoming
            )
        try:
            plan = await read(context)
            async with app.db.write() as tx:
                await _carry_out(tx, context, plan, talk)
                raise _RollBack
        except _RollBack:
            pass
        except Refusal as refusal:
            talk.answer += refusal.text(context.who.language)


async def _carry_out(tx, context, plan, talk):
    messages = await carry_out(tx, context, plan)
    buttons = [button for message in messages for row in message.buttons for button in row]
    talk.answer, talk.buttons = "\n".join(each.text for each in messages), [each.label for each in buttons]
    talk.after = await _state(tx, context.app, talk)
    if buttons and action_of(buttons[0].data) == ProposalButton.action and talk.after == talk.before:
        await proposals.accept(tx, context, ProposalButton.unpack(buttons[0].data).id, 0)
        talk.tapped = await _state(tx, context.app, talk)


async def _settle(app):
    now = app.clock.now()
    work = [
        select(inbox.c.id).where(inbox.c.finished_at.is_(None)),
        select(outbox.c.id).where(outbox.c.finished_at.is_(None)),
        select(jobs.c.id).where(jobs.c.finished_at.is_(None), jobs.c.state == "pending", jobs.c.fire_at <= now),
    ]
    async with asyncio.timeout(300):
        while True:
            async with app.db.read() as tx:
                if not any((await tx.execute(select(*(query.exists() for query in work)))).one()):
                    return
            await asyncio.sleep(0.01)


async def _state(tx, app, talk):
    now, alerts = app.clock.now(), {}
    for reminder in map(Reminder, await reminders.pending(tx, talk.chat, None, 500)):
        times = [alert.at for alert in islice(reminder.alerts(), 24)]
        if times and reminder.details.role != "nag":
            alerts[reminder.content] = sorted([*alerts.get(reminder.content, ()), *times])
    still_open = await occurrences.in_chat(tx, talk.chat, None, "open", now, now, 100)
    return State(alerts, sorted({Reminder(job).content for record, job in still_open if record.sent_at}))
