"""A message, or a tap, as the answer to one of the bot's questions."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from models.questions import Question
from services.base.incoming import Incoming
from services.reminders.verbs.proposals import UNNUMBERED
from services.resolver.dialogue import requests
from services.resolver.dialogue.borrowing import decide_all
from services.resolver.dialogue.clauses import Clause, read_clauses
from services.resolver.dialogue.guesses import guess
from services.resolver.dialogue.parts import saying
from services.resolver.dialogue.references import is_only_time, read_reference, times_in, without_times
from services.resolver.dialogue.requests import as_new
from services.resolver.dialogue.situation import Pick, Situation
from services.resolver.dialogue.targets import best_fitting
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.understanding import Understanding
from services.resolver.dialogue.wishes import bare
from services.resolver.dialogue.wording import at_end, find, has_words, says, says_only, trimmed, without
from services.resolver.languages.vocabulary import Act, Role
from services.resolver.reading import complete

_DROPS = (Act.DISMISS, Act.CANCEL, Act.SILENCE, Act.UNDO)
_OTHER_TALK = (Act.THANKS, Act.NOD, Act.HELP, Act.LIST, Act.AGENDA, Act.NEXT, Act.WHEN, Act.STATUS, Act.PAUSE, Act.SKIP)


def read_answer(question: Question, clauses: Sequence[Clause], situation: Situation) -> Understanding | None:
    """None if the message is about something else: a new request is a new request."""
    text, is_latest = situation.request.text, situation.focus.kind == "question"
    if any(each.is_question and not is_only_time(bare(each.words), situation.now) for each in clauses):
        return None
    if is_latest and (_drops(clauses) or says_only(Role.NO, text)):
        return Understanding([saying("answer-dropped")])
    if question.about == "proposal":
        is_yes = is_latest and (says_only(Role.YES, text) or says_only(Role.YES, without(text, Role.CLOSING)))
        return Understanding(accepts=True) if is_yes else None
    if question.about == "time":
        return _time(question, clauses, situation)
    pick = _pick(text, situation) if question.about == "choice" and is_latest else None
    return picked(question, pick, situation) if pick else None


def timed(question: Question, words: str, situation: Situation) -> Understanding:
    request = requests.answered(_request_of(question), situation.request, words)
    return Understanding(as_new(replace(situation, request=request)).parts)


def picked(question: Question, pick: Pick | None, situation: Situation) -> Understanding:
    """The doubtful clause is read again, with its doubt settled. With no pick, it is a new reminder."""
    request = _request_of(question)
    then = replace(situation, request=request, now=request.sent_at.astimezone(situation.who.zone), pick=pick)
    clauses = read_clauses(request.text, then.now)
    if pick is None:
        doubtful = next((each.words for each in clauses if each.start == question.part), request.text)
        asked = replace(then, request=request.model_copy(update={"command": "remind"}))
        return Understanding(as_new(asked, doubtful).parts)
    parts = (each.parts for each in decide_all(clauses, then) if each.clause.start == question.part)
    return Understanding(next(parts, None) or list(islice(guess(request.text, then), 1)))


def _request_of(question: Question) -> Incoming:
    return Incoming.model_validate(question.request | {"chat_id": question.chat_id})


def _drops(clauses: Sequence[Clause]) -> bool:
    wishes = [wish for clause in clauses for wish in clause.wishes]
    drops = any(each.act in _DROPS and each.about.leans_on_focus and not each.about.times for each in wishes)
    goes_on = any(each.time or (each.about.name and not each.rule.weak) for each in wishes)
    return drops and not goes_on and not any(each.is_request for each in clauses)


def _time(question: Question, clauses: Sequence[Clause], situation: Situation) -> Understanding | None:
    text, now, request = situation.request.text, situation.now, _request_of(question)
    wishes = [wish for clause in clauses for wish in clause.wishes]
    if situation.focus.kind == "delivery":
        # Then "20 minutes" and "snooze" are about what arrived, and "Friday" still answers the question.
        is_length = any(each.mention.length for each in times_in(text, now))
        if is_length or not any(wish.act is Act.BARE_TIME for wish in wishes):
            return None
    orders = [wish for wish in wishes if not wish.rule.weak and not wish.rule.corrects]
    says_hour = any(each.mention.has_clock for each in times_in(text, now))
    says_when = says_hour or any(wish.act is Act.BARE_TIME for wish in wishes)  # "ok", and then the time
    other_talk = [wish for wish in orders if wish.act in _OTHER_TALK and not (says_when and wish.act is Act.NOD)]
    if other_talk and not any(wish.time for wish in orders):
        return None
    if any(wish.about.name or wish.about.positions for wish in orders) and request.text:
        return None
    if not request.text:  # anything answers a bare /remind
        return timed(question, text, situation)
    own = requests.readings_of(situation.request, situation)[0]
    completed = complete(request.text, text, now, asked=True)
    rest = without(without_times(bare(text), times_in(bare(text), now)), Role.HEDGE, Role.AROUND_TIME, Role.REMINDER)
    is_other_task = (
        not find(Role.VAGUE, bare(text), "^(?:{})")  # "after the 3pm meeting"
        and not (own.is_terse and says(Role.OCCASION, own.content))
        and not requests.only_points(rest)
        and not requests.only_points(own.content)
        and fit(own.content, completed.content) < Fit.WITHIN
    )
    is_proposal = all(at_end(role, trimmed(text)) for role in (Role.HEDGE, Role.CLOSING))  # 出门前，8点吧
    if is_other_task and (own.is_request or (own.is_terse and not is_proposal)):
        return None
    if completed.doubt == "missing" and not (times_in(text, now) or says(Role.VAGUE, text) or own.is_request):
        return None
    understood = timed(question, text, situation)
    return replace(understood, unused=[own.content]) if is_other_task and completed.fire_at else understood


def _pick(text: str, situation: Situation) -> Pick | None:
    offered, words = situation.focus.reminders, bare(text) or text
    if len(offered) == 1 and UNNUMBERED in situation.focus.listed:
        if says(Role.ONCE, words) or says_only(Role.ONE_OF_SERIES, words):
            return Pick((offered[0].id,), "one")
        about = read_reference(words, situation.now)
        is_all = says(Role.ALWAYS, words) or about.is_everything or says_only(Role.WHOLE_SERIES, words)
        return Pick((offered[0].id,), "all") if is_all and not about.times else None
    if len(offered) == 1 and (says_only(Role.YES, words) or says_only(Role.YES, text)):
        return Pick((offered[0].id,))
    about = read_reference(words, situation.now)
    if len(about.positions) == 1 and 0 < about.positions[0] <= len(offered):
        return Pick((offered[about.positions[0] - 1].id,))
    if about.is_newest and offered:
        return Pick((offered[-1].id,))
    if about.is_everything and offered:
        return Pick(tuple(each.id for each in offered))
    found, best = best_fitting(about.name, situation.known) if about.name else (list(offered), Fit.WITHIN)
    found = [each for each in found if each in offered] or found
    found = [each for each in found if not about.times or situation.coming(each, about.times)]
    is_named = (about.name or about.times) and best >= Fit.SCATTERED and has_words(words)
    return Pick((found[0].id,)) if is_named and len(found) == 1 else None
