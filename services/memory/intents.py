"""Pending intents: things with no time, which stay in the snapshot until they are resolved or expire."""

from collections.abc import Sequence
from datetime import timedelta

from pydantic import Field

from models import intents
from models.database import Tx
from models.intents import Intent
from services.app import Arguments, Context, Result, Scene, tool
from services.assistant.snapshot import as_data, render_list
from services.base.errors import Refusal
from services.base.ids import parse_id
from services.pipeline.speakers import Speaker

LIFETIME = timedelta(days=30)
MAX_PENDING = 10  # from one person in a chat
_SNAPSHOT_TOKENS = 800


class NoteArgs(Arguments):
    content: str = Field(min_length=1, max_length=200, description="Like: ask how the interview went.")


class ResolveArgs(Arguments):
    intent_id: str = Field(description="Its id in the list of pending intents.")


@tool(counts_as_step=False, replayed=True, refusal_told=True, proposable=True)
async def note_pending_intent(tx: Tx, context: Context, args: NoteArgs) -> Result:
    """Keep in mind something to bring up in a later conversation. It has no time and sends nothing: it is no
    reminder."""
    who, now = context.who, context.app.clock.now()
    theirs = {
        each.content: each.id for each in await intents.pending(tx, who.chat_id, now) if each.user_id == who.user_id
    }
    if args.content in theirs:
        return Result({"intent_id": str(theirs[args.content])})
    if len(theirs) >= MAX_PENDING:
        raise Refusal("intent-full", most=MAX_PENDING)
    return Result(
        {"intent_id": str(await intents.add(tx, who.chat_id, who.user_id, args.content, now, now + LIFETIME))}
    )


@tool(counts_as_step=False, replayed=True, refusal_told=True, proposable=True)
async def resolve_pending_intent(tx: Tx, context: Context, args: ResolveArgs) -> Result:
    """Drop a pending intent that has been dealt with, or no longer matters."""
    number = parse_id(args.intent_id.removeprefix("#"))
    if not number or not await intents.remove(tx, context.who.chat_id, number):
        raise Refusal("intent-unknown")
    return Result()


async def read_section(tx: Tx, scene: Scene) -> str:
    return render_intents(await intents.pending(tx, scene.who.chat_id, scene.now), scene.who)


def render_intents(pending: Sequence[Intent], who: Speaker) -> str:
    def line(intent: Intent) -> str:
        origin = f" with {as_data(intent.name)}" if who.in_group and intent.name else ""
        return (
            f"id {intent.id}: {as_data(intent.content)} (noted {intent.noted_at.astimezone(who.zone).date()}{origin})"
        )

    theirs_first = sorted(pending, key=lambda intent: intent.user_id != who.user_id)
    return render_list("Pending intents (to bring up when it fits)", map(line, theirs_first), _SNAPSHOT_TOKENS)
