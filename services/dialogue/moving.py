"""A new time for one reminder: a snooze, one occurrence, or the whole series."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

from models.database import Tx
from services.app import Context
from services.dialogue import choices, editing, stopping
from services.dialogue.clauses import Wish
from services.dialogue.focus import FRESH, JUST_NOW
from services.dialogue.parts import Part, doing, saying
from services.dialogue.references import times_in
from services.dialogue.situation import Situation
from services.dialogue.targets import selecting
from services.dialogue.wording import find, says
from services.dialogue.words.vocabulary import Act, Scope
from services.reminders import verbs
from services.reminders.reminder import Reminder
from services.reminders.verbs import Change, Edit, NewReminder
from services.timing.resolver import Reading, TimeMention, revise
from services.timing.rules import Rule

_USUAL_SNOOZE = timedelta(minutes=10)
_TIMER = timedelta(hours=2)
_DAY, _WEEK = timedelta(days=1), timedelta(days=7)
_BY_LENGTH = (Act.POSTPONE, Act.ADVANCE, Act.SNOOZE)
_MOST_KEPT = 10  # occurrences that keep their time before "from Monday on"


def move(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    focus = situation.focus
    repeats = any(each.mention.repeats for each in times_in(wish.time, situation.now))
    if any(each.mention.repeats for each in wish.about.times) and not wish.scope:
        wish = replace(wish, scope="all")  # 每天改成8点
    if event := _warned_event(wish, reminder, situation):
        reminder = event
    elif _is_about_delivery(wish, reminder, situation) and not (reminder.pending and (repeats or wish.scope == "all")):
        return _snooze(wish, reminder, situation)
    is_hasty = wish.act in (Act.BARE_TIME, Act.FLIP, Act.AGAIN) or (wish.act is Act.SNOOZE and wish.rule.weak)
    if is_hasty and not situation.choice:
        is_pointed = wish.corrects or wish.scope or wish.about.is_pronoun or focus.is_replied_to
        is_snoozed = reminder.pending and reminder.details.role == "snooze"
        if wish.act is Act.AGAIN and is_snoozed and not (wish.about.name or says("too", wish.words)):
            return _snooze_again(wish, reminder, situation)
        if wish.act is Act.BARE_TIME and says("too", wish.words) and not wish.corrects:
            is_near = focus.is_just_now and not _shift(wish, situation)
            return _once_more(wish, reminder, situation) if is_near else None
        if wish.act is Act.AGAIN and says("besides", wish.words) and not wish.corrects:
            is_put_off = says("putting_off", wish.words)  # 明天再说 may only end the talk
            return None if wish.about.name or is_put_off else _once_more(wish, reminder, situation)
        if not (is_pointed or _shift(wish, situation) or (focus.is_just_now and wish.act is not Act.AGAIN)):
            return None
        is_that_one = focus.holds(reminder) or wish.scope or says("instead", wish.words)
        if not wish.time or (wish.act is Act.AGAIN and wish.about.name and not is_that_one):
            return None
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
    until = [each for each in times_in(wish.time, situation.now) if each.mention.days and not each.mention.has_clock]
    if says("snoozing", wish.words) and until and situation.coming(reminder, until):  # "snooze the gym until Monday"
        resumes = replace(until[0], mention=replace(until[0].mention, edge="until"))
        return stopping.pause(replace(wish, about=replace(wish.about, times=(resumes,))), [reminder], situation)
    match "all" if repeats else _scope(wish, reminder, situation):
        case "one":
            return _occurrence(wish, reminder, coming, situation)
        case "all":
            return _series(wish, reminder, coming, situation)
    return choices.this_or_all("change", wish, reminder, situation)


def _on_fewer_days(wish: Wish, series: Reminder, situation: Situation) -> Part | None:
    """ "Only on Tuesday and Thursday", of a daily series."""
    named = [times_in(f"on {each[0]}", situation.now)[0].mention for each in find("weekday", wish.time)]
    has_clock = any(each.mention.has_clock for each in times_in(wish.time, situation.now))
    if len(named) < 2 or has_clock or not says("only", wish.words):
        return None
    others = set(range(7)) - {each.days[0].weekday() for each in named if each.days}
    return editing.without_weekdays(series, others, situation)


def _warned_event(wish: Wish, reminder: Reminder, situation: Situation) -> Reminder | None:
    """After a warning, words that name the event move it, and so does a time at which a warning would be too late."""
    arrival, now = situation.last_arrival(reminder), situation.now
    if not (arrival and arrival.is_ahead(now)) or wish.act not in (Act.MOVE, Act.POSTPONE, Act.ADVANCE):
        return None
    if says("snoozing", wish.words) or says("again_last", wish.words):
        return None
    event = arrival.reminder if reminder.follows_up else reminder
    if wish.act is Act.ADVANCE or (wish.about.name and not wish.about.says_reminder):
        return event
    at = _new_time(wish, arrival.event_at.astimezone(now.tzinfo), situation).fire_at if wish.time else None
    shift = _shift(wish, situation)
    return event if at and (now + shift if shift else at) > arrival.event_at else None


def _is_about_delivery(wish: Wish, reminder: Reminder, situation: Situation) -> bool:
    focus, arrival = situation.focus, situation.last_arrival(reminder)
    today = situation.now.date()
    if wish.about.count or any(each.mention.days not in (None, (today, today)) for each in wish.about.times):
        return False
    if focus.kind == "delivery" and focus.holds(reminder) and not (reminder.pending and reminder.details.role):
        return True
    if arrival is None or not situation.is_open(reminder) or (reminder.pending and reminder.details.role):
        return False
    return not reminder.pending or wish.act is Act.SNOOZE or situation.since_arrival(reminder) <= FRESH


def _snooze(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    now, arrival, focus = situation.now, situation.last_arrival(reminder), situation.focus
    if not wish.time and wish.act is not Act.SNOOZE:
        return saying("move-to-when", reminder, "snooze", content=reminder.content)
    if wish.act is Act.FLIP or (wish.act is Act.BARE_TIME and not (focus.is_replied_to or focus.age <= FRESH)):
        return None
    if wish.act is Act.AGAIN and not (
        situation.is_open(reminder) or says("besides", wish.words) or focus.is_replied_to
    ):
        return None  # it is done, so "remind me in 10 minutes" is a new timer
    came_at = arrival.event_at.astimezone(now.tzinfo) if arrival else now
    reading, shift = None, _shift(replace(wish, rule=replace(wish.rule, act=Act.SNOOZE)), situation)
    # A bare "15" is minutes, but "6" and "make it 10" are hours of the day.
    is_hour = (
        wish.time.isdecimal() and wish.act not in _BY_LENGTH and (wish.act is not Act.BARE_TIME or int(wish.time) % 5)
    )
    if shift and not is_hour:
        until = _later(now, abs(shift))
    else:
        reading = revise(wish.time, min(came_at, now), now)
        if problem := _problem(reading, reminder, situation):
            return problem
        until = reading.fire_at or now
    if reading and reading.rrule:
        return _once_more(wish, reminder, situation)
    message_id = focus.message_id if focus.kind == "delivery" and focus.holds(reminder) else None
    return doing(
        "snooze", lambda tx, context, each: verbs.snooze(tx, context, each, until, message_id=message_id), reminder
    )


def _snooze_again(wish: Wish, snoozed: Reminder, situation: Situation) -> Part | None:
    """After a snooze, "remind me again at 3" puts it off anew. With no "again" it is a new timer."""
    if not (says("besides", wish.words) or wish.corrects or wish.about.is_pronoun or situation.focus.is_replied_to):
        return None
    reading = revise(wish.time, situation.now, situation.now)
    return _problem(reading, snoozed, situation) or _changing(snoozed, Edit(fire_at=reading.fire_at), reading)


def _once_more(wish: Wish, reminder: Reminder, situation: Situation) -> Part:
    """ "Remind me again at 5" adds a reminder, and leaves the first."""
    reading = revise(wish.time, reminder.event_at.astimezone(situation.who.zone), situation.now)
    if reading.fire_at in situation.coming(reminder):
        return saying("comes-then", reminder, content=reminder.content)
    people = "everyone" if reminder.details.everyone else ", ".join(each.name for each in reminder.people)
    new = NewReminder(
        reminder.content,
        reading.fire_at or situation.now,
        reading.rrule,
        reading.calendar,
        for_user=people if reminder.job.user_id == situation.who.user_id else None,
    )
    return _problem(reading, reminder, situation) or doing(
        "set", lambda tx, context: verbs.set_reminder(tx, context, new), reading=reading
    )


def _shift(wish: Wish, situation: Situation) -> timedelta | None:
    """How far it moves, if the words give a length and no new time."""
    if wish.act in _BY_LENGTH and (wish.time.isdecimal() or not wish.time):
        minutes = timedelta(minutes=int(wish.time)) if wish.time else _USUAL_SNOOZE
        return -minutes if wish.act is Act.ADVANCE else minutes
    times = [each.mention for each in times_in(wish.time, situation.now)]
    if len(times) != 1 or times[0].edge == "until" or times[0].repeats:
        return None
    length = times[0].length or (timedelta(minutes=times[0].leads[0]) if times[0].leads else None)
    if length and (wish.act is Act.ADVANCE or says("earlier", wish.time) or times[0].leads):
        return -abs(length)
    return length if wish.act in _BY_LENGTH or says("later", wish.time) else None


def _later(start: datetime, length: timedelta) -> datetime:
    """Whole days keep the wall time over a clock change, and hours don't."""
    return start + length if not length % _DAY else (start.astimezone(UTC) + length).astimezone(start.tzinfo)


def _new_time(wish: Wish, current: datetime, situation: Situation) -> Reading:
    if wish.act is Act.FLIP:
        at = current.replace(hour=current.hour % 12 + (12 if says("afternoon", wish.time) else 0))
    elif (
        wish.time.isdecimal()
        and wish.act not in _BY_LENGTH
        and int(wish.time) > (12 if current - situation.now < _TIMER else 23)
    ):
        at = _later(situation.now, timedelta(minutes=int(wish.time)))  # "make that 35", of a timer
    elif monday := _week_named(wish, situation):
        at = datetime.combine(monday + _DAY * current.weekday(), current.timetz())
    elif shift := _shift(wish, situation):
        at = _later(current, shift)
    else:
        return _in_the_same_week(
            _in_the_same_half(revise(wish.time, current, situation.now), wish, current), wish, current
        )
    unread = revise("", current, situation.now)
    return replace(unread, fire_at=at if at > situation.now else None, doubt="past", needs_zone=wish.act is Act.FLIP)


def _week_named(wish: Wish, situation: Situation) -> date | None:
    """The Monday of "next week", said with no day or hour. The weekday then stays."""
    match [each.mention for each in times_in(wish.time, situation.now)]:
        case [TimeMention(days=(first, last), has_clock=False, length=None)] if last - first == _WEEK - _DAY:
            return first if first.weekday() == 0 else None
    return None


def _in_the_same_half(reading: Reading, wish: Wish, current: datetime) -> Reading:
    """For a reminder at 20:00, "every day at 7" and "tomorrow at 9" are in the evening."""
    at = reading.fire_at
    if at is None or at.hour >= 12 or abs(at.hour + 12 - current.hour) > 2 or says("half", wish.time):
        return reading
    if "BYTIME" in (reading.rrule or "") or not reading.needs_zone:  # several times, or a length of time
        return reading
    return replace(reading, fire_at=at.replace(hour=at.hour + 12), alternative=at)


def _in_the_same_week(reading: Reading, wish: Wish, current: datetime) -> Reading:
    """In "next week's is on Wednesday", and in "sorry, Wednesday" of a day next week, Wednesday is in that week."""
    at = reading.fire_at
    if not at or reading.rrule or says("this_very", wish.time) or not says("weekday", wish.time):
        return reading
    is_a_week_early = (at + _WEEK).isocalendar()[:2] == current.isocalendar()[:2]
    is_meant = wish.corrects or any(says("stretch", each.words) for each in wish.about.times)
    return replace(reading, fire_at=at + _WEEK, alternative=at) if is_a_week_early and is_meant else reading


def _problem(reading: Reading, reminder: Reminder, situation: Situation) -> Part | None:
    if reading.needs_zone and not situation.who.known_zone:
        return saying("zone-none", verb="change")
    if reading.fire_at is None:
        return saying("move-past" if reading.doubt == "past" else "move-unread", reminder, "change")
    return None


def _changing(reminder: Reminder, edit: Edit, reading: Reading) -> Part:
    return doing("change", lambda tx, context, each: verbs.change(tx, context, each, edit), reminder, reading=reading)


def _single(wish: Wish, reminder: Reminder, current: datetime, situation: Situation) -> Part:
    reading = _new_time(wish, current, situation)
    if (problem := _problem(reading, reminder, situation)) or not (at := reading.fire_at):
        return problem or saying("move-unread")
    # Of "the meeting is at 4, remind me at 3", "make it 3:15" moves the warning and "make it 5" the meeting.
    is_warning = len(reminder.leads) == 1 and reminder.leads[0] and at < current and not reading.rrule
    if is_warning and wish.act is Act.ADVANCE and wish.corrects and not wish.about.name:  # 还是提前一小时吧
        return _changing(reminder, Edit(leads=((current - at) // timedelta(minutes=1),)), reading)
    is_nearer = abs(at - reminder.fire_at) <= current - at and not wish.about.name and not _shift(wish, situation)
    if is_warning and (
        wish.act is Act.AGAIN or (is_nearer and at.date() == reminder.fire_at.astimezone(at.tzinfo).date())
    ):
        lead = reminder.leads[0] if _shift(wish, situation) else 0
        return _changing(reminder, Edit(leads=(lead + (current - at) // timedelta(minutes=1),)), reading)
    return _changing(reminder, Edit(fire_at=at, rrule=reading.rrule, calendar=reading.calendar), reading)


def _scope(wish: Wish, series: Reminder, situation: Situation) -> Scope | None:
    """One occurrence unless the words say "from now on" or correct what was just set. None if it isn't clear."""
    if wish.scope:
        return wish.scope
    picked = selecting(wish, series)
    if wish.about.count or any(each.mention.days for each in picked) or wish.act is Act.SNOOZE:
        return "one"
    new_days = [each for each in times_in(wish.time, situation.now) if each.mention.days]
    just_set = situation.focus.holds(series) and situation.now - series.job.created_at <= JUST_NOW
    corrects = just_set and (wish.corrects or not wish.about.name)
    if _shift(wish, situation):
        return "all" if corrects and wish.corrects else "one"
    if new_days:
        if situation.coming(
            series, [replace(each, mention=replace(each.mention, has_clock=False)) for each in new_days]
        ):
            return "one"
        return (
            "all" if corrects and not says("this_very", wish.time) else "one" if says("this_very", wish.time) else None
        )
    return "all" if corrects or wish.about.says_reminder or picked else None


def _occurrence(wish: Wish, series: Reminder, coming: list[datetime], situation: Situation) -> Part:
    current = coming[0]
    new_days = [each.mention.days for each in times_in(wish.time, situation.now) if each.mention.days]
    has_clock = any(each.mention.has_clock for each in times_in(wish.time, situation.now))
    if new_days and has_clock and not selecting(wish, series):  # "move the gym to 7 tomorrow" is about tomorrow's
        current = next((each for each in coming if each.date() == new_days[0][0]), current)
    reading = _new_time(wish, current, situation)
    if (problem := _problem(reading, series, situation)) or not (at := reading.fire_at):
        return problem or saying("move-unread")
    if at != current and at in situation.coming(series):  # it comes then anyway
        return doing("skip", lambda tx, context, each: verbs.skip(tx, context, each, current), series)
    return doing(
        "change", lambda tx, context, each: verbs.move(tx, context, each, at, on=current), series, reading=reading
    )


def _series(wish: Wish, series: Reminder, coming: list[datetime], situation: Situation) -> Part:
    now = situation.now
    first_day = wish.start.mention.days[0] if wish.start and wish.start.mention.days else now.date()
    kept = [each for each in coming if each.date() < first_day]
    coming = coming[len(kept) :]
    if not coming or len(kept) > _MOST_KEPT:
        return saying("move-unread", series, "change")
    from_then = replace(situation, now=max(now, datetime.combine(first_day, time(), now.tzinfo)))
    readings = [_new_time(wish, each, from_then) for each in coming[:2]]
    # For a daily 9:00, "make it 8" is tomorrow morning, though 20:00 is still to come today.
    reading = min(readings, key=lambda each: abs(each.fire_at.hour - coming[0].hour) if each.fire_at else 24)
    if (at := reading.fire_at) and at.date() == coming[0].date() and not (reading.rrule or wish.start):
        # A daily 7:00 that was set at 8:00 starts tomorrow, but at 19:00 it starts today.
        todays, today = datetime.combine(now, coming[0].timetz()), datetime.combine(now, at.timetz())
        if todays < series.job.created_at and now < today and {todays + _WEEK, todays + 2 * _WEEK} <= set(coming):
            reading = replace(reading, fire_at=today)
    if problem := _problem(reading, series, situation):
        return problem
    rule = series.recurrence.pattern.rule if series.recurrence else None
    if rule and reading.fire_at and rule.clocks and selecting(wish, series) and not (reading.rrule or kept):
        others = [each for each in rule.clocks if each != coming[0].time()]
        return editing.at_times_of_day(series, [*others, reading.fire_at.time()], situation)
    edit = Edit(fire_at=reading.fire_at, rrule=reading.rrule, calendar=reading.calendar)
    if rule and reading.rrule and (paced := _at_new_pace(rule, reading.rrule, coming, situation)):
        edit = paced

    async def act(tx: Tx, context: Context, current: Reminder) -> Change:
        for occurrence in kept:
            await verbs.move(tx, context, current, occurrence, on=occurrence)
        return await verbs.change(tx, context, current, edit)

    return doing("change", act, series, reading=reading)


def _at_new_pace(old: Rule, said: str, coming: list[datetime], situation: Situation) -> Edit | None:
    """ "Make it every two hours" keeps the hours and the days within which it came."""
    new = Rule.parse(said, situation.who.zone) if old.window and said.startswith("FREQ") else None
    if not (old.window and new and new.is_elapsed) or new.weekdays:
        return None
    rule = old.within(old.window._replace(step=new.step_seconds // 60))
    times = (datetime.combine(day, clock, day.tzinfo) for day in coming for clock in rule.clocks)
    return Edit(fire_at=min((each for each in times if each > situation.now), default=None), rrule=str(rule))
