"""Words that give a time for a reminder that is already in hand: an answer to "when?", or a new time."""

from dataclasses import replace
from datetime import datetime, timedelta

from services.resolver.times.choice import Found, choose_time
from services.resolver.times.courses import choose_course
from services.resolver.times.instants import after, is_later
from services.resolver.times.layout import Layout
from services.resolver.times.lexicon import Lexicon
from services.resolver.times.other_languages import find_foreign_time
from services.resolver.times.parsing import Parsed
from services.resolver.times.request_words import find_request
from services.resolver.times.requests import Reading, reading_of
from services.resolver.times.text import blank, fold, pattern, squeeze
from services.resolver.times.when import COURSE_FIELDS, DATE_FIELDS, REPEAT_FIELDS, Duration, TimeOfDay, When

_NEAR = timedelta(hours=3)  # a new time this near to the old one leaves no doubt of its half of the day


def complete(parsed: Parsed, lexicon: Lexicon, answer: str, now: datetime) -> Reading:
    """Adds an answer to "When?" to its request. `lexicon` is the answer's, which may differ from the request's."""
    found = _answer(lexicon, answer, now)
    old = replace(parsed.found, is_deadline=False) if parsed.found else Found(When(), [], alone=False)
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
        and pattern(parsed.layout.words.wants_lead).search(parsed.layout.text)
        and not _is_delay(lexicon, answer)
    ):
        given = When(shift=-given.delay)  # "15 minutes", when asked how long before
        leads = (given,)
    if given.is_lead:
        return reading_of(replace(parsed, found=replace(old, when=earlier, leads=leads, alone=False)), now)
    kept = REPEAT_FIELDS if not given.every else () if earlier.steps == () else COURSE_FIELDS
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


def revise(lexicon: Lexicon, sentence: str, current: datetime, now: datetime) -> Reading:
    found = _answer(lexicon, sentence, now)
    text = fold(squeeze(sentence))
    if not found:
        return _reading(lexicon, sentence, None, now)
    when, current = found.when, current.astimezone(found.when.zone or now.tzinfo)
    if when.through and not when.every:
        # Of a reminder at 3, "from 3 to 5" names the old time and the new. "From 2 to 5" and "3-5" say how long it is.
        is_span = when.clock and (when.clock.hour % 12 != current.hour % 12 or "-" in text)
        when = when.without("through").overlaid(When() if is_span else when.through)
    if when.every and not when.has_date:
        when = _day_of(current, when.every).overlaid(when)
    if when.only(*DATE_FIELDS, *REPEAT_FIELDS) == When(weekdays=(now.weekday(),)) and current.date() > now.date():
        when = replace(when, which="coming")  # on a Monday, what moves to "Monday" doesn't come today
    pending = is_later(current, now)
    span = when.delay or when.shift
    if span and when == when.only("delay", "shift"):
        if when.shift and span != abs(span):
            return _moved(lexicon, sentence, current, span, now)
        if pattern(lexicon.words.bring_forward).search(text):
            return _moved(lexicon, sentence, current, -abs(span), now)
        if pending and pattern(lexicon.words.postpone).search(text):
            return _moved(lexicon, sentence, current, span, now)
    elif not when.is_within_a_day and (not when.has_time or _keeps_the_hour(when, current)):
        when = replace(when, clock=TimeOfDay(current.hour, current.minute, exact=True))
    elif pending and not (when.has_date or when.delay or when.every):
        return _on_the_same_day(lexicon, sentence, when, current, now)
    return _reading(lexicon, sentence, when, now, alone=found.alone)


def _keeps_the_hour(when: When, current: datetime) -> bool:
    """Whether a part of the day leaves the hour alone: for a reminder at 14:00, "Friday afternoon" does."""
    is_part_of_a_day = when.period and when.has_date and not (when.clock or when.others or when.days_ahead == 0)
    return bool(is_part_of_a_day and when.period and current.hour in when.period.hours)


def postponement(lexicon: Lexicon, sentence: str, now: datetime) -> Reading | None:
    text, found = fold(squeeze(sentence)), _answer(lexicon, sentence, now)
    if not found:
        return None
    rest = blank(text, found.words + find_request(lexicon, squeeze(sentence), text).words)
    reading = revise(lexicon, sentence, now, now)
    says_more = pattern(rf"{lexicon.words.snooze}|[\W_]").sub("", rest) or reading.rrule
    return None if says_more or not reading.fire_at else reading


def _day_of(current: datetime, every: str) -> When:
    """ "Make it weekly" keeps the weekday, and "monthly" the day of the month."""
    day = When(weekdays=(current.weekday(),), day=current.day, month=current.month)
    return day.only(*{"week": ["weekdays"], "month": ["day"], "year": ["day", "month"]}.get(every, []))


def _is_delay(lexicon: Lexicon, answer: str) -> bool:
    found = choose_time(Layout(lexicon, fold(squeeze(answer)), []))
    return bool(found and found.when.delay)


def _reading(lexicon: Lexicon, sentence: str, when: When | None, now: datetime, *, alone: bool = True) -> Reading:
    sentence = squeeze(sentence)
    request = find_request(lexicon, sentence, fold(sentence))
    layout = Layout(lexicon, fold(sentence), request.words)
    parsed = Parsed(sentence, layout, request, Found(when, [], alone) if when else None)
    return replace(reading_of(parsed, now), content="", is_terse=False, is_clear=False)


def _moved(lexicon: Lexicon, sentence: str, current: datetime, span: Duration, now: datetime) -> Reading:
    try:
        at = after(current, span)
        seconds = round(at.timestamp() - now.timestamp())
    except (OverflowError, ValueError):
        return _reading(lexicon, sentence, When(vague=True), now)
    reading = _reading(lexicon, sentence, When(delay=Duration(seconds=seconds)), now)
    return replace(reading, fire_at=reading.fire_at and at)


def _on_the_same_day(lexicon: Lexicon, sentence: str, when: When, current: datetime, now: datetime) -> Reading:
    day = When(year=current.year, month=current.month, day=current.day)
    if not when.clock or when.clock.exact or when.period or when.clock.hour == 12:
        return _reading(lexicon, sentence, when.overlaid(day), now)
    # A bare hour is in the half of the day that is nearer to the old time.
    halves = [replace(when.clock, hour=when.clock.hour + half, exact=True) for half in (0, 12)]
    halves.sort(key=lambda clock: (clock.hour < 5 <= current.hour, abs(clock.hour - current.hour)))
    readings = [_reading(lexicon, sentence, replace(when, clock=clock).overlaid(day), now) for clock in halves]
    likely, other = readings if readings[0].fire_at else readings[::-1]
    if likely.fire_at and abs(likely.fire_at - current) <= _NEAR:
        return likely
    return replace(likely, alternative=other.fire_at, sure=likely.sure and not other.fire_at)


def _answer(lexicon: Lexicon, sentence: str, now: datetime) -> Found | None:
    """The time in words that are expected to give one, where "9" and "10 minutes" are enough."""
    if foreign := find_foreign_time(lexicon.others, squeeze(sentence), now):
        return foreign
    text = fold(squeeze(sentence))
    # In "move the 3pm call to 5pm", the new time comes last.
    if target := pattern(rf"^.{{0,200}}{lexicon.words.new_time_follows}").match(text):
        text = text[target.end() :]
    text = pattern(lexicon.words.not_the_new_time).sub(" ", text)
    layout, bare = Layout(lexicon, text, []), lexicon.bare_length(text)
    # The 六周 within 周六周日不用, "not on Saturday or Sunday", isn't six weeks.
    if bare and (layout.is_clock(*bare[:2]) or any(each.when.skipping for each in layout.phrases)):
        bare = None
    if bare and bare[:2] == (0, len(text.rstrip())):
        return Found(When(delay=bare[2]), [bare[:2]], alone=True)
    as_typed = squeeze(sentence) if text == fold(squeeze(sentence)) else text
    found = choose_course(layout, as_typed, only_time=True)[1]
    if found and (found.when.delay or found.when.every or found.when.shift or found.when.vague or found.leads):
        return found
    if bare and not (found and found.when.has_date):
        # In "в 2 часа", two o'clock, the length is all of the clock time but for its "at".
        end = bare[1] - bool(pattern(f"{lexicon.words.before_hour}$").search(text, 0, bare[0]))
        inside_clock = found and any(first <= bare[0] and end < last for first, last in found.words)
        if not inside_clock:
            return Found(When(delay=bare[2]), [bare[:2]], alone=True)
    bare_minutes = rf"\s*{lexicon.words.bare_minutes}(\d{{1,3}}){lexicon.words.after_bare_minutes}?\s*"
    if minutes := pattern(bare_minutes).fullmatch(text):
        return Found(When(delay=Duration.of(int(minutes[1]), "minute")), [minutes.span()], alone=True)
    return found
