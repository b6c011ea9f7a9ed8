"""From one wish to what will be done about it. When unsure, it changes nothing and asks."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from services.base.text import shorten
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Cancel, CompleteAll, Dismiss, SetZone, Undo, Verb
from services.resolver.dialogue import choices, edits, enquiries, groups, items, moves, stops
from services.resolver.dialogue.clauses import ENQUIRIES
from services.resolver.dialogue.focus import JUST_NOW
from services.resolver.dialogue.parts import Part, doing, saying
from services.resolver.dialogue.references import Reference, times_in
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import Meant, best_fitting, find_meant
from services.resolver.dialogue.titles import Fit
from services.resolver.dialogue.wishes import TAILS, Wish, bare
from services.resolver.dialogue.wording import language_of, says
from services.resolver.languages.vocabulary import Act, Role


def _pause(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    """ "Hold off for 30 minutes" snoozes a reminder that has just come."""
    brief = [each.words for each in wish.about.times[:1] if each.length and not each.length.days]
    if brief and situation.is_open(reminder):
        return moves.move(replace(wish.as_act(Act.SNOOZE), time=brief[0], about=Reference()), reminder, situation)
    return stops.pause(wish, [reminder], situation)


_OnOne = Callable[[Wish, Reminder, Situation], Part | None]
_EDITS = (Act.RENAME, Act.REWORD, Act.APPEND, Act.WARN, Act.UNWARN, Act.NAG, Act.UNNAG, Act.UNREPEAT, Act.END)
_NEEDS_A_TIME = (Act.SKIP, Act.SNOOZE, Act.PAUSE, Act.POSTPONE, Act.ADVANCE)
_ON_ONE: dict[Act, tuple[Verb, _OnOne]] = {
    **dict.fromkeys((Act.CANCEL, Act.SILENCE), ("cancel", stops.stop)),
    **dict.fromkeys((Act.COMPLETE, Act.REPORT), ("complete", stops.complete)),
    **dict.fromkeys((Act.MOVE, Act.POSTPONE, Act.ADVANCE, Act.BARE_TIME, Act.FLIP), ("change", moves.move)),
    **dict.fromkeys((Act.SNOOZE, Act.AGAIN), ("snooze", moves.move)),
    **dict.fromkeys(_EDITS, ("change", edits.edit)),
    **dict.fromkeys((Act.ASSIGN, Act.INCLUDE, Act.EXCLUDE), ("change", edits.for_people)),
    Act.START: ("change", edits.starting),
    Act.SKIP: ("skip", stops.stop),
    Act.PAUSE: ("pause", _pause),
    Act.RESUME: ("resume", lambda wish, one, situation: stops.resume(wish, [one], situation)),
}


def decide(wish: Wish, situation: Situation) -> list[Part]:
    """Returns no parts if the clause is not that wish after all."""
    if situation.pick and situation.pick.scope:
        wish = replace(wish, scope=situation.pick.scope)
    return [_with_choices(part, wish, situation) for part in _decide(wish, situation)]


def _with_choices(part: Part, wish: Wish, situation: Situation) -> Part:
    """Decides each option of a question now, so that a tap applies stored operations and reads no words again."""
    if not (part.reply and part.options):
        return part
    settled = ((each, decide(wish, replace(situation, pick=each.pick))) for each in part.options)
    made = tuple(choices.settling(option, parts, situation) for option, parts in settled)
    return replace(part, reply=replace(part.reply, choices=made))


def _decide(wish: Wish, situation: Situation) -> list[Part]:
    focus = situation.focus
    is_regret = wish.act is Act.KEEP or (wish.act is Act.NOT_YET and wish.corrects)
    if is_regret and focus.can_be_undone and focus.is_just_now and not any(each.pending for each in focus.reminders):
        return [doing("undo", Undo())]  # "no, don't delete it", a moment too late
    if wish.act in enquiries.COURTESIES:
        return [enquiries.courtesy(wish, situation)]
    if wish.act in ENQUIRIES:
        return _some(enquiries.tell(wish, situation))
    match wish.act:
        case Act.ZONE:
            return _some(zone(situation) or (None if wish.rule.weak else saying("zone-unknown-place", name=wish.place)))
        case Act.UNDO:
            return [doing("undo", Undo())]
        case Act.DISMISS:
            return [_dismiss(situation)]
        case Act.RESTORE:
            return _restore(wish, situation)
        case Act.AWAY:
            return _away(wish, situation)
    parts = _on_reminders(wish, situation)
    return [replace(part, is_clear=False) for part in parts] if wish.rule.weak else parts


def zone(situation: Situation) -> Part | None:
    if (place := situation.place) is None:
        return None
    return doing("zone", SetZone(place.zone, place.label(situation.who.language)))


def _some(*parts: Part | None) -> list[Part]:
    return [part for part in parts if part]


def _dismiss(situation: Situation) -> Part:
    """ "Never mind" takes back what the speaker did a moment ago, and only if nothing was said in between."""
    focus, who = situation.focus, situation.who
    if focus.kind == "card" and focus.is_just_now:
        own = [each for each in focus.reminders if each.pending and each.job.user_id == who.user_id]
        new = [each for each in own if focus.is_replied_to or situation.now - each.job.created_at <= JUST_NOW]
        if focus.can_be_undone and (new or not focus.is_replied_to):
            return doing("undo", Undo())
        if new:
            return stops.cancelling(*new)
    if focus.kind == "delivery" and focus.is_just_now and len(focus.reminders) == 1:
        [came] = focus.reminders
        if situation.is_open(came) and came.may_answer(situation.who) and not came.details.everyone:
            return doing("skip", Dismiss(came.id))
    return saying("answer-unchanged")


def _restore(wish: Wish, situation: Situation) -> list[Part]:
    focus = situation.focus
    resuming = wish.as_act(Act.RESUME)
    meant = find_meant(resuming, situation)
    is_paused = any(each.paused for each in meant.reminders) or says(Role.PAUSING, situation.request.text)
    if is_paused and (meant.is_sure or not focus.can_be_undone):
        return _on_reminders(resuming, situation)
    is_that_one = not wish.about.name or best_fitting(wish.about.name, focus.reminders)[1] >= Fit.CONTAINS
    if focus.can_be_undone and focus.is_fresh and is_that_one and not wish.about.times:
        return [doing("undo", Undo())]
    return [] if wish.about.times else [saying("restore-unknown", verb="undo")]


def _away(wish: Wish, situation: Situation) -> list[Part]:
    """ "I'm off until Thursday" orders nothing, so it gets an offer to pause."""
    as_pause = wish.as_act(Act.PAUSE)
    if situation.pick:
        return _on_reminders(as_pause, situation)
    own = [each for each in situation.own if each.recurrence]
    is_stretch = not wish.about.name and any(each.days or each.length for each in wish.about.times)
    if situation.is_overheard or not (own and is_stretch) or any(each.has_clock for each in wish.about.times):
        return []
    return [choices.which("pause", as_pause, own, situation, situation.who.say("choice-away"))]


def _on_reminders(wish: Wish, situation: Situation) -> list[Part]:
    wish = _with_its_day_as_new(wish, situation)
    if not _could_be(wish, situation):
        return []
    meant = find_meant(wish, situation)
    if wish.act in _NEEDS_A_TIME and not wish.is_offhand and items.only_items(wish.about.name, situation):
        return [saying("item-has-no-time", verb=_ON_ONE[wish.act][0])]
    if wish.act is Act.RESUME and not situation.pick and (parts := _resuming(wish, meant, situation)) is not None:
        return parts
    if not situation.pick.reminder_ids if situation.pick else wish.about.is_everything:
        return _on_everything(wish, meant.reminders, situation)
    if not meant.is_sure:
        return _asking_which(wish, meant, situation)
    is_bystander = situation.who.in_group and not all(each.may_answer(situation.who) for each in meant.reminders)
    if wish.is_offhand and is_bystander:
        return []
    on_one = _ON_ONE[wish.act][1]
    return _merged([groups.screened(on_one(wish, each, situation), wish, each, situation) for each in meant.reminders])


def _resuming(wish: Wish, meant: Meant, situation: Situation) -> list[Part] | None:
    """Handles a "resume" that is of everything, or is no order. Returns None if it is of the reminders meant."""
    # In "pause the gym, start again on Monday" it isn't paused yet.
    is_pausing = wish.about.times and says(Role.PAUSING, situation.request.text)
    paused = [each for each in meant.reminders if each.details.pause or is_pausing]
    if wish.rule.weak and not paused and (wish.about.name or not any(each.paused for each in situation.pending)):
        return []  # "turn on the oven at 5"
    is_of_all = wish.about.leans_on_focus and not (meant.is_sure and paused)
    return [stops.resume(wish, None, situation)] if is_of_all else None


def _asking_which(wish: Wish, meant: Meant, situation: Situation) -> list[Part]:
    """Asks which reminder an order is about. Offhand words that fit none are not taken for an order at all."""
    who, is_unknown = situation.who, meant.fit is Fit.NONE
    is_errand = says(Role.ERRAND, wish.about.name) and wish.about.times  # "cancel the Hulu trial on June 2"
    is_talk = (wish.is_offhand or is_errand) and (wish.act in (*TAILS, Act.REPORT) or not wish.about.says_reminder)
    if is_talk and (is_unknown or not meant.reminders):
        return []
    offered = [each for each in meant.reminders if each.may_answer(who) or each.is_sent_by(who)] or meant.reminders
    why = who.say("choice-unknown", name=shorten(wish.about.name, 60)) if is_unknown else ""
    return [choices.which(_ON_ONE[wish.act][0], wish, offered, situation, why)]


def _with_its_day_as_new(wish: Wish, situation: Situation) -> Wish:
    """Under a card for Saturday, "actually Sunday, and make it 11" gives the new day first."""
    times, shown = wish.about.times, situation.focus.reminders
    if not (wish.act is Act.MOVE and wish.corrects and times and bare(wish.words).startswith(f"{times[0].words},")):
        return wish
    if wish.about.name or not shown or any(each.recurrence or situation.coming(each, times) for each in shown):
        return wish
    at = language_of(wish.time).before_hour
    return replace(wish, about=replace(wish.about, times=()), time=f"{times[0].words} {at}{wish.time.removeprefix(at)}")


def _could_be(wish: Wish, situation: Situation) -> bool:
    """Whether the words hold what the act needs."""
    if wish.people:
        is_called_over = wish.act is Act.INCLUDE and wish.rule.weak and not says(Role.BESIDES, wish.words)  # "@sam"
        return situation.who.in_group and not is_called_over
    times = wish.about.times
    if wish.act is Act.WARN:  # with a time of its own it is a new event
        return any(each.leads for each in times) and not any(each.has_clock and not each.leads for each in times)
    if wish.act is Act.MOVE and wish.rule.weak and wish.about.name:  # "the class is two hours" moves nothing
        said = times_in(wish.time, situation.now)
        is_length = any((each.length and not each.at) or (each.edge == "until" and each.has_clock) for each in said)
        return not is_length or says(Role.EARLIER, wish.time) or says(Role.LATER, wish.time)
    return not (wish.act is Act.SKIP and wish.rule.weak) or bool(times or wish.scope or wish.about.count)


def _merged(parts: Sequence[Part | None]) -> list[Part]:
    """Merges several cancellations into one, so that they get one message and one Undo."""
    some = _some(*parts)
    if len(some) > 1 and all(isinstance(part.operation, Cancel) for part in some):
        return [doing("cancel", Cancel(tuple(target for part in some for target in part.targets)))]
    return some


def _on_everything(wish: Wish, own: Sequence[Reminder], situation: Situation) -> list[Part]:
    focus, on_one = situation.focus, _ON_ONE[wish.act][1]
    are_shown = says(Role.THOSE, wish.words) and focus.is_fresh and len(focus.reminders) > 1
    is_tick = wish.is_offhand and _ON_ONE[wish.act][0] == "complete"
    is_reply = is_tick and focus.is_replied_to and focus.kind == "delivery"
    if (are_shown or is_reply) and not wish.about.times:  # "both" and "all of them" are those just shown
        return _merged([on_one(wish, each, situation) for each in focus.reminders])
    is_bare_stop = wish.rule.weak and wish.scope and not wish.about.says_reminder  # "stop everything"
    match wish.act:
        case Act.PAUSE:
            return [stops.pause(wish, None, situation)]
        case Act.RESUME:
            return [stops.resume(wish, None, situation)]
        case Act.COMPLETE | Act.REPORT:
            return [doing("complete", CompleteAll())]
        case Act.CANCEL if not (wish.about.times or is_bare_stop):
            return [doing("cancel", Cancel())]
        case Act.CANCEL | Act.SILENCE | Act.SKIP if not wish.about.times:
            return [stops.pause(wish, None, situation)] if wish.act is not Act.SKIP else []
    parts = _merged([on_one(wish, each, situation) for each in own if each.pending or not wish.about.times])
    return parts or ([] if wish.rule.weak else [saying("choice-none")])
