"""What the logic is handed: the languages that it reads, put together, since one sentence may mix them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property

from services.resolver.times.grammar import Grammar
from services.resolver.times.text import pattern
from services.resolver.times.when import Duration, TimeOfDay
from services.resolver.times.words import NO_WORDS, Ask, OtherWords, Words

Length = tuple[int, int, Duration]  # with its start and end in the text


@dataclass(frozen=True, eq=False, kw_only=True)
class CourseWords:
    """What courses and seasons are read with. All but the grammar are patterns."""

    grammar: Grammar  # the length of a step, how often the steps go round, and seasons
    then: str  # before a later step
    then_repeat: str  # before the repeat that follows a first time
    thereafter: str  # beside such a repeat
    between_steps: str  # where no "then" is
    amount: str  # groups `label`, `number` and `unit`: "40 mg". A \0 stands for a length
    filler: str  # adds nothing to a step
    once: str  # in a pace of one time a day
    on: str  # in a length, says that it is no break
    surely_a_course: str  # left unread, these are named
    maybe_a_course: str  # and these too, beside a repeat


@dataclass(frozen=True, eq=False, kw_only=True)
class TimeLanguage:
    """All that one language needs for its times and requests to be read."""

    sign: str  # a pattern that shows that a text uses the language
    has_spaces: bool = True  # between its words
    words: Words
    asks: Sequence[Ask]
    grammars: Sequence[Grammar]
    bare_length: Callable[[str], Length | None]
    courses: CourseWords | None = None
    routines: Mapping[str, TimeOfDay] = field(default_factory=dict)  # parts of a day, by what is done: "after work"
    command: Mapping[str, str] = field(default_factory=dict)  # what /remind stands for, by how its text begins
    as_delay: str  # a format that makes a length of time count from now
    comma: str = ", "  # between clauses

    def is_in(self, text: str) -> bool:
        return bool(pattern(self.sign).search(text))


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Where two languages read the same words, the earlier one wins."""

    languages: Sequence[TimeLanguage]
    others: OtherWords | None = None  # for a sentence in a language that has no grammar
    places_in: str = "en"  # the code of the language in which places are named

    @cached_property
    def words(self) -> Words:
        def in_any_language(role: str) -> str:
            sources = [source for each in self.languages if (source := getattr(each.words, role)) != NO_WORDS]
            return f"(?:{'|'.join(sources) or NO_WORDS})"

        return Words(**{role.name: in_any_language(role.name) for role in fields(Words)})

    def languages_in(self, text: str) -> list[TimeLanguage]:
        return [language for language in self.languages if language.is_in(text)]

    def main_language(self, text: str) -> TimeLanguage:
        return self.languages_in(text)[0]

    def bare_length(self, text: str) -> Length | None:
        """The first length of time that nothing marks as a delay: "10 more minutes", 半小时."""
        return next(filter(None, (language.bare_length(text) for language in self.languages_in(text))), None)
