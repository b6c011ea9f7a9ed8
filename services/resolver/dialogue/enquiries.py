"""What changes nothing: questions about the reminders, and courtesies."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from services.base.text import shorten
from services.reminders.model.occurrences import Occurrence
from services.reminders.model.reminder import Reminder
from services.reminders.verbs.proposals import UNNUMBERED, Reply
from services.resolver.dialogue.choices import numbered
from services.resolver.dialogue.parts import Days, Part, saying
from services.resolver.dialogue.references import times_in
from services.resolver.dialogue.situation import Situation, is_at
from services.resolver.dialogue.targets import find_meant, resembling, selecting
from services.resolver.dialogue.titles import Fit
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import says
from services.resolver.languages.vocabulary import Act, Role
from services.resolver.reading import TimeMention
from services.timing.patterns import WEEK
from services.timing.phrasing import clock_time

COURTESIES = {
    Act.THANKS: "answer-thanks",
    Act.NOD: "answer-nod",
    Act.NOT_YET: "answer-not-yet",
    Act.KEEP: "answer-unchanged",
    Act.HELP: "answer-help",
    Act.LANGUAGE: "answer-language",
    Act.UNSUPPORTED: "answer-unsupported",
}
_MOST_SHOWN = 8


def courtesy(wish: Wish, situation: Situation) -> Part:
    """Answers thanks and the like. The card above stays in focus, so that "make it 5" can still follow."""
    shown = situation.focus.reminders if situation.focus.is_fresh else ()
    about = shown[0] if len(shown) == 1 else None
    is_waiting = about is not None and situation.is_open(about)
    return saying(COURTESIES[Act.NOD if wish.act is Act.NOT_YET and not is_waiting else wish.act], about)


def tell(wish: Wish, situation: Situation) -> Part | None:
    match wish.act:
        case Act.LIST:
            return _list()
        case Act.NEXT:
            return _showing([each for each in situation.pending if not each.paused][:1], situation) or _list()
        case Act.AGENDA | Act.AGENDA_TOO if wish.time or not wish.about.name:
            return _days_asked(wish, situation)
        case Act.STATUS | Act.WHO:
            return _status(wish, situation) if situation.who.in_group or wish.act is Act.STATUS else None
    meant = find_meant(wish, situation)
    if wish.act is Act.AGENDA and (wish.rule.weak or not meant.fit):
        return None
    if meant.fit is Fit.NONE:
        return None if wish.rule.weak else saying("answer-unknown", name=shorten(wish.about.name, 60))
    return _showing(meant.reminders, situation) if meant.fit or meant.is_sure else None


def _days_asked(wish: Wish, situation: Situation) -> Part | None:
    about, shown, times = wish.about, situation.focus, times_in(wish.time, situation.now) or wish.about.times
    if wish.act is Act.AGENDA_TOO:
        is_after_list = shown.kind == "list" and UNNUMBERED not in shown.listed
        goes_on = shown.kind == "other" and says(Role.ASKING_ON, situation.request.text)  # after an empty agenda
        if times[0].has_clock or not (is_after_list or goes_on):
            return None
    if days := [each.days for each in times if each.days]:
        return _agenda(min(first for first, _ in days), max(last for _, last in days))
    return None if times or about.positions or about.is_pronoun else _list()


def about_any(situation: Situation) -> list[Part]:
    """Answers a question that no rule has read, by showing the state of the reminder that it seems to be about."""
    focus, text = situation.focus, situation.request.text
    came = [each.reminder for each in situation.arrived]
    shown = focus.reminders if focus.is_replied_to or (focus.is_just_now and says(Role.PRONOUN, text)) else ()
    is_pointed = focus.is_replied_to and shown and says(Role.PRONOUN, text)
    about = resembling(text, shown if is_pointed else [*situation.known, *came]) or shown
    if situation.is_overheard or not about:
        return []
    arrival = situation.last_arrival(about[0])
    is_of_past = arrival and (not about[0].pending or situation.is_open(about[0]) or says(Role.PAST, text))
    return [_how_it_went(arrival, situation) if arrival and is_of_past else Part("list", shown=about[0])]


def _list() -> Part:
    return Part("list", is_clear=True)


def _agenda(first: date, last: date) -> Part:
    return Part("list", shown=Days(first, last), is_clear=True)


def _showing(reminders: Sequence[Reminder], situation: Situation) -> Part | None:
    """A single reminder is shown as its card, and several as a numbered list."""
    shown = reminders[:_MOST_SHOWN]
    if len(shown) < 2:
        return Part("list", shown=shown[0], is_clear=True) if shown else None
    reply = Reply(numbered(shown, situation), listed={n: each.id for n, each in enumerate(shown, 1)})
    return Part("list", reply=reply, is_clear=True)


def _looking_back(time: TimeMention, today: date) -> TimeMention:
    """In a question about what was done, "on Friday" is the last one."""
    days = time.days
    if not days or days[0] <= today:
        return time
    return replace(time, days=(days[0] - WEEK, days[1] - WEEK))


def _status(wish: Wish, situation: Situation) -> Part | None:
    """ "Did I take my pills?" is answered from the record of deliveries."""
    who, now = situation.who, situation.now
    if not (wish.about.name or wish.about.is_pronoun or wish.act is Act.WHO):
        return None if wish.rule.weak else _agenda(now.date(), now.date())
    among = [*situation.known, *(each.reminder for each in situation.arrived)]
    if not (meant := resembling(wish.about.name, among) if wish.about.name else situation.focus.reminders):
        return None if wish.rule.weak else saying("answer-unknown", name=shorten(wish.about.name, 60))
    reminder, times = meant[0], [_looking_back(each, now.date()) for each in selecting(wish, meant[0])]
    arrivals = [each for each in situation.arrived if each.reminder.root_id == reminder.root_id]
    # What came only once has one answer, whichever day is asked about.
    then = (each for each in arrivals if not reminder.recurrence or is_at(each.event_at.astimezone(who.zone), times))
    if arrival := next(then, None):
        return _how_it_went(arrival, situation)
    is_coming = not arrivals or any(each.date() == now.date() for each in situation.coming(reminder, times))
    when = clock_time(reminder.event_at, who.zone, who.language, now)
    key = "status-coming" if is_coming else "status-no-record"
    return replace(saying(key, reminder, content=reminder.content, when=when), verb="list")


def _how_it_went(arrival: Occurrence, situation: Situation) -> Part:
    who, now = situation.who, situation.now
    when = clock_time(arrival.done_at or arrival.event_at, who.zone, who.language, now)
    is_done = arrival.state(now) == "done"
    key = "status-done" if is_done else "status-not-done"
    if arrival.done_by:
        key = "status-done-by" if is_done else "status-waiting"
    people = {"done": ", ".join(arrival.done_by), "waiting": ", ".join(each.name for each in arrival.waiting_for)}
    reminder = arrival.reminder
    return replace(saying(key, reminder, None, content=reminder.content, when=when, **people), verb="list")
