"""Times and requests in a sentence, in the language that `read_as` chose for this turn."""

from dataclasses import replace
from datetime import datetime

from locales import LANGUAGES, Language
from services.resolver.choosing import CHOICE, PACKS, in_language_of, read_as, shown_by, vocabulary
from services.resolver.times import answers, courses, mentions, requests
from services.resolver.times.instants import OWN_HOURS
from services.resolver.times.mentions import TimeMention
from services.resolver.times.parsing import parse
from services.resolver.times.requests import Reading
from services.resolver.times.text import fold, pattern, squeeze

__all__ = [
    "OWN_HOURS",
    "Reading",
    "TimeMention",
    "complete",
    "find_course",
    "find_times",
    "fold",
    "may_be_talk",
    "postponement",
    "prepare",
    "read_as",
    "read_requests",
    "resolve",
    "revise",
    "written_in",
]


def written_in(text: str, hint: Language) -> Language | None:
    """The language that a message shows, if the bot speaks it. `hint` is the chat's, and settles a close call."""
    code = shown_by(text, hint)
    return next((language for language in LANGUAGES if language == code), None)


async def prepare(message: str) -> None:
    """Fetches what reading this message needs, and would block on. Await it outside a transaction."""
    await requests.prepare(vocabulary(), message)


def read_requests(message: str, now: datetime, *, asked: bool = False) -> list[Reading]:
    """One reading for each reminder, and at least one. `asked` is for the text after /remind."""
    readings = requests.read_requests(vocabulary(), message, now, asked=asked)
    return [replace(each, is_clear=False, sure=False) for each in readings] if CHOICE.get().is_guess else readings


def may_be_talk(note: Reading, now: datetime) -> bool:
    """A pack knows too few verbs to tell "Friday dentist" from "Friday Bayern win". So in its language a note that
    reads as no task or plan needs a clock time, a date or a delay, and no verb that states a fact."""
    words, title = vocabulary().words, fold(note.content)
    is_task = pattern(words.task_start).match(title) or pattern(words.own_plan).search(fold(note.sentence))
    if CHOICE.get().code not in PACKS or is_task:
        return False
    is_timed = any(
        each.has_clock or each.length or pattern(r"\d").search(note.sentence, each.start, each.end)
        for each in find_times(note.sentence, now)
    )
    return not is_timed or bool(pattern(words.statement).search(title))


def resolve(sentence: str, now: datetime, *, asked: bool = False) -> Reading:
    """The first future time that a sentence names, whether or not it asks for a reminder."""
    return read_requests(sentence, now, asked=asked)[0]


def complete(request: str, answer: str, now: datetime, *, asked: bool = False) -> Reading:
    """A request whose time was missing, past or unclear, with the answer to "when?"."""
    with in_language_of(request):
        parsed = parse(vocabulary(), requests.as_request(vocabulary(), request) if asked else squeeze(request), now)
    return answers.complete(parsed, vocabulary(), answer, now)


def revise(sentence: str, current: datetime, now: datetime) -> Reading:
    """A new time for a reminder that is due at `current`. What the sentence leaves out stays as it was."""
    return answers.revise(vocabulary(), sentence, current, now)


def postponement(sentence: str, now: datetime) -> Reading | None:
    """The time that something is put off until, if the sentence says that and nothing else."""
    return answers.postponement(vocabulary(), sentence, now)


def find_course(text: str) -> tuple[int, int] | None:
    """Where the steps of a course are. No order is read in them: the 停7天 of 吃21天停7天 pauses nothing."""
    return courses.find_course(vocabulary(), fold(text))


def find_times(text: str, now: datetime) -> list[TimeMention]:
    """Every time that is mentioned, from left to right, and bare ones too: "3:30", "20 min"."""
    return mentions.find_times(vocabulary(), text, now)
