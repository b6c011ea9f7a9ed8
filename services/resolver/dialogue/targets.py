"""Which reminders a wish is about. It is never "the only one": words, a number or the focus must say so."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from services.reminders.model.reminder import Reminder
from services.resolver.dialogue import wording
from services.resolver.dialogue.references import LAST, Time
from services.resolver.dialogue.situation import Situation, is_at
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.wishes import Wish
from services.resolver.languages.vocabulary import Act, Role
from services.resolver.reading import fold

_ABOUT_DELIVERIES = (Act.SNOOZE, Act.COMPLETE, Act.REPORT, Act.AGAIN)
# Here a time says how long or how far ahead, and not which reminder.
_OWN_TIMES = (Act.PAUSE, Act.RESUME, Act.START, Act.WARN, Act.NAG, Act.COMPLETE, Act.REPORT, Act.STATUS, Act.WHO)


@dataclass(frozen=True)
class Meant:
    """If it isn't sure, these are the ones to offer."""

    reminders: Sequence[Reminder]
    is_sure: bool = False
    fit: Fit | None = None  # of the name, if one was given


def find_meant(wish: Wish, situation: Situation) -> Meant:
    about, pick = wish.about, situation.pick
    if pick and pick.reminder_ids:
        chosen = [each for each in _all(situation) if each.id in pick.reminder_ids]
        return Meant(chosen, bool(chosen))
    if about.is_everything or pick:
        own = [each for each in situation.known if each.job.user_id == situation.who.user_id]
        return Meant(_at_times(wish, own, situation), is_sure=True)
    if about.positions:
        return _by_position(about.positions, situation)
    if about.name:
        return _by_name(wish, situation)
    if about.is_newest:
        return _newest(situation)
    return _by_focus(wish, situation)


def selecting(wish: Wish, reminder: Reminder) -> list[Time]:
    """The times that pick occurrences. Those in "cancel buy Friday's tickets" are only words of the title."""
    times = [each for each in wish.about.times if fold(each.words) not in fold(reminder.content)]
    return [each for each in times if each.picks and not each.mention.repeats]


def best_fitting(name: str, among: Sequence[Reminder]) -> tuple[list[Reminder], Fit]:
    fits = [(each, fit(name, each.content)) for each in among]
    best = max((each for _, each in fits), default=Fit.NONE)
    return [reminder for reminder, each in fits if each is best and best], best


def _all(situation: Situation) -> list[Reminder]:
    return list({each.id: each for each in (*situation.known, *situation.focus.reminders)}.values())


def _by_position(positions: Sequence[int], situation: Situation) -> Meant:
    numbers = {number: each for number, each in situation.focus.numbers.items() if number}
    ids = [numbers.get(max(numbers, default=0) + 1 + each if each < 0 else each) for each in positions]
    found = [each for each in _all(situation) if each.id in ids]
    return Meant(found, is_sure=True) if len(found) == len(set(ids)) else Meant(situation.known)


def _newest(situation: Situation) -> Meant:
    focus = situation.focus
    if focus.kind == "list" and focus.is_fresh and len(focus.reminders) > 1:
        return _by_position([LAST], situation)
    if focus.kind == "delivery" and focus.is_fresh:
        return Meant(focus.reminders, len(focus.reminders) == 1)
    own = [each for each in situation.pending if each.job.user_id == situation.who.user_id]
    return Meant(sorted(own, key=lambda each: each.id)[-1:], is_sure=bool(own))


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


def _named(name: str, wish: Wish, situation: Situation) -> Meant:
    # After "cancelled: dentist", the dentist can still be spoken of.
    found, best = best_fitting(name, situation.known)
    if best < Fit.CONTAINS and (just_shown := best_fitting(name, situation.focus.reminders))[1] > best:
        found, best = just_shown
    if not found:
        return Meant(situation.known, fit=Fit.NONE)
    if not (then := _at_times(wish, found, situation)) and not any(each.mention.days for each in wish.about.times):
        return Meant(_one_of_each_family(wish, found, situation), fit=best)  # "the morning pills", and there are none
    found = then or found
    if wish.act in _ABOUT_DELIVERIES:
        found = [each for each in found if situation.is_open(each)] or found
    if wish.act in (Act.RESUME, Act.RESTORE):
        found = [each for each in found if each.paused] or found
    found = _one_of_each_family(wish, found, situation)
    # In a group, of several alike, people mean their own.
    found = [each for each in found if each.may_answer(situation.who)] or found
    # Chinese gives a reason with no comma, so there an order may hold other words. "Cancel the gym membership" may not.
    is_order = not wish.rule.weak or _is_slight(wish, found[0])
    is_enough = Fit.CONTAINS if wording.HAN.search(name) and is_order else Fit.SCATTERED
    return Meant(found, (len(found) == 1 or wish.about.is_each) and best >= is_enough, best)


def _is_slight(wish: Wish, reminder: Reminder) -> bool:
    """It moves the reminder in so many words, or leaves out some days of a series."""
    if wish.act is Act.MOVE:
        return bool(wish.time and (wish.scope or not wish.rule.corrects))
    is_dated = any(each.mention.days for each in wish.about.times)
    return wish.act in (Act.SKIP, Act.SILENCE) and is_dated and bool(reminder.recurrence)


def _one_of_each_family(wish: Wish, found: Sequence[Reminder], situation: Situation) -> list[Reminder]:
    """A series and its moved or snoozed occurrence have one title. Verbs for the whole series get the series."""
    is_for_series = wish.scope == "all" or wish.act in (Act.CANCEL, Act.PAUSE, Act.RESUME, Act.RENAME, Act.REWORD)

    def rank(each: Reminder) -> tuple[object, ...]:
        return not each.pending, is_for_series and each.id != each.root_id, each.event_at

    families: dict[int, Reminder] = {}
    for each in sorted(found, key=rank):
        families.setdefault(each.root_id, each)
    return list(families.values())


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
    shown = list(focus.reminders) if focus.is_fresh else []
    if wish.act is Act.PAUSE and focus.kind == "list" and not (about.is_pronoun or focus.is_replied_to):
        shown = []  # under today's agenda, "pause until Monday" may be about more than its one row
    if wish.act in _ABOUT_DELIVERIES and focus.kind != "delivery" and not focus.is_replied_to:
        # "Done" is about what arrived, even if something else was said in between.
        waiting = [each for each in situation.known if situation.is_open(each) and each.may_answer(situation.who)]
        waiting = _one_of_each_family(wish, waiting, situation)
        if waiting and wish.act is not Act.AGAIN and not any(map(situation.is_open, shown)):
            return Meant([*waiting, *shown], len(waiting) == 1 and not shown)
    shown = _at_times(wish, _one_of_each_family(wish, shown, situation), situation)
    if len(shown) > 1 and focus.kind == "delivery":
        shown = [each for each in shown if situation.is_open(each)] or shown
    fitting = _one_of_each_family(wish, _at_times(wish, situation.known, situation), situation)
    is_timed = wish.act not in _OWN_TIMES and any(each.picks for each in about.times)
    is_pointed = about.says_reminder or (about.is_pronoun and is_timed and not shown)  # 明天那条
    if wish.rule.weak and wish.act in (Act.SKIP, Act.SILENCE) and not is_pointed:
        # "Not tonight" is about what was just shown, and never about whatever else is due tonight.
        return Meant(shown, len(shown) == 1 and (focus.is_just_now or about.is_pronoun))
    if is_timed and not (about.is_pronoun or focus.is_replied_to or focus.kind == "delivery"):
        if wish.act is Act.SKIP:  # only a series has occurrences to skip
            fitting = [each for each in fitting if each.recurrence] or fitting
        return Meant(fitting, len(fitting) == 1)
    if shown:
        return Meant(shown, len(shown) == 1)
    return Meant(fitting, is_timed and len(fitting) == 1)
