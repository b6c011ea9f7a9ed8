"""From an update to the capability that answers it."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext

from models import inbox, moves
from models.database import StorageError, Tx
from models.inbox import Item
from services.app import App, Context, Turn
from services.base.buttons import action_of
from services.base.errors import Refusal
from services.base.ids import is_group
from services.base.incoming import Incoming
from services.base.memory_room import room_for_attachment
from services.base.messages import Message
from services.chat.albums import join_album
from services.chat.edits import is_idle_edit
from services.chat.floods import NEWS, RATE_WINDOW
from services.pipeline import blocking
from services.pipeline.access import is_owner, is_served
from services.pipeline.platform import Platform
from services.pipeline.speakers import Speaker, identify_speaker, stranger
from services.resolver.reading import OWN_HOURS, read_as, written_in

log = logging.getLogger(__name__)

_MAX_ATTEMPTS = 20  # a message that keeps failing must not hold up its chat for good

ClearChat = Callable[[int], Awaitable[bool]]


async def accept(app: App, updates: Sequence[Incoming]) -> None:
    """Store updates in the inbox. Only after this may the platform be told that they arrived."""
    if moved := [(each.old_chat_id, each.chat_id) for each in updates if each.old_chat_id]:
        async with app.db.write() as tx:  # note the move now, so that the group's very next message is let in
            for old_id, new_id in moved:
                await moves.note(tx, old_id, new_id)
    if updates:
        async with app.db.write(atomic=False) as tx:
            await inbox.add(tx, [each.for_inbox() for each in updates])


async def handle(app: App, platform: Platform, item: Item, clear_chat: ClearChat | None = None) -> None:
    """`clear_chat` sets aside a chat's unreadable rows, and says whether there were any."""
    if item.attempts > _MAX_ATTEMPTS + 1:  # even the apology failed
        log.error("gave up on an item of the inbox: item=%d", item.id)
        return await _skip(app, item)
    incoming = await join_album(app, item, Incoming.model_validate(item.payload))
    if incoming.overheard or await is_idle_edit(app, item, incoming):
        return await _skip(app, item)
    async with app.db.read() as tx:
        served = await is_served(tx, incoming.chat_id, incoming.user_id, app.settings)
        excess = await _over_the_rate(tx, app, item, incoming)
    if excess > (1 if served else 0) or (incoming.kind == "reaction" and not served):
        return await _skip(app, item)
    if incoming.kind == "left":  # nothing is stored of someone who has gone
        who = stranger(incoming, written_in)
    elif served or _is_open_to_strangers(app, incoming):
        who = await _meet(app, platform, incoming)
    else:
        who, incoming = stranger(incoming, written_in), incoming.model_copy(update={"kind": "stranger"})
    OWN_HOURS.set(who.hours)
    await read_as("" if incoming.tap_id else incoming.text, who.language, incoming.language_code)
    turn = Turn(Context(app, who, incoming), platform, item)
    notice = turn.who.say("too-many-messages") if excess == 1 else await _route_safely(turn, clear_chat)
    if not turn.finished:
        await turn.answer(*([Message.plain(notice)] if notice and not incoming.tap_id else []))
    if incoming.tap_id:
        await platform.acknowledge(incoming.tap_id, notice)
    return None


async def _skip(app: App, item: Item) -> None:
    async with app.db.write(atomic=False) as tx:
        await inbox.finish(tx, item, app.clock.now())


def _is_open_to_strangers(app: App, incoming: Incoming) -> bool:
    if incoming.kind == "tap":
        button = app.buttons.get(action_of(incoming.text) or "")
        return button is not None and button[0].open_to_strangers
    if incoming.command == "start":  # with the code of a link, which may let them in
        return bool(incoming.text)
    command = app.commands.get(incoming.command or "")
    return incoming.kind in NEWS or (command is not None and command.open_to_strangers)


async def _over_the_rate(tx: Tx, app: App, item: Item, incoming: Incoming) -> int:
    """By how many messages the sender is over the limit. The inbox is counted, since all processes share it."""
    if incoming.resumed or incoming.kind in ("tap", *NEWS):
        return 0
    sent = await inbox.count_sent(tx, item, incoming.user_id, incoming.sent_at - RATE_WINDOW, incoming.sent_at)
    excess = sent - app.settings.messages_per_minute
    return 0 if excess <= 0 or await is_owner(tx, incoming.user_id, app.settings) else excess


async def _meet(app: App, platform: Platform, incoming: Incoming) -> Speaker:
    """Identify the speaker. An update from a chat also shows that it no longer blocks the bot, so its jobs go on."""
    in_group = is_group(incoming.chat_id) and incoming.kind in (
        "text",
        "command",
        "tap",
        "voice",
        "document",
        "reaction",
    )
    is_admin = in_group and await platform.is_admin(incoming.chat_id, incoming.user_id)
    async with app.db.write(atomic=False) as tx:
        who = await identify_speaker(tx, incoming, app.settings, written_in, is_admin=is_admin)
    if who.chat_is_parked and incoming.kind != "blocked":
        async with app.db.write() as tx:
            await blocking.unpark(tx, incoming.chat_id, app.clock.now())
    return who


async def _route_safely(turn: Turn, clear_chat: ClearChat | None) -> str | None:
    """Returns a short notice for the person, if there is one."""
    if turn.item.attempts > _MAX_ATTEMPTS:
        return turn.who.say("something-broke")
    try:
        async with _room_for(turn):
            return await _route(turn)
    except Refusal as refusal:
        return refusal.text(turn.who.language)
    except StorageError:
        raise
    except Exception:
        log.exception("turn failed: item=%d", turn.item.id)
        if clear_chat and await clear_chat(turn.who.chat_id):
            raise  # an unreadable row was set aside, so the turn may work when it is tried again
        return turn.who.say("something-broke")


def _room_for(turn: Turn) -> AbstractAsyncContextManager[None]:
    incoming, settings = turn.incoming, turn.app.settings
    files = [incoming.attachment] if incoming.kind == "voice" and incoming.attachment else incoming.photos
    is_read = files and (settings.llm_model or settings.stt_model)
    return room_for_attachment(sum(file.size for file in files)) if is_read else nullcontext()


async def _route(turn: Turn) -> str | None:
    app, incoming = turn.app, turn.incoming
    if incoming.kind == "tap":
        if (action := action_of(incoming.text)) not in app.buttons:
            raise Refusal("button-stale")
        kind, handler = app.buttons[action]
        return await handler(turn, kind.unpack(incoming.text))
    if incoming.kind == "command":
        return await _run_command(turn)
    await app.receivers.get(incoming.kind, app.receivers["unsupported"])(turn)
    return None


async def _run_command(turn: Turn) -> str | None:
    who, name = turn.who, turn.incoming.command or ""
    if name not in turn.app.commands:
        return None if who.in_group else who.say("command-unknown")  # a group's may be for another bot
    if turn.app.commands[name].owners_only and not who.is_owner:
        return who.say("owners-only")
    await turn.app.commands[name].run(turn)
    return None
