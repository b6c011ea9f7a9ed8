"""Decides each clause of a message. One that names no reminder or no day borrows them from the clauses around it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from services.resolver.dialogue.clauses import ENQUIRIES, Clause
from services.resolver.dialogue.deciding import decide
from services.resolver.dialogue.enquiries import COURTESIES
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.references import Reference, Time, read_reference, times_in
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import best_fitting
from services.resolver.dialogue.titles import Fit
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import says
from services.resolver.languages.vocabulary import Act, Role

FOR_DAYS = (Act.SKIP, Act.SILENCE, Act.PAUSE, Act.CANCEL)
TALK = (*COURTESIES, Act.DISMISS)
# Beside other words, these may be the tail of a new request: "the flight is at 6, remind me an hour before".
TAILS = (Act.AGAIN, Act.BARE_TIME, Act.WARN, Act.NAG, Act.FLIP, Act.SNOOZE)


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
    def is_enquiry(self) -> bool:
        return self.act in ENQUIRIES

    @property
    def is_order(self) -> bool:
        return self.wish is not None and self.wish.act not in TALK

    @property
    def leads_nowhere(self) -> bool:
        """It might have been an order, but no reminder fits it."""
        is_idle = all(part.asks and part.reply and not part.reply.listed for part in self.parts)
        return self.wish is not None and self.wish.rule.weak and self.is_order and is_idle

    @property
    def is_aside(self) -> bool:
        return self.wish is None and not self.clause.is_empty


def decide_all(clauses: Sequence[Clause], situation: Situation) -> list[DecidedClause]:
    if sum(not each.is_empty for each in clauses) > 1:  # beside other words, "I'm off tomorrow" says why and when
        clauses = [_without(Act.AWAY, each) for each in clauses]
    asking = [each for each in clauses if each.is_request or any(w.act is not Act.REPORT for w in each.wishes)]
    if len(asking) > 1:  # beside an order, "from Monday" says when that holds
        clauses = [_without(Act.START, each) for each in clauses]
    alone = [_decide(each, each.wishes, situation) for each in clauses]
    if any(lacks_days(each.wish) and not each.wish.rule.weak for each in alone if each.wish):
        alone = [
            DecidedClause(replace(each.clause, wishes=())) if _only_says_when(each.wish) else each for each in alone
        ]
    asides = [each.clause for each in alone if each.is_aside and not each.clause.is_request]
    decided: list[DecidedClause] = []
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


def _without(act: Act, clause: Clause) -> Clause:
    return replace(clause, wishes=tuple(each for each in clause.wishes if each.act is not act))


def _is_tail(wish: Wish) -> bool:
    return wish.act in TAILS and not says(Role.AGAIN_LAST, wish.words)


def lacks_days(wish: Wish) -> bool:
    mentions = [each.mention for each in wish.about.times]
    is_bounded = any(each.days or each.length or each.edge or each.repeats for each in mentions)
    return wish.act in FOR_DAYS and not is_bounded and wish.scope != "all"


def _only_says_when(wish: Wish | None) -> bool:
    """In 明天请假，打卡暂停 the day off is no order of its own."""
    if wish is None or not (wish.rule.weak and wish.act in FOR_DAYS and wish.about.leans_on_focus):
        return False
    return any(each.mention.days for each in wish.about.times)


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
    """As in "the vet called, move it to 4"."""
    for aside in asides:
        about = read_reference(aside.words, situation.now)
        if about.name and not says(Role.EXCUSE, aside.words) and best_fitting(about.name, situation.known)[1]:
            return Reference(name=about.name)
    return None


def _borrowing(wish: Wish, named: Reference | None, asides: Sequence[Clause], situation: Situation) -> Wish:
    about = wish.about
    if named and wish.names_nothing and wish.act not in TALK:
        shown = best_fitting(named.name, situation.focus.reminders)[1] if situation.focus.is_fresh else Fit.NONE
        if not shown or shown < best_fitting(named.name, situation.known)[1] or named.positions:
            about = replace(named, times=about.times or named.times)
            wish = replace(wish, corrects=wish.corrects or wish.act is Act.BARE_TIME)
    if wish.act is Act.MOVE and not wish.scope and any(says(Role.EVERY_TIME, aside.words) for aside in asides):
        wish = replace(wish, scope="all")  # "it's too early every day, make it 8"
    is_move = wish.act in (Act.MOVE, Act.POSTPONE, Act.ADVANCE) and about.name and not wish.corrects
    if lacks_days(replace(wish, about=about)) or (is_move and not about.times and wish.scope != "all"):
        days = tuple(each for aside in asides for each in _days_in(aside, situation))
        meant = best_fitting(about.name, situation.known)[0] if about.name else situation.known
        # "I went yesterday, cancel the vet" says why, and "I'm off tomorrow, cancel the standup" says when.
        if days and any(each.recurrence for each in meant):
            about = replace(about, times=days)
    return replace(wish, about=about)


def _days_in(aside: Clause, situation: Situation) -> list[Time]:
    """The day of "I'll go again on Friday" is when a break ends, and not the day to leave out."""
    days = [each for each in times_in(aside.words, situation.now) if each.mention.days]
    is_return = says(Role.AGAIN, aside.words)
    return [replace(each, mention=replace(each.mention, edge="until")) if is_return else each for each in days]


def _same_verb(before: DecidedClause, clause: Clause, situation: Situation) -> DecidedClause | None:
    """As in "cancel the vet, the gym too"."""
    if not before.wish or before.wish.act not in (*FOR_DAYS, Act.RESUME, Act.COMPLETE) or not before.wish.about.name:
        return None
    about = read_reference(clause.words, situation.now)
    if not about.name or best_fitting(about.name, situation.known)[1] < Fit.WITHIN:
        return None
    wish = replace(before.wish, about=replace(about, times=about.times or before.wish.about.times))
    return _decide(clause, [wish], situation)
