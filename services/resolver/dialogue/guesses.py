"""Guesses at words that no rule is sure of. A guess is only ever proposed, so it can be generous."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from services.base.text import shorten
from services.reminders.model.facts import Note
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Complete
from services.resolver.dialogue.clauses import Clause
from services.resolver.dialogue.deciding import decide
from services.resolver.dialogue.parts import Part, doing
from services.resolver.dialogue.ranking import Candidate, Wording
from services.resolver.dialogue.references import Reference, Time, times_in
from services.resolver.dialogue.requests import as_new
from services.resolver.dialogue.situation import Pick, Situation
from services.resolver.dialogue.snoozing import once_more
from services.resolver.dialogue.targets import resembling
from services.resolver.dialogue.titles import FAINT, reports_done
from services.resolver.dialogue.wishes import PLAIN, Wish, read_wishes
from services.resolver.dialogue.wording import at_start, says
from services.resolver.languages.vocabulary import Act, ActRule, Role

_MOST_GUESSED = 3  # reminders
_LONGEST_REASON = 10  # words
_HINTED_CHARACTERS = 40


def guesses(clauses: Sequence[Clause], situation: Situation) -> list[Candidate]:
    """None for a text too long to have clauses, for a command, or for what may be a member's talk to the others."""
    if not clauses or situation.request.command or situation.is_overheard or any(each.is_request for each in clauses):
        return []
    text = situation.request.text
    note, on_one = _as_note(situation), [[part] for part in guess(text, situation)]
    is_talk = any(says(role, text) for role in (Role.PRONOUN, Role.NEGATION, Role.CHANGING, Role.CORRECTING))
    is_new = not (is_talk or situation.focus.is_replied_to or resembling(text, situation.known))
    # These two account for more of the words than a rule does that fits them loosely.
    fuller = [
        Candidate(each, Wording.PLAIN, False) for each in (_order_at_end(clauses[-1], situation), _ticks(situation))
    ]
    return [*fuller, *(Candidate(each, Wording.GUESSED) for each in ([note, *on_one] if is_new else [*on_one, note]))]


def _order_at_end(clause: Clause, situation: Situation) -> list[Part]:
    """As in "kids are sick cancel everything tomorrow", where no comma parts the reason from the order."""
    if clause.wishes or clause.is_question:
        return []
    endings = (clause.words[space.end() :] for space in re.finditer(" ", clause.words))
    wishes = (wish for words in islice(endings, _LONGEST_REASON) for wish in read_wishes(words, PLAIN, situation.now))
    decided = (decide(wish, situation) for wish in wishes if not wish.is_offhand and wish.act is not Act.COMPLETE)
    return next((parts for parts in decided if any(part.operation for part in parts)), [])


def _ticks(situation: Situation) -> list[Part]:
    """One report of several that are open: "took the books back and got toothpaste", "all three done"."""
    text, waiting = situation.request.text, situation.waiting
    if not says(Role.PAST, text) or says(Role.NEGATION, text):
        return []
    meant = resembling(text, waiting) or (waiting if says(Role.EVERYTHING, text) else [])
    if meant and says(Role.CONDITION, text):  # "all but the napkins"
        meant = [each for each in waiting if each not in meant]
        return [doing("complete", Complete(each.id)) for each in meant]
    is_several = len(meant) > 1 and not resembling(meant[0].content, meant[1:])
    return [doing("complete", Complete(each.id)) for each in meant if is_several]


def _as_note(situation: Situation) -> list[Part]:
    """Talk that names an hour, with a day or a repeat, may be of something new."""
    request = situation.request
    mentions = [each.mention for each in times_in(request.text, situation.now)]
    if not any(each.has_clock and (each.days or each.repeats) for each in mentions):
        return []
    new = as_new(replace(situation, request=request.model_copy(update={"command": "remind"})))
    return [part for part in new.parts if part.operation and part.reading and len(part.reading.content) > 2]


def guess(words: str, situation: Situation) -> Iterator[Part]:
    times = [each for each in times_in(words, situation.now) if each.is_ahead(situation.now)]
    for reminder in _may_be_about(words, situation)[:_MOST_GUESSED]:
        picked = replace(situation, pick=Pick((reminder.id,)))
        for act in _may_want(words, times, reminder, situation):
            wish = Wish(ActRule(act, "", ""), words, time=times[-1].words if times else "")
            if act is Act.SILENCE:
                wish = replace(
                    wish, about=Reference(times=tuple(each for each in times if each.mention.days)[:1]), time=""
                )
            parts = [once_more(wish, reminder, situation)] if act is Act.AGAIN else decide(wish, picked)
            yield from (
                part
                for part in parts
                if (part.operation or part.choices) and (part.verb != "skip" or act is Act.SILENCE)
            )


def _may_be_about(words: str, situation: Situation) -> list[Reminder]:
    """What is replied to and what the words resemble; else what was just shown, and what is open."""
    focus = situation.focus
    if situation.pick:
        return [each for each in situation.known if each.id in situation.pick.reminder_ids]
    known = [each for each in situation.known if each.may_answer(situation.who)]
    shown = [each for each in known if focus.is_just_now and focus.kind in ("card", "delivery") and focus.holds(each)]
    alike = resembling(words, known)
    if alike:
        return [*alike, *(each for each in shown if focus.is_replied_to and each not in alike)]
    if says(Role.PAST, words) and not focus.is_replied_to and (faintly := resembling(words, known, least=FAINT)):
        return faintly
    if focus.is_replied_to or times_in(words, situation.now) or says(Role.PRONOUN, words):
        return resembling(words, shown, least=0)
    is_report = says(Role.PAST, words) and (says(Role.DEED, words) or says(Role.ANY_DEED, words) or len(words) < 4)
    return resembling(words, situation.waiting, least=0) if is_report else []


def _seems_done(words: str, times: Sequence[Time], reminder: Reminder, situation: Situation) -> bool:
    """With a time to come it is likelier put off, but for "booked for Saturday", which has the task's own verb."""
    if not says(Role.PAST, words) or says(Role.NEGATION, words) or says(Role.CHANGING, words):
        return False
    is_own_deed = says(Role.ANY_DEED, words) or reports_done(words, reminder.content)
    is_later = any(each.is_after_today(situation.now) or each.mention.length for each in times)
    return (is_own_deed or not is_later) if situation.is_open(reminder) else (is_own_deed and not is_later)


def _may_want(words: str, times: Sequence[Time], reminder: Reminder, situation: Situation) -> list[Act]:
    """By the kinds of words that are there, in whatever order. Likeliest first."""
    is_open, is_refusal, is_moving = situation.is_open(reminder), says(Role.NEGATION, words), says(Role.CHANGING, words)
    is_done = _seems_done(words, times, reminder, situation)
    is_day_off = is_refusal and times and not (is_moving or is_open or any(each.mention.has_clock for each in times))
    is_shift = is_moving and any(each.mention.length for each in times[-1:])
    is_timed = any(each.names_a_moment(situation.now) for each in times) and (is_open or not is_done)
    fits = {
        Act.SILENCE: says(Role.STOPPING, words) or is_day_off,
        Act.COMPLETE: is_done,
        Act.AGAIN: is_timed and (says(Role.TOO, words) or at_start(Role.NEW_ENTRY, words)),
        Act.ADVANCE: is_shift and says(Role.EARLIER, words),
        Act.POSTPONE: is_shift,
        Act.MOVE: is_timed,
        Act.SNOOZE: is_open and not times and (is_refusal or says(Role.VAGUE, words)),
    }
    acts = [act for act, holds in fits.items() if holds]
    return acts or [Act.COMPLETE] * is_open


def hint(situation: Situation) -> Note:
    """For a message that nothing fits: what one could say about a reminder of this chat."""
    text, shown = situation.request.text, situation.focus.reminders
    if says(Role.PAST, text) and not says(Role.CHANGING, text):
        return Note("answer-remark")
    about = resembling(text, situation.known) or situation.waiting or [each for each in shown if each.pending]
    if not about:
        return Note("answer-unread")
    key = "answer-unread-open" if situation.is_open(about[0]) else "answer-unread-pending"
    return Note(key, {"content": shorten(about[0].content, _HINTED_CHARACTERS)})
