"""From some words to the things that they may ask for, by the rules of each language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache, lru_cache

from services.resolver.dialogue.references import Reference, is_only_time, read_reference, times_in
from services.resolver.dialogue.wording import (
    at_end,
    at_start,
    cut,
    find,
    group,
    has_words,
    language_of,
    languages_in,
    says,
    says_only,
    trimmed,
    without,
)
from services.resolver.languages.vocabulary import Act, ActRule, Role, Scope
from services.resolver.reading import TimeMention, fold
from services.resolver.times.text import pattern

_LONGEST_TIME = 60
ON_A_DAY = (Act.MOVE, Act.POSTPONE, Act.ADVANCE, Act.SKIP, Act.SILENCE, Act.CANCEL)
# Beside other words, these may be the tail of a new request: "the flight is at 6, remind me an hour before".
TAILS = (Act.AGAIN, Act.BARE_TIME, Act.WARN, Act.NAG, Act.FLIP, Act.SNOOZE)
_FILLERS = {
    Act.AGENDA: (Role.AGENDA_FILLER,),
    Act.WARN: (Role.WARNING_FILLER,),
    Act.NAG: (Role.WARNING_FILLER,),
    Act.WHO: (Role.ANY_DEED,),
}


@dataclass(frozen=True)
class Wish:
    """One way to read a clause."""

    rule: ActRule
    words: str
    about: Reference = field(default_factory=Reference)
    time: str = ""  # the new one
    title: str = ""
    old: str = ""
    place: str = ""
    people: str = ""
    scope: Scope | None = None
    start: TimeMention | None = None  # "from Monday on"
    corrects: bool = False
    at: int = 0  # where its clause starts in the message

    @property
    def act(self) -> Act:
        return self.rule.act

    @property
    def is_offhand(self) -> bool:
        """Whether its words are also ordinary talk."""
        return self.rule.weak or self.act in (Act.BARE_TIME, Act.FLIP, Act.DISMISS)

    @property
    def names_nothing(self) -> bool:
        """Whether the words don't say which reminder. A verb alone, as in "took them", says as little as "it"."""
        things = without(self.about.name, Role.ANY_DEED, Role.DEED, Role.FILLER)
        return not has_words(things) if self.act is Act.REPORT else self.about.leans_on_focus

    def as_act(self, act: Act) -> "Wish":
        return replace(self, rule=replace(self.rule, act=act))


@dataclass(frozen=True)
class Manner:
    """What holds for a whole message, in whichever clause it is said."""

    corrects: bool
    scope: Scope | None
    day: str


PLAIN = Manner(False, None, "")


def bare(words: str) -> str:
    """The words without the "please", "actually" and "thanks" around them."""
    for role, at_edge in ((Role.OPENING, at_start), (Role.CLOSING, at_end)):
        while found := at_edge(role, words := trimmed(words)):
            words = cut(words, [found[0].span()])
    return words


def read_manner(text: str) -> Manner:
    once, always = find(Role.ONCE, text), find(Role.ALWAYS, text)
    day = next(filter(None, (group(match, "day", text) for match in once or always)), "")
    return Manner(says(Role.CORRECTING, text), "one" if once else "all" if always else None, day)


def read_wishes(words: str, manner: Manner, now: datetime) -> Iterator[Wish]:
    whole = bare(words)
    core = bare(without(whole, Role.ONCE, Role.ALWAYS, Role.INTERJECTION))
    if rest := _without_rejected(core, now):
        core, whole, manner = rest, rest, replace(manner, corrects=True)
    for rule in (rule for language in languages_in(words) for rule in language.rules):
        if rule.corrects and not (manner.corrects or (manner.scope and rule.act is Act.MOVE)):
            continue
        text = whole if "{title}" in rule.pattern or rule.act is Act.START else core
        # "Thanks" and "ok" are courtesies around another clause, and can be a clause too.
        text = text or (trimmed(words) if rule.act in (Act.THANKS, Act.NOD, Act.HELP, Act.DISMISS) else "")
        if text and (wish := _apply(rule, text, manner, now)):
            yield replace(wish, words=words)
    # A day may stand before the verb too: "tonight do it at 10".
    first = None if language_of(core).verb_comes_last else next(iter(times_in(core, now)), None)
    if first and first.start == 0 and first.days and not first.has_clock:
        for wish in read_wishes(core[first.end :], replace(manner, scope="one", day=first.words), now):
            if wish.act in ON_A_DAY and (not wish.rule.corrects or says(Role.STRETCH, first.words)):
                yield replace(wish, words=words)


def _without_rejected(words: str, now: datetime) -> str:
    """Cuts a rejected time out: "not 3, 4" becomes "4". Returns "" if the words reject none."""
    for match in find(Role.REJECTED, words):
        if is_only_time(old := group(match, "old", words), now) or says_only(Role.AM_OR_PM, old):
            rest = bare(cut(words, [match.span()]))
            has_repeat = any(each.repeats for each in times_in(rest, now))
            return rest if has_repeat or not says(Role.EVERY_TIME, match[0]) else ""
    return ""


@cache
def _compiled(source: str) -> re.Pattern[str]:
    """`{about}` takes the space after a verb, or nothing, so that "move to 5" and "move it to 5" share a rule."""
    filled = source.removesuffix("{time}").replace("{about}", "(?P<about>.*?)").replace("{title}", "(?P<title>.+?)")
    return pattern(filled)


def _apply(rule: ActRule, text: str, manner: Manner, now: datetime) -> Wish | None:
    match, time = _match(rule, text, now)
    if match is None:
        return None
    if when := group(match, "when", text):
        if not is_only_time(when, now):
            return None
        time = when
    day = manner.day if manner.scope == "one" else ""
    stretch, hour = find(Role.STRETCH, time), without(time, Role.STRETCH)
    said = [(each.has_clock, each.days) for each in times_in(hour, now)] if stretch else []
    if said == [(True, None)]:  # "6:30 this week"
        day, time = time[slice(*stretch[0].span())], hour
    if time.isdecimal() and rule.weak and not manner.corrects and at_end(Role.NEWS, match[0].strip()):
        return None  # "Rex is 5" may be his age
    is_length = time.isdecimal() or any(each.length or each.leads for each in times_in(time, now))
    if rule.act in (Act.POSTPONE, Act.ADVANCE) and (not is_length or says(Role.REMINDER, time)):
        return None
    named = " ".join(filter(None, (group(match, "about", text), group(match, "more", text), day)))
    start = times_in(manner.day, now) if manner.scope == "all" else ()
    return Wish(
        rule,
        text,
        read_reference(named, now, *_FILLERS.get(rule.act, ())),
        time=time or group(match, "half", text),
        title=trimmed(group(match, "title", text)).strip("'‘’"),
        old=trimmed(group(match, "old", text)),
        people=group(match, "people", text),
        place=group(match, "place", text),
        scope=manner.scope or rule.scope,
        start=start[0] if start else None,
        corrects=manner.corrects,
    )


def _match(rule: ActRule, text: str, now: datetime) -> tuple[re.Match[str] | None, str]:
    """Matches a rule. For one that ends in a time, also returns the longest ending of the text that is a time."""
    compiled = _compiled(rule.pattern)
    if not rule.pattern.endswith("{time}"):
        return compiled.fullmatch(fold(text)), ""
    for head, ending in _cuts(text):
        if (match := compiled.fullmatch(head)) and is_only_time(ending, now):
            return match, ending
    return None, ""


@lru_cache(maxsize=16)
def _cuts(text: str) -> list[tuple[str, str]]:
    """Each way to cut between words: the head folded, with and without its last space, and the ending as typed."""
    folded = fold(text)
    return [
        (head, text[at:])
        for at in range(max(0, len(text) - _LONGEST_TIME), len(text))
        if folded[at] != " " and not (at and pattern(r"[\w:#']{2}").match(folded, at - 1))
        for head in dict.fromkeys((folded[:at], folded[:at].rstrip()))
    ]
