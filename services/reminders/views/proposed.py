"""An operation in words, before it is applied: "Move “gym” to Sat 19:00, from then on"."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from services.base.errors import Refusal
from services.base.text import shorten
from services.pipeline.speakers import Speaker
from services.reminders import operations as ops
from services.reminders.model.facts import Clock, Day, Interval, Length, ZoneName
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Edit, Occasion, Operation
from services.reminders.verbs import hours
from services.reminders.views import words
from services.timing.phrasing import clock_time, describe
from services.timing.recurrence import Recurrence

_TITLE_CHARACTERS = 120
_LABEL_CHARACTERS = 60


def label_of(lines: Sequence[str]) -> str:
    return shorten(" + ".join(lines), _LABEL_CHARACTERS)


def in_words(operation: Operation, known: Mapping[int, Reminder], who: Speaker, now: datetime) -> str:
    """All that an operation would change, the gist first. `known` has the reminders that the operation names."""
    named = [known[each] for each in ops.targets_of(operation) if each in known]
    title = who.say("list-separator").join(title_for(each, who) for each in named)
    clock = _clock_of(operation, named, who)

    def at(when: Occasion) -> str:
        if isinstance(when, datetime):
            time = clock_time(when, clock, who.language, now)
            return time if clock == who.zone else who.say("card-when", moment=time, zone=ZoneName(clock))
        return Day(when).in_words(who.language)

    match operation:
        case ops.Set(content, fire_at, rrule, calendar, zone, nag_minutes, whom, leads, after_done):
            more = Edit(fire_at, None, rrule, calendar, leads or None, nag_minutes, after_done or None, whom)
            more = replace(more, escalation=operation.escalation)
            said = [who.say("proposed-set", title=" ".join(content.split()), when=at(fire_at))]
            said += _facets(more, zone or clock, who, now, is_new=True)
        case ops.Change(_, edit) | ops.ChangeOne(_, edit) | ops.ChangeFrom(_, edit):
            said = [
                who.say("proposed-move", title=title, when=at(edit.fire_at))
                if edit.fire_at
                else who.say("proposed-change", title=title),
                *_facets(edit, named[0].zone_for(who.zone) if named else who.zone, who, now),
            ]
            if isinstance(operation, ops.ChangeOne):
                said.append(
                    who.say("proposed-only", when=at(operation.on)) if operation.on else who.say("proposed-once")
                )
            elif isinstance(operation, ops.ChangeFrom):
                said.append(who.say("proposed-from", when=at(operation.day)))
            elif named and named[0].recurrence:
                said.append(who.say("proposed-always"))
        case ops.AddItems(contents, list_name):
            title = who.say("list-separator").join(" ".join(each.split()) for each in contents)
            said = [who.say("proposed-add_items", title=title), *([list_name] if list_name else [])]
        case ops.SnoozeAll(day, hour):
            said = [who.say("proposed-snooze_all", when=at(datetime.combine(day, hour, who.zone) if hour else day))]
        case ops.SetHours():
            said = [each.in_words(who.language) for each in hours.as_notes(hours.chosen(who.hours, operation))]
        case ops.Skip(_, on):
            said = [who.say("proposed-skip", title=title), *(map(at, on) if on else [who.say("proposed-once")])]
        case ops.Snooze(_, until):
            said = [who.say("proposed-snooze", title=title, when=at(until))]
        case ops.Pause(_, start, until):
            said = [who.say("proposed-pause", title=title) if named else who.say("proposed-pause_all")]
            said += [who.say("proposed-from", when=at(start))] if start else []
            said += [who.say("proposed-until", when=at(until))] if until else []
        case ops.Cancel(None) | ops.Resume(None):
            said = [who.say(f"proposed-{operation.op}_all")]
        case ops.PassTurn(_, giver, taker, is_swap):
            names = {side: each.name if each else "…" for side, each in (("giver", giver), ("taker", taker))}
            said = [who.say("proposed-swap" if is_swap else "proposed-hand_on", title=title, **names)]
        case ops.Away(until, start, person):
            name = person.name if person else who.name
            said = [who.say("card-away", name=name, until=at(until)) if until else who.say("away-over", name=name)]
            said += [who.say("proposed-from", when=at(start))] if start else []
        case ops.EndLink(name=name):
            said = [who.say("button-end-link", name=name)]
        case ops.SetLinkZone(_, zone, name):
            said = [who.say("proposed-set_link_zone", name=name, zone=ZoneName(zone))]
        case ops.SetZone(zone, name):
            said = [who.say("proposed-set_zone", zone=name or ZoneName(zone))]
        case ops.SetMorningAgenda(time):
            said = [who.say("proposed-agenda", time=Clock(time)) if time else who.say("proposed-no_agenda")]
        case _:
            said = [who.say(f"proposed-{operation.op}", title=title)]
    return " · ".join(said)


def _clock_of(operation: Operation, named: Sequence[Reminder], who: Speaker) -> ZoneInfo:
    """The zone to show an operation's times in: the recipient's for a reminder over a link, else the speaker's."""
    if isinstance(operation, ops.Set) and operation.whom.people and not who.in_group:
        return operation.fire_at.tzinfo if isinstance(operation.fire_at.tzinfo, ZoneInfo) else who.zone
    return named[0].zone_for(who.zone) if named and named[0].is_sent_by(who) else who.zone


def title_for(reminder: Reminder, who: Speaker, most: int = _TITLE_CHARACTERS) -> str:
    title = shorten(reminder.content, most)
    return f"{words.whose(reminder, who)}: {title}" if reminder.is_sent_by(who) else title


def _facets(edit: Edit, zone: ZoneInfo, who: Speaker, now: datetime, *, is_new: bool = False) -> list[str]:
    """A phrase for each part of an edit except its time."""
    said = [] if edit.content is None else [who.say("proposed-rename", title=" ".join(edit.content.split()))]
    if edit.rrule or edit.calendar:
        rule = edit.rrule or edit.calendar or ""
        with suppress(Refusal):
            rule = describe(
                Recurrence.build(edit.rrule, edit.fire_at or now, zone, edit.calendar or None), who.language
            )
        said.append(f"🔁 {who.say('card-after-done', rule=rule) if edit.after_done else rule}")
    elif edit.rrule == "":
        said.append(who.say("proposed-no_repeat"))
    if edit.leads is not None:
        leads = (words.lead_name(each, who.language) for each in edit.leads or [0])
        said.append(f"🔔 {who.say('list-separator').join(leads)}")
    if edit.nag_minutes is not None:
        minutes = edit.nag_minutes
        said.append(who.say("proposed-nag", length=Interval(minutes)) if minutes else who.say("proposed-no_nag"))
    if (whom := edit.whom) and (whom.people or (who.in_group and (whom.everyone or not is_new))):
        names = who.say("everyone") if whom.everyone else words.names(whom.people, who.language) or who.name
        said.append(who.say("proposed-rota" if whom.takes_turns else "card-for", name=names))
    if edit.whom and edit.whom.privately:
        said.append(who.say("proposed-privately"))
    if edit.escalation == "off":
        said.append(who.say("proposed-no_escalation"))
    elif edit.escalation:
        said.append(who.say("card-tells", name=edit.escalation.listener.name, length=Length(edit.escalation.minutes)))
    return said
