"""The roles that words play around a time. Each language fills them in, and the logic knows only the roles."""

from dataclasses import dataclass

from services.resolver.times.when import TimeOfDay


@dataclass(frozen=True)
class Ask:
    """One way to ask for a reminder. A test fails for any that no example in tests/timing/examples uses.

    Groups called `keep…` hold words of the time or the task. `whom` is @names or "us", and `name` someone else.
    """

    source: str
    anywhere: bool = False  # it asks also after another ask, where the rest are taken for the task: "…to set an alarm"
    weak: bool = False  # it counts only where nothing plainer does
    explicit: bool = True  # False for a mere mention, "dentist reminder", which may be about one that exists


@dataclass(frozen=True)
class Words:
    """Each is a pattern for folded text. In the last group, \\x02 marks an ask and \\0 what else was taken out."""

    names: str  # hold a word of time, and are none

    # Within a time.
    glue: str  # between two pieces of one phrase
    listing: str  # between the times of a list
    either: str  # between two times of which only one is meant
    correction: str  # between a time and the one that replaces it: "at 4, no wait, 5"
    also_in_tasks: str  # alone before a number, corrects nothing: "wait 5 minutes", "room no 12"
    range_to: str
    range_from: str  # before a range, so that a bare number will do for its end
    between: str  # before a range whose ends are joined as a list's are
    starting: str  # before the first day of a repeat
    onwards: str  # after it
    until: str  # before its last day
    inclusive: str  # after that
    weekend: str
    insists_on_run: str  # within a length of time, says that every day of it is meant

    # Beside a time.
    introduction: str  # before it, and part of it
    self_introduced: str  # starts a time that takes no further preposition
    particle: str  # before such a time, belongs to the task's verb
    tail: str  # after it, and part of it
    hedge: str  # within it, says that the time is a limit
    cue: str  # before a word that is only sometimes a time
    label: str  # before a number that is no time
    unit: str  # after such a number
    did: str  # before a length of time that something took
    offering: str  # before a bare number that answers "when?"
    describing: str  # before a time that belongs to the task
    owning: str  # after such a time
    deadline: str  # before a time that the task must be done by
    subject: str  # before a clock time that names an event
    unread_before: str  # changes a time in a way that no rule has read
    unread_after: str
    beside_ask: str  # may stand between an ask and its time
    early_task: str  # before a lead that belongs to the task
    again: str  # beside a further time for the same task
    reported: str  # between an ask and a day that is only mentioned

    # In the sentence.
    boundary: str  # between clauses
    sign_off: str  # ends a sentence and adds nothing
    statement: str  # in a clause that gives a reason or a fact, and no task
    not_asking: str  # before an ask that is refused, asked about or thanked for
    not_asking_after: str  # after one that wants an answer now
    before_task: str  # ends the words before a verb that is the task's: "remind me to ping @sam"
    reminder: str  # names one
    managing: str  # in a sentence about a reminder that exists
    speaker: str
    everyone: str
    nag: str
    until_done: str
    nag_interval: str
    wants_repeat: str  # asks for a repeat, and says not which
    wants_lead: str  # asks for a warning, and says not how long before
    condition: str  # with the rest of its clause
    in_the_morning: str  # tasks that put a bare hour there
    in_the_evening: str
    task_start: str
    ending: str  # after the time at which the task is over
    going_on: str  # opens a message that adds to the one before
    leads_to_time: str  # in a task, makes a time after it the task's own: 告诉老王10点开会
    own_plan: str  # "I have to…": begins a note to self
    never_a_note: str  # a question, a refusal or a greeting
    small_talk: str  # makes it talk, unless it begins as a task does

    # In answers and changes.
    new_time_follows: str
    not_the_new_time: str
    postpone: str
    bring_forward: str
    snooze: str
    bare_minutes: str

    # Left hanging around a title.
    opening: str
    after_ask: str
    before_time: str
    closing: str


Routines = dict[str, TimeOfDay]  # parts of a day that are known by what is done in them: "after work"
