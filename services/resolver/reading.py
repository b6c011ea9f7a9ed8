"""Times and requests in a sentence, in all the languages that are read."""

from datetime import datetime

from services.resolver.languages import LEXICON
from services.resolver.times import answers, courses, mentions, requests
from services.resolver.times.instants import OWN_HOURS
from services.resolver.times.mentions import TimeMention
from services.resolver.times.requests import Reading
from services.resolver.times.text import fold

__all__ = [
    "OWN_HOURS",
    "Reading",
    "TimeMention",
    "complete",
    "find_course",
    "find_times",
    "fold",
    "postponement",
    "prepare",
    "read_requests",
    "resolve",
    "revise",
]


async def prepare(message: str) -> None:
    """Fetches what reading this message needs, and would block on. Await it outside a transaction."""
    await requests.prepare(LEXICON, message)


def read_requests(message: str, now: datetime, *, asked: bool = False) -> list[Reading]:
    """One reading for each reminder, and at least one. `asked` is for the text after /remind."""
    return requests.read_requests(LEXICON, message, now, asked=asked)


def resolve(sentence: str, now: datetime, *, asked: bool = False) -> Reading:
    """The first future time that a sentence names, whether or not it asks for a reminder."""
    return read_requests(sentence, now, asked=asked)[0]


def complete(request: str, answer: str, now: datetime, *, asked: bool = False) -> Reading:
    """A request whose time was missing, past or unclear, with the answer to "when?"."""
    return answers.complete(LEXICON, request, answer, now, asked=asked)


def revise(sentence: str, current: datetime, now: datetime) -> Reading:
    """A new time for a reminder that is due at `current`. What the sentence leaves out stays as it was."""
    return answers.revise(LEXICON, sentence, current, now)


def postponement(sentence: str, now: datetime) -> Reading | None:
    """The time that something is put off until, if the sentence says that and nothing else."""
    return answers.postponement(LEXICON, sentence, now)


def find_course(text: str) -> tuple[int, int] | None:
    """Where the steps of a course are. No order is read in them: the 停7天 of 吃21天停7天 pauses nothing."""
    return courses.find_course(LEXICON, fold(text))


def find_times(text: str, now: datetime) -> list[TimeMention]:
    """Every time that is mentioned, from left to right, and bare ones too: "3:30", "20 min"."""
    return mentions.find_times(LEXICON, text, now)
