"""/profile: all that is known of a person in this chat, with a tap to confirm or forget each entry."""

import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from models import facts, intents, memories, people, rapport
from models.database import Tx
from services.app import Turn
from services.base.buttons import ButtonData
from services.base.errors import Refusal
from services.base.messages import Message, in_rows
from services.base.paging import page_of, rows_needed
from services.memory.facts import by_rank
from services.pipeline.speakers import Speaker
from services.timing.zones import zone_label

PAGE_SIZE = 8


class PersonalButton(ButtonData):
    """A button that only the person whom it was shown to may press."""

    user_id: int

    def require_pressed_by(self, who: Speaker) -> None:
        if self.user_id != who.user_id:
            raise Refusal("button-not-yours")


class FactsPageButton(PersonalButton):
    action = "profile-page"
    page: int


class ConfirmEntryButton(PersonalButton):
    action = "profile-confirm"
    page: int
    mark: str


class ForgetEntryButton(PersonalButton):
    action = "profile-forget"
    page: int
    mark: str


@dataclass(frozen=True)
class _Known:
    """One row of the list: a fact, a form of address, an intent or an event."""

    identity: str
    text: str
    forget: Callable[[], Awaitable[object]]
    confirm: Callable[[], Awaitable[object]] | None = None

    @property
    def mark(self) -> str:
        """A checksum that names this entry on a button.

        It covers the value, so a tap never confirms one that has changed.
        """
        return f"{zlib.crc32(self.identity.encode()):x}"


async def _standing_entries(tx: Tx, who: Speaker, now: datetime) -> list[_Known]:
    chat_id, user_id = who.chat_id, who.user_id
    entries = []
    for fact in by_rank(await facts.current(tx, chat_id, user_id)):
        kind = "stated" if fact.stated else "promoted" if fact.source else "guessed"
        text = who.say(f"profile-{kind}", name=fact.key.replace("_", " "), value=fact.value)
        confirm = None if fact.stated else partial(facts.confirm, tx, fact, now)
        entries.append(_Known(f"fact {fact.id} {fact.value}", text, partial(facts.forget, tx, fact, now), confirm))
    if (relationship := await rapport.relationship(tx, chat_id, user_id)) and (address := relationship.address):
        text = who.say("profile-address", value=address)
        entries.append(_Known(f"address {address}", text, partial(rapport.set_address, tx, chat_id, user_id, None)))
    for intent in await intents.pending(tx, chat_id, now):
        if intent.user_id == user_id:
            text = who.say("profile-intent", value=intent.content)
            entries.append(_Known(f"intent {intent.id}", text, partial(intents.remove, tx, chat_id, intent.id)))
    return entries


async def _through_page(tx: Tx, who: Speaker, number: int, now: datetime) -> list[_Known]:
    """The entries from the first up to at least one beyond the given page."""
    entries = await _standing_entries(tx, who, now)
    for event in await memories.newest_from(tx, who.chat_id, who.user_id, rows_needed(number, PAGE_SIZE)):
        text = who.say("profile-event", day=event.said_at.astimezone(who.zone).date().isoformat(), value=event.summary)
        entries.append(_Known(f"event {event.id}", text, partial(memories.remove, tx, [event.id])))
    return entries


async def _show(tx: Tx, turn: Turn, number: int) -> Message:
    who, now, has_model = turn.who, turn.app.clock.now(), bool(turn.app.settings.llm_model)
    shown = page_of(await _through_page(tx, who, number, now), number, PAGE_SIZE)
    person = await people.get(tx, who.user_id)
    zone = [who.say("profile-zone", zone=zone_label(who.zone, who.language))] if person and person.zone else []
    if not shown.rows:
        invitation = [who.say("profile-invitation")] if has_model else []
        return Message.plain("\n\n".join([who.say("profile-empty"), *invitation, *zone]))
    title = who.say("profile-title-in-group", name=who.name) if who.in_group else who.say("profile-title")
    listed = "\n".join(f"{n}. {' '.join(entry.text.split())}" for n, entry in shown.rows)

    confirms, forgets = [], []
    for n, entry in shown.rows:
        fields: dict[str, Any] = {"user_id": who.user_id, "page": shown.number, "mark": entry.mark}
        forgets.append(ForgetEntryButton(**fields).button(who.say("profile-button-forget", n=n)))
        if entry.confirm:
            confirms.append(ConfirmEntryButton(**fields).button(who.say("profile-button-confirm", n=n)))
    turns = shown.turning_buttons(who.language, lambda page: FactsPageButton(user_id=who.user_id, page=page))
    keyboard = [*in_rows(confirms), *in_rows(forgets), *in_rows(turns)]
    footer = who.say("profile-footer" if has_model else "profile-footer-no-model")
    return Message.plain("\n\n".join([title, listed, *zone, footer]), *keyboard)


async def profile_command(turn: Turn) -> None:
    async with turn.finish() as tx:
        await turn.send(tx, await _show(tx, turn, 0))


async def tap_page(turn: Turn, tapped: FactsPageButton) -> None:
    tapped.require_pressed_by(turn.who)
    async with turn.finish() as tx:
        await turn.edit_tapped(tx, await _show(tx, turn, tapped.page))


async def tap_confirm(turn: Turn, tapped: ConfirmEntryButton) -> str:
    return await _change(turn, tapped, lambda entry: entry.confirm, "profile-confirmed")


async def tap_forget(turn: Turn, tapped: ForgetEntryButton) -> str:
    return await _change(turn, tapped, lambda entry: entry.forget, "profile-forgotten")


async def _change(
    turn: Turn,
    tapped: ConfirmEntryButton | ForgetEntryButton,
    pick: Callable[[_Known], Callable[[], Awaitable[object]] | None],
    toast: str,
) -> str:
    tapped.require_pressed_by(turn.who)
    who, now, number = turn.who, turn.app.clock.now(), tapped.page
    async with turn.finish() as tx:
        entries = await _through_page(tx, who, number, now)
        change = next((pick(entry) for entry in entries if entry.mark == tapped.mark), None)
        if change:
            await change()
        await turn.edit_tapped(tx, await _show(tx, turn, number))
    return who.say(toast if change else "profile-changed")
