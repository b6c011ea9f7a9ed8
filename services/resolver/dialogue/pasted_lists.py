"""A message of many lines. Each is read alone: one with a time is a reminder, and any other an item."""

import re

from services.reminders.model.facts import Note
from services.reminders.operations import AddItems
from services.reminders.verbs.proposals import Choice, Reply, Waiting
from services.resolver.dialogue.clauses import read_clauses
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.references import times_in
from services.resolver.dialogue.requests import as_new, asking_zone, only_points, origin_of
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wording import at_start, has_words, trimmed, whole
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import Reading, resolve

_BULLET = re.compile(r"^(?:[-*–]\s+|[•·▪◦☐□⬜]\s*|\d{1,3}(?:[.)]\s+|、\s*))?(?:\[ ?\]\s*)?")
_FEWEST_LINES = 3  # where nothing else shows that it is a list
_FEW = 6  # lines, which may as well be orders
_LONGEST_LINE = 120


def read(situation: Situation) -> list[Part]:
    """Returns nothing if the message is no list, or is one request with several lines: "remind me at 5 to buy:"."""
    request, now = situation.request, situation.now
    lines = [each.strip() for each in request.text.splitlines() if has_words(each)]
    if len(lines) < 2 or request.forwarded or situation.is_overheard:
        return []
    heading = whole(Role.LIST_HEADING, trimmed(lines[0]))
    if heading and not heading["name"]:
        lines = lines[1:]
    elif _leads_on(lines[0], resolve(lines[0], now)):
        return []
    bare = [_BULLET.sub("", each) for each in lines]
    is_marked = bool(heading) or all(each != line for each, line in zip(bare, lines, strict=True))
    if not is_marked and not _looks_like_tasks(bare, situation):
        return []
    readings = {line: resolve(line, now) for line in bare}
    timed = [
        line for line, each in readings.items() if each.fire_at and each.content and (each.is_terse or each.is_request)
    ]
    if heading:  # on a named list, "Sunday roast" is a thing
        timed = [line for line in timed if any(each.has_clock for each in times_in(line, now))]
    if len(timed) == len(readings) <= _FEW:  # each may lean on the one before, as in "Monday 9am gym", "2pm dentist"
        return []
    if any(readings[line].needs_zone for line in timed) and not situation.who.known_zone:
        return [asking_zone(request)]
    alone = situation.with_request(command="remind", resumed=False, things=())
    read_alone = {line: as_new(alone, line).parts for line in timed}
    setting = {line: parts for line, parts in read_alone.items() if all(each.operation for each in parts)}
    parts = [part for each in setting.values() for part in each]
    undated = [
        each.content if each.is_request and not each.fire_at and each.doubt == "missing" else line
        for line, each in readings.items()
        if line not in setting
    ]
    adding = AddItems(tuple(undated), (heading and heading["list"]) or None, origin_of(request))
    if is_marked or timed:
        return [Part("note", adding, is_clear=bool(heading)), *parts] if undated else parts
    keeping = Choice(situation.who.say("choice-keep-lines", count=len(undated)), (adding,))
    return [Part(None, reply=Reply(Note("question-keep-lines"), (keeping,), waiting=Waiting("proposal", request)))]


def _leads_on(line: str, reading: Reading) -> bool:
    """Whether a first line is about those below it."""
    is_bare = only_points(reading.content) and bool(reading.fire_at or reading.is_request or reading.doubt != "missing")
    return is_bare or (line.endswith((":", "：")) and bool(reading.is_request or reading.fire_at))


def _looks_like_tasks(lines: list[str], situation: Situation) -> bool:
    """Whether the lines are tasks, and not prose, one long request or several orders."""
    is_too_few = len(lines) < _FEWEST_LINES and not all(at_start(Role.VERB, each) for each in lines)
    if is_too_few or max(map(len, lines)) > _LONGEST_LINE:
        return False
    if 2 * sum(each.endswith((".", ",", "?", "。", "，", "？")) for each in lines) > len(lines):
        return False
    wishes = (wish for line in lines for clause in read_clauses(line, situation.now) for wish in clause.wishes)
    return len(lines) > _FEW or not any(not wish.rule.weak for wish in wishes)
