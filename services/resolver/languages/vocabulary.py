"""The shape of a language's words. Patterns see folded text: lower case, half width, simplified, no accents."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from services.resolver.times.lexicon import Lexicon, TimeLanguage

Scope = Literal["one", "all"]  # whether an order is for one occurrence of a series, or for all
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
    REWORD = auto()  # change some words of the title
    APPEND = auto()
    ASSIGN = auto()  # hand it to other people in a group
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
    WHO = auto()  # "who has done it?", in a group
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
    weak: bool = False  # its words are also ordinary talk, so it counts only if it names an existing reminder
    corrects: bool = False  # it counts only beside a word like "actually" or "only today"
    in_requests: bool = False  # it counts even beside "remind me", where a verb is usually part of the task
    scope: Scope | None = None


class Role(Enum):
    """What some words do in a sentence. A language has a pattern for each role that it needs."""

    OPENING = auto()  # adds nothing at the start of a clause: "please", "ok"
    CLOSING = auto()  # adds nothing at its end: "thanks"
    INTERJECTION = auto()  # adds nothing anywhere
    STRETCH = auto()  # a week or month that says which occurrence moves: "6:30 this week"
    CORRECTING = auto()  # shows that the clause puts something right: "actually", "no"
    JOINING = auto()  # between two clauses, or two names
    ADDING = auto()  # opens a clause that is no part of the task before it
    CONTRASTING = auto()  # a comma that parts no clauses: "not 3, 4"
    REJECTED = auto()  # the time that is turned down, as group `old`: the "not 3" of "not 3, 4"
    ONCE = auto()  # limits an order to one occurrence: "only today". Group `day` is that occurrence
    ALWAYS = auto()  # extends an order to the series: "from now on". Group `day` is the start
    CONDITION = auto()  # makes an order depend on something, so it is only proposed: "if", "unless"
    EXCEPT = auto()  # takes some reminders out of "all": "except"
    HESITATION = auto()  # shows that a verb gives no order: "should I cancel it"
    EXCUSE = auto()  # a reason to put something off: "I'm driving"
    OBJECTION = auto()  # rejects the time just given, so a bare time beside it is the new one: "too early"
    REMARK = auto()  # shows that words beside a time are no task
    OCCASION = auto()  # says when without a clock, and is no task: "on my way home"
    QUESTION = auto()  # shows a question that has no question mark
    REQUESTING = auto()  # makes a question a request: "can you", "how about"
    # Where no rule fits, these hint at what to propose.
    CHANGING = auto()
    STOPPING = auto()
    FOR_A_WHILE = auto()
    NEGATION = auto()
    PAST = auto()
    VERB = auto()  # a verb that opens a task, and helps little to tell tasks apart
    EVERYTHING = auto()  # "all", "both"
    PRONOUN = auto()
    NEWEST = auto()  # the reminder that was set last: "the last one"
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
    REPLACING = auto()  # a new warning or title takes the place of the old: "instead"
    HEDGE = auto()  # may stand in an answer to "when?"
    NO_TIME = auto()  # would be misread beside a time: the "one" of "the 3pm one"
    EARLIER = auto()
    LATER = auto()
    AROUND_TIME = auto()  # may stand beside a time
    INCLUSIVE = auto()  # "through Friday"
    HALF = auto()  # says which half of the day an hour is in
    BEFORE = auto()  # makes a day the end of a stretch: "before Friday"
    PAUSING = auto()
    RETURNING = auto()  # in a reason, shows that its last day ends a break: "away Monday, back Friday"
    RESTARTING = auto()  # right after a day, makes that the end of a pause
    SNOOZING = auto()  # a verb that puts off a warning, and not the event that it warns of
    AFTERNOON = auto()
    VAGUE = auto()  # speaks of a time, but names none: "later"
    EVERY_TIME = auto()  # shows that a move is for the whole series: "every day"
    AGAIN = auto()
    INSTEAD = auto()
    ONLY = auto()
    BESIDES = auto()  # "also", "again"
    ANY_DEED = auto()  # "did" and "handled" fit any task
    ATTENDED = auto()  # deeds that fit only a title with no verb: "went", "had"
    SWITCHING_OFF = auto()  # ends a reminder, but is as likely said of a device: "turn off the heating"
    RESTOCKED = auto()  # deeds that bring a thing home, and don't use it: "bought", "refilled"
    BY_OTHERS = auto()  # "the dentist called" is no report of one's own
    NEWS = auto()  # tells how an event stands, and asks for nothing
    LEADING_UP = auto()  # opens a task that only leads up to the event which it names
    DEED = auto()  # a word that can report a task as done, if it is the task's own
    ONE_OF_SERIES = auto()  # answers "this one or all?" with this one
    WHOLE_SERIES = auto()  # answers it with all
    OWN_PART = auto()  # "I can't make it" is about the speaker, where a reminder is several people's
    PROPOSAL = auto()  # shows that a reply to a group's reminder is a suggestion to the other members
    ASKING_THE_BOT = auto()  # shows that such a reply is for the bot after all: "can you"
    EVERYONE = auto()
    SPEAKER = auto()
    TOO = auto()  # adds a time, and keeps the old one: "also at 5"
    YES = auto()
    NO = auto()
    ERRAND = auto()  # something that is cancelled with a firm, so "cancel" is the task: "subscription"
    PUTTING_OFF = auto()  # "do it then" asks for no second reminder
    CONCLUDING = auto()  # joins a reason to the order that follows from it
    NEW_ENTRY = auto()  # after an order, opens a note of something new: "cancel that and add gym at 6"
    LAST_FEW = auto()  # of a list; group `count`
    ASKING_ON = auto()  # ends a question that goes on from the last: "and tomorrow?"
    PART_OF_DAY = auto()  # before a name, says which reminder, and is no time by itself
    EXCLUSIVE = auto()  # leaves the last day out of a range of days
    ASK_AFTER_EXCUSE = auto()  # starts a clause with no comma before it: the "ping me" of "busy ping me at 3"
    REASON_START = auto()  # between an order and its reason: "cancel the vet he's fine now"
    EACH = auto()  # before a name, means every reminder that has the name: "all the"
    AMONG_NUMBERS = auto()  # adds nothing to bare numbers of a list: "reminders 2 and 3"
    AM_OR_PM = auto()
    ABBREVIATION = auto()  # a word whose full stop ends no sentence
    BEFORE_ADDED = auto()  # ends a clause, and shows that the next one is no part of its task
    ORDER_START = auto()  # shows an order, though the clause holds "remind": 把提醒删掉
    # Each of these is a whole message. Group `name` says what, `list` which list, and `when` the time.
    ADD_ITEMS = auto()
    LIST_HEADING = auto()  # "shopping list:", with the things after it or on the lines below
    HINT_OF_ITEMS = auto()  # may be mere talk, so it is proposed: "we need milk"
    SHOW_ITEMS = auto()
    TICK_ITEMS = auto()
    REMOVE_ITEMS = auto()
    ONE_MORE_ITEM = auto()
    CLEAR_LIST = auto()
    CHANGE_ITEM = auto()  # group `when` may also hold another list, or new words
    NO_DATE = auto()
    MOVE_OVERDUE = auto()
    DROP_OVERDUE = auto()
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
    OFF = auto()  # turns quiet hours off
    # About other people. A language may leave these out.
    PLAIN_YES = auto()  # a yes that can only be an answer, as "ok" need not be
    AROUND_YES = auto()  # leaves such a yes as plain as it was: "dear", "thank you"
    BEING_TOLD = auto()  # shows that an order to stop may be of what the speaker hears, and not of the reminder
    BEFORE_PEOPLE = auto()  # asks for a reminder, and stands right before whom it is for
    PASSING_ON = auto()  # the same, or else the speaker's own task: "tell Dad at 8 to…"
    BETWEEN_PEOPLE = auto()
    ONESELF = auto()  # the speaker, among names
    ONES_OWN = auto()  # the "my" of "my dad" and "my turn"
    KIN = auto()  # a word that surely names a person, and no task: "dad"
    THIRD_PERSON = auto()  # "him"
    POSSESSIVE = auto()  # right after a name, makes it the owner of something
    BEFORE_OWNER = auto()  # the "for" of "the pills for Dad"
    TELL_IF_UNDONE = auto()  # a whole clause; group `name` is who hears, and `when` the delay
    TELL_LATER = auto()  # the same with no "if", so that it may be a part of the task
    EACH_MEMBER = auto()  # asks that each of a group answers for themselves
    PRIVATELY = auto()
    LAST_PRIVATELY = auto()  # a "privately" at the end, where it may belong to the task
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
    LIVING_IN = auto()  # group `about` is the place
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
    # The prepositions that make a time of a bare word: "at" 8, "on" sat, "in the" evening.
    before_hour: str = ""
    before_weekday: str = ""
    before_part_of_day: str = ""
    # For telling whether a report names a title.
    word_forms: Callable[[str], Iterable[str]] = lambda word: (word,)  # a word, and its stems
    same_characters: Mapping[int, int] = field(default_factory=dict)  # a table for `str.translate`
    # For a language that inflects names. `Pack` explains both.
    list_names: Mapping[str, str] = field(default_factory=dict)
    name_endings: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Vocabulary(Lexicon):
    """The languages that one message is read in."""

    languages: Sequence[Language]
