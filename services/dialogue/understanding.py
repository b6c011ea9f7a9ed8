"""From a whole message to its parts. Every clause is carried out, is harmless, or is named as not used."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from services.dialogue import requests
from services.dialogue.answers import COURTESIES
from services.dialogue.clauses import Clause, Wish
from services.dialogue.deciding import decide
from services.dialogue.parts import Part, saying
from services.dialogue.references import Reference, read_reference, times_in
from services.dialogue.situation import Situation
from services.dialogue.targets import best_fitting
from services.dialogue.titles import Fit
from services.dialogue.wording import find, says, without
from services.dialogue.words.vocabulary import Act

_FOR_DAYS = (Act.SKIP, Act.SILENCE, Act.PAUSE, Act.CANCEL)
_NEED_A_TIME = (Act.MOVE, Act.SNOOZE)
_ENDINGS = ("cancel", "skip", "complete")
_TALK = (*COURTESIES, Act.DISMISS)
# Beside other words, these may be the tail of a new request: "the flight is at 6, remind me an hour before".
_TAILS = (Act.AGAIN, Act.BARE_TIME, Act.WARN, Act.NAG, Act.FLIP, Act.SNOOZE)


@dataclass(frozen=True)
class Understanding:
    """What a message comes to."""

    parts: Sequence[Part] = ()
    unused: Sequence[str] = ()
    is_whole: bool = True  # it says nothing else, not even in passing


@dataclass(frozen=True)
class _Decided:
    clause: Clause
    wish: Wish | None = None
    parts: Sequence[Part] = ()

    @property
    def is_order(self) -> bool:
        return self.wish is not None and self.wish.act not in _TALK

    @property
    def is_aside(self) -> bool:
        return self.wish is None and not self.clause.is_empty


def understand(clauses: Sequence[Clause], situation: Situation, only_at: int | None = None) -> Understanding:
    """With `only_at`, just the clause that starts there."""
    decided = _decide_all(clauses, situation)
    if only_at is not None:
        return Understanding([part for each in decided if each.clause.start == only_at for part in each.parts])
    first_request = next((each.clause for each in decided if each.clause.is_request and not each.wish), None)
    if first_request:
        return _with_request(decided, first_request, situation)
    orders, asides = [each for each in decided if each.is_order], [each.clause for each in decided if each.is_aside]
    # Under a delivery, "the shop is shut, remind me again at 2" gives a reason, and no new task.
    focus = situation.focus
    is_put_off = focus.kind == "delivery" and (
        focus.is_replied_to or any(says("besides", each.clause.words) for each in orders)
    )
    is_explained = all(_is_excuse(each, situation, is_put_off=is_put_off) for each in asides)
    if not is_explained and not _only_proposes(orders, asides, situation):
        orders = [each for each in orders if not _may_be_tail(each)]
    is_heading = orders == decided[:1] and any(each.wish and each.wish.act is Act.AGENDA for each in orders)
    if (
        is_heading and asides and (listed := new_reminders(situation)).parts
    ):  # "plans for tomorrow:", and then the plans
        return listed
    if situation.is_overheard and asides:  # amid other talk, "Friday, not Thursday" corrects a colleague
        orders = [each for each in orders if not (each.wish and each.wish.act is Act.REWORD)]
    if orders and says("condition", " ".join(each.words for each in clauses)) and any(map(_changes, orders)):
        return Understanding([saying("answer-condition")])
    if orders:
        added = {each.start: _added(each, situation) for each in asides}
        unused = [each.words for each in asides if not added[each.start] and _matters(each, orders, situation)]
        return Understanding([*_without_echoes(orders), *chain(*added.values())], unused, is_whole=not asides)
    talk = [each for each in decided if each.wish and not each.is_order]
    new = new_reminders(situation) if asides or not talk else Understanding()
    if new.parts or not talk:
        return new
    dismissals = [each for each in talk if each.wish and each.wish.act is Act.DISMISS]
    keeps = not focus.can_be_undone and any(each.wish and each.wish.act is Act.KEEP for each in talk)
    if dismissals and not keeps and not _named_in(asides, situation):
        return Understanding(dismissals[0].parts, is_whole=not asides)
    courtesies = [each for each in talk if each not in dismissals]
    return Understanding(courtesies[-1].parts if courtesies else (), is_whole=not asides)


def new_reminders(situation: Situation, text: str | None = None) -> Understanding:
    """Those that the message asks for, outright or as a note to self. `text` is the part of it to read."""
    request = situation.request if text is None else situation.request.model_copy(update={"text": text})
    readings, quoted = requests.readings_of(request, situation), request.quoted
    points = request.captioned or (quoted and not quoted.from_bot)
    refers_back = not points and (
        says("once", request.text)
        or (says("always", request.text) and not any(each.rrule for each in readings))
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


def _added(aside: Clause, situation: Situation) -> Sequence[Part]:
    """The "add gym at 6" of "cancel that and add gym at 6"."""
    opening = find("new_entry", aside.words, "^(?:{})")
    return new_reminders(situation, aside.words[opening[0].end() :]).parts if opening else ()


def _only_proposes(orders: Sequence[_Decided], asides: Sequence[Clause], situation: Situation) -> bool:
    """In "I'm swamped, maybe at 4" the first words are no task, so the time is for what was just shown."""
    focus, text = situation.focus, situation.request.text
    is_offered = focus.kind == "delivery" or any(says(kind, text) for kind in ("hedge", "vague", "objection"))
    if not (any(map(_may_be_tail, orders)) and is_offered and focus.is_just_now) or situation.is_overheard:
        return False
    has_time = any(each.mention.has_clock for aside in asides for each in times_in(aside.words, situation.now))
    return not (has_time or _named_in(asides, situation) or new_reminders(situation).parts)


def _is_remark(task: str, situation: Situation) -> bool:
    """What looks like a note to self may be talk, or a change that no rule could read."""
    if says("remark", task):
        return True
    return says("changing", task) and best_fitting(without(task, "changing"), situation.known)[1] > Fit.NONE


def _decide_all(clauses: Sequence[Clause], situation: Situation) -> list[_Decided]:
    """A clause that names no reminder and no day borrows them from the clauses around it."""
    if sum(not each.is_empty for each in clauses) > 1:  # beside other words, "I'm off tomorrow" says why and when
        clauses = [replace(each, wishes=tuple(w for w in each.wishes if w.act is not Act.AWAY)) for each in clauses]
    alone = [_decide(each, each.wishes, situation) for each in clauses]
    if any(_lacks_days(each.wish) and not each.wish.rule.weak for each in alone if each.wish):
        alone = [_Decided(replace(each.clause, wishes=())) if _only_says_when(each.wish) else each for each in alone]
    asides = [each.clause for each in alone if each.is_aside and not each.clause.is_request]
    decided: list[_Decided] = []
    named = _named_in(asides, situation)
    for each in alone:
        follows_order = any(earlier.is_order for earlier in decided)
        wishes = [
            _borrowing(wish, named if follows_order or not _is_tail(wish) else None, asides, situation)
            for wish in each.clause.wishes
        ]
        current = each if wishes == list(each.clause.wishes) else _decide(each.clause, wishes, situation)
        if current.is_aside and decided and (more := _same_verb(decided[-1], each.clause, situation)):
            current = more
        if current.is_order and current.wish and not current.wish.about.leans_on_focus:
            named = current.wish.about
        decided.append(current)
    return decided


def _is_tail(wish: Wish) -> bool:
    return wish.act in _TAILS and not says("again_last", wish.words)


def _lacks_days(wish: Wish) -> bool:
    mentions = [each.mention for each in wish.about.times]
    is_bounded = any(each.days or each.length or each.edge or each.repeats for each in mentions)
    return wish.act in _FOR_DAYS and not is_bounded and wish.scope != "all"


def _only_says_when(wish: Wish | None) -> bool:
    """In 明天请假，打卡暂停 the day off is no order of its own."""
    if wish is None or not (wish.rule.weak and wish.act in _FOR_DAYS and wish.about.leans_on_focus):
        return False
    return any(each.mention.days for each in wish.about.times)


def _decide(clause: Clause, wishes: Sequence[Wish], situation: Situation) -> _Decided:
    found = (_Decided(clause, wish, parts) for wish in wishes if (parts := decide(wish, situation)))
    return next(found, _Decided(clause))


def _named_in(asides: Sequence[Clause], situation: Situation) -> Reference | None:
    """As in "the vet called, move it to 4"."""
    for aside in asides:
        about = read_reference(aside.words, situation.now)
        if about.name and not says("excuse", aside.words) and best_fitting(about.name, situation.known)[1]:
            return Reference(name=about.name)
    return None


def _borrowing(wish: Wish, named: Reference | None, asides: Sequence[Clause], situation: Situation) -> Wish:
    about = wish.about
    if named and about.leans_on_focus and wish.act not in _TALK:
        shown = best_fitting(named.name, situation.focus.reminders)[1] if situation.focus.is_fresh else Fit.NONE
        if not shown or shown < best_fitting(named.name, situation.known)[1] or named.positions:
            about = replace(named, times=about.times or named.times)
            wish = replace(wish, corrects=wish.corrects or wish.act is Act.BARE_TIME)
    repeats = (each.mention.repeats for aside in asides for each in times_in(aside.words, situation.now))
    if wish.act is Act.MOVE and not wish.scope and any(repeats):
        wish = replace(wish, scope="all")  # "it's too early every day, make it 8"
    is_move = wish.act in (Act.MOVE, Act.POSTPONE, Act.ADVANCE) and about.name and not wish.corrects
    if _lacks_days(replace(wish, about=about)) or (is_move and not about.times and wish.scope != "all"):
        days = tuple(each for aside in asides for each in times_in(aside.words, situation.now) if each.mention.days)
        meant = best_fitting(about.name, situation.known)[0] if about.name else situation.known
        # "I went yesterday, cancel the vet" says why, and "I'm off tomorrow, cancel the standup" says when.
        if days and any(each.recurrence for each in meant):
            about = replace(about, times=days)
    return replace(wish, about=about)


def _same_verb(before: _Decided, clause: Clause, situation: Situation) -> _Decided | None:
    """As in "cancel the vet, the gym too"."""
    if not before.wish or before.wish.act not in (*_FOR_DAYS, Act.RESUME, Act.COMPLETE) or not before.wish.about.name:
        return None
    about = read_reference(clause.words, situation.now)
    if not about.name or best_fitting(about.name, situation.known)[1] < Fit.WITHIN:
        return None
    wish = replace(before.wish, about=replace(about, times=about.times or before.wish.about.times))
    return _decide(clause, [wish], situation)


def _is_excuse(aside: Clause, situation: Situation, *, is_put_off: bool) -> bool:
    if says("objection", aside.words) and situation.focus.is_fresh and not _named_in([aside], situation):
        return True
    is_reason = is_put_off or (situation.focus.kind == "delivery" and says("excuse", aside.words))
    return is_reason and not any(each.mention.has_clock for each in times_in(aside.words, situation.now))


def _may_be_tail(order: _Decided) -> bool:
    wish = order.wish
    return wish is not None and wish.act in _TAILS and wish.rule.weak | (wish.act in (Act.BARE_TIME, Act.FLIP))


def _changes(order: _Decided) -> bool:
    return any(part.verb not in (None, "list") for part in order.parts)


def _matters(aside: Clause, orders: Sequence[_Decided], situation: Situation) -> bool:
    """A reason needs no answer. A time that nothing used, or a verb that led nowhere, does."""
    if says("objection", aside.words):
        return False
    used = {each.words for order in orders if order.wish for each in order.wish.about.times}
    times = [each for each in times_in(aside.words, situation.now) if each.words not in used]
    return bool(times) or any(wish.act in (Act.REWORD, Act.WARN, Act.NAG) for wish in aside.wishes)


def _without_echoes(orders: Sequence[_Decided]) -> list[Part]:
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
    return wish.act in _FOR_DAYS and not _lacks_days(wish)


def _is_unnamed(part: Part, orders: Sequence[_Decided]) -> bool:
    return any(part in order.parts and order.wish and order.wish.about.leans_on_focus for order in orders)


def _with_request(decided: Sequence[_Decided], request: Clause, situation: Situation) -> Understanding:
    """What follows "remind me to" is its task, unless it stands apart and surely names a reminder."""

    def is_own_order(each: _Decided) -> bool:
        if not (each.wish and each.is_order) or each.wish.act in _TAILS:
            return False
        if each.clause.start < request.start:
            if each.wish.about.leans_on_focus and any(part.asks for part in each.parts):
                return False
            if each.wish.act is Act.REPORT and each.wish.about.name:  # "paid the rent, remind me at 5 to shop"
                return not any(part.asks for part in each.parts)
            is_plain = not each.wish.rule.weak or each.wish.act in (Act.COMPLETE, Act.ZONE)
            is_named = each.wish.about.name and each.wish.act in _FOR_DAYS and not any(part.asks for part in each.parts)
            return bool(is_plain or is_named or each.wish.about.says_reminder)
        is_apart = each.clause.stands_apart or each.wish.about.says_reminder
        return is_apart and all(part.is_clear for part in each.parts) and not each.wish.about.leans_on_focus

    orders, text = [each for each in decided if is_own_order(each)], situation.request.text
    ends = [each.clause.start for each in decided[1:]] + [len(text)]
    rest = "".join(text[each.clause.start : end] for each, end in zip(decided, ends, strict=True) if each not in orders)
    new = new_reminders(situation, rest if orders else None).parts
    before = [each for each in orders if each.clause.start < request.start]
    return Understanding([*_without_echoes(before), *new, *_without_echoes(orders[len(before) :])])
