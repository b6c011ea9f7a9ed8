"""Cancelling, skipping, finishing, pausing and resuming. None means that the words meant none of these."""

from collections.abc import Sequence
from datetime import date, datetime, time
from itertools import pairwise

from services.reminders.model.reminder import Reminder
from services.reminders.operations import Cancel, Complete, Dismiss, Edit, Pause, Resume, Skip
from services.resolver.dialogue import choices, edits
from services.resolver.dialogue.focus import FRESH
from services.resolver.dialogue.parts import Part, changing, doing, saying
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import selecting
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import at_start, says
from services.resolver.languages.vocabulary import Act, Role
from services.resolver.reading import resolve
from services.timing.patterns import DAY


def stop(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    """Stops a reminder for good or for some days. Where the words don't say which, it asks."""
    if _may_be_the_task(wish, reminder) and not situation.pick:
        return None
    if reminder.recurrence and wish.scope == "one" and any(each.repeats for each in wish.about.times):
        if situation.pick:
            return changing(reminder, Edit(rrule=""))
        asking = situation.who.say("choice-only-once", content=reminder.content)  # "just today, not every day"
        return choices.confirming("change", wish, reminder, asking, situation)
    if reminder.recurrence and reminder.pending and (part := _part_of_series(wish, reminder, situation)):
        return part
    days = [each for each in selecting(wish, reminder) if each.days]
    if days and (wish.scope != "all" or wish.rule.scope):
        return _on_days(wish, reminder, situation)
    weekdays = {each.weekday() for each in situation.coming(reminder, days)} if days else set()
    if not says(Role.THIS_VERY, wish.words) and (part := edits.without_weekdays(reminder, weekdays, situation)):
        return part  # 以后周五不用提醒
    if not reminder.pending:
        over = saying("nothing-to-come", reminder, "cancel", content=reminder.content)
        return doing("cancel", Dismiss(reminder.id)) if situation.is_open(reminder) else over
    if not reminder.recurrence:
        is_of_habit = wish.rule.weak and any(each.repeats for each in wish.about.times)  # "the vet is off on Fridays"
        return None if is_of_habit else cancelling(reminder)
    if wish.act is Act.SKIP or wish.scope == "one" or wish.about.count:
        return _skip(wish, reminder, situation)
    if part := _one_time_of_day(wish, reminder, situation):
        return part
    is_for_good = _is_for_good(wish, reminder, situation)
    return cancelling(reminder) if is_for_good else choices.this_or_all("cancel", wish, reminder, situation)


def _may_be_the_task(wish: Wish, reminder: Reminder) -> bool:
    """ "Turn the gas off" is about the gas, and 照片删了 says that the photos were deleted. Neither ends a reminder."""
    if wish.act is Act.SKIP or wish.about.says_reminder or not wish.about.name:
        return False
    has_title_verb = fit(wish.words, reminder.content) >= Fit.SCATTERED and says(Role.STOPPING, reminder.content)
    return has_title_verb or says(Role.SWITCHING_OFF, wish.words)


def _skip(wish: Wish, series: Reminder, situation: Situation) -> Part:
    has_come = _has_arrived(wish, series, situation) or situation.since_arrival(series) <= FRESH
    if has_come and situation.is_open(series) and not wish.about.count:
        return doing("skip", Dismiss(series.id))
    coming = situation.coming(series, selecting(wish, series))
    return doing("skip", Skip(series.id, tuple(coming[: wish.about.count or 1])))


def _has_arrived(wish: Wish, reminder: Reminder, situation: Situation) -> bool:
    return situation.focus.kind == "delivery" and situation.focus.holds(reminder) and not wish.about.name


def _is_for_good(wish: Wish, series: Reminder, situation: Situation) -> bool:
    about, has_arrived = wish.about, _has_arrived(wish, series, situation)
    if wish.scope == "all":  # but not for a bare "stop"
        is_pointed = about.says_reminder or not about.leans_on_focus or (about.is_pronoun and not has_arrived)
        is_bare = wish.rule.weak and wish.rule.scope and not (is_pointed or says(Role.ALWAYS, wish.words))
        return bool(situation.pick) or not is_bare
    is_one_of_a_day = selecting(wish, series) and len({each.time() for each in situation.coming(series)}) > 1
    return (wish.act is Act.CANCEL or about.says_reminder or not about.name) and not (has_arrived or is_one_of_a_day)


def _one_time_of_day(wish: Wish, series: Reminder, situation: Situation) -> Part | None:
    """Stops one time of a series that comes several times a day: "stop the evening one"."""
    if not series.recurrence or wish.scope != "all":
        return None
    meant = {each.time() for each in situation.coming(series, selecting(wish, series))}
    clocks = series.recurrence.pattern.rule.clocks
    left = [each for each in clocks if each not in meant]
    return edits.at_times_of_day(series, left, situation) if 0 < len(left) < len(clocks) else None


def _part_of_series(wish: Wish, series: Reminder, situation: Situation) -> Part | None:
    """Stops a series for a while, from some day on, or on some days of the week."""
    if any(each.edge == "until" or (each.length and not each.days) for each in wish.about.times):
        return pause(wish, [series], situation)
    starts = [
        each.days[0]
        for each in (wish.start, *wish.about.times)
        if each and each.days and (each is wish.start or each.edge == "from")
    ]
    if starts and any(each.date() < starts[0] for each in situation.coming(series)[:1]):
        return edits.ending(series, starts[0] - DAY)
    repeats = [each.words for each in wish.about.times if each.repeats and each.words not in series.content]
    rule = edits.as_rule(resolve(repeats[0], situation.now).rrule, situation) if repeats else None
    return edits.without_weekdays(series, {each.day for each in rule.weekdays} if rule else set(), situation)


def _on_days(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    times = selecting(wish, reminder)
    if coming := situation.coming(reminder, times):
        if not reminder.recurrence and wish.act is Act.SKIP and wish.rule.weak and not wish.about.name:
            return saying("move-to-when", reminder, "change", content=reminder.content)  # "not Wednesday"
        if not reminder.recurrence and not situation.pick and _may_be_the_reason(wish, reminder):
            return choices.which("cancel", wish, [reminder], situation)
        return doing("skip", Skip(reminder.id, tuple(coming))) if reminder.recurrence else cancelling(reminder)
    today = situation.now.date()
    if situation.is_open(reminder) and any(each.days == (today, today) for each in times):
        return doing("skip", Dismiss(reminder.id))
    return saying("nothing-then", reminder, "skip", content=reminder.content)


def _may_be_the_reason(wish: Wish, reminder: Reminder) -> bool:
    """ "No milk today" may be why the milk must be bought, so it doesn't cancel "buy milk"."""
    is_bare_no = wish.rule.weak and at_start(Role.NO, wish.words) and not says(Role.STOPPING, wish.words)
    is_thing_alone = wish.about.name and not wish.about.says_reminder and fit(wish.words, reminder.content) < Fit.SAME
    return bool(is_bare_no and is_thing_alone and says(Role.LEADING_UP, reminder.content))


def cancelling(*reminders: Reminder) -> Part:
    return doing("cancel", Cancel(tuple(each.id for each in reminders)))


def complete(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    """Ticks the open occurrence, else the coming one. Saying "done" twice must not finish tomorrow's too."""
    today = situation.now.date()
    if reminder.recurrence and wish.scope == "all":  # "done with yoga for good"
        return cancelling(reminder) if situation.pick else choices.which("cancel", wish, [reminder], situation)
    coming = situation.coming(reminder)
    if not situation.pick and _is_of_another_one(wish, reminder, coming, situation):
        text = situation.who.say("choice-done-another", content=reminder.content)
        return choices.confirming("complete", wish, reminder, text, situation)
    if situation.is_open(reminder) or situation.pick:
        return doing("complete", Complete(reminder.id))
    past = (each for each in situation.arrived if each.reminder.root_id == reminder.root_id)
    came_today = any((each.done_at or each.event_at).astimezone(situation.who.zone).date() == today for each in past)
    if not coming or (came_today and (not wish.about.name or coming[0].date() > today)):
        return saying("already-done", reminder, content=reminder.content)
    is_vague = not (wish.about.name or wish.about.positions or wish.about.is_pronoun or situation.focus.is_replied_to)
    is_frequent = len(coming) > 1 and coming[1] - coming[0] < 3 * DAY
    is_past = any(each.days and each.days[1] < today for each in wish.about.times)
    if is_vague or came_today or (is_frequent and (coming[0].date() > today or is_past)):
        text = situation.who.say("choice-finish-early", content=reminder.content)
        return choices.confirming("complete", wish, reminder, text, situation)
    return doing("complete", Complete(reminder.id))


def _is_of_another_one(wish: Wish, series: Reminder, coming: list[datetime], situation: Situation) -> bool:
    """Whether a report is of another dose: "took them yesterday" or "took tonight's" says nothing of this morning's.

    A series that comes seldom is exempt, since "paid it yesterday" does finish this month's rent.
    """
    arrival = situation.last_arrival(series)
    if not (arrival and coming and situation.is_open(series)) or coming[0] - arrival.event_at >= 3 * DAY:
        return False
    due, times = arrival.event_at.astimezone(situation.who.zone), wish.about.times
    last_hours = [each.hours[-1] for each in times if each.hours]
    last_hours += [each.at.hour for each in times if each.at and each.has_clock]
    comes_twice = any(later.date() == each.date() for each, later in pairwise(coming[:4]))
    is_earlier_today = comes_twice and any(hour + 1 < due.hour for hour in last_hours)
    is_later_today = comes_twice and any(each.hours and each.hours[0] > situation.now.hour + 1 for each in times)
    is_earlier_day = any(each.days and each.days[1] < due.date() for each in times)
    days = [each.days[0] for each in times if each.days and not each.has_clock]
    # On Tuesday, "Monday's" is read as next Monday, but may mean the open one.
    is_later_day = any(day > situation.now.date() and day.weekday() != due.weekday() for day in days)
    return is_earlier_today or is_later_today or is_earlier_day or is_later_day


def pause(wish: Wish, reminders: Sequence[Reminder] | None, situation: Situation) -> Part:
    """With None for `reminders`, it pauses all of the speaker's."""
    start, until = _stretch(wish, situation)
    if wish.about.times and not (start or until):
        return saying("pause-unclear", verb="pause")
    return doing("pause", Pause(_ids(reminders), start, until))


def _ids(reminders: Sequence[Reminder] | None) -> tuple[int, ...] | None:
    return tuple(each.id for each in reminders) if reminders else None


def _stretch(wish: Wish, situation: Situation) -> tuple[datetime | None, datetime | None]:
    """A pause's start and end. "Until Monday" ends as Monday begins, while "this week" takes in its last day."""
    now, times = situation.now, [each for each in (wish.start, *wish.about.times) if each]
    start, until, length = None, None, None
    for each in times:
        first, last = each.days or (None, None)
        if first and at_start(Role.RESTARTING, wish.words.partition(each.words)[2]):
            until = _midnight(first, situation)
        elif each.length and each.edge != "until" and first == last:
            length = each.length
        elif each.edge == "until" and (first is None or first == last or first > now.date()):
            last_day = first and first + DAY * _takes_in_last(wish.words, is_range=start is not None)
            until = _midnight(last_day, situation) if last_day and not each.has_clock else each.at
        elif first and (each is wish.start or (each.edge == "from" and first == last)):
            start = _midnight(first, situation)
        elif first and last:
            is_in = first == last or _takes_in_last(each.words, is_range=True) or says(Role.INCLUSIVE, wish.words)
            start, until = start or _midnight(first, situation), _midnight(last + DAY * is_in, situation)
    return start if start and start > now else None, (start or now) + length if length else until


def _takes_in_last(words: str, *, is_range: bool) -> bool:
    return says(Role.INCLUSIVE, words) or (is_range and not says(Role.EXCLUSIVE, words))


def _midnight(day: date, situation: Situation) -> datetime:
    return datetime.combine(day, time(), situation.who.zone)


def resume(wish: Wish, reminders: Sequence[Reminder] | None, situation: Situation) -> Part:
    """ "Resume on Monday" is a pause that ends then."""
    later = [each.days[0] for each in wish.about.times if each.days]
    if later and later[0] > situation.now.date():
        return doing("pause", Pause(_ids(reminders), until=_midnight(later[0], situation)))
    return doing("resume", Resume(_ids(reminders)))
