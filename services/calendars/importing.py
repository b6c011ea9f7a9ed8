"""A calendar file is previewed, and imported on a tap."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from models import calendar_previews
from models.calendar_previews import Preview
from models.database import Tx
from services.app import Turn
from services.base.buttons import ButtonData
from services.base.errors import Refusal
from services.base.memory_room import into_memory, once_downloaded
from services.base.messages import Message, Span
from services.calendars.entries import NEEDS_ZONE, CalendarContents, CalendarEntry
from services.calendars.ics import MAX_CALENDAR_BYTES, in_calendar_thread, read_calendar, room_for_a_file
from services.calendars.identity import job_key
from services.calendars.selection import select_entries
from services.calendars.summary import event_list, left_out_list
from services.chat.sent_things import ask_when
from services.controls.acting import actor_of
from services.controls.questions import ask
from services.pipeline.speakers import Member, usual_zone
from services.reminders.operations import AddEvents
from services.reminders.verbs.apply import apply

_ENDINGS = (".ics", ".ical", ".vcf", ".vcard")
PREVIEW_LASTS = timedelta(hours=24)


class ImportButton(ButtonData):
    action = "import"
    preview_id: int


async def receive_document(turn: Turn) -> None:
    try:
        contents = await _read(turn)
    except Refusal as refusal:
        name = turn.incoming.attachment.name.lower() if turn.incoming.attachment else ""
        if refusal.key != "ics-not-a-calendar" or name.endswith(_ENDINGS) or not turn.incoming.things:
            raise
        return await ask_when(turn)
    needs_zone = any(each.reason.key == NEEDS_ZONE for each in contents.left_out)
    async with turn.finish() as tx:
        if contents.entries or not needs_zone:
            await turn.send(tx, await _preview(tx, turn, contents))
        if needs_zone:  # once the person names a zone, this file is read again
            await turn.send(tx, await ask(tx, turn.context, "zone", "ics-zone-question"))
    return None


async def _read(turn: Turn) -> CalendarContents:
    file = turn.incoming.attachment
    if file is None:
        raise Refusal("file-unavailable")
    if file.name.lower().endswith(".zip"):  # Google Calendar exports a zip
        raise Refusal("ics-zipped")
    if file.size > MAX_CALENDAR_BYTES:
        if not file.name.lower().endswith(_ENDINGS):
            raise Refusal("ics-not-a-calendar")
        raise Refusal("ics-too-large", megabytes=MAX_CALENDAR_BYTES // 1024**2)
    async with turn.typing(), once_downloaded(room_for_a_file()):
        data = await into_memory(await turn.platform.download(file.file_id, MAX_CALENDAR_BYTES))
        reading = partial(read_calendar, data, turn.who.known_zone, turn.app.clock.now(), turn.who.language)
        contents = await in_calendar_thread(reading)
    if not contents.entries and not contents.left_out:
        raise Refusal("ics-no-events")
    return contents


async def _preview(tx: Tx, turn: Turn, contents: CalendarContents) -> Message:
    who, now, cap = turn.who, turn.app.clock.now(), turn.app.settings.max_pending_callbacks_per_chat
    chosen = await select_entries(tx, who.chat_id, contents.entries, cap, now)
    left_out = left_out_list([*chosen.left_out, *contents.left_out], who)
    if not chosen.entries:
        return Message((Span(who.say("ics-nothing-to-import")), *left_out))
    events = [entry.to_json() for entry in contents.entries]
    kept = await calendar_previews.add(tx, Preview(who.chat_id, who.topic_id, who.user_id, events, now + PREVIEW_LASTS))
    spans = (Span(who.say("ics-preview", count=len(chosen.entries))), *event_list(chosen.entries, who, now), *left_out)
    return Message(spans, ((ImportButton(preview_id=kept).button(who.say("ics-button-import")),),))


async def tap_import(turn: Turn, tapped: ImportButton) -> None:
    who, now, cap = turn.who, turn.app.clock.now(), turn.app.settings.max_pending_callbacks_per_chat
    async with turn.finish() as tx:
        preview = await take_preview(tx, turn, tapped.preview_id, of_an_address=False)
        chosen = await select_entries(tx, who.chat_id, [*map(CalendarEntry.from_json, preview.events)], cap, now)
        # An admin may import another's file, and its events are still that person's.
        owner = Member(
            preview.chat_id,
            preview.topic_id,
            preview.user_id,
            "",
            None,
            await usual_zone(tx, preview.user_id, turn.app.settings),
        )
        events = tuple(entry.as_event(job_key(preview.chat_id, entry)) for entry in chosen.entries)
        await apply(tx, replace(actor_of(turn.context), who=owner), [AddEvents(events)])
        title = Span(who.say("ics-imported", count=len(chosen.entries)))
        spans = (title, *event_list(chosen.entries, who, now), *left_out_list(chosen.left_out, who))
        await turn.edit_tapped(tx, Message(spans))


async def take_preview(tx: Tx, turn: Turn, preview_id: int, *, of_an_address: bool) -> Preview:
    """Use up a preview, if this person may. A refusal rolls the transaction back, which restores the preview."""
    who = turn.who
    preview = await calendar_previews.take(tx, who.chat_id, preview_id, turn.app.clock.now())
    if preview is None or bool(preview.subscription) != of_an_address:
        raise Refusal("ics-preview-gone")
    if preview.user_id != who.user_id and not who.is_admin:
        raise Refusal("ics-preview-not-yours")
    return preview
