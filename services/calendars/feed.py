"""/feed: a chat's own reminders at a secret address, for a calendar app to subscribe to."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from locales import typed_words
from models import calendar_feeds, calendars, reminders
from services.app import App, Turn
from services.base.errors import Refusal
from services.base.ids import is_person
from services.base.messages import Message, Span
from services.calendars.exporting import MAX_EXPORTED, as_calendar, exportable
from services.config.settings import Settings
from services.pipeline import outgoing
from services.pipeline.access import is_served
from services.pipeline.chat_language import language_of
from services.pipeline.speakers import usual_zone
from services.reminders.model.reminder import Reminder
from services.timing.zones import UTC_ZONE

FEED_PATH = "/feed/{token}.ics"
_KEPT = timedelta(minutes=10)
_MOST_KEPT_CHARACTERS = 4_000_000


def feed_address(settings: Settings, token: str) -> str | None:
    base = settings.feed_url or settings.public_url
    return base.rstrip("/") + FEED_PATH.format(token=token) if base else None


async def feed_command(turn: Turn) -> None:
    who, settings, wish = turn.who, turn.app.settings, turn.incoming.text.strip().lower()
    if who.in_group and not who.is_admin:
        raise Refusal("feed-admins-only")
    if wish and wish not in typed_words("typed-off"):
        raise Refusal("feed-usage")
    async with turn.finish() as tx:
        if wish:
            was_on = await calendar_feeds.revoke(tx, who.chat_id)
            await turn.send(tx, Message.plain(who.say("feed-revoked" if was_on else "feed-was-off")))
            return
        if not is_person(who.user_id):
            raise Refusal("feed-not-anonymously")
        token = await calendar_feeds.open_feed(tx, who.chat_id, who.user_id, secrets.token_urlsafe(24))
        if (address := feed_address(settings, token)) is None:
            raise Refusal("feed-no-address")
        spans = Span(who.say("feed-here") + "\n\n"), Span(address, "code"), Span("\n\n" + who.say("feed-how"))
        if who.in_group:  # the address goes to the admin privately, since members could keep it after leaving
            await outgoing.post(tx, who.user_id, [Message(spans)], turn.app.clock.now(), user_id=who.user_id)
        await turn.send(tx, Message.plain(who.say("feed-sent-privately")) if who.in_group else Message(spans))


@dataclass(frozen=True)
class _Written:
    source: int  # a hash of the reminders, zone and language that the text was made from
    at: datetime
    text: str


class FeedWriter:
    """Writes the calendar behind a feed's address. It may be fetched at any rate, so an unchanged one is cached."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._written: dict[str, _Written] = {}

    async def calendar(self, token: str) -> str | None:
        """The feed's text. None if the token is unknown or revoked, or its chat is no longer served."""
        app, now = self._app, self._app.clock.now()
        async with app.db.read() as tx:
            feed = await calendar_feeds.find(tx, token)
            if feed is None or not await is_served(tx, feed.chat_id, feed.user_id, app.settings):
                return None
            pending = await reminders.pending(tx, feed.chat_id, None, MAX_EXPORTED, subscribed=False)
            warned = await calendars.warned_of(tx, feed.chat_id, now, MAX_EXPORTED)
            pending += [job for job in warned if not Reminder(job).subscribed]
            zone = await usual_zone(tx, feed.user_id, app.settings) or UTC_ZONE
            language = await language_of(tx, feed.chat_id)
        source = hash((repr(pending), zone, language))
        if (kept := self._written.get(token)) and kept.source == source and now - kept.at < _KEPT:
            return kept.text
        text = await as_calendar(exportable(pending, now), zone, now, language)
        if sum(len(each.text) for each in self._written.values()) > _MOST_KEPT_CHARACTERS:
            self._written.clear()
        self._written[token] = _Written(source, now, text)
        return text
