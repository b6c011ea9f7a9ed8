"""The shape of a language's words. Patterns see folded text: lower case, half width, simplified."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

Scope = Literal["one", "all"]  # of a series: one occurrence, or every one


class Act(Enum):
    """What a clause asks for."""

    CANCEL = auto()
    SILENCE = auto()  # "don't remind me": for a day or for good
    DISMISS = auto()  # "never mind"
    SKIP = auto()
    MOVE = auto()
    POSTPONE = auto()  # a length of time counts from when it is due
    ADVANCE = auto()
    SNOOZE = auto()
    AGAIN = auto()  # "remind me at 5", with no task of its own
    BARE_TIME = auto()
    FLIP = auto()  # "pm, not am"
    RENAME = auto()
    REWORD = auto()  # some words of the title
    APPEND = auto()
    ASSIGN = auto()  # to other people in a group
    INCLUDE = auto()
    EXCLUDE = auto()
    WARN = auto()
    UNWARN = auto()
    NAG = auto()
    UNNAG = auto()
    UNREPEAT = auto()
    START = auto()  # a first day for a series
    END = auto()  # a last day for a series
    COMPLETE = auto()
    REPORT = auto()  # "I paid the rent"
    PAUSE = auto()
    AWAY = auto()  # "I'm off until Thursday"
    RESUME = auto()
    UNDO = auto()
    RESTORE = auto()  # "bring it back": resume if it is paused, else undo
    LIST = auto()
    AGENDA = auto()
    AGENDA_TOO = auto()  # "and tomorrow?", after an agenda
    NEXT = auto()
    WHEN = auto()
    STATUS = auto()
    WHO = auto()  # has done it, in a group
    ZONE = auto()
    THANKS = auto()
    NOD = auto()  # "ok", "see you"
    NOT_YET = auto()
    KEEP = auto()  # "don't cancel it"
    HELP = auto()
    LANGUAGE = auto()
    UNSUPPORTED = auto()


@dataclass(frozen=True)
class ActRule:
    """One way to say an act. The pattern must match a whole clause.

    `{about}` stands for words that say which reminder, and the group `more` holds more of them. `{time}`, always last,
    stands for words that are a time and nothing else; elsewhere that is the group `when`. `{title}` stands for new
    words of the title, and the group `old` for those that they replace. The group `people` is whom it is for.
    """

    act: Act
    pattern: str
    example: str
    weak: bool = False  # also ordinary talk, so it counts only if it fits a reminder that exists
    corrects: bool = False  # counts only beside a word like "actually" or "only today"
    scope: Scope | None = None


@dataclass(frozen=True)
class Vocabulary:
    """Each field but `rules` is a pattern."""

    rules: tuple[ActRule, ...]  # the first that fits wins
    opening: str  # adds nothing at the start of a clause
    closing: str
    interjection: str  # adds nothing anywhere
    stretch: str  # beside an hour, it says which occurrence moves
    correcting: str  # among those, and anywhere: the clause puts something right
    joining: str  # between two clauses, or two names
    adding: str  # opens a clause that is no part of the task before it
    contrasting: str  # "not 3, 4": one clause in spite of its comma
    rejected: str  # the "not 3" of it, as group `old`
    once: str  # group `day` is the occurrence, if it is named
    always: str  # group `day` is the start, if it is named
    condition: str
    hesitation: str  # with it, a verb gives no order: "should I cancel it"
    excuse: str  # why not now
    objection: str  # to the time just given, so that a bare time beside it is the new one
    remark: str  # shows that words beside a time are no task
    proposing: str  # the same, and that the time is offered for what was just shown
    occasion: str  # says when without a clock, and is no task: "on my way home"
    changing: str  # the same, beside words of a reminder's title
    everything: str
    pronoun: str
    newest: str
    coming: str  # "the next one"; group `count`
    position: str  # in a list; group `n`
    reminder: str  # shows that a reminder is meant, and not a task
    filler: str  # says nothing about which reminder
    agenda_filler: str
    warning_filler: str
    plural: str  # "reminders", with no name, is all of them
    this_very: str  # "this Friday" is one day, where "Friday" may be each
    weekday: str
    pointing: str  # "this message", for one that is replied to
    those: str  # all of the ones just shown
    replacing: str
    hedge: str  # may stand in an answer to "when?"
    no_time: str  # would be misread beside a time: the "one" of "the 3pm one"
    earlier: str
    later: str
    around_time: str  # may stand beside a time
    inclusive: str  # "through Friday"
    half: str  # says which half of the day
    before: str  # with a day, it means until then
    pausing: str
    snoozing: str  # puts off the message, and not the event that it warns of
    afternoon: str
    vague: str
    every_time: str  # beside a move, it is of the whole series
    again: str
    instead: str
    only: str
    besides: str  # "also", "again"
    any_deed: str  # "did" and "handled" fit any task
    deed: str  # a word that can report a task as done, if it is the task's own
    one_of_series: str  # in answer to "this one or all?"
    whole_series: str
    own_part: str  # "I can't make it" is about the speaker, where a reminder is several people's
    proposal: str  # under a group's reminder, it asks the other members
    asking_the_bot: str  # unless it opens like this
    everyone: str
    speaker: str
    too: str  # beside a time: then as well, and not instead
    yes: str
    no: str
    errand: str  # what is cancelled with a shop or a firm, so that "cancel" is the task
    putting_off: str  # "do it then" asks for no second reminder
    concluding: str  # joins a reason to the order that follows from it
    new_entry: str  # after an order, opens a note of something new: "cancel that and add gym at 6"
    last_few: str  # of a list; group `count`
    numbers: dict[str, int]
    part_of_day: str = ""  # before a name, says which reminder, and is no time by itself
    own_state: str = ""  # opens a statement about the speaker, and not about a reminder
    exclusive: str = ""  # within a range of days, leaves out the last
    ask_after_excuse: str = ""  # starts a clause, though no comma stands before it
    reason_start: str = ""  # starts one after an order: "cancel the vet he's fine now"
    each: str = ""  # before a name, every reminder that has it
    # For a language whose clauses are typed with nothing between them.
    clause_end: str = ""
    reason_end: str = ""  # the name comes after it: 医生说复查改周四
    again_last: str = ""  # "remind me again", as the last words
    reason: str = ""  # shows that the words before a time say why, and not which reminder
