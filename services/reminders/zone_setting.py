"""A person's time zone: setting it, and what follows from a change."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from models import inbox, people, questions, reminders
from models.database import Tx
from models.questions import Question
from services.app import Context, Turn
from services.base.errors import Refusal
from services.base.incoming import RESUMED, Incoming
from services.base.messages import Message
from services.pipeline.speakers import Speaker
from services.reminders import morning, verbs
from services.reminders.button_data import MoveSeriesToZoneButton, UndoSeveralButton
from services.reminders.model.reminder import Reminder
from services.timing.gazetteer import require_place
from services.timing.locate import zone_at
from services.timing.phrasing import clock_time
from services.timing.zones import zone_label


async def change_zone(tx: Tx, context: Context, zone: ZoneInfo, name: str | None = None) -> Message:
    """Set the speaker's zone, for the rest of this turn too, and confirm it by the `name` that they gave it."""
    now = context.app.clock.now()
    context.who = who = replace(context.who, known_zone=zone)
    await people.set_zone(tx, who.user_id, zone.key)
    await inbox.add(tx, [_resumed(each).for_inbox() for each in await questions.close_about_zone(tx, who.user_id, now)])
    await morning.follow_zone(tx, who, now)
    label = name or zone_label(zone, who.language)
    text = who.say("zone-set", zone=label, time=clock_time(now, zone, who.language, now))
    if left_behind := await _series_in_other_zones(tx, who):
        offer = MoveSeriesToZoneButton(user_id=who.user_id).button(who.say("button-move-series"))
        return Message.plain(f"{text}\n{who.say('zone-offer-move', count=len(left_behind))}", [offer])
    return Message.plain(text)


def _resumed(question: Question) -> Incoming:
    request = Incoming.model_validate(question.request)
    return request.model_copy(update={"key": request.key + RESUMED, "resumed": True, "chat_id": question.chat_id})


async def _series_in_other_zones(tx: Tx, who: Speaker) -> list[Reminder]:
    """One set for a named zone stays there."""
    mine = map(Reminder, await reminders.pending_by(tx, who.user_id))
    series = [each for each in mine if each.recurrence and not each.details.named_zone]
    return [each for each in series if each.zone_for(who.zone) != who.zone]


async def timezone_command(turn: Turn) -> None:
    who, now = turn.who, turn.app.clock.now()
    if turn.incoming.text:
        place = await require_place(turn.incoming.text)
        return await _set(turn, place.zone, place.label(who.language))
    if who.known_zone is None:
        return await turn.answer(Message.plain(who.say("zone-none")))
    time = clock_time(now, who.zone, who.language, now)
    return await turn.answer(Message.plain(who.say("zone-current", zone=zone_label(who.zone, who.language), time=time)))


async def receive_location(turn: Turn) -> None:
    zone = await zone_at(*turn.incoming.location) if turn.incoming.location else None
    if zone is None:
        raise Refusal("zone-not-located")
    await _set(turn, zone)


async def _set(turn: Turn, zone: ZoneInfo, name: str | None = None) -> None:
    async with turn.finish() as tx:
        await turn.send(tx, await change_zone(tx, turn.context, zone, name))


async def tap_move_series(turn: Turn, tapped: MoveSeriesToZoneButton) -> None:
    who = turn.who
    if tapped.user_id != who.user_id:
        raise Refusal("button-not-yours")
    async with turn.finish() as tx:
        series = await _series_in_other_zones(tx, who)
        change = await verbs.rezone(tx, turn.context, series, who.zone)
        text = who.say("zone-series-moved", count=len(change.reminders), zone=zone_label(who.zone, who.language))
        undoing = [UndoSeveralButton(step=change.step).button(who.say("button-undo"))] if change.step else []
        await turn.edit_tapped(tx, Message.plain(text, undoing))
