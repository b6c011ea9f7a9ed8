"""From a whole message to what is done about it: its one sure reading, else a proposal of the likeliest."""

from collections.abc import Sequence
from dataclasses import dataclass

from services.reminders.model.facts import Note
from services.resolver.dialogue import choices
from services.resolver.dialogue.candidates import candidates
from services.resolver.dialogue.clauses import Clause
from services.resolver.dialogue.guesses import guesses, hint
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.ranking import Candidate, Wording, doubts, rank
from services.resolver.dialogue.situation import Situation


@dataclass(frozen=True)
class Understanding:
    """What a message comes to."""

    parts: Sequence[Part] = ()
    unused: Sequence[str] = ()
    is_whole: bool = True  # it says nothing else, not even in passing
    accepts: bool = False  # it is a yes to the proposal above
    hint: Note | None = None  # what to say if there are no parts


def readings(clauses: Sequence[Clause], situation: Situation) -> list[Candidate]:
    """The readings of a message, likeliest first. Guesses are added only where none is sure."""
    ranked = rank(candidates(clauses, situation))
    if ranked and not doubts(ranked[0], ranked):
        return ranked
    return rank([*guesses(clauses, situation), *ranked])


def understand(ranked: Sequence[Candidate], situation: Situation) -> Understanding:
    if ranked and not doubts(ranked[0], ranked):
        return Understanding(ranked[0].parts, is_whole=ranked[0].is_whole)
    if offered := [each for each in ranked if each.changes]:
        is_order = offered[0].wording is Wording.OUTRIGHT  # beside which a guess is only noise
        offered = [each for each in offered if each.wording or not is_order]
        unused = offered[0].left_over if is_order else ()
        return Understanding([choices.proposing(offered, situation)], unused, is_whole=False)
    return Understanding(ranked[0].parts if ranked and ranked[0].wording else (), is_whole=False, hint=hint(situation))
