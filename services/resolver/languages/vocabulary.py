"""The shape of a language's words. Patterns see folded text: lower case, half width, simplified, no accents."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from services.resolver.times.lexicon import Lexicon, TimeLanguage

Scope = Literal["one", "all"]  # of a series: one occurrence, or every one
MOOD = r"(?<=\w) ?(?![👎🚫])[\U0001f300-\U0001faff][\U0001f300-\U0001faff\ufe0f]*"  # emoji after words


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
    in_requests: bool = False  # counts beside "remind me" too, where most verbs are the task's
    scope: Scope | None = None


class Role(Enum):
    """What some words do in a sentence. A language has a pattern for each role that it needs."""

    OPENING = auto()  # adds nothing at the start of a clause
    CLOSING = auto()
    INTERJECTION = auto()  # adds nothing anywhere
    STRETCH = auto()  # beside an hour, it says which occurrence moves
    CORRECTING = auto()  # among those, and anywhere: the clause puts something right
    JOINING = auto()  # between two clauses, or two names
    ADDING = auto()  # opens a clause that is no part of the task before it
    CONTRASTING = auto()  # "not 3, 4": one clause in spite of its comma
    REJECTED = auto()  # the "not 3" of it, as group `old`
    ONCE = auto()  # group `day` is the occurrence, if it is named
    ALWAYS = auto()  # group `day` is the start, if it is named
    CONDITION = auto()
    EXCEPT = auto()  # of those, one that takes some out of "all"
    HESITATION = auto()  # with it, a verb gives no order: "should I cancel it"
    EXCUSE = auto()  # why not now
    OBJECTION = auto()  # to the time just given, so that a bare time beside it is the new one
    REMARK = auto()  # shows that words beside a time are no task
    OCCASION = auto()  # says when without a clock, and is no task: "on my way home"
    QUESTION = auto()  # shows one without a question mark
    REQUESTING = auto()  # makes a question a request: "can you", "how about"
    # Anywhere in a message, these steer a guess.
    CHANGING = auto()
    STOPPING = auto()
    FOR_A_WHILE = auto()
    NEGATION = auto()
    PAST = auto()
    VERB = auto()  # opens a task, and says little about which
    EVERYTHING = auto()
    PRONOUN = auto()
    NEWEST = auto()
    COMING = auto()  # "the next one"; group `count`
    POSITION = auto()  # in a list; group `n`
    REMINDER = auto()  # shows that a reminder is meant, and not a task
    FILLER = auto()  # says nothing about which reminder
    AGENDA_FILLER = auto()
    WARNING_FILLER = auto()
    SNOOZE_FILLER = auto()
    PLURAL = auto()  # "reminders", with no name, is all of them
    THIS_VERY = auto()  # "this Friday" is one day, where "Friday" may be each
    WEEKDAY = auto()
    POINTING = auto()  # "this message", for one that is replied to
    THOSE = auto()  # all of the ones just shown
    REPLACING = auto()
    HEDGE = auto()  # may stand in an answer to "when?"
    NO_TIME = auto()  # would be misread beside a time: the "one" of "the 3pm one"
    EARLIER = auto()
    LATER = auto()
    AROUND_TIME = auto()  # may stand beside a time
    INCLUSIVE = auto()  # "through Friday"
    HALF = auto()  # says which half of the day
    BEFORE = auto()  # with a day, it means until then
    PAUSING = auto()
    RETURNING = auto()  # in a reason, shows that its last day ends a break: "away Monday, back Friday"
    RESTARTING = auto()  # right after a day, makes that the end of a pause
    SNOOZING = auto()  # puts off the message, and not the event that it warns of
    AFTERNOON = auto()
    VAGUE = auto()
    EVERY_TIME = auto()  # beside a move, it is of the whole series
    AGAIN = auto()
    INSTEAD = auto()
    ONLY = auto()
    BESIDES = auto()  # "also", "again"
    ANY_DEED = auto()  # "did" and "handled" fit any task
    ATTENDED = auto()  # of those, "went" and "had" fit only a title with no verb
    BY_OTHERS = auto()  # "the dentist called" is no report of one's own
    NEWS = auto()  # tells how an event stands, and asks for nothing
    LEADING_UP = auto()  # opens a task that only leads up to the event which it names
    DEED = auto()  # a word that can report a task as done, if it is the task's own
    ONE_OF_SERIES = auto()  # in answer to "this one or all?"
    WHOLE_SERIES = auto()
    OWN_PART = auto()  # "I can't make it" is about the speaker, where a reminder is several people's
    PROPOSAL = auto()  # under a group's reminder, it asks the other members
    ASKING_THE_BOT = auto()  # unless it opens like this
    EVERYONE = auto()
    SPEAKER = auto()
    TOO = auto()  # beside a time: then as well, and not instead
    YES = auto()
    NO = auto()
    ERRAND = auto()  # what is cancelled with a shop or a firm, so that "cancel" is the task
    PUTTING_OFF = auto()  # "do it then" asks for no second reminder
    CONCLUDING = auto()  # joins a reason to the order that follows from it
    NEW_ENTRY = auto()  # after an order, opens a note of something new: "cancel that and add gym at 6"
    LAST_FEW = auto()  # of a list; group `count`
    ASKING_ON = auto()  # ends a question that goes on from the last: "and tomorrow?"
    PART_OF_DAY = auto()  # before a name, says which reminder, and is no time by itself
    EXCLUSIVE = auto()  # within a range of days, leaves out the last
    ASK_AFTER_EXCUSE = auto()  # starts a clause, though no comma stands before it
    REASON_START = auto()  # between an order and its reason: "cancel the vet he's fine now"
    EACH = auto()  # before a name, every reminder that has it
    AMONG_NUMBERS = auto()  # adds nothing to bare numbers of a list: "reminders 2 and 3"
    AM_OR_PM = auto()
    ABBREVIATION = auto()  # its full stop ends no sentence
    BEFORE_ADDED = auto()  # the last word before a clause that is no part of the task before it
    ORDER_START = auto()  # shows an order, though the clause holds "remind": 把提醒删掉
    # Each of these is a whole message. Group `name` says what, `list` which list, and `when` the time.
    ADD_ITEMS = auto()
    LIST_HEADING = auto()  # "shopping list:", with the things after it or on the lines below
    SHOW_ITEMS = auto()
    TICK_ITEMS = auto()
    REMOVE_ITEMS = auto()
    ONE_MORE_ITEM = auto()
    CLEAR_LIST = auto()
    CHANGE_ITEM = auto()  # `when` may also be a list, or new words
    NO_DATE = auto()
    MOVE_OVERDUE = auto()
    FIND = auto()
    LOOK_BACK = auto()  # "when did I last"
    # Within such a message.
    BETWEEN_ITEMS = auto()
    TO_DO = auto()  # the list that has no name
    SHOWING = auto()
    RENAMING = auto()
    TO_THE_BOT = auto()  # shows that bare words are no thing to do: "tell me a joke"
    OWN_MORNING = auto()
    OWN_EVENING = auto()
    OWN_QUIET = auto()
    MEANING = auto()  # "morning means 7:30"
    AROUND_HOURS = auto()
    UNTIL_HOUR = auto()
    OFF = auto()
    # About other people. A language may leave these out.
    PLAIN_YES = auto()  # unlike "ok", it can only be an answer
    BEFORE_PEOPLE = auto()  # asks for a reminder, right before whom it is for
    PASSING_ON = auto()  # the same, or else the speaker's own task: "tell Dad at 8 to…"
    BETWEEN_PEOPLE = auto()
    ONESELF = auto()  # the speaker, among names
    ONES_OWN = auto()  # the "my" of "my dad" and "my turn"
    KIN = auto()  # shows a person, where the ways to ask can't tell a name from a task
    THIRD_PERSON = auto()  # "him"
    POSSESSIVE = auto()  # right after a name, makes it the owner of something
    BEFORE_OWNER = auto()  # the "for" of "the pills for Dad"
    TELL_IF_UNDONE = auto()  # a whole clause; group `name` is who hears, and `when` the delay
    PRIVATELY = auto()
    LAST_PRIVATELY = auto()  # where it may as well belong to the task
    TAKING_TURNS = auto()
    AROUND_TURN = auto()  # says nothing about which rota
    CALLING = auto()  # opens the answer to "What do you call them?"
    ASKING_IF_DONE = auto()
    # Each of these is a whole message. Groups `name`, `giver` and `taker` are people, and `about` says which rota.
    TELL_NOBODY = auto()
    SWAP_TURNS = auto()
    HAND_TURN_ON = auto()
    WHOSE_TURN = auto()
    BEING_AWAY = auto()  # group `when`
    BEING_BACK = auto()
    ENDING_LINK = auto()
    # For a language whose clauses are typed with nothing between them.
    SPACE_AS_COMMA = auto()
    AGAIN_LAST = auto()  # "remind me again", as the last words
    REASON = auto()  # shows that the words before a time say why, and not which reminder


@dataclass(frozen=True, eq=False, kw_only=True)
class Language(TimeLanguage):
    """Every word of one language that is read: its times and requests, and its orders and questions.

    Each field here may be left out, and so may any role. What isn't read is then proposed, or not understood.
    """

    rules: Sequence[ActRule] = ()  # the first that fits wins
    roles: Mapping[Role, str] = field(default_factory=dict)
    number: Callable[[str], int] = int  # the value of the groups `n` and `count`, where they may be words
    verb_comes_last: bool = False  # in an order, after the day and the name
    list_comma: str = ", "  # between the things that a title lists
    # Each makes a time of a word that is none by itself: "8", "sat", "evening".
    before_hour: str = ""
    before_weekday: str = ""
    before_part_of_day: str = ""
    # For telling whether a report names a title.
    word_forms: Callable[[str], Iterable[str]] = lambda word: (word,)  # the words that one may stand for
    same_characters: Mapping[int, int] = field(default_factory=dict)  # a table for `str.translate`
    # For a language that inflects names. `Pack` explains both.
    list_names: Mapping[str, str] = field(default_factory=dict)
    name_endings: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Vocabulary(Lexicon):
    """The languages that one message is read in."""

    languages: Sequence[Language]
