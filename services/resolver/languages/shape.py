"""The shape of a pack: a language that is tables and patterns of words. docs/languages.md says how to fill it in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from services.resolver.languages.vocabulary import ActRule, Role
from services.resolver.times.grammar import Needs
from services.resolver.times.when import Duration, TimeOfDay, When
from services.resolver.times.words import NO_WORDS, Ask, Words


@dataclass(frozen=True)
class Form:
    """One way to write a piece of a time. Its meaning is what fills its `<slots>`, together with `adds`."""

    pattern: str
    adds: When = field(default_factory=When)
    needs: Needs = Needs.NOTHING


@dataclass(frozen=True, kw_only=True)
class Numbers:
    """Each key is a pattern for one word in all its endings."""

    cardinals: Mapping[str, int]  # 1 to 19, and the tens
    ordinals: Mapping[str, int]  # 1st to 19th, and the tens; -1 is "last"
    fractions: Mapping[str, float]  # "half", "three quarters", "one and a half", "a couple of"
    joiner: str  # between the two words of 21
    ones_first: bool = False  # "einundzwanzig"


@dataclass(frozen=True, kw_only=True)
class Times:
    """The words that fill the slots, and the forms that hold them."""

    numbers: Numbers
    months: Sequence[str]  # from January
    weekdays: Sequence[str]  # from Monday
    short_weekdays: Sequence[str]  # listed apart, since they are often other words too
    units: Mapping[str, str]  # by second, minute, hour, day, workday, week, month and year
    lengths: Mapping[str, Duration]  # words that are a whole length with no amount: "полчаса"
    plus: str  # "and", between weekdays or lengths
    through: str  # "to", between weekdays
    tables: Mapping[str, Mapping[str, When]]  # slots of the language's own, such as its parts of the day
    forms: Sequence[Form]
    as_delay: str  # a format that makes a length count from now: "in {}"
    am_pm: str = r"[ap]\.? ?m\b(?:(?<=\.m)\.|(?<=\.\sm)\.)?"  # narrow it if "am" is also a word
    routines: Mapping[str, TimeOfDay] = field(default_factory=dict)  # "after work"
    unread: str = NO_WORDS  # words of time that no form reads. A request that holds one is only proposed


@dataclass(frozen=True, kw_only=True)
class Pack:
    """Patterns are written in lower case, with their accents. They also match a text that has none."""

    times: Times
    asks: Sequence[Ask]
    words: Words  # words alone: `packs/frames.py` adds their edges and the punctuation
    rules: Sequence[ActRule]
    roles: Mapping[Role, str]  # words alone, too. `packs/building.py` fills in a few roles from `words`
    spellings: Mapping[str, str] = field(default_factory=dict)  # other ways to type a letter: {"ü": "ue?"}
    # The prepositions that make a time of a bare word: "at" 8, "on" sat, "in the" evening.
    before_hour: str = ""
    before_weekday: str = ""
    before_part_of_day: str = ""
    # A report names a task if their words match once these are cut off: "pagué" and "pagar".
    endings: str = ""  # parted by spaces
    prefixes: str = ""
    irregular: Mapping[str, str] = field(default_factory=dict)  # the stem of each word that endings don't explain
    list_names: Mapping[str, str] = field(default_factory=dict)  # from an inflected form to the name: "покупок"
    # How a name's ending changes after "remind": {"а": "е"} for "папа", "папе". The first that fits is used.
    name_endings: Mapping[str, str] = field(default_factory=dict)
