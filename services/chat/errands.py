"""Telling a message that only deals with reminders from one that says more.

A mere errand needs no words from the model beside its card, and no digest.
"""

import re
from collections.abc import Sequence

from services.base.language import is_foreign
from services.chat import reply_patterns
from services.controls.second_opinion import is_due_as_read
from services.reminders.operations import Set, targets_of
from services.reminders.verbs.outcome import Effect
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.turn import Plan

_BETWEEN_CLAUSES = re.compile(
    r"[,.;!?](?:\s+|$)|[，。；！？\n]|\b(?:because|since|by the way|btw)\b|因为", re.IGNORECASE
)
_COURTESY_BYTES = 16  # a clause up to this size is taken for a courtesy, such as "Danke schön!", "Спасибо" or 谢谢


def is_read_whole(plan: Plan, text: str) -> bool:
    """Whether the resolver accounts for every word. A question in a sentence of its own needs a model."""
    sentences, understood = reply_patterns.sentences(reply_patterns.plain(text)), plan.understood
    if (
        not (understood.parts and understood.is_whole)
        or understood.unused
        or any(each.unused for each in plan.readings)
    ):
        return False
    return not (sentences[1:] and any(map(reply_patterns.INQUIRES.search, sentences)))


def is_all_done(plan: Plan, text: str, effects: Sequence[Effect]) -> bool:
    """Whether the message asks for nothing but what these effects did."""
    return is_read_whole(plan, text) and all(_is_done(part, effects) for part in plan.understood.parts)


def _is_done(part: Part, effects: Sequence[Effect]) -> bool:
    if part.operation is None:
        return False
    alike = [each for each in effects if type(each.operation) is type(part.operation)]
    if isinstance(part.operation, Set) and part.reading:
        # The resolver puts all that is neither a time nor a request into the title, so a remark shows there.
        title, reading = part.operation.content, part.reading
        return any(is_due_as_read(each.reminder, reading) and _holds(each.reminder.content, title) for each in alike)
    done = {target for each in alike if each.operation for target in targets_of(each.operation)}
    return bool(alike) and done >= set(part.targets)


def _holds(title: str, words: str) -> bool:
    return title == words or fit(words, title) >= Fit.WITHIN


def is_errand(plan: Plan, text: str, *, has_effects: bool) -> bool:
    """True for "tomorrow at 8, remind me to call Mum", and false for "I'm vegan now. Remind me at 5 to buy tofu"."""
    if is_read_whole(plan, text) and not is_foreign(text):
        is_noted = all(each.is_request for each in plan.readings) or has_effects  # "it rains tomorrow" is a remark
        return is_noted and all(len(_clauses(each.content)) <= 1 for each in plan.readings)
    # Many languages put a comma after "remind me", so there only sentences are counted.
    pieces = reply_patterns.sentences(text) if is_foreign(text) else _clauses(text)
    return has_effects and sum(len(each.encode(errors="replace")) > _COURTESY_BYTES for each in pieces) <= 1


def _clauses(text: str) -> list[str]:
    return list(filter(None, map(str.strip, _BETWEEN_CLAUSES.split(text))))
