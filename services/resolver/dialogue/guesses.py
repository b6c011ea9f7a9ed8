"""Guesses at words that no rule is sure of. A guess is only ever proposed, so it can be generous."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from services.base.text import shorten
from services.reminders.model.facts import Note
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Complete
from services.resolver.choosing import CHOICE, OTHER
from services.resolver.dialogue import items
from services.resolver.dialogue.clauses import Clause
from services.resolver.dialogue.decisions import decide
from services.resolver.dialogue.parts import Part, doing, languages_read
from services.resolver.dialogue.ranking import Candidate, Wording
from services.resolver.dialogue.references import Reference, times_in, without_times
from services.resolver.dialogue.requests import as_new, is_fragment
from services.resolver.dialogue.situation import Pick, Situation
from services.resolver.dialogue.snoozes import once_more
from services.resolver.dialogue.stops import cancelling
from services.resolver.dialogue.targets import resembling
from services.resolver.dialogue.titles import FAINT, is_a_report, is_subject, reports_done
from services.resolver.dialogue.wishes import PLAIN, Wish, bare, read_wishes
from services.resolver.dialogue.wording import at_start, has_words, says, says_any, without
from services.resolver.languages.vocabulary import Act, ActRule, Role
from services.resolver.reading import TimeMention, resolve
from services.timing.patterns import DAY

_MOST_GUESSED = 3  # reminders
_LONGEST_REASON = 10  # words
_HINTED_CHARACTERS = 40


def guesses(clauses: Sequence[Clause], situation: Situation) -> list[Candidate]:
    """Makes no guess at a request, at a text too long to have clauses, or at what may be talk among members."""
    if not clauses or situation.request.command or situation.is_overheard or any(each.is_request for each in clauses):
        return []
    text = situation.request.text
    note = _as_note(clauses, situation) or items.hinted_at(situation)
    on_one = [[part] for part in guess(text, situation)]
    is_talk = says_any(text, Role.PRONOUN, Role.NEGATION, Role.CHANGING, Role.CORRECTING, Role.EXCUSE, Role.PAST)
    is_talk = is_talk or any(part.reading and is_fragment(part.reading, situation) for part in note)
    is_new = not (is_talk or situation.focus.is_replied_to or resembling(text, situation.known))
    # These readings account for more of the words than a rule that fits loosely, so they rank as plain.
    fuller = [
        Candidate(each, Wording.PLAIN, False)
        for each in (_order_at_end(clauses[-1], situation), on_several(situation), _ticks(clauses, situation))
    ]
    return [*fuller, *(Candidate(each, Wording.GUESSED) for each in ([note, *on_one] if is_new else [*on_one, note]))]


def _order_at_end(clause: Clause, situation: Situation) -> list[Part]:
    """Finds an order that follows its reason with no comma: "kids are sick cancel everything tomorrow"."""
    if clause.wishes or clause.is_question:
        return []
    endings = (clause.words[space.end() :] for space in re.finditer(" ", clause.words))
    wishes = (wish for words in islice(endings, _LONGEST_REASON) for wish in read_wishes(words, PLAIN, situation.now))
    decided = (decide(wish, situation) for wish in wishes if not wish.is_offhand and wish.act is not Act.COMPLETE)
    return next((parts for parts in decided if any(part.operation for part in parts)), [])


def on_several(situation: Situation) -> list[Part]:
    """Guesses at words about many reminders: "all three done", "clear everything except the rent"."""
    text, is_report = situation.request.text, is_a_report(situation.request.text)
    among = situation.waiting if is_report else situation.own
    named = resembling(text, among)
    if not says(Role.EVERYTHING, text) or bool(named) != says(Role.EXCEPT, text) or situation.focus.is_replied_to:
        return []
    meant = [each for each in among if all(each.root_id != other.root_id for other in named)]
    if is_report:
        return [doing("complete", Complete(each.id)) for each in meant]
    is_for_good = says(Role.STOPPING, text) and not (times_in(text, situation.now) or says(Role.PAUSING, text))
    return [cancelling(*meant)] if named and meant and is_for_good else []


def _ticks(clauses: Sequence[Clause], situation: Situation) -> list[Part]:
    """Guesses which open reminders a report ticks, when it names several: "sent the form, haven't rung Jo yet"."""
    reports = " ".join(each.words for each in clauses if is_a_report(each.words) and not each.is_question)
    meant, named = (resembling(words, situation.waiting) for words in (reports, situation.request.text))
    is_several = len(named) > 1 and not resembling(named[0].content, named[1:])
    is_plain = is_several and not says_any(reports, Role.EXCEPT, Role.VAGUE)
    return [doing("complete", Complete(each.id)) for each in meant] if is_plain else []


def _as_note(clauses: Sequence[Clause], situation: Situation) -> list[Part]:
    """Guesses that a few words and a time are a new reminder. So may be longer talk that names a later day."""
    times = situation.times
    rest = without_times(situation.request.text, times[:1])
    is_timed = len(clauses) == 1 and any(each.names_a_moment(situation.now) for each in times)
    is_terse = is_timed and resolve(f"09:00 {rest}", situation.now).is_terse
    tomorrow = situation.now.date() + DAY
    is_dated = is_timed and any(
        each.days and not each.edge and each.days[0] == each.days[1] > tomorrow for each in times
    )
    if not (is_terse or is_dated or any(each.has_hour and (each.days or each.repeats) for each in times)):
        return []
    asked = situation.with_request(command="remind")
    time_first = f"{times[0].words} {rest}"  # "in 5" is a time only there
    readings = (as_new(situation), as_new(asked), as_new(asked, time_first))
    parts = next((each.parts for each in readings if each.changes), ())
    return [part for part in parts if part.operation and part.reading and len(part.reading.content) > 1]


def guess(words: str, situation: Situation) -> Iterator[Part]:
    times = [each for each in times_in(bare(words), situation.now) if each.is_ahead(situation.now)]
    for reminder in _may_be_about(words, situation)[:_MOST_GUESSED]:
        picked = replace(situation, pick=Pick((reminder.id,)))
        for act in _may_want(words, times, reminder, situation):
            wish = Wish(ActRule(act, "", ""), words, time=times[-1].words if times else "")
            if act in (Act.SILENCE, Act.PAUSE):
                wish = replace(wish, about=Reference(times=_days_off(act, times)), time="")
            parts = [once_more(wish, reminder, situation)] if act is Act.AGAIN else decide(wish, picked)
            parts = [part for part in parts if part.operation or part.choices]
            yield from (part for part in parts if part.verb != "skip" or act is Act.SILENCE)


def _days_off(act: Act, times: Sequence[TimeMention]) -> tuple[TimeMention, ...]:
    """The days to skip, which are the first that are named, or the day on which a pause ends, which is the last."""
    days = [each for each in times if each.days or each.length]
    last = days[-1] if days and act is Act.PAUSE else None
    is_end = last and last.days and last.days[0] == last.days[1] and not last.length
    return (replace(last, edge="until"),) if last and is_end else tuple(days[:1])


def _may_be_about(words: str, situation: Situation) -> list[Reminder]:
    """The reminders to guess at: the one replied to and those that the words resemble, else those shown or open."""
    focus = situation.focus
    if situation.pick:
        return [each for each in situation.known if each.id in situation.pick.reminder_ids]
    known = [each for each in situation.known if each.may_answer(situation.who) or each.is_sent_by(situation.who)]
    shown = [each for each in known if focus.is_just_now and focus.kind in ("card", "delivery") and focus.holds(each)]
    if alike := resembling(words, known):
        replied_to = [each for each in shown if focus.is_replied_to and each not in alike]
        is_of_other = is_a_report(words) or any(is_subject(each.content, bare(words)) for each in alike)
        return [*alike, *replied_to] if is_of_other else [*replied_to, *alike]
    is_timed = any(each.names_a_moment(situation.now) for each in times_in(words, situation.now))
    if says(Role.PAST, words) and not focus.is_replied_to:
        if faintly := resembling(words, known, least=FAINT):
            return faintly
        if situation.waiting and not is_timed and (says_any(words, Role.DEED, Role.ANY_DEED) or len(words) < 4):
            is_vague = not has_words(without(bare(words), Role.DEED, Role.ANY_DEED, Role.PRONOUN, Role.FILLER))
            fitting = [each for each in situation.waiting if is_vague or reports_done(words, each.content)]
            return resembling(words, fitting, least=0)
    is_pointed = focus.is_replied_to or is_timed or says_any(words, Role.PRONOUN, Role.STOPPING)
    return resembling(words, shown, least=0) if is_pointed else []


def _seems_done(words: str, times: Sequence[TimeMention], reminder: Reminder, situation: Situation) -> bool:
    """Whether the words report the task done. With a later time they need its own verb: "booked for Saturday"."""
    is_own_deed = says(Role.ANY_DEED, words) or reports_done(words, reminder.content)
    is_later = any(each.is_after_today(situation.now) or each.length for each in times)
    is_likely = (is_own_deed or not is_later) if situation.is_open(reminder) else (is_own_deed and not is_later)
    return is_a_report(words) and is_likely


def _may_want(words: str, times: Sequence[TimeMention], reminder: Reminder, situation: Situation) -> list[Act]:
    """The acts that fit the kinds of words that are there, in whatever order. Likeliest first."""
    is_open, is_refusal, is_moving = situation.is_open(reminder), says(Role.NEGATION, words), says(Role.CHANGING, words)
    is_done, lengths = _seems_done(words, times, reminder, situation), [each.length for each in times]
    # Moving it to a day on which it comes anyway would change nothing.
    is_on_its_day = all(each.days for each in times) and situation.coming(reminder, times[-1:])
    is_off = is_on_its_day and not (is_moving or is_open) and (is_refusal or (times and reminder.recurrence))
    is_own_deed = is_done and reports_done(words, reminder.content)
    is_stopped = says_any(words, Role.STOPPING, Role.SWITCHING_OFF) and not is_own_deed
    is_stretch = not is_moving and any(each and each.days for each in lengths)
    is_timed = any(each.names_a_moment(situation.now) for each in times)
    fits = {
        Act.RESUME: reminder.paused and not (times or is_refusal),
        Act.PAUSE: reminder.recurrence and (says(Role.FOR_A_WHILE, words) or is_stretch),
        Act.END: reminder.recurrence and any(each.is_run or each.edge == "until" for each in times[-1:]),
        Act.SILENCE: is_stopped or is_off,
        Act.COMPLETE: is_done,
        Act.AGAIN: is_timed and (says(Role.TOO, words) or at_start(Role.NEW_ENTRY, words)),
        Act.ADVANCE: is_moving and any(lengths[-1:]) and says(Role.EARLIER, words),
        Act.POSTPONE: is_moving and any(lengths[-1:]),
        Act.MOVE: is_timed,
        Act.SNOOZE: is_open and not times and (is_refusal or is_moving or says(Role.VAGUE, words)),
    }
    is_pointed_at = says_any(words, Role.REMINDER, Role.PRONOUN) and not times and resembling(words, [reminder])
    otherwise = [Act.COMPLETE] if is_open else [Act.SILENCE] if is_pointed_at else []
    return [act for act, holds in fits.items() if holds] or otherwise


def hint(situation: Situation) -> Note:
    """What to say when nothing fits the message: how one could speak of a reminder in this chat."""
    text, shown = situation.request.text, situation.focus.reminders
    if CHOICE.get().code == OTHER:
        return languages_read()
    if says(Role.PAST, text) and not says(Role.CHANGING, text):
        return Note("answer-remark")
    about = [each for each in shown if each.pending or situation.is_open(each)]
    if not situation.focus.is_replied_to:
        about = resembling(text, situation.known) or situation.waiting or about
    if not about:
        return Note("answer-unread")
    key = "answer-unread-open" if situation.is_open(about[0]) else "answer-unread-pending"
    return Note(key, {"content": shorten(about[0].content, _HINTED_CHARACTERS)})
