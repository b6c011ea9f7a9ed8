"""Changes to one reminder other than its time: its title, its warnings, its nagging and whether it repeats."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from services.reminders.model.details import Addressee
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Change, ChangeOne, Dismiss, Edit, Whom
from services.resolver.dialogue import choices
from services.resolver.dialogue.parts import Part, changing, doing, saying
from services.resolver.dialogue.references import is_only_time, people_in, times_in
from services.resolver.dialogue.requests import addressee, only_points
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.titles import reworded
from services.resolver.dialogue.wishes import Wish, bare
from services.resolver.dialogue.wording import language_of, says
from services.resolver.languages.vocabulary import Act, Role
from services.resolver.reading import resolve
from services.timing.rules import Rule, Weekday, end_of_day

_FIXED = {Act.UNWARN: Edit(leads=(0,)), Act.UNNAG: Edit(nag_minutes=0), Act.UNREPEAT: Edit(rrule="")}


def edit(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    """With "just this once", the change is to one occurrence alone."""
    part = _edit(wish, reminder, situation)
    is_of_one = reminder.recurrence and wish.scope == "one" and wish.act not in (Act.UNREPEAT, Act.END)
    if not (is_of_one and part and isinstance(part.operation, Change)):
        return part
    coming = situation.coming(reminder, [each for each in wish.about.times if each.days])
    return doing("change", ChangeOne(reminder.id, part.operation.edit, coming[0])) if coming else None


def _edit(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    match wish.act:
        case Act.RENAME:
            return changing(reminder, Edit(content=wish.title))
        case Act.APPEND if is_only_time(wish.title, situation.now):  # "add Saturdays to the gym" renames nothing
            return None
        case Act.APPEND:
            longer = reminder.content + language_of(wish.title).list_comma + wish.title
            return changing(reminder, Edit(content=longer, is_outside=reminder.is_outside))
        case Act.REWORD:
            return _reword(wish, reminder, situation)
        case Act.WARN:
            return _warn(wish, reminder, situation)
        case Act.END:
            return _end(wish, reminder, situation)
        case Act.UNREPEAT if wish.about.times and (then := situation.coming(reminder, wish.about.times)):
            return changing(reminder, Edit(rrule="", fire_at=then[0]))  # "just tomorrow, not every day"
        case Act.NAG:
            minutes = resolve(wish.words, situation.now).nag_minutes
            return changing(reminder, Edit(nag_minutes=minutes)) if minutes else None
        case Act.UNNAG if not reminder.details.nag_minutes and reminder.pending:
            return saying("not-nagging", reminder, "change", content=reminder.content)
        case Act.UNNAG if not reminder.pending:
            return doing("cancel", Dismiss(reminder.id))
    return changing(reminder, _FIXED[wish.act])


def for_people(wish: Wish, reminder: Reminder, situation: Situation) -> Part:
    """Changes whom a reminder is for: hands it to other people, adds some or removes some."""
    who = situation.who
    if reminder.recurrence and (wish.scope == "one" or wish.about.times or wish.about.count):
        return saying("people-for-series", reminder, "change", content=reminder.content)
    named = [addressee(each, who) for each in people_in(wish.people)]
    if wish.act is not Act.EXCLUDE and says(Role.EVERYONE, wish.people):
        return changing(reminder, Edit(whom=Whom(everyone=True)))
    if wish.act is not Act.ASSIGN:
        is_own = reminder.job.user_id == who.user_id
        if reminder.details.everyone or not (reminder.people or is_own):
            return saying("people-unread", reminder, "change", content=reminder.content)
        names = {each.name.lower() for each in named}
        is_speaker_named = any(each.is_member(who) for each in named)
        others = [
            each
            for each in reminder.people or [Addressee.of(who)]
            if each.name.lower() not in names and not (is_speaker_named and each.is_member(who))
        ]
        named = others if wish.act is Act.EXCLUDE else [*others, *named]
    if not named:
        return saying("people-unread", reminder, "change", content=reminder.content)
    return changing(reminder, Edit(whom=Whom(tuple(named))))


def starting(wish: Wish, series: Reminder, situation: Situation) -> Part | None:
    """Moves a series' first day.

    After the verb, a name needs the word "reminder" too, since "start the report on Friday" is a task.
    """
    rule, said = rule_of(series), situation.times
    if wish.about.name and not (wish.about.says_reminder or language_of(wish.words).verb_comes_last):
        return None
    if not (rule and len(said) == 1 and (days := said[0].days)) or said[0].has_clock or series.paused:
        return None
    coming = situation.coming(series)
    first = next((each for each in coming if each.date() >= days[0]), None)
    if first and rule.frequency == "DAILY" and not rule.weekdays:  # "every third day" counts from that day
        first = datetime.combine(max(days[0], coming[0].date()), first.timetz())
    return changing(series, Edit(fire_at=first, rrule=str(rule))) if first else None


def _end(wish: Wish, series: Reminder, situation: Situation) -> Part | None:
    """Gives a series a last day, from "only until Friday" or "only for three days"."""
    if not (series.recurrence and (coming := situation.coming(series))):
        return None
    is_bare = is_only_time(bare(wish.words), situation.now) and not says(Role.ONLY, wish.words)
    if is_bare and not (situation.pick or situation.is_just_set(series)):
        return None  # under a delivery, "for three days" may as well ask for a pause
    for mention in reversed(times_in(wish.time, situation.now)):
        if mention.days:
            return ending(series, mention.days[1])
        if mention.length and mention.length.days:
            return ending(series, coming[0].date() + timedelta(mention.length.days - 1))
    return None


def ending(series: Reminder, last_day: date) -> Part:
    if not (rule := rule_of(series)):
        return saying("series-unread", series, "change")
    return changing(series, Edit(rrule=str(replace(rule, count=None, until=end_of_day(last_day)))))


def without_weekdays(series: Reminder, dropped: set[int], situation: Situation) -> Part | None:
    """Takes weekdays out of a series: "no gym on Fridays".

    Returns None if no day would be left, since "cancel the Monday bins" only describes the series.
    """
    left = sorted({each.weekday() for each in situation.coming(series)} - dropped)
    if not (dropped and left):
        return None
    rule = rule_of(series)
    if not rule or rule.frequency not in ("DAILY", "WEEKLY") or rule.interval > 1 or rule.count:
        return saying("series-unread", series, "change")
    frequency = rule.frequency if rule.window else "WEEKLY"
    return changing(series, Edit(rrule=str(replace(rule, frequency=frequency, weekdays=tuple(map(Weekday, left))))))


def at_times_of_day(
    series: Reminder, clocks: Sequence[time], situation: Situation, *, from_today: bool = False
) -> Part:
    """Gives a series these times of day, after one was added, dropped or moved."""
    rule, zone = rule_of(series), situation.who.zone
    days = [situation.now, *situation.coming(series)] if from_today else situation.coming(series)
    coming = (datetime.combine(day, clock, zone) for day in days for clock in clocks)
    first = min((each for each in coming if each > situation.now), default=None)
    if not (rule and first) or rule.window:
        return saying("series-unread", series, "change")
    if series.recurrence and (last := series.recurrence.last_counted):  # the same count would now end on another day
        rule = replace(rule, count=None, until=end_of_day(last.astimezone(zone).date()))
    changed = replace(rule, clocks=tuple(sorted(clocks)) if clocks[1:] else ())
    return changing(series, Edit(fire_at=first, rrule=str(changed)))


def rule_of(series: Reminder) -> Rule | None:
    """Returns None for a single reminder, and for a series that is a list of dates."""
    return series.recurrence.pattern.rule if series.recurrence and series.recurrence.rule else None


def _reword(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    """Replaces words of the title. If they replace nothing, they may be a whole new title or mere talk, so it asks."""
    if not reminder.pending or times_in(wish.title, situation.now) or says(Role.VAGUE, wish.title):
        return None
    if title := reworded(reminder.content, wish.old, wish.title):
        return changing(reminder, Edit(content=title, is_outside=reminder.is_outside))
    if situation.pick:
        return changing(reminder, Edit(content=wish.title))
    is_whole = not wish.old or (only_points(wish.old) and says(Role.REPLACING, wish.words))  # "change it to bread"
    if not (is_whole and situation.focus.is_just_now) or situation.is_overheard:
        return None
    text = situation.who.say("choice-rename", content=reminder.content, title=wish.title)
    return choices.confirming("change", wish, reminder, text, situation)


def _warn(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    """Warnings add up, unless the words say "instead"."""
    event = reminder.event_at.astimezone(situation.who.zone)
    leads = {lead for each in wish.about.times for lead in each.minutes_before(event)}
    if not leads or not reminder.pending:
        return None
    replaces = (wish.corrects or says(Role.REPLACING, wish.words)) and not says(Role.BESIDES, wish.words)
    # "Oh wait, warn me an hour before" doesn't give up the reminder itself.
    keeps_itself = len(reminder.leads) > 1 or not says(Role.REPLACING, wish.words)
    kept = {lead for lead in reminder.leads if not replaces or (lead == 0 and keeps_itself)}
    return changing(reminder, Edit(leads=tuple(sorted(leads | kept, reverse=True))))


def as_rule(rrule: str | None, situation: Situation) -> Rule | None:
    """Parses the rule of a reading. Returns None if it has no repeat, or is a list of dates."""
    return Rule.parse(rrule, situation.who.zone) if rrule and rrule.startswith("FREQ") else None
