"""The one message that says what a request did, with one Undo for all of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from models.database import Tx
from services.app import Context
from services.base.messages import Button, Message, Span
from services.base.text import shorten
from services.pipeline.speakers import Speaker
from services.reminders.verbs.outcome import Effect, Outcome
from services.reminders.views import cards, todo, words
from services.reminders.views.button_data import (
    MoveSeriesToZoneButton,
    PauseSinglesButton,
    RingAtNightButton,
    UndoButton,
    UndoDoneButton,
    UndoInListButton,
    UndoSeveralButton,
    UndoTickButton,
    seconds_of,
)
from services.reminders.views.members import zones_here

_NAMED_IN_RECEIPT = 10
_CLOSING = {"complete": "delivery-done", "dismiss": "card-dismissed"}
SETTINGS = ("zone", "rezone", "agenda", "hours", "link", "away")  # verbs confirmed by their notes, with no card

UndoData = UndoDoneButton | UndoInListButton | UndoSeveralButton | UndoTickButton


async def confirm(
    tx: Tx, context: Context, outcome: Outcome, offers: Mapping[int, Button] = {}, beside: Sequence[cards.Entry] = ()
) -> Message:
    """A card for one reminder, a receipt for many that fared alike, and else a summary of their cards.

    `offers` are other readings of what was asked for, by reminder. `beside` are the reminders of a summary that this
    message takes the place of.
    """
    who, now, effects = context.who, context.app.clock.now(), _merged(outcome.effects)
    zones = await zones_here(tx, who)
    if beside or len(effects) > 1:
        message = _summary(effects, beside, who, now, zones, offers)
    elif effects:
        message = _alone(effects[0], who, now, zones, offers)
    else:
        message = Message(())
    further = [(button,) for each in effects for button in _what_next(each, who)]
    causes = "\n\n".join(dict.fromkeys(each.text(who.language) for each in outcome.refusals))
    spans = (*message.spans, Span(f"\n\n{causes}" if effects else causes)) if causes else message.spans
    return replace(message, spans=spans, buttons=(*message.buttons, *further))


def with_undo(message: Message, undoing: UndoData, who: Speaker) -> Message:
    """Add a last row with an Undo button."""
    rows = (*message.buttons, (undoing.button(who.say("button-undo")),))
    return replace(message, buttons=rows, undo_step=undoing.step)


def _merged(effects: Sequence[Effect]) -> list[Effect]:
    """One effect for each reminder, as it was left. Several that were all cancelled, or all done, become one."""
    by_subject: dict[object, Effect] = {}
    for position, effect in enumerate(effects):
        subject = effect.reminder.id if len(effect.reminders) == 1 else f"effect {position}"
        if earlier := by_subject.get(subject):
            notes = (*(each for each in earlier.notes if each not in effect.notes), *effect.notes)
            effect = replace(effect, notes=notes, step=effect.step or earlier.step)
        by_subject[subject] = effect
    merged = list(by_subject.values())
    # In a receipt, notes wouldn't say which reminder they are about.
    is_alike = {each.verb for each in merged} in ({"cancel"}, {"complete"}) and not any(each.notes for each in merged)
    if len(merged) > 1 and is_alike:
        return [Effect(merged[0].verb, tuple(one for each in merged for one in each.reminders), _step_of(merged))]
    return merged


def _step_of(effects: Sequence[Effect]) -> int | None:
    return next((each.step for each in effects if each.step), None)


def _alone(
    effect: Effect, who: Speaker, now: datetime, zones: Sequence[ZoneInfo], offers: Mapping[int, Button]
) -> Message:
    message, is_one = _told(effect, who, now, zones), _is_of_one(effect)
    if is_one and effect.verb == "undo" and not effect.in_vain:
        message = replace(message, spans=(Span(who.say("undone") + "\n"), *message.spans))
    rows = message.buttons
    if is_one and effect.reminder.id in offers:
        rows = (*rows, (offers[effect.reminder.id],))
    is_new = is_one and effect.verb in ("set", "note")  # a new card's Cancel serves as its Undo
    if is_new or not (effect.step and (effect.reminders or effect.verb == "away")):
        return replace(message, buttons=rows)
    kind = UndoDoneButton if effect.verb in _CLOSING else UndoButton
    data = kind(reminder_id=effect.reminder.id, step=effect.step) if is_one else UndoSeveralButton(step=effect.step)
    undo = data.button(who.say("button-undo"))
    return replace(message, buttons=((*rows[0], undo), *rows[1:]) if rows else ((undo,),), undo_step=effect.step)


def _summary(
    effects: Sequence[Effect],
    beside: Sequence[cards.Entry],
    who: Speaker,
    now: datetime,
    zones: Sequence[ZoneInfo],
    offers: Mapping[int, Button],
) -> Message:
    entries = {each.reminder.id: each for each in beside}
    around: list[tuple[Span, ...]] = []
    for effect in effects:
        if _is_of_one(effect) and effect.reminder.is_seen_by(who):
            entries[effect.reminder.id] = cards.Entry(effect.reminder, _closed(effect, who), effect.notes)
        elif beside and effect.verb == "undo":
            entries |= {each.id: cards.Entry(each) for each in effect.reminders if each.id in entries}
            around.append((Span(who.say("not-undone" if effect.in_vain else "undone")), words.notes(effect.notes, who)))
        else:
            around.append(_told(effect, who, now, zones).spans)
    message = cards.render_summary(list(entries.values()), who, now, zones)
    blocks = [each for each in (*around, message.spans) if each]
    spans = tuple(span for block in blocks for span in (Span("\n\n"), *block))[1:]
    rows = [
        (replace(offers[reminder_id], label=f"{number}. {offers[reminder_id].label}"),)
        for number, reminder_id in message.listed.items()
        if reminder_id in offers
    ]
    message = replace(message, spans=spans, buttons=(*message.buttons, *rows))
    return with_undo(message, UndoSeveralButton(step=step), who) if (step := _step_of(effects)) else message


def _is_of_one(effect: Effect) -> bool:
    return len(effect.reminders) == 1 and effect.verb not in SETTINGS


def _closed(effect: Effect, who: Speaker) -> str:
    """The line shown for an occurrence that is done or dismissed, since a series' card would look unchanged."""
    return who.say(_CLOSING[effect.verb], content=effect.reminder.content) if effect.verb in _CLOSING else ""


def _told(effect: Effect, who: Speaker, now: datetime, zones: Sequence[ZoneInfo]) -> Message:
    if effect.verb in SETTINGS:
        offer = [who.say("zone-offer-move", count=effect.left_behind)] if effect.left_behind else []
        if effect.verb == "hours" and effect.reminders:
            cut = [f"• {shorten(each.content, 60)}" for each in effect.reminders[:_NAMED_IN_RECEIPT]]
            offer = ["", who.say("hours-cut"), *cut, words.and_more(len(effect.reminders) - len(cut), who)]
        return Message.plain("\n".join([*(each.in_words(who.language) for each in effect.notes), *offer]).strip())
    if _is_of_one(effect) and not effect.reminder.is_seen_by(who):
        return Message.plain(who.say("privately-set"))
    if not _is_of_one(effect):
        message = _receipt(effect, who, now)
    elif closed := _closed(effect, who):
        message = Message((Span(closed),), job_id=effect.reminder.id)
    else:
        message = cards.render_card(effect.reminder, who, now, zones)
    return replace(message, spans=(*message.spans, words.notes(effect.notes, who)))


def _receipt(effect: Effect, who: Speaker, now: datetime) -> Message:
    count = len(effect.reminders)
    if effect.in_vain:
        return Message.plain(who.say("not-undone"))
    if not count:
        return Message.plain(who.say("undone" if effect.verb == "undo" else "receipt-none-paused"))
    own = [each for each in effect.reminders if not (each.subscribed and effect.verb != "complete")]
    facts = ((each.content, words.whose(each, who)) for each in own[:_NAMED_IN_RECEIPT])
    named = [f"• {shorten(content, 60)}" + (whom and f" · {shorten(whom, 40)}") for content, whom in facts]
    if len(own) > _NAMED_IN_RECEIPT:
        named.append(who.say("and-more", count=len(own) - _NAMED_IN_RECEIPT))
    if len(own) < count:
        named.append(f"• {who.say('receipt-subscribed', count=count - len(own))}")
    if effect.verb == "snooze":
        day = words.day_name(effect.reminder.fire_at.astimezone(who.zone).date(), who.language)
        return Message((Span(who.say("receipt-snooze", count=count, day=day)), words.lines(named)))
    if effect.verb == "note" and (name := effect.reminder.list_name):
        return Message((Span(who.say("receipt-note-on-list", count=count, name=name)), words.lines(named)))
    if effect.verb == "pause":
        named.append(words.pause_line(effect.reminder, who, now))
    if effect.verb in ("cancel", "complete", "undo") and any(each.is_item for each in own):
        return Message((Span(who.say("receipt-items", verb=effect.verb, count=count)), words.lines(named)))
    return Message((Span(who.say(f"receipt-{effect.verb}", count=count)), words.lines(named)))


def _what_next(effect: Effect, who: Speaker) -> list[Button]:
    """Buttons for what a person is likely to want after this effect."""
    if left_out := effect.unpaused:
        until = left_out.until and seconds_of(left_out.until)
        pausing = PauseSinglesButton(user_id=who.user_id, start=seconds_of(left_out.start), until=until)
        return [pausing.button(who.say("button-pause-singles"))]
    if effect.verb == "hours":
        return [
            RingAtNightButton(reminder_id=each.id, on_card=0).button(
                who.say("button-ring-this", title=shorten(each.content, 24))
            )
            for each in effect.reminders[:_NAMED_IN_RECEIPT]
        ]
    if effect.verb == "note" and len(effect.reminders) > 1:  # a single item's card has this button already
        return [todo.opening(effect.reminder, who)]
    if effect.left_behind:
        return [MoveSeriesToZoneButton(user_id=who.user_id).button(who.say("button-move-series"))]
    return []
