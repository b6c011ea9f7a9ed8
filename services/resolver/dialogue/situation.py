"""All that a message is read against. It is loaded once, and then deciding needs no database."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import islice

from models import links, people, questions, reminders
from models.database import Tx
from models.links import Link
from models.people import Person
from models.questions import Question
from services.app import Context
from services.base.incoming import Incoming
from services.pipeline.speakers import Speaker
from services.reminders.model.occurrences import Occurrence, recent_here
from services.reminders.model.reminder import Reminder, items_here
from services.resolver.dialogue.focus import JUST_NOW, Focus, read_focus
from services.resolver.dialogue.references import times_in
from services.resolver.languages.vocabulary import Scope
from services.resolver.reading import TimeMention
from services.timing.gazetteer import Place
from services.timing.recurrence import Recurrence

_MOST_SEARCHED = 500
_MOST_UNFOLDED = 400  # occurrences of one series


@dataclass(frozen=True)
class Pick:
    """The answer to "which?", which settles a doubt when the request is read again."""

    reminder_ids: tuple[int, ...]  # none is every reminder
    scope: Scope | None = None


@dataclass(frozen=True)
class Situation:
    """A chat at the time of one message."""

    who: Speaker
    request: Incoming
    now: datetime  # when it was said, on the speaker's clock
    focus: Focus = field(default_factory=Focus)
    pending: Sequence[Reminder] = ()
    arrived: Sequence[Occurrence] = ()  # newest first
    questions: Sequence[Question] = ()
    items: Sequence[Reminder] = ()
    links: Sequence[Link] = ()  # in a private chat
    members: Sequence[Person] = ()  # of a group
    place: Place | None = None  # the one that the message names
    pick: Pick | None = None

    def with_request(self, **changes: object) -> "Situation":
        """The same chat, with those fields of the message changed."""
        return replace(self, request=self.request.model_copy(update=changes))

    @property
    def times(self) -> tuple[TimeMention, ...]:
        """The times that the message mentions."""
        return times_in(self.request.text, self.now)

    @property
    def ends_in_question_mark(self) -> bool:
        return self.request.text.rstrip().endswith(("?", "？"))

    @property
    def own(self) -> list[Reminder]:
        """What the speaker has set and is pending."""
        return [each for each in self.pending if each.job.user_id == self.who.user_id]

    @property
    def known(self) -> list[Reminder]:
        """The reminders that can be spoken of: those that are pending, and those that came and are not done."""
        still_open = [each.reminder for each in self.arrived if each.state(self.now) == "open"]
        return list({each.id: each for each in (*self.pending, *still_open) if each.details.role != "nag"}.values())

    @property
    def mentionable(self) -> list[Reminder]:
        """The known reminders and those in focus. After "Cancelled: dentist", that can still be spoken of."""
        return list({each.id: each for each in (*self.known, *self.focus.reminders)}.values())

    @property
    def waiting(self) -> list[Reminder]:
        """What came for the speaker and is not done, newest first."""
        still_open = [each for each in self.known if self.is_open(each) and each.may_answer(self.who)]
        return sorted(still_open, key=self.since_arrival)

    @property
    def is_overheard(self) -> bool:
        """Whether this is a reply to the bot in a group, which may be meant for the other members."""
        quoted = self.request.quoted
        return bool(self.who.in_group and quoted and quoted.from_bot and not self.request.command)

    @property
    def answerable(self) -> list[Question]:
        """The questions that the message may be answering. A proposal is over once another question has followed it."""
        asked = [each for each in self.questions if each.number in self.focus.questions or not each.number]
        return [each for each in asked if each.about != "proposal" or each.number in self.focus.questions[:1]]

    def is_just_set(self, reminder: Reminder) -> bool:
        """Whether its first card is the message above, so that a few words may complete its request."""
        return self.focus.holds(reminder) and self.now - reminder.job.created_at <= JUST_NOW

    def last_arrival(self, reminder: Reminder) -> Occurrence | None:
        return next((each for each in self.arrived if each.reminder.root_id == reminder.root_id and each.sent_at), None)

    def since_arrival(self, reminder: Reminder) -> timedelta:
        arrival = self.last_arrival(reminder)
        return self.now - arrival.sent_at if arrival and arrival.sent_at else timedelta.max

    def is_open(self, reminder: Reminder) -> bool:
        arrival = self.last_arrival(reminder)
        return arrival is not None and arrival.state(self.now) == "open"

    def coming(self, reminder: Reminder, times: Iterable[TimeMention] = ()) -> list[datetime]:
        """A reminder's coming occurrences on the speaker's clock. With `times`, only those on their days and hours."""
        if not (reminder.pending or reminder.is_only_warned(self.now)):
            return []
        series, times = reminder.recurrence, list(times)
        unfolded = _unfolded(series, self.now) if series else [reminder.event_at]
        return [local for each in unfolded if is_at(local := each.astimezone(self.who.zone), times)]


@lru_cache(maxsize=32)  # deciding on one message asks many times
def _unfolded(series: Recurrence, after: datetime) -> list[datetime]:
    return list(islice(series.occurrences(after), _MOST_UNFOLDED))


def is_at(local: datetime, times: Sequence[TimeMention]) -> bool:
    """Whether an occurrence is on the days and at the hours named. A bare hour fits either half of the day."""
    parts = [each.hours for each in times if each.hours]
    if parts and not any(local.hour in hours for hours in parts):
        return False
    days = [each.days for each in times if each.days]
    clocks = [each.at for each in times if each.has_clock and each.at]
    return (not days or any(first <= local.date() <= last for first, last in days)) and (
        not clocks or any((at.hour % 12, at.minute) == (local.hour % 12, local.minute) for at in clocks)
    )


def unloaded(context: Context) -> Situation:
    """A situation with nothing of the chat, which is enough for a plain request."""
    return Situation(context.who, context.request, context.request.sent_at.astimezone(context.who.zone))


async def load(tx: Tx, context: Context) -> Situation:
    """Reads the chat's state.

    In a forum's General, which has no topic, that takes in every topic, as its agenda does.
    """
    who, now, base = context.who, context.app.clock.now(), unloaded(context)
    return Situation(
        who,
        base.request,
        base.now,
        await read_focus(tx, context),
        [
            Reminder(job)
            for job in await reminders.pending(tx, who.chat_id, who.topic_id or None, _MOST_SEARCHED, sent=True)
        ],
        await recent_here(tx, who, now, all_topics=not who.topic_id),
        await questions.open_in(tx, who.chat_id, who.user_id, now),
        await items_here(tx, who.chat_id),
        () if who.in_group else await links.of(tx, who.user_id, context.app.settings.default_timezone),
        await people.in_group(tx, who.chat_id) if who.in_group else (),
    )
