"""Words with no time and no order in them, which may be a thing to do or a reminder's missing title."""

from collections.abc import Sequence

from services.reminders.operations import Edit
from services.resolver.choosing import CHOICE, OTHER
from services.resolver.dialogue.clauses import Clause
from services.resolver.dialogue.parts import Part, changing
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wording import says_any
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import resolve

_LONGEST_TASK = 80


def may_be_a_task(clauses: Sequence[Clause], here: Situation) -> bool:
    text = here.request.text
    is_talk = says_any(text, Role.PAST, Role.NEGATION, Role.REMARK, Role.TO_THE_BOT) or here.focus.is_replied_to
    is_talk = is_talk or CHOICE.get().code == OTHER  # it may as well be an order
    is_short = len(text) <= _LONGEST_TASK and "\n" not in text
    return is_short and not (is_talk or here.who.in_group) and _is_task(clauses, here)


def as_title(clauses: Sequence[Clause], here: Situation) -> Part | None:
    """Takes bare words after "remind me at 2" as that reminder's title."""
    focus, text = here.focus, here.request.text
    unnamed = [each for each in focus.reminders if each.pending and each.content == here.who.say("content-unnamed")]
    if focus.kind != "card" or not focus.is_just_now or len(unnamed) != 1 or not _is_task(clauses, here):
        return None
    return changing(unnamed[0], Edit(content=resolve(text, here.now, asked=True).content or text))


def _is_task(clauses: Sequence[Clause], here: Situation) -> bool:
    """Whether the words would be a note to self if a time stood before them."""
    is_read = any(each.is_outright for each in clauses) or here.is_overheard or here.times
    return not is_read and resolve(f"09:00 {here.request.text}", here.now).is_terse
