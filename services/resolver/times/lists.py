"""Times that lean on the one before: in "tomorrow at 9 and at 2", the second is tomorrow too."""

from dataclasses import replace
from datetime import timedelta

from services.resolver.times.instants import times_of_day
from services.resolver.times.when import DATE_FIELDS, REPEAT_FIELDS, TIME_FIELDS, When


def each_of(when: When) -> list[When]:
    """The members of a list, each filled in with what it shares with the others."""
    whens = list(when.members)
    last = whens[-1]
    # What closes a list holds for all of it: "at 8 and at 9 tonight", "Tuesday and Friday at 5".
    if not any(each.has_date or each.delay for each in whens[:-1]):
        whens = [last.only(*DATE_FIELDS).overlaid(each) for each in whens]
    if not any(each.has_time for each in whens[:-1]):
        whens = [last.only(*TIME_FIELDS).overlaid(each) for each in whens]
    if last.clock and last.period and not any(each.period for each in whens[:-1]) and last.days_ahead == 0:
        whens = [replace(each, period=last.period) for each in whens]
    shared = When()
    for each in whens:
        shared = each.only(*REPEAT_FIELDS, "zone", "vague").overlaid(shared)
    whole = [shared.overlaid(whens[0])]
    for each in whens[1:]:
        each = shared.overlaid(following(each, whole[-1]))
        whole.append(each if each.has_time else each.overlaid(whole[-1].only(*TIME_FIELDS)))
    return [one for each in whole for one in _day_by_day(each)]


def following(when: When, earlier: When) -> When:
    """A time with what it leaves out taken from the one that was named before it."""
    if when.delay or (earlier.delay and earlier.delay.seconds):
        return when
    if earlier.steps is not None:  # a course is one task's
        earlier = earlier.without(*REPEAT_FIELDS)
    if when.has_date:
        wider = ["weeks_ahead"] if when == when.only("weekdays", *TIME_FIELDS) else []
        wider += (
            ["month", "months_ahead", "year", "calendar"]
            if when.day and not when.month and when.months_ahead is None
            else []
        )
        return earlier.only(*wider).overlaid(when)
    if not when.every and not earlier.is_within_a_day:
        when = earlier.only(*DATE_FIELDS, *REPEAT_FIELDS, "delay").overlaid(when)
    is_settled = earlier.period or earlier.has_date or earlier.every or (earlier.clock and earlier.clock.exact)
    if not when.clock or when.clock.exact or when.period or not earlier.has_time or not is_settled:
        return when
    if not earlier.clock:
        return replace(when, period=earlier.period)
    # A bare hour is the first that comes after the earlier time.
    since = times_of_day(earlier, None)[0]
    later = [
        hour
        for hour in (when.clock.hour, when.clock.hour + 12)
        if since < timedelta(hours=hour, minutes=when.clock.minute) < timedelta(1)
    ]
    return replace(when, clock=replace(when.clock, hour=later[0], exact=True)) if later else when


def _day_by_day(when: When) -> list[When]:
    """Splits two weekdays into two single days. Three or more, with no week named, become a weekly repeat."""
    days = when.weekdays or ()
    if len(days) < 2 or when.every or when.nth:
        return [when]
    if len(days) > 2 and when.weeks_ahead is None:
        return [replace(when, every="week")]
    return [replace(when, weekdays=(day,)) for day in days]
