"""Times and requests in a sentence, in any of the languages that are read."""

from services.resolver.times.answers import complete, postponement, revise
from services.resolver.times.mentions import TimeMention, find_times
from services.resolver.times.reading import Reading, prepare, read_requests, resolve
from services.resolver.times.text import fold

__all__ = [
    "Reading",
    "TimeMention",
    "complete",
    "find_times",
    "fold",
    "postponement",
    "prepare",
    "read_requests",
    "resolve",
    "revise",
]
