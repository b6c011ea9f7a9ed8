"""From a pack's words to the `Language` that the logic is handed."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import partial

from services.resolver.languages import BARE_REQUEST
from services.resolver.languages.en.telling import DAYS
from services.resolver.languages.shape import Pack, Times
from services.resolver.languages.vocabulary import Language, Role
from services.resolver.packs.frames import ROLE_FRAMES, WHOLE, WORD_FRAMES
from services.resolver.packs.numbers import Meaning, any_of
from services.resolver.packs.slots import Slots
from services.resolver.times.text import fold
from services.resolver.times.words import NO_WORDS, USERNAME, Ask, Words

_SHORTEST_STEM = 3
_COMMAND = Ask(rf"^{BARE_REQUEST}(?: me\b|(?P<whom>(?:,? {USERNAME})+)\b)?")


def build(pack: Pack) -> Language:
    def spelled(source: str) -> str:
        return source.translate(str.maketrans(dict(pack.spellings)))

    def framed(frame: str, words: str) -> str:
        return frame.replace("<words>", spelled(words))

    slots = Slots(_spelled_times(pack.times, spelled))
    words = {each.name: getattr(pack.words, each.name) for each in fields(Words)}
    words["condition"] = rf"(?:{pack.words.condition})\b[^,.;]*|{pack.times.unread}|{DAYS}"
    return Language(
        sign="",
        words=Words(**{name: framed(WORD_FRAMES.get(name, WHOLE), source) for name, source in words.items()}),
        asks=[*(replace(ask, source=framed(WHOLE, ask.source)) for ask in pack.asks), _COMMAND],
        grammars=[slots.grammar()],
        bare_length=slots.bare_length,
        routines={framed(WHOLE, source): clock for source, clock in pack.times.routines.items()},
        command={"": BARE_REQUEST},
        as_delay=pack.times.as_delay,
        rules=[replace(rule, pattern=spelled(rule.pattern)) for rule in pack.rules],
        roles={role: framed(ROLE_FRAMES.get(role, WHOLE), source) for role, source in _roles(pack).items()},
        number=slots.number,
        before_hour=pack.before_hour,
        before_weekday=pack.before_weekday,
        before_part_of_day=pack.before_part_of_day,
        list_names={fold(form): name for form, name in pack.list_names.items()},
        name_endings=pack.name_endings,
        word_forms=partial(
            _stems,
            fold(pack.prefixes).split(),
            fold(pack.endings).split(),
            {fold(word): fold(stem) for word, stem in pack.irregular.items()},
        ),
    )


def _roles(pack: Pack) -> dict[Role, str]:
    """A role that the pack leaves out gets its frame's punctuation, or the same words from elsewhere in the pack."""
    given_elsewhere = {
        Role.EARLIER: pack.words.bring_forward,
        Role.EVERYONE: pack.words.everyone,
        Role.INCLUSIVE: pack.words.inclusive,
        Role.SPEAKER: pack.words.speaker,
        Role.VERB: pack.words.task_start,
        Role.WEEKDAY: any_of(pack.times.weekdays),
    }
    return {**dict.fromkeys(ROLE_FRAMES, NO_WORDS), **given_elsewhere, **pack.roles}


def _spelled_times(times: Times, spelled: Callable[[str], str]) -> Times:
    def keys(table: Mapping[str, Meaning]) -> dict[str, Meaning]:
        return {spelled(source): meaning for source, meaning in table.items()}

    numbers = times.numbers
    return replace(
        times,
        numbers=replace(
            numbers,
            cardinals=keys(numbers.cardinals),
            ordinals=keys(numbers.ordinals),
            fractions=keys(numbers.fractions),
        ),
        months=list(map(spelled, times.months)),
        weekdays=list(map(spelled, times.weekdays)),
        units={unit: spelled(source) for unit, source in times.units.items()},
        lengths=keys(times.lengths),
        tables={name: keys(table) for name, table in times.tables.items()},
        forms=[replace(form, pattern=spelled(form.pattern)) for form in times.forms],
    )


def _stems(prefixes: list[str], endings: list[str], irregular: Mapping[str, str], word: str) -> set[str]:
    starts = {word, *(word.removeprefix(prefix) for prefix in prefixes)}
    stems = {start.removesuffix(ending) for start in starts for ending in ("", *endings)}
    return {word, irregular.get(word, word), *(stem for stem in stems if len(stem) >= _SHORTEST_STEM)}
