"""A new time for one reminder: for one occurrence or the whole series, unless it is a snooze."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta

from services.reminders.model.reminder import Reminder
from services.reminders.operations import ChangeFrom, ChangeOne, Edit, Skip
from services.reminders.verbs.change_part import MOST_KEPT
from services.resolver.dialogue import choices, edits, stops
from services.resolver.dialogue.new_time import read_new_time, read_shift, why_unusable
from services.resolver.dialogue.parts import Part, changing, doing, saying
from services.resolver.dialogue.references import times_in, weekdays_in
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.snoozes import as_well, is_about_delivery, snooze
from services.resolver.dialogue.targets import selecting
from services.resolver.dialogue.wishes import TAILS, Wish
from services.resolver.dialogue.wording import says
from services.resolver.languages.vocabulary import Act, Role, Scope
from services.resolver.reading import TimeMention, revise
from services.timing.patterns import DAY, WEEK
from services.timing.recurrence import Recurrence
from services.timing.rules import Rule


def move(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    now, times = situation.now, times_in(wish.time, situation.now)
    repeats = any(each.repeats for each in times)
    if any(says(Role.EVERY_TIME, each.words) for each in wish.about.times) and not wish.scope:
        wish = replace(wish, scope="all")  # 每天改成8点
    if event := _warned_event(wish, reminder, situation):
        reminder = event
    elif is_about_delivery(wish, reminder, situation) and not (reminder.pending and (repeats or wish.scope == "all")):
        # A greeting such as "8 March!", on that day, is no snooze until next year.
        is_only_today = wish.act is Act.BARE_TIME and times and not any(each.names_a_moment(now) for each in times)
        return None if is_only_today else snooze(wish, reminder, situation)
    if wish.act is Act.BARE_TIME and len(times) == 1 and _is_a_limit(times[0], reminder):
        return _limited(wish, times[0], reminder, situation)
    if wish.act in TAILS and wish.is_offhand and not situation.pick:
        if part := _at_another_hour_too(wish, times, reminder, situation) or as_well(wish, reminder, situation):
            return part
        if not _is_new_time(wish, reminder, situation) or _may_be_an_exception(wish, reminder, situation):
            return None
    return _moved(replace(wish, scope="all") if repeats else wish, reminder, situation)


def _is_a_limit(said: TimeMention, reminder: Reminder) -> bool:
    """Whether a time limits a reminder, and doesn't move it: "for five days", or a series' "from Monday"."""
    is_bare_length = said.length and said.length.days and not said.at
    is_end = said.is_run or (said.edge == "until" and said.has_hour)
    is_of_series = reminder.recurrence and not said.has_hour and (said.edge or is_bare_length)
    return bool(is_of_series or (is_end and not reminder.follows_up))


def _limited(wish: Wish, said: TimeMention, series: Reminder, situation: Situation) -> Part | None:
    """Adds a limit to a series that was just set. Later the same words may mean a pause, so it returns None."""
    if not situation.is_just_set(series):
        return None
    if said.edge == "from":
        return edits.starting(wish, series, situation)
    return edits.edit(wish.as_act(Act.END), series, situation) if said.is_run or said.edge else None


def _at_another_hour_too(
    wish: Wish, times: Sequence[TimeMention], series: Reminder, situation: Situation
) -> Part | None:
    """Adds "and at 9pm" to a new series for every day. As a single reminder, it would come only tonight."""
    rule = edits.rule_of(series)
    is_added = says(Role.TOO, wish.words) and not (wish.corrects or wish.about.name) and situation.is_just_set(series)
    if not (rule and is_added and times and (coming := situation.coming(series))) or rule.is_elapsed or rule.window:
        return None
    if any(each.days or each.repeats or not each.has_clock for each in times):
        return None
    first, zone = coming[0], situation.who.zone
    said = revise(wish.time, first + DAY, situation.now)  # on a day on which no hour has passed
    if said.zone or not said.fire_at:
        return None
    added = Recurrence.build(said.rrule, said.fire_at, zone).occurrences() if said.rrule else [said.fire_at]
    clocks = {*(rule.clocks or [first.time()]), *(each.astimezone(zone).time() for each in added)}
    # A daily 8:00 that was set at noon starts tomorrow, but its 20:00 can still come today.
    passed = datetime.combine(situation.now, first.timetz())
    is_due_today = passed < series.job.created_at and first == passed + DAY and passed + WEEK in coming
    return edits.at_times_of_day(series, sorted(clocks), situation, from_today=is_due_today)


def _may_be_an_exception(wish: Wish, series: Reminder, situation: Situation) -> bool:
    """Whether a new time is for some days only: "but 11 on weekends". As a rule, it would silence weekdays."""
    times, coming = times_in(wish.time, situation.now), situation.coming(series)
    is_instead = wish.corrects or says(Role.ONLY, wish.words)
    if is_instead or not (series.recurrence and coming and any(each.has_clock for each in times)):
        return False
    rrule = revise(wish.time, coming[0], situation.now).rrule if any(each.repeats for each in times) else None
    named = rule.weekdays if (rule := edits.as_rule(rrule, situation)) else ()
    return bool(named) and {each.day for each in named} < {each.weekday() for each in coming}


def _is_new_time(wish: Wish, reminder: Reminder, situation: Situation) -> bool:
    """Whether an offhand time moves the card above. "Remind me at 5" is a new timer, unless it points back."""
    focus = situation.focus
    is_pointed = wish.corrects or wish.scope or wish.about.is_pronoun or focus.is_replied_to
    if wish.act is not Act.AGAIN:
        return bool(wish.time and (is_pointed or focus.is_just_now or read_shift(wish, situation)))
    is_that_one = not wish.about.name or focus.holds(reminder) or wish.scope or says(Role.INSTEAD, wish.words)
    return bool(is_pointed and is_that_one and (wish.corrects or not says(Role.BESIDES, wish.words)))


def _moved(wish: Wish, reminder: Reminder, situation: Situation) -> Part:
    if not (reminder.pending or reminder.is_only_warned(situation.now)):
        return saying("nothing-to-come", reminder, "change", content=reminder.content)
    if not wish.time and wish.act is not Act.SNOOZE:
        return saying("move-to-when", reminder, "change", content=reminder.content)
    coming = situation.coming(reminder, selecting(wish, reminder))
    if not coming:
        return saying("nothing-then", reminder, "change", content=reminder.content)
    if not reminder.recurrence:
        return _single(wish, reminder, coming[0], situation)
    if part := _on_fewer_days(wish, reminder, situation):
        return part
    until = [each for each in times_in(wish.time, situation.now) if each.days and not each.has_clock]
    if says(Role.SNOOZING, wish.words) and until and situation.coming(reminder, until):  # "snooze the gym until Monday"
        resumes = replace(until[0], edge="until")
        return stops.pause(replace(wish, about=replace(wish.about, times=(resumes,))), [reminder], situation)
    if scope := wish.scope or _scope(wish, reminder, situation):
        return (_occurrence if scope == "one" else _series)(wish, reminder, coming, situation)
    return choices.this_or_all("change", wish, reminder, situation)


def _on_fewer_days(wish: Wish, series: Reminder, situation: Situation) -> Part | None:
    """Narrows a series to some weekdays: "only on Tuesday and Thursday", or 周末不用 if it was just set."""
    named, times = weekdays_in(wish.time, situation.now), times_in(wish.time, situation.now)
    has_clock = any(each.has_clock for each in times)
    if len(times) == 1 and times[0].skipping and not (has_clock or times[0].repeats) and situation.is_just_set(series):
        return edits.without_weekdays(series, set(times[0].skipping), situation)
    if len(named) < 2 or has_clock or not says(Role.ONLY, wish.words):
        return None
    others = set(range(7)) - {each.days[0].weekday() for each in named if each.days}
    return edits.without_weekdays(series, others, situation)


def _warned_event(wish: Wish, reminder: Reminder, situation: Situation) -> Reminder | None:
    """The event to move after a warning: if the words name it, or give a time too late for another warning."""
    arrival, now = situation.last_arrival(reminder), situation.now
    if not (arrival and arrival.is_ahead(now)) or wish.act not in (Act.MOVE, Act.POSTPONE, Act.ADVANCE):
        return None
    if says(Role.SNOOZING, wish.words) or says(Role.AGAIN_LAST, wish.words):
        return None
    event = arrival.reminder if reminder.follows_up else reminder
    if wish.act is Act.ADVANCE or (wish.about.name and not wish.about.says_reminder):
        return event
    at = read_new_time(wish, arrival.event_at.astimezone(now.tzinfo), situation).fire_at if wish.time else None
    shift = read_shift(wish, situation)
    return event if at and (now + shift if shift else at) > arrival.event_at else None


def _single(wish: Wish, reminder: Reminder, current: datetime, situation: Situation) -> Part:
    reading = read_new_time(wish, current, situation)
    if (problem := why_unusable(reading, reminder, situation)) or not (at := reading.fire_at):
        return problem or saying("move-unread")
    # Of "the meeting is at 4, remind me at 3", "make it 3:15" moves the warning and "make it 5" the meeting.
    is_warning = len(reminder.leads) == 1 and reminder.leads[0] and at < current and not reading.rrule
    if is_warning and wish.act is Act.ADVANCE and wish.corrects and not wish.about.name:  # 还是提前一小时吧
        return changing(reminder, Edit(leads=((current - at) // timedelta(minutes=1),)), reading)
    is_nearer = abs(at - reminder.fire_at) <= current - at and not wish.about.name and not read_shift(wish, situation)
    is_same_day = at.date() == reminder.fire_at.astimezone(at.tzinfo).date()
    if is_warning and (wish.act is Act.AGAIN or (is_nearer and is_same_day)):
        lead = reminder.leads[0] if read_shift(wish, situation) else 0
        return changing(reminder, Edit(leads=(lead + (current - at) // timedelta(minutes=1),)), reading)
    return changing(reminder, Edit(fire_at=at, rrule=reading.rrule, calendar=reading.calendar), reading)


def _scope(wish: Wish, series: Reminder, situation: Situation) -> Scope | None:
    """Whether a move is for one occurrence or all. It is all for "from now on" or a correction, and None if unclear."""
    picked = selecting(wish, series)
    if wish.about.count or any(each.days for each in picked) or wish.act is Act.SNOOZE:
        return "one"
    new_days = [each for each in times_in(wish.time, situation.now) if each.days]
    corrects = situation.is_just_set(series) and (wish.corrects or not wish.about.name)
    if read_shift(wish, situation):
        return "all" if corrects and wish.corrects else "one"
    if not new_days:
        return "all" if corrects or wish.about.says_reminder or picked else None
    days = [replace(each, has_clock=False) for each in new_days]
    return "one" if situation.coming(series, days) or says(Role.THIS_VERY, wish.time) else "all" if corrects else None


def _occurrence(wish: Wish, series: Reminder, coming: list[datetime], situation: Situation) -> Part:
    current = coming[0]
    times = times_in(wish.time, situation.now)
    new_days = [each.days for each in times if each.days]
    # "Move the gym to 7 tomorrow" is about tomorrow's.
    if new_days and any(each.has_clock for each in times) and not selecting(wish, series):
        current = next((each for each in coming if each.date() == new_days[0][0]), current)
    reading = read_new_time(wish, current, situation)
    if (problem := why_unusable(reading, series, situation)) or not (at := reading.fire_at):
        return problem or saying("move-unread")
    if at != current and at in situation.coming(series):  # it comes then anyway
        return doing("skip", Skip(series.id, (current,)))
    return doing("change", ChangeOne(series.id, Edit(at), current), reading)


def _series(wish: Wish, series: Reminder, coming: list[datetime], situation: Situation) -> Part:
    now = situation.now
    first_day = wish.start.days[0] if wish.start and wish.start.days else now.date()
    kept = [each for each in coming if each.date() < first_day]
    coming = coming[len(kept) :]
    if not coming or len(kept) > MOST_KEPT:
        return saying("move-unread", series, "change")
    from_then = replace(situation, now=max(now, datetime.combine(first_day, time(), now.tzinfo)))
    readings = [read_new_time(wish, each, from_then) for each in coming[:2]]
    # For a daily 9:00, "make it 8" is tomorrow morning, though 20:00 is still to come today.
    reading = min(readings, key=lambda each: abs(each.fire_at.hour - coming[0].hour) if each.fire_at else 24)
    if not (reading.rrule or wish.start):
        reading = replace(reading, fire_at=_from_today(reading.fire_at, series, coming, now))
    if problem := why_unusable(reading, series, situation):
        return problem
    rule = edits.rule_of(series)
    if rule and reading.fire_at and rule.clocks and selecting(wish, series) and not (reading.rrule or kept):
        others = [each for each in rule.clocks if each != coming[0].time()]
        return edits.at_times_of_day(series, [*others, reading.fire_at.time()], situation)
    edit = Edit(fire_at=reading.fire_at, rrule=reading.rrule, calendar=reading.calendar)
    if reading.rrule and _only_sets_a_pace(wish, series, reading.rrule, situation):
        edit = replace(edit, fire_at=coming[0])
    if rule and reading.rrule and (paced := _at_new_pace(rule, reading.rrule, coming, situation)):
        edit = paced
    elif rule and rule.is_narrowed and (new := edits.as_rule(reading.rrule, situation)):
        edit = replace(edit, rrule=str(new.narrowed_as(rule)))
    return doing("change", ChangeFrom(series.id, edit, first_day), reading) if kept else changing(series, edit, reading)


def _only_sets_a_pace(wish: Wish, series: Reminder, rrule: str, situation: Situation) -> bool:
    """Whether a new repeat keeps the first time: "every 8 hours", under a new daily 9:00, starts at 9:00."""
    old, new = edits.rule_of(series), edits.as_rule(rrule, situation)
    has_start = wish.start or any(each.has_hour or each.days for each in times_in(wish.time, situation.now))
    is_paced = old and new and new.is_elapsed and not (old.is_elapsed or new.window)
    return bool(is_paced and not has_start and situation.is_just_set(series))


def _from_today(at: datetime | None, series: Reminder, coming: list[datetime], now: datetime) -> datetime | None:
    """Starts a new series today if its new hour is still to come, though its old hour had passed."""
    if not at or at.date() != coming[0].date():
        return at
    old, new = datetime.combine(now, coming[0].timetz()), datetime.combine(now, at.timetz())
    return new if old < series.job.created_at and now < new and {old + WEEK, old + 2 * WEEK} <= set(coming) else at


def _at_new_pace(old: Rule, said: str, coming: list[datetime], situation: Situation) -> Edit | None:
    """Changes how often a series comes, and keeps the hours and days within which it does."""
    new = edits.as_rule(said, situation) if old.window else None
    if not (old.window and new and new.is_elapsed) or new.weekdays:
        return None
    rule = old.within(old.window._replace(step=new.step_seconds // 60))
    times = (datetime.combine(day, clock, day.tzinfo) for day in coming for clock in rule.clocks)
    return Edit(fire_at=min((each for each in times if each > situation.now), default=None), rrule=str(rule))
