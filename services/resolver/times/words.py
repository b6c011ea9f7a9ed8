"""The roles that words play around a time. Each language fills them in, and the logic knows only the roles."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

USERNAME = "@[a-z0-9_]{1,32}"  # as Telegram allows them
NO_WORDS = "(?!)"  # never matches, for a role that a language has no words for


@dataclass(frozen=True)
class Ask:
    """One way to ask for a reminder. A test fails for any that no example in tests/resolver/examples uses.

    Groups called `keep…` hold words of the time or the task. `whom` is @names or "us", and `name` someone else.
    """

    source: str
    anywhere: bool = False  # it asks also after another ask, where the rest are taken for the task: "…to set an alarm"
    weak: bool = False  # it counts only where nothing plainer does
    explicit: bool = True  # False for a mere mention, "dentist reminder", which may be about one that exists


@dataclass(frozen=True)
class Words:
    """Each is a pattern for folded text. In the last group, \\x02 marks an ask and \\0 what else was taken out."""

    names: str = NO_WORDS  # hold a word of time, and are none

    # Within a time.
    glue: str = NO_WORDS  # between two pieces of one phrase
    listing: str = NO_WORDS  # between the times of a list
    either: str = NO_WORDS  # between two times of which only one is meant
    correction: str = NO_WORDS  # between a time and the one that replaces it: "at 4, no wait, 5"
    also_in_tasks: str = NO_WORDS  # alone before a number, corrects nothing: "wait 5 minutes", "room no 12"
    range_to: str = NO_WORDS
    range_from: str = NO_WORDS  # before a range, so that a bare number will do for its end
    between: str = NO_WORDS  # before a range whose ends are joined as a list's are
    starting: str = NO_WORDS  # before the first day of a repeat
    onwards: str = NO_WORDS  # after it
    until: str = NO_WORDS  # before its last day
    inclusive: str = NO_WORDS  # after that
    weekend: str = NO_WORDS
    insists_on_run: str = NO_WORDS  # within a length of time, says that every day of it is meant

    # Beside a time.
    introduction: str = NO_WORDS  # before it, and part of it
    self_introduced: str = NO_WORDS  # starts a time that takes no further preposition
    particle: str = NO_WORDS  # before such a time, belongs to the task's verb
    tail: str = NO_WORDS  # after it, and part of it
    hedge: str = NO_WORDS  # within it, says that the time is a limit
    deadline_day: str = NO_WORDS  # opens a day that is itself too late: "before the 17th"
    read_roughly: str = NO_WORDS  # within it, names days that no rule follows exactly, so the nearest is proposed
    cue: str = NO_WORDS  # before a word that is only sometimes a time
    label: str = NO_WORDS  # before a number that is no time
    unit: str = NO_WORDS  # after such a number
    did: str = NO_WORDS  # before a length of time that something took
    offering: str = NO_WORDS  # before a bare number that answers "when?"
    describing: str = NO_WORDS  # before a time that belongs to the task
    owning: str = NO_WORDS  # after such a time
    deadline: str = NO_WORDS  # before a time that the task must be done by
    subject: str = NO_WORDS  # before a clock time that names an event
    unread_before: str = NO_WORDS  # changes a time in a way that no rule has read
    unread_after: str = NO_WORDS
    before_hour: str = NO_WORDS  # makes a bare number an hour: "at"
    beside_ask: str = NO_WORDS  # may stand between an ask and its time
    early_task: str = NO_WORDS  # before a lead that belongs to the task
    again: str = NO_WORDS  # beside a further time for the same task
    reported: str = NO_WORDS  # between an ask and a day that is only mentioned

    # In the sentence.
    boundary: str = NO_WORDS  # between clauses
    sign_off: str = NO_WORDS  # ends a sentence and adds nothing
    statement: str = NO_WORDS  # in a clause that gives a reason or a fact, and no task
    not_asking: str = NO_WORDS  # before an ask that is refused, asked about or thanked for
    not_asking_after: str = NO_WORDS  # after one that wants an answer now
    before_task: str = NO_WORDS  # ends the words before a verb that is the task's: "remind me to ping @sam"
    reminder: str = NO_WORDS  # names one
    managing: str = NO_WORDS  # in a sentence about a reminder that exists
    speaker: str = NO_WORDS
    everyone: str = NO_WORDS
    mention_of_all: str = NO_WORDS  # "@all", as other chat apps write it
    nag: str = NO_WORDS
    until_done: str = NO_WORDS
    nag_interval: str = NO_WORDS
    wants_repeat: str = NO_WORDS  # asks for a repeat, and says not which
    several_a_day: str = NO_WORDS  # in a task, shows that it comes several times a day: "with meals"
    wants_lead: str = NO_WORDS  # asks for a warning, and says not how long before
    condition: str = NO_WORDS  # with the rest of its clause
    in_the_morning: str = NO_WORDS  # tasks that put a bare hour there
    in_the_evening: str = NO_WORDS
    task_start: str = NO_WORDS
    purpose: str = NO_WORDS  # between a time and its task: "to"
    counting_tasks: str = NO_WORDS  # a heading: "three things"
    after_numeral: str = NO_WORDS  # shows that the digits after the 1. of a list are a time, and no decimals
    ending: str = NO_WORDS  # after the time at which the task is over
    going_on: str = NO_WORDS  # opens a message that adds to the one before
    leads_to_time: str = NO_WORDS  # in a task, makes a time after it the task's own: 告诉老王10点开会
    own_plan: str = NO_WORDS  # "I have to…": begins a note to self
    never_a_note: str = NO_WORDS  # a question, a refusal or a greeting
    small_talk: str = NO_WORDS  # makes it talk, unless it begins as a task does

    # In answers and changes.
    new_time_follows: str = NO_WORDS
    not_the_new_time: str = NO_WORDS
    postpone: str = NO_WORDS
    bring_forward: str = NO_WORDS
    snooze: str = NO_WORDS
    bare_minutes: str = NO_WORDS  # before a number of minutes
    after_bare_minutes: str = NO_WORDS

    # Naming a zone.
    short_zone: str = NO_WORDS  # "UTC+2", "EST"
    long_zone: str = NO_WORDS  # group `name`: "9am Berlin time". Group `zone` is all its words, if they are more
    no_place: str = NO_WORDS  # in such a name, shows that it is none: "at lunch time"
    unspaced_zone: str = NO_WORDS  # ends in a name whose start isn't marked: 按北京时间

    # Left hanging around a title.
    opening: str = NO_WORDS
    after_ask: str = NO_WORDS
    before_time: str = NO_WORDS
    closing: str = NO_WORDS

    @cached_property
    def between_pieces(self) -> str:
        """All that may stand between two pieces of one phrase."""
        return rf"{self.glue}{{0,12}}"

    @cached_property
    def before_corrected(self) -> str:
        """All that stands between a time and the one that replaces it."""
        marks = r"[\s,.。!…-]{0,6}"
        return rf"(?:{marks}{self.correction}){{1,3}}{marks}(?:{self.introduction}\s?)?"


@dataclass(frozen=True)
class OtherWords:
    """Patterns for the languages that have no grammar. They see a sentence in lower case, and not folded."""

    markers: Mapping[str, str]  # words of time that show a language, by dateparser's name for it
    telling: str  # shows that the sentence is in one of them
    has_grammar: str  # shows that the sentence is in none of them
    asks: str
    repeats: str
    unread: str  # words of time that dateparser drops or misreads
    hour: str  # shows that an hour is named
