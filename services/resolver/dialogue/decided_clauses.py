"""Decides the clauses of a message together. A clause with no reminder or no day borrows them from its neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse

from services.resolver.dialogue.clauses import ENQUIRIES, Clause
from services.resolver.dialogue.decisions import decide
from services.resolver.dialogue.enquiries import COURTESIES
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.references import Reference, is_only_time, read_reference, times_in
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.snoozes import putting_off
from services.resolver.dialogue.targets import best_fitting
from services.resolver.dialogue.titles import Fit, is_subject
from services.resolver.dialogue.wishes import TAILS, Wish
from services.resolver.dialogue.wording import says
from services.resolver.languages.vocabulary import Act, Role
from services.resolver.reading import TimeMention

FOR_DAYS = (Act.SKIP, Act.SILENCE, Act.PAUSE, Act.CANCEL)
TALK = (*COURTESIES, Act.DISMISS)


@dataclass(frozen=True)
class DecidedClause:
    """A clause with the wish that it turned out to be, if any, and what will be done about it."""

    clause: Clause
    wish: Wish | None = None
    parts: Sequence[Part] = ()

    @property
    def act(self) -> Act | None:
        return self.wish.act if self.wish else None

    @property
    def is_unanswered(self) -> bool:
        return self.clause.is_question and self.act not in ENQUIRIES

    @property
    def is_order(self) -> bool:
        return self.wish is not None and self.wish.act not in TALK

    @property
    def is_aside(self) -> bool:
        return self.wish is None and not self.clause.is_empty


def decide_all(clauses: Sequence[Clause], situation: Situation) -> list[DecidedClause]:
    clauses = [_with_putting_off(each, situation) for each in _without_context(clauses)]
    alone = [_decide(each, each.wishes, situation) for each in clauses]
    asides = [each.clause for each in alone if each.is_aside and not each.clause.is_request]
    decided, named = list[DecidedClause](), _named_in(asides, situation)
    for each in alone:
        wishes = [_borrowing(wish, named, asides, situation) for wish in each.clause.wishes]
        if decided and (joined := _on_its_day(decided[-1], wishes, situation)):
            wishes, decided[-1] = [joined], DecidedClause(replace(decided[-1].clause, is_empty=True))
        current = each if wishes == list(each.clause.wishes) else _decide(each.clause, wishes, situation)
        if current.is_order and current.wish and not current.wish.about.leans_on_focus:
            named = current.wish.about
        decided.append(current)
    return decided


def _on_its_day(earlier: DecidedClause, wishes: Sequence[Wish], situation: Situation) -> Wish | None:
    """Joins a new day and a new hour into one move: "the vet moved to Friday, remind me at 10 that day"."""
    move, hour = earlier.wish, next((each for each in wishes if each.time and each.act in TAILS), None)
    if not (move and hour and move.act is Act.MOVE and hour.about.name in ("", move.about.name)):
        return None
    both = f"{move.time} {hour.time}"
    said, whole = times_in(move.time, situation.now), times_in(both, situation.now)
    is_day = len(said) == 1 and said[0].days and not said[0].has_clock
    is_one_time = is_day and len(whole) == 1 and whole[0].days == said[0].days and not whole[0].leads
    return replace(move, time=both, at=hour.at) if is_one_time and is_only_time(both, situation.now) else None


def _without_context(clauses: Sequence[Clause]) -> list[Clause]:
    """Drops the wishes of "I'm off tomorrow" and "from Monday" beside an order, which they only explain."""
    asking = [each for each in clauses if each.is_request or any(w.act is not Act.REPORT for w in each.wishes)]
    needs_days = any(lacks_days(wish) and not wish.rule.weak for each in clauses for wish in each.wishes[:1])

    def is_context(wish: Wish) -> bool:
        if wish.act is Act.AWAY:
            return sum(not each.is_empty for each in clauses) > 1
        is_day_off = needs_days and wish.about.leans_on_focus and wish.about.times
        is_why = wish.rule.weak and wish.act in FOR_DAYS and (is_day_off or says(Role.EXCUSE, wish.words))
        return len(asking) > 1 and (wish.act is Act.START or bool(is_why))

    return [replace(each, wishes=tuple(filterfalse(is_context, each.wishes))) for each in clauses]


def _with_putting_off(clause: Clause, situation: Situation) -> Clause:
    wish = None if clause.is_request else putting_off(clause.words, situation)
    return replace(clause, wishes=(*clause.wishes, replace(wish, at=clause.start))) if wish else clause


def lacks_days(wish: Wish) -> bool:
    is_bounded = any(each.days or each.length or each.edge or each.repeats for each in wish.about.times)
    return wish.act in FOR_DAYS and not is_bounded and wish.scope != "all"


def _decide(clause: Clause, wishes: Sequence[Wish], situation: Situation) -> DecidedClause:
    """The first wish that is outright or needs no question, else the first that fits at all."""
    fallback = DecidedClause(clause)
    for wish in wishes:
        if parts := decide(wish, situation):
            if not (wish.is_offhand and parts[0].choices):
                return DecidedClause(clause, wish, parts)
            fallback = fallback if fallback.wish else DecidedClause(clause, wish, parts)
    return fallback


def _named_in(asides: Sequence[Clause], situation: Situation) -> Reference | None:
    """The reminder that a passing remark names, for an order that names none: "the vet called, move it to 4"."""
    for aside in asides:
        about = read_reference(aside.words, situation.now)
        found = best_fitting(about.name, situation.known)[0]
        subjects = {each.content for each in found if is_subject(each.content, about.name)}
        if len(subjects) == 1 and not (situation.focus.is_replied_to or says(Role.BY_OTHERS, aside.words)):
            return Reference(name=subjects.pop())
        if found and not (situation.focus.is_replied_to and says(Role.EXCUSE, aside.words)):
            return Reference(name=about.name)
    return None


def _borrowing(wish: Wish, named: Reference | None, asides: Sequence[Clause], situation: Situation) -> Wish:
    about = wish.about
    if named and wish.names_nothing and wish.act not in TALK:
        shown = best_fitting(named.name, situation.focus.reminders)[1] if situation.focus.is_fresh else Fit.NONE
        if not shown or shown < best_fitting(named.name, situation.known)[1]:
            about = replace(named, times=about.times or named.times)
    if wish.act is Act.MOVE and not wish.scope and any(says(Role.EVERY_TIME, aside.words) for aside in asides):
        wish = replace(wish, scope="all")  # "it's too early every day, make it 8"
    is_move = wish.act in (Act.MOVE, Act.POSTPONE, Act.ADVANCE) and about.name and not wish.corrects
    if not (lacks_days(replace(wish, about=about)) or (is_move and not about.times and wish.scope != "all")):
        return replace(wish, about=about)
    days = tuple(each for aside in asides for each in _days_in(aside, situation))
    meant = best_fitting(about.name, situation.known)[0] if about.name else situation.known
    # "I went yesterday, cancel the vet" says why, and "I'm off tomorrow, cancel the standup" says when.
    return replace(wish, about=replace(about, times=days) if days and any(each.recurrence for each in meant) else about)


def _days_in(aside: Clause, situation: Situation) -> list[TimeMention]:
    """The days that a remark names. In "I'll go again on Friday", Friday ends a break and is not skipped."""
    days = [each for each in times_in(aside.words, situation.now) if each.days]
    if not says(Role.RETURNING, aside.words):
        return days
    return [replace(each, edge="until" if each is days[-1] else "from") for each in days]
