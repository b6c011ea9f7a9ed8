"""Requests in languages that the grammar lacks. dateparser reads the time, and whatever it can't is asked for."""

import asyncio
import re
from datetime import UTC, datetime

from services.resolver.times.choice import Found
from services.resolver.times.other_words import ASKS, ENGLISH, HOUR_WORDS, MARKERS, REPEATS, UNREAD
from services.resolver.times.request_words import RequestWords
from services.resolver.times.text import fold, has_chinese, masked, pattern
from services.resolver.times.when import Duration, TimeOfDay, When
from services.resolver.times.words import Ask

_LONGEST = 200
_UNCLEAR = Found(When(vague=True), [], alone=False)


async def load_language(sentence: str) -> None:
    """dateparser takes a second to load, so a thread does it."""
    if _language_of(sentence):
        await asyncio.to_thread(find_foreign_time, sentence, datetime.now(UTC))


def find_foreign_ask(sentence: str) -> RequestWords | None:
    match = re.search(ASKS, sentence, re.IGNORECASE)
    return match and RequestWords([match.span()], [match.span()], (Ask(ASKS),))


def find_foreign_time(sentence: str, now: datetime) -> Found | None:
    """Vague unless there is exactly one date, and it takes in every number of the sentence."""
    if not (language := _language_of(sentence)):
        return None
    text = sentence.lower()
    if len(text) > _LONGEST or re.search(REPEATS, text) or re.search(UNREAD, text):
        return _UNCLEAR
    from dateparser.search import search_dates

    # The odd microsecond survives only in a result that counts from now.
    base = now.replace(tzinfo=None, microsecond=1)
    try:
        dates = search_dates(sentence, [language], {"RELATIVE_BASE": base, "PREFER_DATES_FROM": "future"})
    except (OverflowError, ValueError):
        return _UNCLEAR
    if not dates or len(dates) > 1 or dates[0][0] not in sentence or dates[0][1].tzinfo:
        return _UNCLEAR
    words, at = dates[0][:2]
    rest = sentence.replace(words, "").lower()
    if pattern(r"\d").search(rest) or _has_marker(rest, language):
        return _UNCLEAR
    day = When(year=at.year, month=at.month, day=at.day)
    if written := pattern(r"(\d\d?):(\d\d)").search(words):
        when = day.overlaid(When(clock=TimeOfDay(at.hour, at.minute, exact=True)))
        if int(written[2]) != at.minute:
            return _UNCLEAR
    elif at.microsecond and at.time() != base.time():
        when = When(delay=Duration(seconds=round((at - base).total_seconds())))
    elif re.search(HOUR_WORDS, text):
        return _UNCLEAR
    else:
        when = day
    start = sentence.index(words)
    return Found(when, [(start, start + len(words))], alone=False)


def _language_of(sentence: str) -> str | None:
    """Only that language is loaded, as each costs time and memory."""
    text = "".join(
        own if kept != "\1" else " " for own, kept in zip(sentence, masked(fold(sentence)), strict=True)
    ).lower()
    if pattern(ENGLISH).search(text) or (has_chinese(text) and not _has_marker(text, "ja")):
        return None
    return next((language for language in MARKERS if _has_marker(text, language)), None)


def _has_marker(text: str, language: str) -> bool:
    return bool(re.search(MARKERS[language], text))
