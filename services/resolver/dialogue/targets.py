"""Which reminders a wish is about. It is never "the only one": words, a number or the focus must say so."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from services.reminders.model.reminder import Reminder
from services.resolver.dialogue import wording
from services.resolver.dialogue.focus import JUST_NOW
from services.resolver.dialogue.references import LAST
from services.resolver.dialogue.situation import Situation, is_at
from services.resolver.dialogue.titles import ALIKE, Fit, fit, leads_up, likeness, may_be_its_verb, reports_done
from services.resolver.dialogue.wishes import Wish, bare
from services.resolver.languages.vocabulary import Act, Role
from services.resolver.reading import TimeMention, fold

_ABOUT_DELIVERIES = (Act.SNOOZE, Act.COMPLETE, Act.REPORT, Act.AGAIN)
_ON_TIMES = (Act.MOVE, Act.POSTPONE, Act.ADVANCE, Act.SILENCE)
# With these acts a time says how long or how far ahead, and not which reminder.
_OWN_TIMES = (Act.PAUSE, Act.RESUME, Act.START, Act.WARN, Act.NAG, Act.COMPLETE, Act.REPORT, Act.STATUS, Act.WHO)


@dataclass(frozen=True)
class Meant:
    """The reminders that a wish is about. If that isn't sure, they are the ones to offer."""

    reminders: Sequence[Reminder]
    is_sure: bool = False
    fit: Fit | None = None  # of the name, if one was given


def find_meant(wish: Wish, situation: Situation) -> Meant:
    about, pick = wish.about, situation.pick
    if pick and pick.reminder_ids:
        chosen = [each for each in situation.mentionable if each.id in pick.reminder_ids]
        return Meant(chosen, bool(chosen))
    if about.is_everything or pick:
        own = [each for each in situation.known if each.job.user_id == situation.who.user_id]
        is_of_open = wish.act in (Act.SNOOZE, Act.POSTPONE, Act.MOVE) and not about.times  # and not next month's
        return Meant(_at_times(wish, situation.waiting if is_of_open else own, situation), is_sure=True)
    if wish.act is Act.REPORT:
        return _reported(wish, situation)
    if about.positions:
        return _by_position(about.positions, situation)
    if about.name:
        return _by_name(wish, situation)
    if about.is_newest:
        return _newest(situation)
    return _by_focus(wish, situation)


def selecting(wish: Wish, reminder: Reminder) -> list[TimeMention]:
    """The times that pick out occurrences. In "cancel buy Friday's tickets", Friday is only a word of the title."""
    times = [each for each in wish.about.times if fold(each.words) not in fold(reminder.content)]
    return [each for each in times if each.picks and not each.repeats]


def best_fitting(name: str, among: Sequence[Reminder]) -> tuple[list[Reminder], Fit]:
    fits = [(each, fit(name, each.content)) for each in among]
    best = max((each for _, each in fits), default=Fit.NONE)
    return [reminder for reminder, each in fits if each is best and best], best


def resembling(words: str, among: Sequence[Reminder], least: float = ALIKE) -> list[Reminder]:
    """The reminders that the words may be about, likeliest first. A series and its snoozes count as one."""
    # With no likeness asked for, a shorter title is no reason to change the order.
    scores = {each.id: round(likeness(words, each.content), 9 if least else 1) for each in among}
    alike = sorted((each for each in among if scores[each.id] >= least), key=lambda each: -scores[each.id])
    return [each for at, each in enumerate(alike) if all(each.root_id != other.root_id for other in alike[:at])]


def _by_position(positions: Sequence[int], situation: Situation) -> Meant:
    numbers = {number: each for number, each in situation.focus.numbers.items() if number}
    ids = [numbers.get(max(numbers, default=0) + 1 + each if each < 0 else each) for each in positions]
    found = [each for each in situation.mentionable if each.id in ids]
    return Meant(found, is_sure=True) if len(found) == len(set(ids)) else Meant(situation.known)


def _newest(situation: Situation) -> Meant:
    focus = situation.focus
    if focus.kind == "list" and focus.is_fresh and len(focus.reminders) > 1:
        return _by_position([LAST], situation)
    if focus.kind == "delivery" and focus.is_fresh:
        return Meant(focus.reminders, len(focus.reminders) == 1)
    return Meant(sorted(situation.own, key=lambda each: each.id)[-1:], is_sure=bool(situation.own))


def _by_name(wish: Wish, situation: Situation) -> Meant:
    name = wish.about.name
    whole = _named(name, wish, situation)
    names = [
        each for each in wording.cut_at(Role.JOINING, name) if wording.has_words(wording.without(each, Role.FILLER))
    ]
    if len(names) > 1 and (whole.fit or Fit.NONE) < Fit.SCATTERED:
        several = [_named(each, wish, situation) for each in names]
        if all(each.is_sure for each in several):
            return Meant([one for each in several for one in each.reminders], True, Fit.WITHIN)
        return replace(whole, is_sure=False)
    return whole


def _reported(wish: Wish, situation: Situation) -> Meant:
    """What a report ticks. It is sure only with the task's own verb, and with no word that the title lacks."""
    focus, name = situation.focus, wording.without(wish.about.name, Role.ANY_DEED)
    is_today = all(each.is_ahead(situation.now) and not each.is_after_today(situation.now) for each in wish.about.times)
    if not wish.names_nothing:
        meant = _by_name(replace(wish, about=replace(wish.about, name=name)), situation)
    else:
        shown = focus.reminders if focus.is_fresh else ()
        among = resembling(name, shown if focus.is_replied_to else situation.waiting or shown, least=0)
        is_pointed = focus.kind == "delivery" or focus.is_replied_to or wish.about.is_pronoun
        meant = Meant(among, len(among) == 1 and focus.holds(among[0]) and is_pointed)
    is_answer = focus.is_replied_to and focus.kind == "delivery" and not wish.about.times
    done = [
        each
        for each in meant.reminders
        if reports_done(bare(wish.words), each.content) or (is_answer and may_be_its_verb(name, each.content))
    ]
    is_sure = meant.is_sure and done == list(meant.reminders) and (is_today or all(map(situation.is_open, done)))
    is_other_news = wording.says(Role.BY_OTHERS, wish.words) or any(_is_only_restocked(wish, each) for each in done)
    return Meant(done, is_sure=True) if is_sure and not is_other_news else Meant([])


def _is_only_restocked(report: Wish, reminder: Reminder) -> bool:
    """ "Got the pills" doesn't say that the daily "pills" were taken."""
    title, deeds = reminder.content, wording.find(Role.RESTOCKED, report.words)
    is_its_task = wording.at_start(Role.VERB, title) or any(fit(each[0], title) >= Fit.WITHIN for each in deeds)
    return bool(reminder.recurrence and deeds and not is_its_task)


def _named(name: str, wish: Wish, situation: Situation) -> Meant:
    found, best = best_fitting(name, situation.known)
    if not found:
        return Meant(situation.known, fit=Fit.NONE)
    found = sorted(found, key=lambda each: -likeness(name, each.content))
    then = _at_times(wish, found, situation)
    is_then = then or any(each.days for each in wish.about.times)  # "the morning pills", and there are none
    found = _likeliest(wish, then or found, situation)
    is_one = (len(found) == 1 or wish.about.is_each) and best >= Fit.SCATTERED
    return Meant(found, bool(is_one and is_then) and not _may_be_other(wish, found[0], situation), best)


def _may_be_other(wish: Wish, reminder: Reminder, situation: Situation) -> bool:
    """Whether offhand words may be about something else than this reminder.

    That is the message replied to, or the visit that "call the dentist" only leads up to.
    """
    focus, title = situation.focus, reminder.content
    is_elsewhere = focus.is_replied_to and focus.reminders and not focus.holds(reminder)
    is_news = wish.act in _ON_TIMES and wording.says(Role.NEWS, wish.words)
    is_of_event = is_news and not (wish.about.says_reminder or wish.corrects)
    return wish.is_offhand and bool(is_elsewhere or (is_of_event and leads_up(title, wish.about.name)))


def _likeliest(wish: Wish, found: list[Reminder], situation: Situation) -> list[Reminder]:
    """Narrows reminders of one name to the open ones, and in a group to the speaker's own."""
    if wish.act in _ABOUT_DELIVERIES:
        found = [each for each in found if situation.is_open(each)] or found
    who, is_own = situation.who, wish.act in _ABOUT_DELIVERIES or wording.says(Role.ONES_OWN, wish.words)
    theirs = [each for each in found if each.may_answer(who) or (each.is_sent_by(who) and not is_own)]
    return _one_of_each_family(wish, theirs or found)


def _one_of_each_family(wish: Wish, found: Sequence[Reminder]) -> list[Reminder]:
    """Keeps one of a series and its moved or snoozed occurrences: the series, if the verb is for all of it."""
    is_for_series = wish.scope == "all" or wish.act in (Act.CANCEL, Act.PAUSE, Act.RESUME, Act.RENAME, Act.REWORD)

    def rank(each: Reminder) -> tuple[object, ...]:
        return not each.pending, is_for_series and each.id != each.root_id, each.event_at

    families: dict[int, Reminder] = {}
    for each in sorted(found, key=rank):
        families.setdefault(each.root_id, each)
    return [families[root_id] for root_id in dict.fromkeys(each.root_id for each in found)]


def _at_times(wish: Wish, among: Sequence[Reminder], situation: Situation) -> list[Reminder]:
    def fits(reminder: Reminder) -> bool:
        if wish.act in _OWN_TIMES or not (times := selecting(wish, reminder)):
            return True
        arrival = situation.last_arrival(reminder) if situation.is_open(reminder) else None
        came_then = arrival and is_at(arrival.event_at.astimezone(situation.who.zone), times)
        return bool(came_then or situation.coming(reminder, times))

    return list(filter(fits, among))


def _by_focus(wish: Wish, situation: Situation) -> Meant:
    focus, about = situation.focus, wish.about
    shown = _shown(wish, situation)
    if wish.act in (Act.SNOOZE, Act.COMPLETE) and focus.kind != "delivery" and not focus.is_replied_to:
        # "Done" is about what arrived, even if something else was said in between.
        waiting = _one_of_each_family(wish, situation.waiting)
        if waiting and not any(map(situation.is_open, shown)):
            return Meant([*waiting, *shown], len(waiting) == 1 and not shown)
    is_timed = wish.act not in _OWN_TIMES and any(each.picks for each in about.times)
    if wish.is_offhand and not (about.says_reminder or (about.is_pronoun and is_timed and not shown)):
        # "Not tonight" is about what was just shown, and never about whatever else is due tonight.
        is_recent = focus.is_just_now or about.is_pronoun or wish.act not in (Act.SKIP, Act.SILENCE)
        return Meant(shown, len(shown) == 1 and is_recent)
    if focus.is_replied_to and focus.kind in ("card", "delivery") and not shown:
        shown = _one_of_each_family(wish, focus.reminders)  # a day that it lacks doesn't make another one meant
    if shown and (not is_timed or about.is_pronoun or focus.is_replied_to or focus.kind == "delivery"):
        return Meant(shown, len(shown) == 1)
    fitting = _one_of_each_family(wish, _at_times(wish, situation.known, situation))
    return Meant(fitting, is_timed and len(fitting) == 1)


def _shown(wish: Wish, situation: Situation) -> list[Reminder]:
    focus = situation.focus
    # Under today's agenda, "pause until Monday" may be about more than its one row.
    is_wider = wish.act is Act.PAUSE and focus.kind == "list" and not (wish.about.is_pronoun or focus.is_replied_to)
    if is_wider or not focus.is_fresh:
        return []
    shown = _at_times(wish, _one_of_each_family(wish, focus.reminders), situation)
    still_open = [each for each in shown if focus.kind == "delivery" and situation.is_open(each)]
    if not still_open or focus.is_replied_to:
        return still_open or shown
    # What fell due just before it, and is open too, may as well be meant.
    lately = [each for each in situation.arrived if abs(each.event_at - situation.arrived[0].event_at) < JUST_NOW]
    roots = {each.reminder.root_id for each in lately}
    return _one_of_each_family(wish, [*still_open, *(each for each in situation.waiting if each.root_id in roots)])
