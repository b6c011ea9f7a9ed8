"""The ways to read a whole message: as orders, as new reminders, as a question or as a courtesy."""

from collections.abc import Sequence
from dataclasses import replace

from services.resolver.dialogue import enquiries
from services.resolver.dialogue.clauses import Clause
from services.resolver.dialogue.decided_clauses import FOR_DAYS, DecidedClause, decide_all, lacks_days
from services.resolver.dialogue.enquiries import COURTESIES
from services.resolver.dialogue.guesses import guess, on_several
from services.resolver.dialogue.parts import Part, saying
from services.resolver.dialogue.ranking import Candidate, Wording, doubts
from services.resolver.dialogue.references import times_in, without_times
from services.resolver.dialogue.requests import as_new
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import resembling
from services.resolver.dialogue.wishes import TAILS, Wish, bare
from services.resolver.dialogue.wording import at_start, cut, says, without
from services.resolver.languages.vocabulary import Act, Role
from services.resolver.reading import resolve

_ENDINGS = ("cancel", "skip", "complete")


def candidates(clauses: Sequence[Clause], situation: Situation) -> list[Candidate]:
    decided = decide_all(clauses, situation)
    request = next((each for each in decided if each.clause.is_request and not each.wish), None)
    snoozes = any(part.verb == "snooze" for each in decided for part in each.parts)
    if request and not (snoozes and not resolve(situation.request.text, situation.now).content):
        return [_with_request(decided, request, situation)]
    orders = _as_orders(decided, situation)
    is_question = orders.is_questioned or any(each.is_unanswered and not each.is_order for each in decided)
    answer = Candidate(enquiries.about_any(situation) if is_question else (), Wording.PLAIN, is_whole=False)
    return [answer, *_orders_or_new(orders, clauses, situation)]


def _orders_or_new(orders: Candidate, clauses: Sequence[Clause], situation: Situation) -> list[Candidate]:
    # Where an order has read "remind me" or /remind, and all that goes with it, those ask for nothing new.
    is_asked = situation.request.command or any(each.is_request for each in clauses)
    is_taken = orders.parts and not orders.left_over and is_asked
    if orders.parts and not doubts(orders):
        return [orders] if is_taken or orders.is_whole else [orders, as_new(situation)]
    new = as_new(situation)
    is_guess = _may_be_reason(orders, situation) or (is_taken and orders.wording is Wording.OUTRIGHT)
    return [replace(new, wording=Wording.GUESSED) if is_guess else new, _with_guesses(orders, situation), orders]


def _may_be_reason(orders: Candidate, situation: Situation) -> bool:
    """Whether the words before a new time only say why: "the shop shuts, 4pm", but not "buy milk, 4pm"."""
    verbs, times = {part.verb for part in orders.parts}, situation.times
    is_task = any(at_start(Role.VERB, bare(each)) for each in orders.left_over)
    is_new_time = "snooze" in verbs or ("change" in verbs and not any(each.days for each in times))
    return bool(orders.left_over) and is_new_time and len(times) == 1 and not is_task


def _as_orders(decided: Sequence[DecidedClause], situation: Situation) -> Candidate:
    text = situation.request.text
    orders = [each for each in decided if each.is_order] or _talk(decided, situation)
    is_outright = any(each.wish and not each.wish.is_offhand and each.is_order for each in orders)
    loose = _loose_cancels(orders)
    parts = _without_echoes([each for each in orders if each not in loose])
    reading = Candidate(parts, Wording.OUTRIGHT if is_outright else Wording.PLAIN)
    days_left_out = tuple(each for each in situation.times if each.skipping)  # "except Sundays" can be followed
    if reading.changes and says(Role.CONDITION, without_times(text, days_left_out)):
        return replace(reading, parts=[] if on_several(situation) else [saying("answer-condition")])
    unused = [each for each in decided if each not in orders and _matters(each, orders, situation)]
    is_at_odds = says(Role.ONCE, text) and says(Role.ALWAYS, without(text, Role.ONCE))
    is_a_stay = situation.times and not is_outright and [part.verb for part in parts] == ["zone"]  # it may be brief
    # A question of its own casts no doubt on an outright order, but "right?" does.
    doubting = [each for each in decided if not (is_outright and each.is_aside)]
    return replace(
        reading,
        left_over=[each.clause.words for each in (*unused, *loose)],
        wording=Wording.GUESSED if reading.changes and (is_at_odds or is_a_stay) else reading.wording,
        is_questioned=reading.changes and any(each.is_unanswered for each in doubting),
        is_whole=not any(each.is_aside for each in decided),
    )


def _loose_cancels(orders: Sequence[DecidedClause]) -> list[DecidedClause]:
    """Finds a bare "cancelled" beside an order that names a reminder. It may be only that order's reason."""
    abouts = [(each, each.wish.about) for each in orders if each.wish]
    loose = [each for each, about in abouts if each.act is Act.CANCEL and about.leans_on_focus and not about.is_pronoun]
    return loose if any(about.name for _, about in abouts) else []


def _talk(decided: Sequence[DecidedClause], situation: Situation) -> list[DecidedClause]:
    """For a message with no order: its "never mind", unless it also says "keep it", or else its last courtesy."""
    keeps = not situation.focus.can_be_undone and any(each.act is Act.KEEP for each in decided)
    dismissals = [each for each in decided if each.act is Act.DISMISS and not keeps]
    return dismissals[:1] or [each for each in decided if each.act in COURTESIES][-1:]


def _matters(other: DecidedClause, orders: Sequence[DecidedClause], situation: Situation) -> bool:
    """Whether a clause that the reading doesn't use may change the meaning. A reason for an order doesn't."""
    words, wishes = other.clause.words, [each.wish for each in orders if each.wish]
    if not (wishes and (other.is_aside or other.act is Act.NOT_YET)):  # "thanks, tomorrow" only ends a talk
        return other.act is Act.THANKS and any(each.act is Act.BARE_TIME and each.at for each in wishes)
    alike = resembling(words, situation.known)[:1]
    targets = {target for each in orders for part in each.parts for target in part.targets}
    if alike and alike[0].id not in targets:
        if says(Role.NEGATION, words) and situation.is_open(alike[0]) and not times_in(words, situation.now):
            return False  # that one isn't done yet
        if not says(Role.EXCUSE, words):
            return True
    elif alike and all(each.act in FOR_DAYS for each in wishes) and not times_in(words, situation.now):
        return False  # "the party fell through, not going"
    if any(each.is_offhand and each.act in (Act.COMPLETE, Act.REPORT, Act.DISMISS) for each in wishes):
        return True
    return other.is_aside and not _is_reason(other.clause, wishes, situation)


def _is_reason(aside: Clause, wishes: Sequence[Wish], situation: Situation) -> bool:
    words, used = aside.words, {time.words for each in wishes for time in each.about.times}
    is_firm = any(_is_firm(each, situation) or (each.corrects and each.at < aside.start) for each in wishes)
    if says(Role.OBJECTION, words):
        return True
    if says(Role.OCCASION, words) and any(each.act is Act.SNOOZE and not each.time for each in wishes):
        return False  # "not now, after lunch" says until when
    if any(each.words not in used and each.is_ahead(situation.now) for each in times_in(words, situation.now)):
        return is_firm and aside.start < wishes[-1].at and not as_new(situation, words).parts
    return is_firm or says(Role.EXCUSE, words) or says(Role.OCCASION, words)


def _is_firm(wish: Wish, situation: Situation) -> bool:
    """Whether other words beside this wish can only be its reason. Beside a bare "5pm", they may be a new task."""
    focus = situation.focus
    if wish.act in TAILS and wish.is_offhand:
        return focus.kind == "delivery" and (focus.is_replied_to or says(Role.BESIDES, wish.words))
    return not (wish.is_offhand and wish.about.leans_on_focus) or (wish.act in FOR_DAYS and not lacks_days(wish))


def _with_guesses(orders: Candidate, situation: Situation) -> Candidate:
    """Adds a guess for each left-over clause that seems to ask for something of its own."""
    taken, more = {target for part in orders.parts for target in part.targets}, list[Part]()
    for words in orders.left_over if taken else ():
        new = as_new(situation, cut(words, [each.span() for each in at_start(Role.NEW_ENTRY, words)]))
        named = guess(words, situation) if resembling(words, situation.known) else ()
        own = [*(new.parts if orders.wording is Wording.OUTRIGHT else ()), *named][:1]
        more += [part for part in own if part.operation and not taken & set(part.targets)]
    return replace(orders, parts=[*orders.parts, *more] if more else (), left_over=(), is_named=False)


def _without_echoes(orders: Sequence[DecidedClause]) -> list[Part]:
    """Keeps one part where people say a thing twice: "I don't need it, delete it", "wrong one, undo"."""
    kept: dict[object, Part] = {}
    for order in (each for each in orders if not any(_is_echo(each, other) for other in orders if other is not each)):
        # In "not now, at 5" the later one says more, and so do "for good" and "this week" after "finished them".
        says_how_long = order.wish and order.wish.act in FOR_DAYS and not lacks_days(order.wish)
        for part in order.parts:
            kind = "ending" if part.verb in _ENDINGS else part.verb
            key = (kind, part.targets) if kind in ("ending", "undo", "snooze", "pause") and not part.asks else part
            if key not in kept or kind in ("snooze", "pause") or says_how_long:
                kept[key] = part
    return list(kept.values())


def _is_echo(order: DecidedClause, other: DecidedClause) -> bool:
    """Whether the other order, which gives a time, makes this one needless: "wrong one, make it 5"."""
    if not (order.wish and other.wish and other.wish.time) or order.wish.time:
        return False
    part, said = order.parts[0], other.parts[0]
    is_put_right = order.act is Act.UNDO and order.wish.is_offhand and other.wish.about.leans_on_focus
    is_moved = part.verb in _ENDINGS and said.verb in ("snooze", "change") and part.targets == said.targets
    return is_put_right or is_moved or order.act in (Act.MOVE, Act.SNOOZE)


def _with_request(decided: Sequence[DecidedClause], request: DecidedClause, situation: Situation) -> Candidate:
    """Reads a message that says "remind me". A later clause is part of the task, unless it is clearly an order."""
    at, text = decided.index(request), situation.request.text
    before, after = list(filter(_orders_before, decided[:at])), list(filter(_orders_after, decided[at:]))
    ends = [each.clause.start for each in decided[1:]] + [len(text)]
    rest = (
        text[each.clause.start : end] for each, end in zip(decided, ends, strict=True) if each not in before + after
    )
    new = as_new(situation, "".join(rest) if before or after else None)
    return replace(new, parts=[*_without_echoes(before), *new.parts, *_without_echoes(after)])


def _orders_before(each: DecidedClause) -> bool:
    """Whether a clause before a request is an order of its own: "paid the rent, remind me at 5 to shop"."""
    if each.act is Act.DISMISS:
        is_pointed = any(wish.act is Act.CANCEL and wish.about.is_pronoun for wish in each.clause.wishes)
        return is_pointed and each.parts[0].verb is not None
    if not (each.wish and each.is_order) or each.act in TAILS or each.is_unanswered:
        return False
    about, is_outright = each.wish.about, not each.wish.is_offhand or each.wish.about.says_reminder
    if any(part.asks for part in each.parts):
        return is_outright and not about.leans_on_focus
    is_named = about.name and each.act in (*FOR_DAYS, Act.REPORT)
    return bool(is_outright or is_named or each.act in (Act.COMPLETE, Act.ZONE))


def _orders_after(each: DecidedClause) -> bool:
    if not (each.wish and each.is_order) or each.act in TAILS or each.wish.about.leans_on_focus:
        return False
    is_apart = each.clause.stands_apart or each.wish.about.says_reminder
    return is_apart and all(part.is_clear for part in each.parts) and not each.is_unanswered
