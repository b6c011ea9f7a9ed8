"""The ways to ask for a reminder in English."""

from services.resolver.languages.en.dates import WEEKDAY
from services.resolver.languages.en.verbs import TASK_VERB
from services.resolver.times.words import USERNAME, Ask

_I_WANT = (
    r"(?:(?:i|we)(?: really| just| also| will|'ll)? (?:need|want|wanna|would like|would love|have)|(?:i|we)'?d like)"
)
_POLITE = (
    r"\b(?:(?:hey|hiya|hi|hello|yo|ok|okay|oh|so|also|and|then|please|pls|plz|just|kindly|bot|duebot|go ahead and"
    r"|(?:i|we)(?= (?:need|want))|make a note to|possibly|maybe|perhaps|now|actually"
    r"|(?:can|could|would|will) (?:you|u|we|i)(?: mind| be able to)?|(?:do you think )?you (?:can|could|should)"
    r"|(?:remember|be sure|make sure|don'?t forget|do not forget|is it possible) (?:to|you)|help me(?: to)?|let'?s"
    rf"|{_I_WANT}(?: for)?(?: you)?(?: to)?|(?<!\bno )(?:need|want) (?:you )?to),? ){{0,5}}"
)
_REMIND = r"(?:re?mi?nd|remi[dn]|remidn|reimnd|remaind|remine|reminde)"
_PROMPT = rf"(?:{_REMIND}|ping|nag+|nudge?|alert|notify|bug+|buzz|pester|prompt|warn|poke|alarm)"
_ALL = r"all(?: of us)?(?= (?:to|at|in|on|about|every|today|tonight|tomorrow)\b)"
_ONE = rf"(?:me|us(?: all| both)?|{_ALL}|everyone|everybody|the (?:whole )?(?:team|group|chat|channel)|{USERNAME})"
_WHOM = rf"(?P<whom>{_ONE}(?:(?:,? (?:and|&) |, ?| ){_ONE}){{0,19}})\b"
_NO_NAME = (
    r"(?:me|us|you|to|at|in|on|of|for|about|that|this|the|a|an|every\w*|each|next|by|when|if|it|again|later"
    r"|before|after"
    rf"|today|tonight|tom+or+ow|daily|weekly|monthly|{WEEKDAY}s?)\b"
)
_PERSON = rf"(?:(?:my|our|the) )?(?!{_NO_NAME})[a-z][a-z'.-]{{1,20}}(?: (?!{_NO_NAME})[a-z]{{2,20}})?"
_AFTER_NAME = rf"(?= (?:to|about|that|of|at|in|on|every|today|tonight|tomorrow|next|this|{WEEKDAY})\b)"
_NOUN = (
    r"(?:re?mi?nders?|remainders?|alarms?(?: clock)?|timers?|countdown|notifications?|alerts?|warning|nudge"
    r"|ping|shout|buzz"
    r"|heads[- ]up|wake[- ]?up call)\b"
)
_NOUNS = rf"{_NOUN}(?: (?:and (?:an? )?)?{_NOUN})?"
_MAKE = (
    r"(?:(?:set|setting)(?: ?up)?|add|create|make|start|schedule|put(?: in| on| up)?|give|send|turn on|switch on"
    r"|activate|enable|program|place|book|arrange|save|leave|get|have|need|want|do|open(?= an? )|gimme"
    r"|shoot|drop|use|sound"
    r"|(?:i'?d |(?:i )?would |i )(?:like|love|appreciate))"
)
_KIND = r"(?:(?:new|quick|little|second|one[- ](?:time|off)|calendar|event|recurring|reoccurring|repeat(?:ing|ed)?) )*"
# What may stand between "a" and "reminder": "a daily reminder", "a 10 minute timer", "a dentist reminder".
_BETWEEN = rf"(?P<keep>(?:(?!(?:it|that|this|the|my|to|for|of|about|and|me|no|any|{_NOUN}) )[\w:.'-]{{1,16}} ){{0,4}}?)"
_FOR = (
    rf"(?: (?:for|to) {_WHOM}| for (?P<name>{_PERSON})(?= to {TASK_VERB}\b)"
    rf"| to (?P<name2>{_PERSON})(?= (?:about|that) )| to (?!{TASK_VERB}\b)(?P<name3>[a-z]+)(?= to {TASK_VERB}\b))?"
)
_RINGS = (
    r"(?: (?:to|that|which|that will|that'll)? ?(?:go(?:es)? off|rings?|sounds?|play(?= (?:at|in) ))| set(?: up)?)?"
)
_CLAUSE_START = r"(?:^|(?<=[,.;!?:] )|(?<=[,.;!?]))"
_LISTS = r"(?:reminders?(?: list)?|calendar|to-?do(?: list|s)?|schedule|agenda)"

ASKS = [
    Ask(rf"{_POLITE}(?:keep (?:on )?)?{_PROMPT}(?:ing)? ?{_WHOM}(?: and (?:my|the) \w+)?(?: again)?", anywhere=True),
    Ask(rf"{_POLITE}{_REMIND} (?P<name>{_PERSON}(?: and {_PERSON})?){_AFTER_NAME}"),
    Ask(rf"{_CLAUSE_START}{_POLITE}(?:alert|notify|ping|nudge|remind) (?:him|her|them)\b"),
    Ask(
        rf"{_POLITE}(?:nag|pester|keep (?:on )?{_PROMPT}ing) (?:him|her|them)\b(?= every| until| till?\b|\W*$)",
        anywhere=True,
    ),
    Ask(rf"{_CLAUSE_START}/?{_POLITE}(?:{_REMIND}|notify)\b"),
    Ask(rf"^/?{_POLITE}(?:an? |another )?{_KIND}(?:reminder|alarm|timer)\b(?: please| needed| wanted)?{_FOR}"),
    Ask(
        rf"{_POLITE}{_MAKE}(?: me| us)?(?: up)? "
        rf"(?:an? |another |some |one |two |three |[2-5] (?=\w+s\b))?{_KIND}{_BETWEEN}{_NOUNS}{_FOR}{_RINGS}"
    ),
    Ask(
        rf"{_POLITE}(?:set(?: up)?|turn on|start|put|sound|ring|want|need) (?:an|my|the) (?:alarm|timer)"
        rf"(?: clock)?\b{_RINGS}"
    ),
    Ask(rf"{_POLITE}set(?: up)? (?:my|the) reminder(?= for | at | on )"),
    Ask(
        rf"{_POLITE}(?:(?:need|want|like) to |should |must )?(?:be|get) "
        r"(?:reminded|alerted|notified|pinged|woken(?: up)?)"
        r"(?: (?:of|about)(?= ?[.!]?$))?",
        anywhere=True,
    ),
    Ask(
        rf"{_POLITE}(?:wake (?:me|us)(?: up)?|(?:get|hit) me up|(?:need|want) (?:reminding|waking(?: up)?))\b",
        anywhere=True,
    ),
    Ask(rf"{_POLITE}(?:add|put) (?P<keep>.{{1,120}}?) ?(?:to|on|in|into) (?:my|the|our) {_LISTS}\b", weak=True),
    Ask(
        rf"{_POLITE}(?:(?:i |we )?(?:don'?t|do not|can'?t|mustn'?t|must not|shouldn'?t) "
        r"(?:forget|let (?:me|us) (?:forget|miss))"
        r"|make sure (?:that )?(?:i|we))\b",
        weak=True,
    ),
    Ask(rf"{_CLAUSE_START}{_POLITE}(?:(?:i|we) (?:must|should|gotta) )?remember(?= (?:to|that i|my) )", weak=True),
    Ask(rf"^{_POLITE}(?:(?:make|take|leave) a note|mark (?:my|the) calendar|note down|jot down)\b", weak=True),
    Ask(r"^(?:note to self|to-?do|memo)(?: ?[:,-]| to\b)", weak=True),
    Ask(
        rf"{_POLITE}(?:(?:tell|text|message|msg|dm|email) me|let me know"
        r"|(?:send|shoot|drop) me a (?:message|text|note|line)|give me a (?:call|ring))"
        rf"(?= (?:to|at|in|on|every|later|tomorrow|tonight|when it'?s|when it is|\d+|an? (?:hour|day)|{WEEKDAY})\b)",
        weak=True,
    ),
    Ask(rf"\b(?:an? )?{_KIND}(?:reminder|alarm|timer)\b", weak=True, explicit=False),
]
# What /remind stands for, by how the text after it begins.
COMMAND = {rf"@|{_ALL}|(?:me|us|everyone|everybody)\b": "remind", "": "remind me"}
