"""The steps of a course, as they were said, as the parts of a rule."""

from datetime import timedelta

from services.base.errors import Refusal
from services.resolver.times.instants import times_of_day
from services.resolver.times.lists import each_of
from services.resolver.times.when import Half, When
from services.timing.courses import Course, Step

_DAYS_IN = {"day": 1, "week": 7}


def paces_of(when: When) -> list[When]:
    """The paces that a course's later steps name for themselves, such as "then twice a day"."""
    return [step.pace for step in when.steps or () if step.pace]


def own_times(pace: When, half: Half | None) -> list[timedelta]:
    return sorted({times_of_day(each, half)[0] for each in each_of(pace) if each.has_time})


def changes_pace(when: When) -> bool:
    """Whether a course's steps differ in how many days apart they come. Its rule is then daily."""
    return any(pace.every and _days_apart(pace) != _days_apart(when) for pace in paces_of(when))


def course_of(when: When, named: list[timedelta], times: list[timedelta], half: Half | None) -> Course | None:
    """`named` are the times of day outside the steps, and `times` all of them. None if no course says what it does."""
    if not when.steps or when.after_done or when.every not in (*_DAYS_IN, "hour", "minute"):
        return None
    if paces_of(when) and (when.is_within_a_day or (changes_pace(when) and (when.weekdays or when.calendar))):
        return None
    own, every, steps = _spread(named, when.times_a_day), _days_apart(when) if changes_pace(when) else 1, []
    for step in when.steps:
        if pace := step.pace:
            if pace.every and not _days_apart(pace):
                return None
            every = _days_apart(pace) if pace.every and changes_pace(when) else every
            own = own_times(pace, half) or (_spread(times, pace.times_a_day) if pace.times_a_day else own)
            if pace.times_a_day and pace.times_a_day != len(own):
                return None
        places = () if own == times else tuple(times.index(each) + 1 for each in own)
        steps.append(
            Step(step.length, is_off=True) if step.is_off else Step(step.length, step.label, False, every, places)
        )
    try:
        return Course(tuple(steps), when.rounds or None)
    except Refusal:
        return None


def _days_apart(pace: When) -> int:
    return _DAYS_IN.get(pace.every or "", 0) * (pace.interval or 1)


def _spread(times: list[timedelta], count: int | None) -> list[timedelta]:
    """Picks `count` of the times of day: the first for once a day, and the first and last for twice."""
    if not count or count >= len(times):
        return times
    return [times[round(n * (len(times) - 1) / max(count - 1, 1))] for n in range(count)]
