"""Other people: reminding them, hearing if something isn't done, taking turns, and being away."""

from services.resolver.languages.en.verbs import TASK_VERB
from services.resolver.languages.vocabulary import Role

_PLEASE = r"(?:(?:please|pls|ok|okay|oh|also|and|actually|so|fyi|btw|(?:can|could) you)[ ,]+)*"
_PERSON = r"(?!(?:him|her|them|us|you|it|if|to)\b)(?:(?:my|our) )?@?[\w'-]+(?: (?!(?:if|in|after|know)\b)\w+)??"
_TELL = r"(?:tell|notify|alert|warn|ping|message|text|let)"
_SUBJECT = r"(?:(?:my|our|the) )?@?[\w'-]+"
_HAS_NOT = (
    r"(?:(?:still )?(?:has|have|does|do|did|is|are|was|wo)(?:n'?t| not)|(?:still )?not|forgets?|miss(?:es)?|fails?)"
)
_DEED = (
    r"(?: (?:to )?(?:been )?(?:done|do|does|did|taken?|answer\w*|respon\w+|confirm\w*|repl\w+|finish\w*|tick\w*"
    r"|\w+(?= (?:it|them)\b)))?(?: (?:it|them|so|that|(?:his|her|their|my) \w+))?(?: off| out| done| yet)?"
)
_UNDONE = rf"if (?:not|{_SUBJECT} {_HAS_NOT}|(?:nobody|no one) (?:has|does|did)){_DEED}"
_AFTER = r"(?:(?:with)?in|after|by) [\w :]{1,30}?"
_JOINED = r"(?:^|[,.;] ?| (?=and |but |if ))(?:(?:and|but|then|also|please) )*"
_ENDS = r"(?:,? (?:please|thanks))?(?=[,.;!]|$| and )"
_ONE = r"(?:i|me|@\w+|(?!(?:someone|somebody|anyone|who|you|it|this|that|my|the|turns?)\b)\w+)"
_TURN = r"(?:turn|go|shift|one|week)"
_TAIL = r"(?P<about> .+)?"
_AWAY = r"(?:away|off|gone|out of town|not (?:here|around|home)|travell?ing|on (?:vacation|holiday|leave|a trip))"

ROLES = {
    Role.PLAIN_YES: r"\b(?:y|yes+|yeah|yep|yup)\b",
    Role.AROUND_YES: (
        r"\b(?:(?:my )?(?:dear|love|darling|sweetheart|honey|pet|son)|thanks?(?: you)?|ta|oh|x+|i (?:did|have)"
        r"|(?:all )?done)\b"
    ),
    Role.BEING_TOLD: r"\b(?:me|alerts?|alarms?|notifications?|warnings?|escalat\w+|to (?:know|hear|be told))\b",
    Role.BEFORE_PEOPLE: r"(?<!me to )\b(?:remind|ping|nudge|nag|notify|reminder for) ",
    Role.PASSING_ON: rf"^{_PLEASE}(?:tell|ask) (?=.* to {TASK_VERB}\b)",
    Role.BETWEEN_PEOPLE: r",? (?:and|&|then) |, ?| (?=@)",
    Role.ONESELF: r"\b(?:i|me|myself)\b",
    Role.ONES_OWN: r"\b(?:my|our) ",
    Role.KIN: r"\b(?:(?:my|our) )?(?:m[ou]m|mother|dad|father|grand[mp]a|granny|wife|husband|son|daughter)\b",
    Role.THIRD_PERSON: r"(?<=remind )(?:him|her)\b",
    Role.POSSESSIVE: r"'s\b",
    Role.BEFORE_OWNER: r"\b(?:for|to) ",
    Role.TELL_IF_UNDONE: (
        rf"{_JOINED}(?:{_TELL} (?P<name>{_PERSON})(?: know)?(?: (?P<when3>{_AFTER}))? {_UNDONE}(?: (?P<when>{_AFTER}))?"
        rf"|{_UNDONE}(?: (?P<when2>{_AFTER}))?,? (?:then |please )*{_TELL} (?P<name2>{_PERSON})(?: know)?"
        rf"(?: (?P<when22>{_AFTER}))?){_ENDS}"
    ),
    Role.TELL_LATER: (
        rf"(?:,? (?:and|then)|[,.;]) (?:then |please )*{_TELL} (?P<name>me)(?: know)? "
        r"(?:(?P<when>(?:after|(?:with)?in) [\w ]{1,15}?(?:min(?:ute)?s?|hours?|h))"
        rf"|(?:when|once|whether|if) (?:he|she|they|it)(?:'s|'ve| has| have| does| do| did| is){_DEED}){_ENDS}"
    ),
    Role.EACH_MEMBER: (
        r"(?<=remind )(?:each|every)(?: one)? of (?=us\b)|(?<=remind us) each\b"
        r"|(?:,|(?<=remind everyone)|(?<=remind us)) (?:each(?: one)? of us|individually|separately)"
        r"(?=[,.;!]|$| to | at | on )"
        r"|(?:,? and|[,.;]) (?:each(?: of us| person)?|everyone|everybody) (?:has to |must |should |to )?"
        r"(?:tick|confirm|tap|mark)s?(?: (?:it|off|done|their own|for themselves))*(?=[,.;!]|$)"
    ),
    Role.TELL_NOBODY: rf"{_PLEASE}(?:don'?t tell|stop telling|no need to tell) {_PERSON}(?: {_UNDONE}| any ?more)?",
    Role.PRIVATELY: (
        r"(?:(?<=remind me)|(?<=ping me)|(?<=nudge me)|(?<=,)) "
        r"(?:privately|in private|(?:by|in a|via) (?:dm|private message)|in (?:my dms?|(?:a|my|our) private chat))\b"
        r"|\bprivately(?= remind me)"
    ),
    Role.LAST_PRIVATELY: r" (?:privately|in private)[.!]?$",
    Role.TAKING_TURNS: (
        r"\b(?:let'?s (?:all )?)?(?:(?:(?:will|to|should|are going to|are) )?tak(?:e|ing) (?:it in )?turns"
        r"|(?<!to )(?:rotate|alternate))"
        r"(?: (?:with|at|on|for|doing))?\b|\b(?:in turns?|by turns|in rotation)\b"
        r"|\b(?:set up|make|start|create) an? (?=(?:\w+ ){0,3}(?:rota|roster)\b)"
        r"|\b(?:rota|roster)(?::| for(?= @| me\b))|(?:^|(?<= a ))(?:rota|roster) for\b"
    ),
    Role.SWAP_TURNS: (
        rf"{_PLEASE}(?:(?:i(?:'ll| will|'m)? |can i )?(?:swap|switch|trade)(?:ping|ing)?(?: my turn| turns)?"
        rf"(?P<about2> .+?)?? with (?P<taker>{_ONE})"
        rf"|(?:swap|switch) (?P<giver>{_ONE})(?:'s turn)? (?:and|with) (?P<taker2>{_ONE})(?:'s turns?)?"
        rf"|(?P<giver2>{_ONE}) and (?P<taker3>{_ONE}) (?:will |are |have )?(?:swap|switch)\w*(?: turns)?){_TAIL}"
    ),
    Role.HAND_TURN_ON: (
        rf"{_PLEASE}(?:(?:hand|give|pass|skip)(?: on| over)? (?:(?P<giver>my|@?\w+(?='s))(?:'s)?|this|the(?: next)?)"
        rf"(?P<about2> \w+)?? turn(?: on| over)?(?P<about3> .+?)??(?: to (?P<taker>{_ONE}))?"
        rf"|(?P<taker2>{_ONE})(?:'ll| will| is|'m| am| can)? (?:take|takes|taking|cover|covers|covering)"
        rf" (?:(?:(?P<giver2>my|@?\w+(?='s))(?:'s)?|this|the next) {_TURN}|it$|for (?P<giver3>{_ONE}))"
        rf"(?P<about22> .+)?)"
    ),
    Role.WHOSE_TURN: rf"(?:whose|who'?s) (?:turn|go)(?: is it| is next)?{_TAIL}",
    Role.AROUND_TURN: r"\b(?:for|with|at|on|to|the|this (?:time|once)|instead|please)\b",
    Role.BEING_AWAY: (
        rf"{_PLEASE}(?P<name>{_ONE})(?:'m|m| am|'ll be| will be| is|'s)(?: going(?: to be)?)? {_AWAY}(?P<when> .+)?"
    ),
    Role.BEING_BACK: rf"{_PLEASE}(?P<name>{_ONE})(?:'m|m| am| is|'s) back(?: now| home| early| already)*",
    Role.CALLING: r"^(?:(?:i )?call (?:him|her|them)|(?:he|she|that|it)(?:'s| is)) ",
    Role.ENDING_LINK: (
        rf"{_PLEASE}(?:unlink(?: from)?|(?:end|remove|stop) (?:the|my|our) link(?: with| to)?|stop sharing(?: with)?)"
        r"(?: (?P<name>.+))?"
    ),
    Role.LIVING_IN: (
        rf"{_PLEASE}(?:(?P<name>.+?)(?: is| lives|'s) (?:in|on)|(?:set |change )?(?P<name2>.+?)'s (?:time ?)?zone"
        r"(?: is| to|:)) (?P<about>.+?)(?: time)?"
    ),
    Role.ASKING_IF_DONE: r"^(?:did|has|have) ",
}
