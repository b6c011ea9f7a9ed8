"""/timezone, and a shared location, which sets the time zone too."""

from models import people
from services.app import Turn
from services.base.errors import Refusal
from services.base.messages import Message
from services.controls.acting import act_and_confirm, do_and_answer
from services.controls.questions import put
from services.reminders.operations import SetZone
from services.reminders.verbs.proposals import Choice, Reply
from services.reminders.views.button_data import LikelyZoneButton
from services.timing.gazetteer import require_place
from services.timing.locate import zone_at
from services.timing.phrasing import clock_time
from services.timing.zones import stored_zone, zone_label


async def timezone_command(turn: Turn) -> None:
    who, now = turn.who, turn.app.clock.now()
    if turn.incoming.text:
        place = await require_place(turn.incoming.text, who.language)
        return await do_and_answer(turn, SetZone(place.zone, place.label(who.language)))
    if who.known_zone is None:
        return await turn.answer(Message.plain(who.say("zone-none")))
    at = clock_time(now, who.zone, who.language, now)
    return await turn.answer(Message.plain(who.say("zone-current", zone=zone_label(who.zone, who.language), time=at)))


async def tap_likely_zone(turn: Turn, tapped: LikelyZoneButton) -> None:
    if (zone := stored_zone(tapped.zone)) is None or turn.who.known_zone:
        raise Refusal("answer-too-late")
    async with turn.finish() as tx:
        await turn.edit_tapped(tx, await act_and_confirm(tx, turn.context, SetZone(zone)))


async def receive_location(turn: Turn) -> None:
    zone = await zone_at(*turn.incoming.location) if turn.incoming.location else None
    if zone is None:
        raise Refusal("zone-not-located")
    async with turn.finish() as tx:
        person = await people.get(tx, turn.who.user_id)
        # ask first: the place may be where to meet, not where they are
        if person and person.zone not in (None, zone.key):
            label = zone_label(zone, turn.who.language)
            choice = Choice(turn.who.say("zone-button-change", zone=label), (SetZone(zone),))
            own = zone_label(turn.who.zone, turn.who.language)
            answer = await put(tx, turn.context, Reply(turn.who.say("zone-of-place", zone=label, own=own), (choice,)))
        else:
            answer = await act_and_confirm(tx, turn.context, SetZone(zone))
        await turn.send(tx, answer)
