"""Requests in languages that the grammar lacks. dateparser reads the time, and whatever it can't is asked for."""

import asyncio
import re
from datetime import UTC, datetime

from services.resolver.times.choice import Found
from services.resolver.times.request_words import RequestWords
from services.resolver.times.text import pattern, prose
from services.resolver.times.when import Duration, TimeOfDay, When
from services.resolver.times.words import Ask, OtherWords

_LONGEST = 200
_UNCLEAR = Found(When(vague=True), [], alone=False)


async def load_language(others: OtherWords | None, sentence: str) -> None:
    """dateparser takes a second to load, so a thread does it."""
    if others and _language_of(others, sentence):
        await asyncio.to_thread(find_foreign_time, others, sentence, datetime.now(UTC))


def find_foreign_ask(others: OtherWords | None, sentence: str) -> RequestWords | None:
    if not (others and (match := re.search(others.asks, sentence, re.IGNORECASE))):
        return None
    return RequestWords([match.span()], [match.span()], (Ask(others.asks),))


def find_foreign_time(others: OtherWords | None, sentence: str, now: datetime) -> Found | None:
    """Has dateparser read the time. It is vague unless one date accounts for every number in the sentence."""
    if not (others and (language := _language_of(others, sentence))):
        return None
    text = sentence.lower()
    if len(text) > _LONGEST or re.search(others.repeats, text) or re.search(others.unread, text):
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
    if pattern(r"\d").search(rest) or re.search(others.markers[language], rest):
        return _UNCLEAR
    day = When(year=at.year, month=at.month, day=at.day)
    if written := pattern(r"(\d\d?):(\d\d)").search(words):
        when = day.overlaid(When(clock=TimeOfDay(at.hour, at.minute, exact=True)))
        if int(written[2]) != at.minute:
            return _UNCLEAR
    elif at.microsecond and at.time() != base.time():
        when = When(delay=Duration(seconds=round((at - base).total_seconds())))
    elif re.search(others.hour, text):
        return _UNCLEAR
    else:
        when = day
    start = sentence.index(words)
    return Found(when, [(start, start + len(words))], alone=False)


def _language_of(others: OtherWords, sentence: str) -> str | None:
    """The language to give dateparser. Only that one is loaded, since each costs time and memory."""
    text = prose(sentence)
    return next((language for language, marker in others.markers.items() if re.search(marker, text)), None)
