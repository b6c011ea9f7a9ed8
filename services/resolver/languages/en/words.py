"""The English words for each role that `Words` describes."""

from services.resolver.languages.en.verbs import TASK_VERB
from services.resolver.times.when import TimeOfDay
from services.resolver.times.words import Words

_MUST = r"(?:(?:really |still |also )?(?:need|have|got|want|ought|am supposed) to|gotta|must|should)"
_I_MUST = rf"(?:(?:i|we)(?:'ve| have)? {_MUST}|(?:need|have|got) to|gotta)\b"
_MENTION_OF_ALL = r"@(?:all|here|channel|everyone|everybody)\b"
_TAKES_ON = r"(?:turn|put|switch|try|log|sign|leave|keep|pass|move|carry|is|s|anything|have)"
_THANKS = r"(?:please|pls|plz|thanks(?: a lot| so much)?|thank you|thx|cheers|ty)"

# A time is whole words, and no part of a price, a phone number or a code. "at5pm" lacks only a space.
EDGES = r"(?=[a-z0-9@])(?:(?<![a-z0-9$£€¥#_])|(?<=at)(?<![a-z]at)(?=\d))(?<!\d[.:/])", r"(?![a-z0-9%_]|[.:/]\d)"

NON_WORKING = r"non[ -]?(?:week|work|working|business) ?days?"

WORDS = Words(
    names=(
        r"saturday night live|\w+day night football|tgi ?friday'?s|ruby tuesday'?s?|taco tuesday|usa today|today show"
        r"|good morning america|tonight show|sunday school|coffee morning"
        r"|(?:parents?'?s?'?|open|movie|film|quiz|trivia|games?|poker|date|pizza|curry|girls'?|boys'?|bonfire)"
        r" (?:evening|night)(?! before)"
        r"|(?<=\band )one(?= (?:[a-z]+day|tomorrow|tonight) (?:at )?\d)"  # "and one Sunday at 6" is another reminder
    ),
    glue=r"[\s,@():-]|\b(?:at|on|of|in|the|around|about|by|for|from|this|starting|beginning|sharp|due)\b",
    listing=r"[,&/+]|\b(?:and|plus)(?: then| also)?(?: again| one| another(?: one)?| once)?\b|\bthen(?: again)?\b",
    either=r"\bor\b",
    correction=(
        r"\b(?:no+|nope|wait|sorry|oops|actually|i meant?|make (?:that|it)|scratch that|(?:or )?rather|or actually)\b"
    ),
    also_in_tasks=r"(?:wait|no\.?) ",
    range_to=r"-|~|to|till?|until|through|thru",
    range_from=r"\b(?:from|between) ",
    between=r"\bbetween ",
    starting=r"\b(?:(?:starting|beginning|start|commencing)(?: from| on)?|from|as of|effective|first one(?: on)?)",
    onwards=r" onwards?\b",
    until=r"\b(?:(?:up )?(?:until|till?)|through|thru|(?:ending|ends?|stop(?:ping)?)(?: on| after)?)",
    inclusive=r" inclusive\b",
    weekend=r"weekend",
    insists_on_run=r"next|coming|straight|in a row",
    introduction=(
        r"\b(?:at|on(?! at)|in(?! at| on)|by|for|around|about|from|between|before|after|starting|sometime|exactly"
        r"|approximately|this|next|no later than|repeat(?:ing|s)?|recurring)|[@~]"
        r"|(?:\b(?:after|before) \w+)?, (?:like|say)"
    ),
    self_introduced=r"(?:at|in|on|by|this|next|every|today|tonight|tomorrow|tmrw?)\b",
    particle=rf"(?:\b{_TAKES_ON}\b[^,.]{{0,28}}? on| in) ",
    tail=r"\)|\s?(?:(?:on )?that (?:same )?day|sharp|or so|on the dot|at the latest)\b|'s\b",
    hedge=r"^(?:before|after)\b",
    deadline_day=r"before\b",
    read_roughly=NON_WORKING,  # as weekends, with no holidays
    cue=r"\b(?:on|at|by|for|next|this|until|due|repeat(?:ing|s)?)\s",
    label=(
        r"\b(?:version|v|chapter|page|room|gate|platform|number|no\.|episode|season|level|part|step|unit|lesson"
        r"|question|exercise|floor|flat|bus|route|size|channel|iphone|ios|windows|python|buy|order|take|pay"
        r"|(?:table|dinner) for|invoice|ticket|flight|code|pin) "
    ),
    unit=r"(?<=one) (?:at|for|on|in)\b|(?<=and \d) at \d",
    did=r"\b(?:i|we|he|she|they) (?:ran|did|made|got|wrote|drove|swam|(?!need)[a-z]{2,12}ed) [^,.;]{0,24}",
    offering=r"(?:^|[^\sa-z0-9]|\b(?:it|that|to|for|until|till|say|maybe|about|no|ok|okay|actually|try|then|be))\s*",
    describing=(
        r"\b(?:the|my|our|a|an|his|her|their|your|for|about|from|of|until|till|since|is|are|was|due|by|before|than|to) "
    ),
    owning=r"'s\b",
    deadline=r"\b(?:by|before|due|is|are) (?:at )?",
    subject=r"\b(?:about|for) (?:the|my|our) ",
    unread_before=r"\b(?:every|each|other|last|past|half|quarter|not|except)\s|\d[:.]",
    unread_after=(
        r"\s?(?:or \d\d?(?= to )|(?:or|and|-)\s?\d+(?!\d| ?[a-z])"
        r"|(?:at|@)\s?\d|after next|(?:1[0-2]|\d) [a-z][a-z ]{2,30} (?:1[0-2]"
        r"|\d) [a-z][a-z ]{2,30} (?:1[0-2]|\d) [a-z]|,? not (?:at )?\d|(?:week|fortnight)\b(?! )"
        r"|:\d)"
    ),
    before_hour=r"\bat ",
    beside_ask=r"please|pls|on|in|again|also|set|once|that'?s",
    early_task=r"\b(?:arrive|there|leave|come|go|up|start|in|finish)\s",
    again=r"\b(?:and|also|again|too|as well|plus|then|another(?: one)?|one more|once more)\b",
    reported=r"\b(?:that|is|are|have|has)\b",
    boundary=(
        r"(?:[;!?]|,(?!\d)|(?<![ap]\.m)(?<!\b[dm]r)(?<!\bmrs)\.(?=\s)|\s[-+&|](?=\s)|\s(?=(?:and|then|also|plus)\s))"
        r"[\s.!]*(?:(?:and|then|also|plus|oh|after that|another(?: one)?|one more"
        r"|one(?= (?:at|for|on|in) | \x01))\b[\s,]*){0,3}"  # \x01 stands for a time
    ),
    sign_off=rf"{_THANKS}|too|as well",
    statement=(
        r"\b(?:is|are|was|were|has|will|because|since|cause|so|as|which|it'?s|they'?re|(?:he|she|that|there)'s|i'?m"
        r"|(?:i|we) have(?! to)|(?:start|begin|close|open|end|leave|arrive|land|expire|come)s|if|unless|whether)\b"
    ),
    not_asking=(
        r"\b(?:(?:don'?t|do not|never|no longer|stop|quit|no need(?: for)?"
        r"|(?:did|didn'?t|have|haven'?t|why|when|what time|how)"
        r"(?: \w+){0,2} (?:you|u|i)|you (?:didn'?t|did not|never|forgot to|won'?t|were supposed to)|not)"
        r"(?: (?:you|u|need|have|want|to|ever|bother|going|gonna|already|even)){0,3}"
        r"|(?:thanks|thank you|thx|ty)(?: \w+){0,2}? for)\s?"
    ),
    not_asking_after=r" (?:what|which|who|where|how|why)\b(?! to\b)[^\d]*$| when (?:is|was|the \w+ is)\b[^\d]*$",
    reminder=r"\b(?:reminder|alarm)s?\b",
    managing=(
        r"\b(?:cancel|delete|remove|clear|stop|pause|resume|skip|snooze|move|change|reschedule|rename|push|postpone"
        r"|edit|update|off|undo|list|show|what|which|when|where|how|why|did|the|that|this|my|your|no|thanks)\b"
    ),
    before_task=r"\bto $",
    speaker=r"(?<!@)\bme\b",
    mention_of_all=_MENTION_OF_ALL,
    everyone=rf"(?<!@)\b(?:us|everyone|everybody|team|group|chat|channel|all)\b|{_MENTION_OF_ALL}",
    nag=r"\bkeep (?:on )?(?:remind|ping|nagg|bugg)ing|\b(?:nag|pester) (?:me|us|@|him|her|them)",
    until_done=(
        r"(?:\b(?:nag|keep nagging) |(?<=nag me )|(?<=nag us )|(?<=nag him )|(?<=nag her )|(?<=nag them ))"
        r"(?:until|till?) "
        r"(?:i|we|they|he|she|it|everyone)(?:'ve|'s| have| has| is)? (?:all )?\w+(?: (?:it|them|up))?(?=[,.;!]|$| and )"
        r"|\b(?:until|till?) (?:(?:i|we|they|he|she)(?:'ve|'s| have| has)? "
        r"(?:do|does|did|done|finish(?:ed)?|confirm|say|reply|respond|press|tap|mark|take[ns]?|answer)"
        r"(?: (?:it|so|that|them|done)){0,2}|(?:i'?m |i am |it'?s |it is |we're )?(?:done|finished))\b"
    ),
    nag_interval=(
        r"\bevery [\w. ]{0,20}?(?:min(?:ute)?s?|hours?|hrs?|(?<=\d)[mh])\b"
        # Days are a repeat, unless they end a clause that adds nagging to a request.
        r"|(?:(?<=\w nag (?:me|us) )|(?<=, nag (?:me|us) )|(?<=\w nag h(?:im|er) )|(?<=keep nagging me ))"
        r"(?:every (?:(?:[2-9]|two|three) days|day)|daily|once a day)(?=[\0\s]*(?:$|[,.;!]))"
    ),
    wants_repeat=r"\b(?:re-?o?c+urring|repeat(?:ing|ed)?) (?:reminder|alarm|alert)|\bevery (?:time|other|\d+)\b",
    several_a_day=(
        r"\b(?:(?:with|after|before|at) (?:(?:all |my |his |her )?meals|(?:every|each) meal)|am and pm|twice\W*$"
        r"|(?:breakfast|lunch)(?:,| and| &)(?: with| at)? (?:lunch|dinner|supper))"
    ),
    wants_lead=(
        r"\b(?:me|us|reminder|alert) (?:(?:just |right |shortly |a bit |well )?(?:before(?:hand)?|prior to|ahead of)"
        r"(?! \d| noon| midnight| (?:i|we|bed|lunch|dinner|work|the end)\b| \w+day| tomorrow)|in advance"
        r"|early(?= ?$))\b"
    ),
    condition=(
        r"\b(?:and (?:tell|text|notify|alert|message|ping|call|let|email) [^,.;]{1,30} if|(?:but )?only (?:if|when|on)"
        r"|(?<!check )(?<!see )(?<!ask )(?<!out )(?<!know )(?<!her )(?<!him )(?<!them )if"
        r"(?! (?:you|u) (?:can|could|don'?t mind))(?! possible)"
        r"|unless|except|excluding|but not|as long as|provided that|in case(?= (?:i|we) (?:don|haven))"
        r"|(?:when|once|as soon as|whenever) (?:i|we)(?:'m| am)? (?:get|arrive|leave|reach|at|home|near|back))\b[^,.;]*"
        r"|\b(?:on )?(?:the )?other days\b[^,;]*|(?<=\0 )(?:while (?:i'?m )?awake|during the day|overnight)\b"
        r"|(?<=[\0\x02] )(?:on )?(?:most|some|certain)(?= \0)"
        r"|(?<=\0)\s?(?:(?:and|or) (?:on )?)?(?:bank |public |school )?holidays\b"
    ),
    in_the_morning=r"\b(?:wake|woken|alarms?|(?:get|be) (?:me )?up|breakfast|morning)\b",
    in_the_evening=r"\b(?:dinner|supper|go to (?:bed|sleep)|bedtime|party|concert|movie|drinks|evening|night)\b",
    ending=r" ends?\b",
    going_on=r"(?:and also|and|also)\b[ ,]*",
    leads_to_time=r"\b(?:tell|ask|say|confirm|book|schedule|set|move|change|that|if|whether|about)\b",
    task_start=rf"(?:to )?{TASK_VERB}\b(?! (?:you|u|ya|is|was|me)\b)",
    purpose=r"to ",
    counting_tasks=r"(?:\d|two|three|four|five|a (?:few|couple)(?: of)?) (?:things|tasks)",
    own_plan=(
        rf"{_I_MUST}|(?:i|we)(?:'ve| have)? (?:have|got) (?:an?|my|our) (?:\w+ ){{0,2}}"
        r"(?:appointment|appt|meeting|interview|exam|flight)\b"
    ),
    never_a_note=(
        r"\?|^\W*(?:what|when|where|who|why|how|which|is|are|am|was|did|does|do (?:i|you|we)|can|could|will|would"
        r"|any\w*|no|not|nope|nah|never\w*|don'?t|actually|sorry|oops|wait|make (?:it|that)|skip|snooze|pause|resume"
        r"|undo|postpone|reschedule|delay|push|same|just|only|till?|until)\b"
        r"|\b(?:see|talk to|catch|love|miss|thank) (?:you|u|ya)\b"
        r"|\b(?:instead|already|yesterday|lol|haha\w*|cya|ttyl)\b"
    ),
    small_talk=(
        r"\b(?:i|i'?m|i'?ll|i'?ve|we|we'?re|you|u|he|she|they|it|it'?s|that|that'?s|there|let'?s|is(?! due)|are(?! due)"
        r"|was|were|be|been|had|did|went|will|won'?t|can'?t|not|no|so|very|too|really|maybe|probably|hope\w*|thanks"
        r"|thx|ok|okay|yes|yeah|yep|sure|fine|good|great|nice|cool|bad|happy|merry|busy|tired|long|big|rough|lovely"
        r"|beautiful|hot|cold|rain\w*|sunny|snow\w*|weather|works|sounds|looks|feels?|hi|hello|hey|bye|later|again"
        r"|then|more|left|late|ago|away|brb|back|finally|almost|ugh|wow|omg|schedule|agenda|plans|done|finished|took)\b"
    ),
    new_time_follows=r"\b(?:move|change|reschedule|push|shift)\b.{0,200}\bto |\bso (?=(?:at |say |maybe )?\d)",
    not_the_new_time=r"\b(?:the|that|this) (?:\w+ ){0,3}one\b|,? not (?:at )?\d\S*",
    postpone=r"\b(?:push|postpone|delay|put)\b.*\b(?:back|by|off)\b|\b(?:postpone|delay|later)\b",
    bring_forward=r"\b(?:earlier|sooner|early|forward)\b",
    snooze=(
        r"\b(?:snooze|postpone|delay|again|later|another|more|give me|not (?:now|yet)|ok(?:ay)?|please|thanks|it|for"
        r"|by|in|until|till)\b"
    ),
    bare_minutes=r"snooze (?:for )?|\+|another ",
    after_bare_minutes=r" more",
    short_zone=(
        r"\b(?:(?:utc|gmt)(?: ?[+-]\d\d?(?::?\d\d)?)?|[ecmp][sd]?t|cest|cet|bst|ist|jst|kst|sgt|hkt|ae[sd]t|msk)\b"
    ),
    long_zone=(
        r"(?:\d|[\d ][ap]\.?m\.?|noon|night|clock|day|morrow) \(?(?:in )?"
        r"(?P<name>(?:[a-z.]{1,20} ){1,3}?time\b|eastern|pacific|[a-z]{4,10}/[a-z_]{3,20})"
    ),
    no_place=r"\b(?:to|that|about|the|a|it'?s|is|on|in|at|for|my|our|local|this|same|next|lunch|dinner|bed|of|every)\b",
    opening=(
        rf"(?:{_I_MUST}|(?:i|we) (?:don'?t|do not) want to (?:miss|forget)(?: to)?|there(?: is|'s| will be)(?: an?)?"
        r"|(?:(?:hey|hi|ok) \w+|hey|hi|hello|ok|okay|please|pls|also|and|so|oh|siri|alexa|olly|pda|assistant)"
        r"(?=,? ?[\0\x02])|(?:to|that|about|of|for|please|pls)(?= )|(?:add|schedule)(?= an? )"
        r"|(?:(?:oh|ok|okay),? )?(?:and|also|(?:new|another) one(?= ?[:,-]))"
        r"|(?:two|three|a few|a couple(?: of)?|[23]) (?:things|reminders)(?= ?[\0:,.-]))"
        r"(?![\w'-])"
    ),
    after_ask=(
        rf"(?:{_I_MUST}|(?:i|we)(?: am| are|'m|'re)(?= \w+ing )|please|pls|later(?: on)?|soon|on"
        r"|in(?= \0)|for|that(?! one)|to|about|of|off|abt|re|regarding"
        rf"|2(?= {TASK_VERB}\b)"
        r"|so(?: that)? (?:i|we) (?:can|remember(?: to)?|don'?t forget(?: to)?)|before(?= (?:my|the|our) )"
        r"|(?:twice|(?:two|three|four|[2-4]) times)(?= \0)|towards|saying|that says|called"
        r"|named|titled|labell?ed|(?:and )?(?:call|name|label|title|save|mark) it"
        r"|(?:with|and (?:input|set|put)|and)(?: the| an?)? (?:title|name|subject|message|label|text|note)|as(?! soon)"
        r"|(?:my|the) calendar(?= for | to | about )|with the \w+(?= \x01))(?![\w'-])"
    ),
    before_time=(
        r"\b(?:(?:it|which|that)(?:'s| is| will be| starts)|is(?: scheduled| happening| coming up)?|are|will be"
        r"|when it(?:'s| is)|(?<=, )one|starts|begins|coming up|and(?: also| again| then)?|again|but|or|once"
        r"|also|then|to repeat"
        r"|that repeats|and repeat(?: it)?)"
    ),
    closing=(
        rf"\b(?:{_THANKS}|ok|okay|will you|would you|if you (?:can|could)|if possible|for me)"
        r"|(?<=[\0\x02])\s?(?:(?:of|about) (?:it|that|this)(?=\W*$)|too|as well|again|only|and|then|so|to|for)"
        r"|\b(?:and|so|but|to|that|which)(?=[\s,]*\x02)"
    ),
)
ROUTINES = {
    r"\b(?:when i (?:wake|get) up|before (?:work|school|breakfast))\b": TimeOfDay(7, 30, exact=True),
    r"\bbefore lunch\b": TimeOfDay(11, 30, exact=True),
    r"\bafter lunch\b": TimeOfDay(13, exact=True),
    r"\bafter school\b": TimeOfDay(16, exact=True),
    r"\b(?:after work|before (?:dinner|supper))\b": TimeOfDay(18, exact=True),
    r"\bafter (?:dinner|supper)\b": TimeOfDay(20, exact=True),
    r"\bbefore (?:i go to |going to )?(?:bed|sleep)\b": TimeOfDay(22, exact=True),
}
