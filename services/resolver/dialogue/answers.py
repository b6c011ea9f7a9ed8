"""A message, or a tap, as the answer to one of the bot's questions."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from models.questions import Question
from services.base.incoming import Incoming
from services.reminders.verbs.proposals import UNNUMBERED
from services.resolver.choosing import CHOICE, in_language_of
from services.resolver.dialogue import people, requests
from services.resolver.dialogue.clauses import ENQUIRIES, Clause, read_clauses
from services.resolver.dialogue.decided_clauses import TALK, decide_all
from services.resolver.dialogue.guesses import guess
from services.resolver.dialogue.parts import saying
from services.resolver.dialogue.ranking import Candidate, Wording
from services.resolver.dialogue.references import Reference, is_only_time, read_reference, times_in, without_times
from services.resolver.dialogue.requests import as_new
from services.resolver.dialogue.situation import Pick, Situation
from services.resolver.dialogue.targets import find_meant
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.understanding import Understanding, understand
from services.resolver.dialogue.wishes import Wish, bare
from services.resolver.dialogue.wording import at_end, at_start, says, says_any, says_only, trimmed, whole, without
from services.resolver.languages.vocabulary import Act, ActRule, Role, Scope
from services.resolver.reading import complete

_DROPS = (Act.DISMISS, Act.CANCEL, Act.SILENCE, Act.UNDO)
_ABOUT_SCOPE = (Role.ONCE, Role.ALWAYS, Role.ONLY, Role.CHANGING, Role.STOPPING)
_OTHER_TALK = (Act.THANKS, Act.NOD, Act.HELP, Act.LIST, Act.AGENDA, Act.NEXT, Act.WHEN, Act.STATUS, Act.PAUSE, Act.SKIP)


def read_answer(question: Question, clauses: Sequence[Clause], situation: Situation) -> Understanding | None:
    """Returns None if the message is about something else, such as a new request."""
    text, is_latest = situation.request.text, situation.focus.kind == "question"
    if any(each.is_question and not is_only_time(bare(each.words), situation.now) for each in clauses):
        return None
    if question.about == "time":
        keeps_words = is_latest and requests.is_bare_words(_request_of(question)) and says_only(Role.YES, text)
        if keeps_words or ((said := whole(Role.NO_DATE, trimmed(text))) and not said["name"]):
            return undated(question, situation)
    if is_latest and (_drops(clauses) or says_only(Role.NO, text)):
        return Understanding([saying("answer-dropped")])
    if question.about == "proposal":
        return Understanding(accepts=True) if is_latest and _is_yes(text) else None
    if question.about == "time" and not _is_other_talk(clauses, situation):
        # Anything answers a bare /remind.
        return _time(question, situation) if _request_of(question).text else timed(question, text, situation)
    may_pick = question.about == "choice" and is_latest and not _is_own_order(question, clauses, situation)
    pick = _pick(text, situation) if may_pick else None
    return picked(question, pick, situation) if pick else None


def timed(question: Question, words: str, situation: Situation) -> Understanding:
    request = requests.answered(_request_of(question), situation.request, words)
    new = as_new(replace(situation, request=request))
    return understand([new], situation) if CHOICE.get().is_guess and new.changes else Understanding(new.parts)


def for_someone(question: Question, situation: Situation) -> Understanding:
    """Answers "When?" about a forwarded thing with a whole request, such as "remind Dad of this at 8"."""
    return timed(replace(question, request=question.request | {"text": ""}), situation.request.text, situation)


def undated(question: Question, situation: Situation) -> Understanding:
    return Understanding([requests.as_item(_request_of(question), situation)])


def picked(question: Question, pick: Pick | None, situation: Situation) -> Understanding:
    """Reads the doubtful clause again, now that a pick has settled the doubt. With no pick, it is a new reminder."""
    with in_language_of(_request_of(question).text):
        return _read_again(question, pick, situation)


def _read_again(question: Question, pick: Pick | None, situation: Situation) -> Understanding:
    request = _request_of(question)
    then = replace(situation, request=request, now=request.sent_at.astimezone(situation.who.zone), pick=pick)
    sent = [each for each in then.known if pick and each.id in pick.reminder_ids and each.is_sent_by(then.who)]
    then = people.on_clock(sent[0].zone_for(then.who.zone).key, then) if sent else then
    clauses = read_clauses(request.text, then.now)
    if pick is None:
        doubtful = next((each.words for each in clauses if each.start == question.part), request.text)
        return Understanding(as_new(then.with_request(command="remind"), doubtful).parts)
    parts = [part for each in decide_all(clauses, then) if each.clause.start == question.part for part in each.parts]
    return Understanding(parts or list(islice(guess(request.text, then), 1)))


def _request_of(question: Question) -> Incoming:
    return Incoming.model_validate(question.request | {"chat_id": question.chat_id})


def _drops(clauses: Sequence[Clause]) -> bool:
    wishes = [wish for clause in clauses for wish in clause.wishes]
    drops = any(each.act in _DROPS and each.about.leans_on_focus and not each.about.times for each in wishes)
    goes_on = any(each.time or (each.about.name and not each.rule.weak) for each in wishes)
    return drops and not goes_on and not any(each.is_request for each in clauses)


def _is_other_talk(clauses: Sequence[Clause], situation: Situation) -> bool:
    """Whether the words are an order, a question or a courtesy, and no answer to "when?"."""
    wishes = [wish for clause in clauses for wish in clause.wishes]
    is_time = any(wish.act is Act.BARE_TIME for wish in wishes)
    if situation.focus.kind == "delivery":  # then "20 minutes" is about what arrived, and "Friday" still an answer
        return not is_time or any(each.length for each in situation.times)
    orders = [wish for wish in wishes if not wish.rule.weak and not (wish.act is Act.NOD and situation.times)]
    is_talk = any(wish.act in _OTHER_TALK for wish in orders) and not any(wish.time for wish in orders)
    return is_talk or any(wish.about.name or wish.about.positions for wish in orders)


def _time(question: Question, situation: Situation) -> Understanding | None:
    """Reads an answer to "When?". If it also names another task, it is a new request, or else is only proposed."""
    text, now, request = situation.request.text, situation.now, _request_of(question)
    own = requests.readings_of(situation.request, situation)[0]
    completed = complete(request.text, text, now, asked=True)
    if completed.doubt == "missing" and not (times_in(text, now) or says(Role.VAGUE, text) or own.is_request):
        return None
    rest = without(without_times(bare(text), times_in(bare(text), now)), Role.HEDGE, Role.AROUND_TIME, Role.REMINDER)
    is_when = at_start(Role.VAGUE, bare(text)) or says(Role.OCCASION, own.content)  # "after the 3pm meeting"
    is_same = any(map(requests.only_points, (rest, own.content))) or fit(own.content, completed.content) >= Fit.WITHIN
    answer = timed(question, text, situation)
    if is_when or is_same:
        return answer
    is_hedged = all(at_end(role, trimmed(text)) for role in (Role.HEDGE, Role.CLOSING))  # 出门前，8点吧
    if own.is_request or (own.is_terse and not is_hedged):
        return None
    left_over = [own.content] if completed.fire_at else []
    return understand([Candidate(answer.parts, Wording.OUTRIGHT, left_over=left_over)], situation)


def _is_own_order(question: Question, clauses: Sequence[Clause], situation: Situation) -> bool:
    """Whether the message is a request, a report or a new order, and so no answer to "which?"."""
    text, asked = situation.request.text, read_clauses(_request_of(question).text, situation.now)
    repeated = {*ENQUIRIES, *TALK, *(wish.act for each in asked for wish in each.wishes)}
    orders = [wish for each in clauses for wish in each.wishes if not wish.is_offhand]
    is_report = says(Role.PAST, text) and not says_any(text, Role.PRONOUN, Role.REMINDER, Role.ONCE, Role.ALWAYS)
    is_other = any(wish.time or wish.act not in repeated for wish in orders)
    return is_report or is_other or any(each.is_request for each in clauses)


def _scope(words: str, situation: Situation) -> Scope | None:
    if says(Role.ONCE, words) or says_only(Role.ONE_OF_SERIES, words):
        return "one"
    about = read_reference(without(words, Role.CHANGING, Role.STOPPING), situation.now)
    is_all = says(Role.ALWAYS, words) or about.is_everything or says_only(Role.WHOLE_SERIES, words)
    return "all" if is_all and not about.times else None


def _pick(text: str, situation: Situation) -> Pick | None:
    offered, words = situation.focus.reminders, bare(text) or text
    if len(offered) == 1 and UNNUMBERED in situation.focus.listed:
        name = read_reference(without(words, *_ABOUT_SCOPE), situation.now).name
        is_of_it = not name or fit(name, offered[0].content) or says_only(Role.WHOLE_SERIES, words)
        return Pick((offered[0].id,), scope) if is_of_it and (scope := _scope(words, situation)) else None
    about = read_reference(words, situation.now)
    if about.is_everything or (len(offered) == 1 and _is_yes(text)):
        return Pick(tuple(each.id for each in offered)) if offered else None
    among_offered = replace(situation, focus=replace(situation.focus, kind="list", is_replied_to=True))
    meant = find_meant(Wish(ActRule(Act.WHEN, "", ""), words, about), among_offered)
    return Pick(tuple(each.id for each in meant.reminders)) if meant.is_sure and about != Reference() else None


def _is_yes(text: str) -> bool:
    return any(says_only(Role.YES, each) for each in (text, bare(text), without(text, Role.CLOSING)))
