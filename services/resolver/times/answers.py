"""Words that give a time for a reminder that is already in hand: an answer to "when?", or a new time."""

from dataclasses import replace
from datetime import datetime, timedelta

from services.resolver.times.choice import Found, find_time
from services.resolver.times.instants import after, is_later
from services.resolver.times.languages import WORDS, bare_length
from services.resolver.times.layout import Layout
from services.resolver.times.other_languages import find_foreign_time
from services.resolver.times.parsing import Parsed, parse
from services.resolver.times.reading import Reading, as_request, reading_of
from services.resolver.times.request_words import find_request
from services.resolver.times.text import blank, fold, pattern, squeeze
from services.resolver.times.when import DATE_FIELDS, REPEAT_FIELDS, Duration, TimeOfDay, When

_NEAR = timedelta(hours=3)  # a new time this near to the old one leaves no doubt of its half of the day


def complete(request: str, answer: str, now: datetime, *, asked: bool = False) -> Reading:
    """A request whose time was missing, past or unclear, with the answer to "when?"."""
    parsed, found = parse(as_request(request) if asked else squeeze(request), now), _answer(answer, now)
    old = parsed.found or Found(When(), [], alone=False)
    if not found:
        reading = reading_of(parsed, now)
        return replace(
            reading,
            fire_at=None,
            doubt="missing",
            alternative=None,
            rrule=None,
            event_at=None,
            leads=(),
            is_clear=False,
            sure=False,
        )
    earlier, given = old.when.without("vague", "shift"), found.when
    # An answer that counts from now says when to be reminded, and not when the event is.
    leads = found.leads or (() if given.delay else old.leads)
    if (
        given.delay
        and old.when.clock
        and pattern(WORDS.wants_lead).search(parsed.layout.text)
        and not _is_delay(answer)
    ):
        given = When(shift=-given.delay)  # "15 minutes", when asked how long before
        leads = (given,)
    if given.is_lead:
        return reading_of(replace(parsed, found=replace(old, when=earlier, leads=leads, alone=False)), now)
    kept = [] if given.every else list(REPEAT_FIELDS)
    dates = [*DATE_FIELDS, "delay"]
    if given.delay or given.has_date:
        # "Friday" narrows "next week", but replaces "yesterday".
        narrows = (earlier.weeks_ahead or 0) > 0 and given.weekdays and not given.which
        dates = ["weeks_ahead"] if narrows else ["months_ahead", "month"] if given == given.only("day", "clock") else []
    times = [] if given.delay and given.delay.seconds else ["zone"] if given.has_time else ["zone", "clock", "period"]
    if given.clock and not given.clock.exact and not earlier.clock:
        times.append("period")

    def keeping(*names: str) -> Reading:
        when = earlier.only(*names).overlaid(given)
        return reading_of(replace(parsed, found=replace(old, when=when, leads=leads, alone=False)), now)

    reading = keeping(*kept, *dates, *times)
    # What was wrong with the request may be the very part that was kept.
    return keeping(*kept, *times) if reading.doubt in ("past", "unclear") and not given.vague else reading


def revise(sentence: str, current: datetime, now: datetime) -> Reading:
    """A new time for a reminder that is due at `current`. What the sentence leaves out stays as it was."""
    found = _answer(sentence, now)
    text = fold(squeeze(sentence))
    if not found:
        return _reading(sentence, None, now)
    when, current = found.when, current.astimezone(found.when.zone or now.tzinfo)
    if when.through and not when.every:
        when = when.without("through").overlaid(when.through)  # "from 3 to 5" names the old time and the new
    if when.every and not when.has_date:
        when = _day_of(current, when.every).overlaid(when)
    if when.only(*DATE_FIELDS, *REPEAT_FIELDS) == When(weekdays=(now.weekday(),)) and current.date() > now.date():
        when = replace(when, which="coming")  # on a Monday, what moves to "Monday" doesn't come today
    pending = is_later(current, now)
    span = when.delay or when.shift
    if span and when == when.only("delay", "shift"):
        if when.shift and span != abs(span):
            return _moved(sentence, current, span, now)
        if pattern(WORDS.bring_forward).search(text):
            return _moved(sentence, current, -abs(span), now)
        if pending and pattern(WORDS.postpone).search(text):
            return _moved(sentence, current, span, now)
    elif not when.is_within_a_day and (not when.has_time or _keeps_the_hour(when, current)):
        when = replace(when, clock=TimeOfDay(current.hour, current.minute, exact=True))
    elif pending and not (when.has_date or when.delay or when.every):
        return _on_the_same_day(sentence, when, current, now)
    return _reading(sentence, when, now, alone=found.alone)


def _keeps_the_hour(when: When, current: datetime) -> bool:
    """For a reminder at 14:00, "Friday afternoon" changes only the day."""
    is_part_of_a_day = when.period and when.has_date and not (when.clock or when.others or when.days_ahead == 0)
    return bool(is_part_of_a_day and when.period and current.hour in when.period.hours)


def postponement(sentence: str, now: datetime) -> Reading | None:
    """The time that something is put off until, if the sentence says that and nothing else."""
    text, found = fold(squeeze(sentence)), _answer(sentence, now)
    if not found:
        return None
    rest = blank(text, found.words + find_request(squeeze(sentence), text).words)
    reading = revise(sentence, now, now)
    says_more = pattern(rf"{WORDS.snooze}|[\W_]").sub("", rest) or reading.rrule
    return None if says_more or not reading.fire_at else reading


def _day_of(current: datetime, every: str) -> When:
    """ "Make it weekly" keeps the weekday, and "monthly" the day of the month."""
    day = When(weekdays=(current.weekday(),), day=current.day, month=current.month)
    return day.only(*{"week": ["weekdays"], "month": ["day"], "year": ["day", "month"]}.get(every, []))


def _is_delay(answer: str) -> bool:
    found = find_time(fold(squeeze(answer)), [])
    return bool(found and found.when.delay)


def _reading(sentence: str, when: When | None, now: datetime, *, alone: bool = True) -> Reading:
    sentence = squeeze(sentence)
    request = find_request(sentence, fold(sentence))
    parsed = Parsed(sentence, Layout(fold(sentence), request.words), request, Found(when, [], alone) if when else None)
    return replace(reading_of(parsed, now), content="", is_terse=False, is_clear=False)


def _moved(sentence: str, current: datetime, span: Duration, now: datetime) -> Reading:
    try:
        at = after(current, span)
        seconds = round(at.timestamp() - now.timestamp())
    except (OverflowError, ValueError):
        return _reading(sentence, When(vague=True), now)
    reading = _reading(sentence, When(delay=Duration(seconds=seconds)), now)
    return replace(reading, fire_at=reading.fire_at and at)


def _on_the_same_day(sentence: str, when: When, current: datetime, now: datetime) -> Reading:
    day = When(year=current.year, month=current.month, day=current.day)
    if not when.clock or when.clock.exact or when.period or when.clock.hour == 12:
        return _reading(sentence, when.overlaid(day), now)
    # A bare hour is in the half of the day that is nearer to the old time.
    halves = [replace(when.clock, hour=when.clock.hour + half, exact=True) for half in (0, 12)]
    halves.sort(key=lambda clock: (clock.hour < 5 <= current.hour, abs(clock.hour - current.hour)))
    readings = [_reading(sentence, replace(when, clock=clock).overlaid(day), now) for clock in halves]
    likely, other = readings if readings[0].fire_at else readings[::-1]
    if likely.fire_at and abs(likely.fire_at - current) <= _NEAR:
        return likely
    return replace(likely, alternative=other.fire_at, sure=likely.sure and not other.fire_at)


def _answer(sentence: str, now: datetime) -> Found | None:
    """The time in words that are expected to give one, where "9" and "10 minutes" are enough."""
    if foreign := find_foreign_time(squeeze(sentence), now):
        return foreign
    text = fold(squeeze(sentence))
    # In "move the 3pm call to 5pm", the new time comes last.
    if target := pattern(rf"^.{{0,200}}{WORDS.new_time_follows}").match(text):
        text = text[target.end() :]
    text = pattern(WORDS.not_the_new_time).sub(" ", text)
    if (bare := bare_length(text)) and bare[:2] == (0, len(text.rstrip())):
        return Found(When(delay=bare[2]), [bare[:2]], alone=True)
    found = find_time(text, [], only_time=True)
    if found and (found.when.delay or found.when.every or found.when.shift or found.when.vague or found.leads):
        return found
    if bare and not (found and found.when.has_date):
        inside_clock = found and any(start <= bare[0] and bare[1] < end for start, end in found.words)
        if not inside_clock:
            return Found(When(delay=bare[2]), [bare[:2]], alone=True)
    if minutes := pattern(rf"\s*{WORDS.bare_minutes}(\d{{1,3}})(?: more)?\s*").fullmatch(text):
        return Found(When(delay=Duration.of(int(minutes[1]), "minute")), [minutes.span()], alone=True)
    return found
