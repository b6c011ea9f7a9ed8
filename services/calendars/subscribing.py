"""/calendar: preview an address, subscribe to it, list the subscriptions and remove one."""

import re
from datetime import timedelta
from typing import Annotated

from pydantic import Field

from models import calendar_feeds, calendar_previews, calendars, jobs
from models.calendar_previews import Preview
from models.database import Tx
from models.jobs import Job, NewJob
from services.app import Turn
from services.base.buttons import ButtonData
from services.base.errors import Refusal
from services.base.messages import Button, Message, Span, in_rows
from services.calendars.addresses import is_calendar_address, web_addresses_in
from services.calendars.entries import NEEDS_ZONE, CalendarContents, CalendarEntry
from services.calendars.importing import PREVIEW_LASTS, take_preview
from services.calendars.subscription import MAX_EVENTS, MAX_SUBSCRIPTIONS, WINDOW, Read, Subscription, read_address
from services.calendars.summary import event_list, leads_in_words, left_out_list
from services.calendars.sync import apply_read, change_warning, withdraw
from services.controls.questions import ask
from services.pipeline.speakers import Speaker, usual_zone
from services.reminders.model.reminder import Reminder
from services.timing.phrasing import length_of_time, moment
from services.timing.zones import UTC_ZONE

WARNINGS = (0, 10, 30, 60, 24 * 60)
_USUAL_WARNING = 10
# with more characters than this beside the address, the message probably asks for something else too
_ONLY_AN_ADDRESS = 24
_ASKS_FOR_MORE = re.compile(r"remind|提醒|\d", re.IGNORECASE)
_NOT_WORTH_NAMING = ("ics-past", "ics-cancelled", "ics-declined", "ics-completed", "ics-beyond-the-soonest")

Minutes = Annotated[int, Field(ge=0, le=max(WARNINGS))]


class SubscribeButton(ButtonData):
    action = "subscribe"
    preview_id: int
    warning: Minutes = 0


class ShowSubscriptionButton(ButtonData):
    action = "calendar-show"
    job_id: int


class WarningButton(ButtonData):
    action = "calendar-warning"
    job_id: int
    minutes: Minutes


class UnsubscribeButton(ButtonData):
    action = "unsubscribe"
    style = "danger"
    job_id: int


async def calendar_command(turn: Turn) -> None:
    who, text = turn.who, turn.incoming.text
    if not text.strip():
        async with turn.finish() as tx:
            await turn.send(tx, _listing(await calendars.subscriptions(tx, who.chat_id), turn))
            return
    if who.in_group and web_addresses_in(text) and not turn.incoming.resumed:
        await _take_out_of_sight(turn)
    _require_in_charge(who)
    if not (given := sorted(web_addresses_in(text), key=lambda each: not is_calendar_address(each))):
        raise Refusal("calendar-usage")
    async with turn.typing():
        subscription, read = await _first_read(turn, given[0])
    contents, beside = read.contents or CalendarContents([], []), text.replace(given[0], "").strip()
    async with turn.finish() as tx:
        # once the person names a zone, this command is run again
        if any(each.reason.key == NEEDS_ZONE for each in contents.left_out):
            await turn.send(tx, await ask(tx, turn.context, "zone", "ics-zone-question"))
            return
        preview = await _preview(tx, turn, subscription.changed(**read.changes), contents)
        has_more = len(beside) > _ONLY_AN_ADDRESS or _ASKS_FOR_MORE.search(beside)
        await turn.send(tx, preview, *([Message.plain(who.say("calendar-only-address"))] if has_more else []))


async def _take_out_of_sight(turn: Turn) -> None:
    """Delete the message with the address, which would let any member read the calendar.

    Only a bot that is an admin may do that. Otherwise it asks the person to.
    """
    if not await turn.platform.delete_message(turn.who.chat_id, turn.incoming.message_id or 0):
        async with turn.app.db.write() as tx:
            await turn.send(tx, Message.plain(turn.who.say("calendar-delete-address")))


async def _first_read(turn: Turn, address: str) -> tuple[Subscription, Read]:
    """Read an address for the first time. For `webcal`, try https and then http, and store whichever worked.

    Later reads never fall back, so an outage can't cause the secret address to be sent unencrypted.
    """
    scheme, _, rest = address.partition(":")
    subscription = Subscription(address=f"https:{rest}" if scheme.lower().startswith("webcal") else address)
    async with turn.app.db.read() as tx:
        await _require_room(tx, turn.who, subscription)
    try:
        return subscription, await read_address(turn.app, turn.who, subscription)
    except Refusal as refusal:
        # On a non-standard port, an http-only server fails the TLS handshake instead of refusing the connection.
        is_plain_port = refusal.key == "web-certificate" and re.match(r"//[^/]*:(?!443\b)\d+", rest)
        if scheme.lower() != "webcal" or not (refusal.key == "web-unreachable" or is_plain_port):
            raise
    subscription = Subscription(address=f"http:{rest}")
    return subscription, await read_address(turn.app, turn.who, subscription)


async def _require_room(tx: Tx, who: Speaker, wanted: Subscription) -> None:
    addresses = [job.data["address"].partition(":")[2] for job in await calendars.subscriptions(tx, who.chat_id)]
    if wanted.address.partition(":")[2] in addresses:
        raise Refusal("calendar-already")
    if len(addresses) >= MAX_SUBSCRIPTIONS:
        raise Refusal("calendar-too-many", most=MAX_SUBSCRIPTIONS)
    if (token := await calendar_feeds.token_of(tx, who.chat_id)) and token in wanted.address:
        raise Refusal("calendar-own-feed")


def _require_in_charge(who: Speaker) -> None:
    if who.in_group and not who.is_admin:
        raise Refusal("calendar-admins-only")


async def _keep(tx: Tx, turn: Turn, subscription: Subscription, entries: list[CalendarEntry]) -> int:
    who, events = turn.who, [entry.to_json() for entry in entries]
    until = turn.app.clock.now() + PREVIEW_LASTS
    preview = Preview(who.chat_id, who.topic_id, who.user_id, events, until, subscription.to_json())
    return await calendar_previews.add(tx, preview)


async def _preview(tx: Tx, turn: Turn, subscription: Subscription, contents: CalendarContents) -> Message:
    who, entries = turn.who, contents.entries
    kept = await _keep(tx, turn, subscription, entries)
    spans = (
        Span(who.say("calendar-preview", name=subscription.label, count=len(entries), days=WINDOW.days)),
        *event_list(entries, who, turn.app.clock.now()),
        *left_out_list([each for each in contents.left_out if each.reason.key not in _NOT_WORTH_NAMING], who),
        Span("\n\n" + who.say("calendar-preview-end")),
    )
    rows = [(SubscribeButton(preview_id=kept).button(who.say("ics-button-import")),)]
    if not all(entry.leads for entry in entries):
        label = who.say("calendar-button-warned", lead=leads_in_words([_USUAL_WARNING], who))
        rows.append((SubscribeButton(preview_id=kept, warning=_USUAL_WARNING).button(label),))
    return Message(spans, tuple(rows))


async def tap_subscribe(turn: Turn, tapped: SubscribeButton) -> None:
    who, now, settings = turn.who, turn.app.clock.now(), turn.app.settings
    _require_in_charge(who)
    async with turn.finish() as tx:
        preview = await take_preview(tx, turn, tapped.preview_id, of_an_address=True)
        subscription = Subscription.model_validate(preview.subscription).changed(warning=tapped.warning)
        await _require_room(tx, who, subscription)
        read_at = subscription.read_at if subscription.read_whole_by else None
        due = max(now, read_at + timedelta(seconds=settings.calendar_refresh_seconds)) if read_at else now
        place = preview.chat_id, preview.topic_id, preview.user_id
        job = await jobs.add(tx, NewJob(calendars.SOURCE, subscription.label, due, *place), now)
        zone = await usual_zone(tx, preview.user_id, settings) or UTC_ZONE
        subscription = await apply_read(
            tx, job, subscription, [*map(CalendarEntry.from_json, preview.events)], zone, now
        )
        await jobs.rewrite(tx, job.id, job.content, subscription.to_json())
        await turn.edit_tapped(tx, _card(job.id, subscription, turn))


async def tap_show(turn: Turn, tapped: ShowSubscriptionButton) -> None:
    async with turn.finish() as tx:
        job, subscription = await _find(tx, turn.who, tapped.job_id)
        await turn.edit_tapped(tx, _card(job.id, subscription, turn))


async def tap_warning(turn: Turn, tapped: WarningButton) -> None:
    _require_in_charge(turn.who)
    async with turn.finish() as tx:
        job, subscription = await _find(tx, turn.who, tapped.job_id)
        if tapped.minutes != subscription.warning:
            zone = await usual_zone(tx, job.user_id, turn.app.settings) or UTC_ZONE
            subscription = await change_warning(tx, job, subscription, tapped.minutes, zone, turn.app.clock.now())
            await jobs.rewrite(tx, job.id, job.content, subscription.to_json())
        await turn.edit_tapped(tx, _card(job.id, subscription, turn))


async def tap_unsubscribe(turn: Turn, tapped: UnsubscribeButton) -> None:
    who, now = turn.who, turn.app.clock.now()
    _require_in_charge(who)
    async with turn.finish() as tx:
        job, subscription = await _find(tx, who, tapped.job_id)
        events = map(Reminder, (await calendars.events_of(tx, job, subscription.seen)).values())
        coming = [each.id for each in events if each.pending or each.is_only_warned(now)]
        await withdraw(tx, job, coming, who.zone, now)
        await jobs.cancel(tx, [job.id], now)
        # erase the secret address here; only the preview for Undo keeps it, for a day
        await jobs.rewrite(tx, job.id, job.content, {})
        kept = await _keep(tx, turn, Subscription(address=subscription.address, name=subscription.name), [])
        undo = SubscribeButton(preview_id=kept, warning=subscription.warning).button(who.say("calendar-button-undo"))
        await turn.edit_tapped(tx, Message.plain(who.say("calendar-removed", name=subscription.label), [undo]))


async def _find(tx: Tx, who: Speaker, job_id: int) -> tuple[Job, Subscription]:
    job = await jobs.get(tx, job_id)
    if job is None or job.source != calendars.SOURCE or job.chat_id != who.chat_id or job.finished_at:
        raise Refusal("calendar-gone")
    return job, Subscription.model_validate(job.data)


def _standing(subscription: Subscription, turn: Turn) -> str:
    who, now = turn.who, turn.app.clock.now()
    if subscription.failing_since:
        return who.say("calendar-unread", since=moment(subscription.failing_since, who.zone, who.language, now))
    if subscription.read_at is None:
        return who.say("calendar-being-read")
    if subscription.is_cut:
        return who.say("calendar-cut", most=MAX_EVENTS)
    return who.say("calendar-events", count=sum(each.at > now for each in subscription.seen.values()), days=WINDOW.days)


def _card(job_id: int, subscription: Subscription, turn: Turn) -> Message:
    who = turn.who
    every = length_of_time(timedelta(seconds=turn.app.settings.calendar_refresh_seconds), who.language)
    lines = [
        who.say("calendar-subscribed", name=subscription.label),
        _standing(subscription, turn),
        who.say("calendar-kept-in-step", every=every),
        who.say("calendar-warning", lead=leads_in_words([subscription.warning], who)),
    ]
    others = [minutes for minutes in WARNINGS if minutes != subscription.warning]
    choices = [WarningButton(job_id=job_id, minutes=each).button(leads_in_words([each], who)) for each in others]
    remove = UnsubscribeButton(job_id=job_id).button(who.say("calendar-button-remove"))
    return Message.plain("\n".join(lines), *in_rows(choices, 2), [remove])


def _listing(found: list[Job], turn: Turn) -> Message:
    who = turn.who
    if not found:
        return Message.plain(f"{who.say('calendar-none')} {who.say('calendar-usage')}")
    lines, rows = [who.say("calendar-list")], list[tuple[Button, Button]]()
    for number, job in enumerate(found, 1):
        subscription = Subscription.model_validate(job.data)
        lines.append(f"{number}. {subscription.label}\n{_standing(subscription, turn)}")
        show = ShowSubscriptionButton(job_id=job.id).button(f"{who.say('calendar-button-warning')} {number}")
        rows.append((show, UnsubscribeButton(job_id=job.id).button(f"{who.say('calendar-button-remove')} {number}")))
    return Message.plain("\n\n".join(lines), *rows)
