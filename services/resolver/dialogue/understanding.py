"""From a whole message to its parts. Every clause is carried out, is harmless, or is named as not used."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from services.resolver.dialogue import requests
from services.resolver.dialogue.borrowing import FOR_DAYS, TAILS, DecidedClause, decide_all, lacks_days, named_in
from services.resolver.dialogue.clauses import Clause
from services.resolver.dialogue.follow_ups import follow_up
from services.resolver.dialogue.parts import Part, saying
from services.resolver.dialogue.references import times_in
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import best_fitting
from services.resolver.dialogue.titles import Fit
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import at_start, has_words, says, without
from services.resolver.languages.vocabulary import Act, Role

_NEED_A_TIME = (Act.MOVE, Act.SNOOZE)
_ENDINGS = ("cancel", "skip", "complete")


@dataclass(frozen=True)
class Understanding:
    """What a message comes to."""

    parts: Sequence[Part] = ()
    unused: Sequence[str] = ()
    is_whole: bool = True  # it says nothing else, not even in passing
    accepts: bool = False  # it is a yes to the proposal above


def understand(clauses: Sequence[Clause], situation: Situation, only_at: int | None = None) -> Understanding:
    """With `only_at`, just the clause that starts there."""
    decided = decide_all(clauses, situation)
    if only_at is not None:
        return Understanding([part for each in decided if each.clause.start == only_at for part in each.parts])
    first_request = next((each.clause for each in decided if each.clause.is_request and not each.wish), None)
    if first_request:
        asked = _with_request(decided, first_request, situation)
        return (
            asked
            if any(each.is_order and not _may_be_tail(each) for each in decided)
            else _or_follow_up(asked, clauses, situation)
        )
    orders, asides = [each for each in decided if each.is_order], [each.clause for each in decided if each.is_aside]
    # Under a delivery, "the shop is shut, remind me again at 2" gives a reason, and no new task.
    focus = situation.focus
    is_put_off = focus.kind == "delivery" and (
        focus.is_replied_to or any(says(Role.BESIDES, each.clause.words) for each in orders)
    )
    is_explained = all(_is_excuse(each, situation, is_put_off=is_put_off) for each in asides)
    if not is_explained and not _only_proposes(orders, asides, situation):
        orders = [each for each in orders if not _may_be_tail(each)]
    is_heading = orders == decided[:1] and any(each.wish and each.wish.act is Act.AGENDA for each in orders)
    if is_heading and asides and (listed := new_reminders(situation)).parts:
        return listed  # "plans for tomorrow:", and then the plans
    if situation.is_overheard and asides:  # amid other talk, "Friday, not Thursday" corrects a colleague
        orders = [each for each in orders if not (each.wish and each.wish.act is Act.REWORD)]
    if orders and says(Role.CONDITION, " ".join(each.words for each in clauses)) and any(map(_changes, orders)):
        return Understanding([saying("answer-condition")])
    if orders:
        added = {each.start: _added(each, situation) for each in asides}
        unused = [each.words for each in asides if not added[each.start] and _matters(each, orders, situation)]
        return Understanding([*_without_echoes(orders), *chain(*added.values())], unused, is_whole=not asides)
    talk = [each for each in decided if each.wish and not each.is_order]
    new = new_reminders(situation) if asides or not talk else Understanding()
    if new.parts or not talk:
        return _or_follow_up(new, clauses, situation)
    dismissals = [each for each in talk if each.wish and each.wish.act is Act.DISMISS]
    keeps = not focus.can_be_undone and any(each.wish and each.wish.act is Act.KEEP for each in talk)
    of_others = [each for each in asides if not at_start(Role.PRONOUN, each.words)]  # not "it renews by itself"
    if dismissals and not keeps and not named_in(of_others, situation):
        return Understanding(dismissals[0].parts, is_whole=not asides)
    courtesies = [each for each in talk if each not in dismissals]
    return Understanding(courtesies[-1].parts if courtesies else (), is_whole=not asides)


def new_reminders(situation: Situation, text: str | None = None) -> Understanding:
    """Those that the message asks for, outright or as a note to self. `text` is the part of it to read."""
    request = situation.request if text is None else situation.request.model_copy(update={"text": text})
    readings, quoted = requests.readings_of(request, situation), request.quoted
    points = request.captioned or (quoted and not quoted.from_bot)
    refers_back = not points and (
        says(Role.ONCE, request.text)
        or (says(Role.ALWAYS, request.text) and not any(each.rrule for each in readings))
        or any(requests.only_points(each.content) for each in readings if each.content)
    )
    is_remark = not points and any(_is_remark(each.content, situation) for each in readings)
    is_asked = (
        request.command
        or request.resumed
        or any(each.is_request for each in readings)
        or (all(each.is_terse for each in readings) and not (situation.is_overheard or refers_back or is_remark))
        or (points and all(each.fire_at and requests.only_points(each.content) for each in readings))
    )
    return Understanding(requests.setting(request, readings, situation) if is_asked else ())


def _or_follow_up(new: Understanding, clauses: Sequence[Clause], situation: Situation) -> Understanding:
    parts = follow_up(clauses, new.parts, situation)
    return Understanding(parts, is_whole=False) if parts else new


def _added(aside: Clause, situation: Situation) -> Sequence[Part]:
    """The "add gym at 6" of "cancel that and add gym at 6"."""
    opening = at_start(Role.NEW_ENTRY, aside.words)
    return new_reminders(situation, aside.words[opening[0].end() :]).parts if opening else ()


def _only_proposes(orders: Sequence[DecidedClause], asides: Sequence[Clause], situation: Situation) -> bool:
    """In "I'm swamped, maybe at 4" the first words are no task, so the time is for what was just shown."""
    focus, text = situation.focus, situation.request.text
    is_bare = not any(
        has_words(without(each.words, Role.VAGUE, Role.HEDGE, Role.FILLER)) for each in asides
    )  # "a bit earlier"
    is_offered = focus.kind == "delivery" or is_bare or says(Role.OBJECTION, text)
    if not (any(map(_may_be_tail, orders)) and is_offered and focus.is_just_now) or situation.is_overheard:
        return False
    has_time = any(each.mention.has_clock for aside in asides for each in times_in(aside.words, situation.now))
    return not (has_time or named_in(asides, situation) or new_reminders(situation).parts)


def _is_remark(task: str, situation: Situation) -> bool:
    """What looks like a note to self may be talk, or a change that no rule could read."""
    if says(Role.REMARK, task) or says(Role.PROPOSING, task):
        return True
    return says(Role.CHANGING, task) and best_fitting(without(task, Role.CHANGING), situation.known)[1] > Fit.NONE


def _is_excuse(aside: Clause, situation: Situation, *, is_put_off: bool) -> bool:
    if says(Role.OBJECTION, aside.words) and situation.focus.is_fresh and not named_in([aside], situation):
        return True
    is_reason = is_put_off or (situation.focus.kind == "delivery" and says(Role.EXCUSE, aside.words))
    return is_reason and not any(each.mention.has_clock for each in times_in(aside.words, situation.now))


def _may_be_tail(order: DecidedClause) -> bool:
    wish = order.wish
    return wish is not None and wish.act in TAILS and wish.rule.weak | (wish.act in (Act.BARE_TIME, Act.FLIP))


def _changes(order: DecidedClause) -> bool:
    return any(part.verb not in (None, "list") for part in order.parts)


def _matters(aside: Clause, orders: Sequence[DecidedClause], situation: Situation) -> bool:
    """A reason needs no answer. A time that nothing used, or a verb that led nowhere, does."""
    if says(Role.OBJECTION, aside.words):
        return False
    used = {each.words for order in orders if order.wish for each in order.wish.about.times}
    times = [each for each in times_in(aside.words, situation.now) if each.words not in used]
    return bool(times) or any(wish.act in (Act.REWORD, Act.WARN, Act.NAG) for wish in aside.wishes)


def _without_echoes(orders: Sequence[DecidedClause]) -> list[Part]:
    """People say one thing twice: "I don't need it, delete it", "wrong one, undo", "done, no need to remind me"."""
    # "My finger slipped" takes back the last change, unless what it should have been follows.
    is_put_right = any(each.wish and each.wish.time and each.wish.about.leans_on_focus for each in orders)
    orders = [
        each
        for each in orders
        if not (is_put_right and each.wish and each.wish.act is Act.UNDO and each.wish.rule.weak)
    ]
    if any(each.wish and each.wish.time for each in orders):  # "the vet moved, it's at 4"
        orders = [each for each in orders if not (each.wish and each.wish.act in _NEED_A_TIME and not each.wish.time)]
    parts = [part for order in orders for part in order.parts]
    if any(part.verb == "undo" for part in parts):
        parts = [part for part in parts if not (part.asks and part.verb in ("undo", "resume"))]
    moved = {part.targets for part in parts if part.verb in ("snooze", "change") and not part.asks}
    settled = {part.verb for part in parts if not part.asks}
    weightier = [part for each in orders if each.wish and _says_how_long(each.wish) for part in each.parts]
    kept: dict[object, Part] = {}
    for position, part in enumerate(parts):
        if part.verb in _ENDINGS and (
            part.targets in moved or (part.asks and settled & {*_ENDINGS, "snooze"} and _is_unnamed(part, orders))
        ):
            continue
        same = (
            "ending" if part.verb in _ENDINGS else part.verb if part.verb in ("undo", "snooze", "pause") else position
        )
        key = same, position if part.asks else part.targets
        # In "not now, at 5" the later one says more, and so do "for good" and "this week" after "finished them".
        if key not in kept or part.verb in ("snooze", "pause") or part in weightier:
            kept[key] = part
    return list(kept.values())


def _says_how_long(wish: Wish) -> bool:
    return wish.act in FOR_DAYS and not lacks_days(wish)


def _is_unnamed(part: Part, orders: Sequence[DecidedClause]) -> bool:
    return any(part in order.parts and order.wish and order.wish.about.leans_on_focus for order in orders)


def _with_request(decided: Sequence[DecidedClause], request: Clause, situation: Situation) -> Understanding:
    """What follows "remind me to" is its task, unless it stands apart and surely names a reminder."""

    def is_own_order(each: DecidedClause) -> bool:
        if each.wish and each.wish.act is Act.DISMISS and each.clause.start < request.start:  # "scrap that and…"
            is_pointed = any(wish.act is Act.CANCEL and wish.about.is_pronoun for wish in each.clause.wishes)
            return is_pointed and any(part.verb for part in each.parts)
        if not (each.wish and each.is_order) or each.wish.act in TAILS:
            return False
        if each.clause.start < request.start:
            if each.wish.about.leans_on_focus and any(part.asks for part in each.parts):
                return False
            if each.wish.act is Act.REPORT and each.wish.about.name:  # "paid the rent, remind me at 5 to shop"
                return not any(part.asks for part in each.parts)
            is_plain = not each.wish.rule.weak or each.wish.act in (Act.COMPLETE, Act.ZONE)
            is_named = each.wish.about.name and each.wish.act in FOR_DAYS and not any(part.asks for part in each.parts)
            return bool(is_plain or is_named or each.wish.about.says_reminder)
        is_apart = each.clause.stands_apart or each.wish.about.says_reminder
        return is_apart and all(part.is_clear for part in each.parts) and not each.wish.about.leans_on_focus

    orders, text = [each for each in decided if is_own_order(each)], situation.request.text
    ends = [each.clause.start for each in decided[1:]] + [len(text)]
    rest = "".join(text[each.clause.start : end] for each, end in zip(decided, ends, strict=True) if each not in orders)
    new = new_reminders(situation, rest if orders else None).parts
    before = [each for each in orders if each.clause.start < request.start]
    return Understanding([*_without_echoes(before), *new, *_without_echoes(orders[len(before) :])])
