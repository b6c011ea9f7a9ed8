"""Who is speaking, and where: worked out once for each update or run."""

from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from locales import Language, say
from models import chats, people
from models.database import Tx
from models.jobs import Job
from models.people import Person
from services.base.ids import is_group
from services.base.incoming import Incoming
from services.base.language import from_code, stored_or_guessed
from services.config.settings import Settings
from services.pipeline.access import is_owner
from services.pipeline.chat_language import WrittenIn, choose_languages, language_written
from services.timing.hours import Hours
from services.timing.zones import UTC_ZONE, stored_zone


@dataclass(frozen=True)
class Member:
    """A person in one chat."""

    chat_id: int
    topic_id: int
    user_id: int
    name: str
    username: str | None
    known_zone: ZoneInfo | None  # the person's own zone, or else the default
    is_admin: bool = field(default=False, kw_only=True)  # of this group
    hours: Hours = field(default=Hours(), kw_only=True)

    @property
    def in_group(self) -> bool:
        return is_group(self.chat_id)

    @property
    def zone(self) -> ZoneInfo:
        return self.known_zone or UTC_ZONE


@dataclass(frozen=True)
class Speaker(Member):
    """The member on whose behalf a turn or a run acts, and who reads its answer."""

    language: Language
    is_owner: bool
    chat_is_parked: bool = False  # the chat had the bot blocked until this update came

    def say(self, key: str, /, **values: object) -> str:
        return say(self.language, key, **values)


def zone_or_default(key: str | None, settings: Settings) -> ZoneInfo | None:
    """A person's zone, or the default if they have none.

    If their stored zone no longer exists this returns None, so that they are asked again. The default would be a guess.
    """
    return stored_zone(key) if key else settings.default_timezone


async def usual_zone(tx: Tx, user_id: int, settings: Settings) -> ZoneInfo | None:
    """A person's zone, or else the default. A private chat's id works too, since it is its person's id."""
    person = await people.get(tx, user_id)
    return zone_or_default(person.zone if person else None, settings)


async def identify_speaker(
    tx: Tx, incoming: Incoming, settings: Settings, written_in: WrittenIn, *, is_admin: bool
) -> Speaker:
    """The sender of an update. What the update shows of them and of the chat is stored on the way."""
    chat, person = await chats.get(tx, incoming.chat_id), await people.get(tx, incoming.user_id)
    if not person or (person.name, person.username) != (incoming.name, incoming.username):
        await people.set_name(tx, incoming.user_id, incoming.name, incoming.username)
    if is_group(incoming.chat_id):
        await people.join(tx, incoming.chat_id, incoming.user_id)
    if incoming.chat_title and incoming.chat_title != chat.title:
        await chats.set_title(tx, incoming.chat_id, incoming.chat_title)
    language, of_chat = await choose_languages(tx, chat, incoming, written_in)
    if of_chat != chat.language:
        await chats.set_language(tx, incoming.chat_id, of_chat, chosen=False)
    return Speaker(
        incoming.chat_id,
        incoming.topic_id,
        incoming.user_id,
        incoming.name,
        incoming.username,
        zone_or_default(person.zone if person else None, settings),
        language,
        await is_owner(tx, incoming.user_id, settings),
        chat.blocked,
        is_admin=is_admin,
        hours=_hours_of(person),
    )


def stranger(incoming: Incoming, written_in: WrittenIn) -> Speaker:
    """The sender of an update who isn't served. Nothing is looked up or stored."""
    place = incoming.chat_id, incoming.topic_id
    language = language_written(incoming, from_code(incoming.language_code), written_in)
    return Speaker(*place, incoming.user_id, incoming.name, incoming.username, None, language, is_owner=False)


async def creator_of(tx: Tx, job: Job, settings: Settings) -> Speaker:
    """The person on whose behalf a job runs, in its chat. A job that no person made counts as an owner's."""
    return await _absent_speaker(tx, job.chat_id, job.topic_id, job.user_id, settings, job.content)


async def in_own_chat(tx: Tx, user_id: int, settings: Settings) -> Speaker:
    return await _absent_speaker(tx, user_id, 0, user_id, settings)


async def _absent_speaker(
    tx: Tx, chat_id: int, topic_id: int, user_id: int, settings: Settings, words: str = ""
) -> Speaker:
    chat, person = await chats.get(tx, chat_id), await people.get(tx, user_id or chat_id)
    return Speaker(
        chat_id,
        topic_id,
        user_id,
        person.name if person else "",
        person.username if person else None,
        zone_or_default(person.zone if person else None, settings),
        stored_or_guessed(chat.language, words),
        not user_id or await is_owner(tx, user_id, settings),
        hours=_hours_of(person),
    )


def _hours_of(person: Person | None) -> Hours:
    return Hours.model_validate(person.hours if person and person.hours else {})
