"""English orders and questions about reminders, and the roles that words play around them."""

from services.resolver.languages.en.dates import WEEKDAY
from services.resolver.languages.en.verbs import IRREGULAR, TASK_VERB
from services.resolver.languages.en.words import WORDS
from services.resolver.languages.vocabulary import MOOD, Act, ActRule, Role
from services.resolver.times.words import USERNAME

_IT = r"(?:it|that|this|them|that one|this one|these|those|em)"
_ME = r"(?:me|us)"
_PING = r"(?:remind|ping|nudge|alert|notify|bug|tell|ask|warn|poke|buzz|text|message|wake|hit|nag)"
_PINGING = r"(?:reminding|pinging|bugging|telling|alerting|notifying|sending|bothering)"
_MOVE = (
    r"(?:move|change|resched(?:ule)?|re-schedule|push|postpone|delay|shift|switch"
    r"|bump|update|adjust|defer|edit|mv|prepone)"
)
_MOVED = r"(?:moved|changed|rescheduled|pushed|postponed|delayed|shifted|switched|bumped|brought)"
_DELAY = r"(?:push|postpone|delay|defer|bump)"
_WAY = r"(?: (?:back|forward|up|out|off|over|ahead|earlier|later))?"
_BE = r"(?:'s| is| are| was| were| has been| have been| has| have| got| just got| will be|'ll be)"
_DONE = r"(?:done|finished|completed?|handled|sorted(?: out)?|taken care of|dealt with|all set|checked off)"
_WHAT = r"(?:what|wat|wht|waht)(?:'?s| is| are| was)?"
_PLANS = r"(?:agenda|schedule|plans?|reminders?|to-? ?dos?|tasks|list|calendar|overview|rundown|summary|recap|my day)"
_SHOW = (
    r"(?:list|show|see|view|check|display|give|tell|get|send|read|pull up"
    r"|let me see|lemme see|(?:run|walk|take) me through|i want to see)"
)
_PAST = rf"(?:[a-z]+[a-df-z]ed|done|had|{'|'.join(IRREGULAR)})"
_IN_PLACE = r"(?:(?<= is )|(?<= are )|(?<='s ))(?:out|up|in|on)"  # "the bins are out"
_TITLE = r"(?:name|title|text|wording|label|message|description)"
_HALF = r"(?:[ap]\.?m\.?|(?:in the )?(?:morning|afternoon|evening)|(?:at )?night)"
_WARNING = r"(?:reminder|alert|warning|heads[- ]?up|nudge|ping|notice|notification|one)"
_DAY = (
    r"(?:today|tonight|tomorrow(?: night| morning)?|(?:this|next) (?:week(?:end)?|month|morning|evening)"
    r"|(?:this |next )?(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
)
_MEANT = (
    r"(?:i meant?(?: to say)?|meant|i said|(?:(?:it|that|this) )?(?:should|shoulda|shud)(?:'ve| have)?(?: be| been)?"
    r"|(?:(?:it|that)(?:'?s| is| was) )?(?:supposed|meant) to be|(?:it|that) needs to be|(?:it|that)(?:'?s| is| was))"
)

_PERSON = rf"(?:{USERNAME}|me|us|everyone|everybody|the (?:whole )?(?:team|group))"
_PEOPLE = rf"(?P<people>{_PERSON}(?: (?:and |& )?{_PERSON})*)"

_TEAMS = (
    ActRule(Act.ASSIGN, rf"(?:(?:re)?assign|give|hand|pass)\b{{about}}(?: over)? to {_PEOPLE}", "assign it to @sam"),
    ActRule(Act.ASSIGN, rf"(?:make {{about}}|{_MEANT}) for {_PEOPLE}(?<!\bme)", "make it for everyone", weak=True),
    ActRule(
        Act.ASSIGN,
        rf"(?:(?:{_MEANT}|for|remind) )?{_PEOPLE}(?:,? not {USERNAME})?(?<!\bme)",
        "sorry, i meant @sam",
        weak=True,
        corrects=True,
    ),
    ActRule(Act.INCLUDE, rf"(?:add|include) {_PEOPLE}(?: too| as well)?(?: (?:to|in|on) {{about}})?", "add @sam to it"),
    ActRule(Act.INCLUDE, rf"(?:remind )?{_PEOPLE}(?<!\bme)(?: too| as well)?", "remind @sam too", weak=True),
    ActRule(
        Act.EXCLUDE,
        rf"(?:remove|drop|take|leave) {_PEOPLE}(?: (?:from|off|out of|out)\b{{about}})?",
        "take @sam off it",
    ),
    ActRule(
        Act.WHO,
        r"who(?:'?s| has| is| did)?(?:n'?t| not)?(?: still| already)? (?:done|do|did|finished|completed|left|missing"
        r"|(?:has|needs) to(?: do)?)\b{about}",
        "who has done the report",
        weak=True,
    ),
    ActRule(Act.WHO, r"who (?:still )?(?:has|did)(?:n'?t| not)? {about}", "who hasn't sent the report", weak=True),
    ActRule(
        Act.WHO,
        r"(?:did|has|have) (?!(?:i|we|you|u|anyone|someone)\b)@?\w+ {about}",
        "did sam send the report",
        weak=True,
    ),
)

_COURTESIES = (
    ActRule(
        Act.THANKS,
        r"(?:(?:great|perfect|cool|awesome|nice|got it|many|good|lovely|brilliant|sweet) )*"
        r"(?:thanks?|thank (?:you|u)|thx|tnx|ty|tysm|cheers|ta|much appreciated|appreciate (?:it|you|that)|🙏)"
        r"(?: (?:a lot|so much|very much|a bunch|again|bot|mate|man|buddy|anyway|for .*))*",
        "thanks for reminding me",
    ),
    ActRule(
        Act.NOD,
        r"(?:(?:ok(?:ay|ey)?|k|cool|great|nice|perfect|good|fine|awesome|sweet|alright|all right|sure|yes|yep|yeah|yup"
        r"|no|nope|nah|got it|gotcha|noted|will do|on it|sounds good|looks good|lol|ha|hm+|oh|wow|right|correct"
        r"|well done|that(?:'?s| is) (?:all|it|fine|right|great|perfect|good)|that works|no (?:problem|worries)"
        r"|good bot|you(?:'?re| are) (?:the best|great|a lifesaver)|[👍👌❤️😊🙂😀]) ?)+",
        "ok cool",
    ),
    ActRule(
        Act.NOD,
        r"(?:good ?)?bye|good ?night|gn|(?:see (?:you|ya|u)|cya|ttyl|talk(?: to you)?)(?: (?:later|soon|then"
        r"|tomorrow))?",
        "see you tomorrow",
    ),
    ActRule(
        Act.HELP,
        r"hi+|hello|hey(?: there)?|hi there|yo|good (?:morning|afternoon|evening)|help(?: me)?|who are you"
        r"|what (?:can|do) (?:you|u) do|how (?:does (?:this|it)|do you) work",
        "what can you do",
    ),
    ActRule(
        Act.LANGUAGE,
        r"(?:how (?:do|can) i |how to )?(?:change|switch|set)(?: the| my| your)? language.*"
        r"|(?:speak|switch to|reply in) (?:english|chinese)",
        "how can i switch my language",
    ),
    ActRule(
        Act.NOT_YET,
        r"not (?:yet|done(?: yet)?|finished(?: yet)?)|(?:i )?(?:still )?(?:haven'?t|have not|didn'?t|did not)\b.*"
        r"|(?:almost|nearly) (?:done|finished)|(?:i'?m )?(?:still )?working on it",
        "haven't done it yet",
    ),
    ActRule(
        Act.KEEP,
        r"(?:don'?t|do not) (?:cancel|delete|remove|change|move|skip|pause|touch)\b.*"
        rf"|(?:keep|leave) (?:{_IT}|the rest|the others?|everything else)(?: as (?:it )?is| alone| the same| there)?"
        rf"|i (?:do |still )?(?:need|want) {_IT}|keep the [a-z]+(?: one| reminder)?",
        "leave it as is",
    ),
)

_TAKING_BACK = (
    ActRule(
        Act.UNDO,
        r"(?:undo|revert|reverse|roll ?back|ctrl[- +]?z)(?: (?:it|that|this|the|my|last|what (?:you|i) just did"
        r"|change|action|undo|one|thing|step|edit|move|delete|deletion|cancel|cancell?ation|skip|pause|snooze))*",
        "undo the last change",
    ),
    ActRule(
        Act.UNDO,
        rf"(?:put|change|move|switch|set|turn) {_IT} back(?: (?:to )?(?:how|what|where|the way|as|like) it was"
        r"(?: before)?"
        r"| to the (?:old|original|previous) time)?|(?:go|change"
        r"|switch) back(?: to (?:the (?:old|original|previous)(?: time| one)?|before|how it was))?"
        r"|(?:keep|use) the (?:old|original|previous) time|(?:i )?take (?:it|that) back"
        r"|the (?:old|original|previous) time was (?:fine|better|right|ok)",
        "change it back",
    ),
    ActRule(
        Act.UNDO,
        r"(?:(?:that(?:'?s| was| is)|(?:i|you) (?:cancell?ed|deleted|removed|moved|skipped)) )?(?:the )?wrong "
        r"(?:one|reminder)|(?:that|it) was (?:a mistake|an accident|by (?:mistake|accident))"
        r"|(?:i )?meant to keep (?:it|that)|(?:i )?did(?:n'?t| not) mean (?:to"
        r"|that)(?: (?:do|cancel|delete|remove|move|skip)\b.*)?",
        "i deleted the wrong one",
        weak=True,
    ),
    ActRule(
        Act.RESTORE,
        r"(?:restore|un-?delete|un-?cancel|un-?skip|reinstate|bring back|put back){about}",
        "restore it",
        weak=True,
    ),
    ActRule(Act.RESTORE, r"(?:bring|put|add|get|i (?:want|need)) {about} back", "bring the gym one back", weak=True),
    ActRule(
        Act.DISMISS,
        rf"(?:never ?mind|nvm|nm|nevermind)(?: {_IT})?(?: then| (?:i |i'?ve )?already .*)?"
        r"|(?:forget|scratch|strike|scrap|disregard|ignore)"
        r"(?: about)? (?:it|that|this|(?:my|the|that) last (?:message|one|request)"
        r"|(?:what )?i (?:just )?(?:said|asked)(?: that| anything)?)|disregard"
        r"|(?:i )?changed my mind|no need|don'?t(?: bother| worry about it)?"
        r"|(?:it )?doesn'?t matter|jk|just kidding|kidding|wrong (?:chat|window|person)",
        "forget i said that",
    ),
)

_ASKING = (
    ActRule(
        Act.NEXT,
        rf"{_WHAT} (?:up )?next(?: up)?|(?:(?:{_WHAT}|when(?:'?s| is)) )?(?:my |the )?next (?:reminder|one)",
        "when is my next reminder",
    ),
    ActRule(
        Act.LIST,
        rf"(?:(?:{_SHOW}|{_WHAT})(?: {_ME})? )?(?:(?:all|of|my|the|our|any|current|active|pending|upcoming|on) )*"
        r"(?:reminders|list|to-? ?dos|reminders? list|list of reminders)|(?:list|show)(?: me)? (?:all|them|everything)"
        rf"|{_WHAT} (?:pending|scheduled|set|coming up|upcoming)"
        r"|(?:what|which|how many) reminders(?: (?:do|did|have|i|we|got|are|there|set|pending|left|up))*"
        r"|do (?:i|we) have any reminders(?: set)?|what (?:do i have|have i got|have i set)(?: set| coming up)?"
        rf"|(?:(?:{_SHOW}|remind)(?: me)? )?(?:what|everything) (?:i|we|you|u)(?:'?ve| have)?(?: got| have)?"
        r" (?:set(?: up)?|coming up|got|have)",
        "show me all my reminders",
    ),
    ActRule(
        Act.STATUS,
        rf"{_WHAT} (?:still )?(?:open|overdue|outstanding|not done)|what (?:did|have) i (?:miss|missed)",
        "what did i miss",
    ),
    ActRule(
        Act.STATUS, r"(?:did|have|has) (?:i|we|anyone|someone)(?! (?:set|have|got|any))\b{about}", "did i feed the cat"
    ),
    ActRule(Act.STATUS, r"(?:is|are|was) {about} (?:done|finished)(?: yet)?", "is the report done"),
    ActRule(
        Act.WHEN,
        r"(?:(?:remind|tell) me )?(?:when|what time|what day|which day|what date)(?:'?s| is| are| was| do| did| does"
        r"| will"
        r"| am| have)\b{about}",
        "when is the vet",
        in_requests=True,
    ),
    ActRule(
        Act.WHEN,
        r"(?:remind|tell) me (?:when|what time) {about} (?:is|was)",
        "remind me when the vet is",
        weak=True,
        in_requests=True,
    ),
    ActRule(
        Act.WHEN,
        r"how (?:long|much time|many \w+)(?: is)?(?: left)?(?: until| till| before| on| for)?{about}",
        "how long until the vet",
        weak=True,
    ),
    ActRule(
        Act.AGENDA,
        rf"(?:{_WHAT} (?:on|up|due|left|coming(?: up)?|happening|going on|planned|scheduled|set|in store|there|for)"
        r"|(?:what|wat|wht|waht) (?:else )?(?:do|have|am|did|should) (?:i|we)"
        r"|(?:(?:remind|tell|show) me )?what (?:i|we)(?:'?ve)? (?:have|got)|(?:what|which|how many) reminders"
        r"|(?:do|have) (?:i|we)(?: have| got)? (?:any(?:thing)?|something|stuff|much|a lot|plans)"
        r"|(?:is|are) there any(?:thing)?|anything|any (?=reminders|plans)"
        r"|am i (?:free|busy))\b{about}",
        "what do i have on thursday",
    ),
    ActRule(Act.AGENDA, r"(?:what|how)(?: does|'?s| is) {about} look(?:ing)?(?: like)?", "how does tomorrow look"),
    ActRule(Act.AGENDA, rf"(?:(?:{_SHOW}|{_WHAT}) )?(?=.*\b{_PLANS}\b){{about}}", "tomorrow's agenda", weak=True),
    ActRule(Act.AGENDA_TOO, r"(?:(?:what|how) about )?{time}", "what about friday", weak=True),
    ActRule(
        Act.AGENDA, rf"(?:show|list|(?:run|walk|take) me through|{_WHAT}) {{about}}", "show me next week", weak=True
    ),
    ActRule(
        Act.WHEN,
        r"(?:do (?:i|we) (?:still )?have|did (?:i|you|we) set|is there|have i (?:got|set)|find|search(?: for)?|look up"
        r"|show|are you (?:going to|gonna) remind me|will you still remind me)\b(?=.*\b(?:remind|one\b)){about}",
        "do i have a reminder for the vet",
        in_requests=True,
    ),
    ActRule(Act.WHEN, r"{about} (?:is )?(?:when|what time|what day)(?: again)?", "the vet is when", weak=True),
    ActRule(Act.WHEN, r"(?:is|are) {about} (?:still )?(?:set|on|scheduled|there)", "is the vet still set", weak=True),
    ActRule(
        Act.ZONE,
        r"(?:(?:set|change|update|switch) )?(?:my |the )?time ?zone(?: is| to|:)? (?P<place>.+)",
        "my time zone is Lisbon",
    ),
    ActRule(
        Act.ZONE,
        r"(?:(?:i'?m|i am|we'?re|we are|i live|i(?:'?ve)? (?:just )?moved)"
        r"(?: now| currently| based| living| staying)? (?:in|to|on)"
        r"|(?:(?:i|we)(?:'?m|'?re|'?ve| am| are)? )?(?:just )?(?:landed|arrived|back(?: home)?) in"
        r"|use|switch to) (?P<place>.+)",
        "i just moved to Oslo",
        weak=True,
    ),
)

_SETTINGS = (
    ActRule(
        Act.UNNAG,
        rf"(?:stop|quit|no more|don'?t|turn off(?: the)?) (?:nag(?:ging)?|pester(?:ing)?)(?: {_ME})?{{about}}",
        "stop nagging me about the bins",
    ),
    ActRule(
        Act.NAG,
        rf"(?:(?:nag|pester) {_ME}|keep (?:on )?(?:nagging|{_PINGING})(?: {_ME})?){{about}}"
        r"(?: (?:until|till?) (?:i|its?|we)\b.*)?",
        "keep reminding me until i do it",
        weak=True,
    ),
    ActRule(
        Act.UNREPEAT, r"{about},? ?\bnot (?:every (?:day|week|month)|recurring)", "tomorrow, not every day", weak=True
    ),
    ActRule(Act.END, r"(?:only )?(?P<when>for .+ (?:days|weeks?))(?: only)?", "only for 3 days", weak=True),
    ActRule(Act.END, r"(?:end|stop)\b{about} (?:after|on) {time}", "end the gym after friday", weak=True),
    ActRule(
        Act.END,
        r"(?:(?:make|keep|run|repeat) {about} )?(?:only |just )?(?:until|till|through) {time}",
        "only until friday",
        weak=True,
    ),
    ActRule(
        Act.UNREPEAT,
        r"(?:stop repeating|don'?t repeat|no repeat){about}",
        "don't repeat it",
    ),
    ActRule(
        Act.UNREPEAT,
        r"make {about} (?:a )?(?:one[- ]?(?:off|time)|non-?recurring)(?: thing| reminder| only)?",
        "make it a one-off",
    ),
    ActRule(
        Act.UNWARN,
        r"(?:cancel|remove|delete|drop|no|no more) (?:the )?(?:(?:early|advance) (?:warning|reminder|alert)|warning"
        r"|heads[- ]?up)s?\b{about}",
        "remove the early warning",
    ),
    ActRule(
        Act.WARN,
        rf"(?=.*\b(?:before|ahead|advance|prior|beforehand|early|warning|heads[- ]?up|notice)\b)(?:{_PING} {_ME}"
        rf"|let {_ME} know"
        rf"|(?:add|set|(?:get|have)(?= an? )|give {_ME}|send {_ME}|i (?:want|need)|i'?d like"
        r"|(?:can|could) i (?:get|have)|with)\b)?{about}",
        "warn me 2 hours before too",
        weak=True,
    ),
    ActRule(
        Act.UNSUPPORTED,
        rf"(?:e-?mail|sms|phone) {_ME}(?: instead)?|(?:send|deliver) {_IT} (?:by|to my|as an?|via) (?:e-?mail|sms|text)"
        rf"|(?:make|mark|set) {_IT} (?:as )?(?:louder|loud|silent|urgent|important|(?:high|low) priority)"
        r"|change the (?:sound|ringtone|volume)",
        "make it high priority",
    ),
)

_STOPPING = (
    ActRule(Act.RESUME, r"(?:un-?pause|un-?mute|reactivate|re-?enable){about}", "unpause the gym"),
    ActRule(Act.RESUME, r"(?:resume|restart|continue|enable|turn (?:back )?on)\b{about}", "resume the gym", weak=True),
    ActRule(Act.RESUME, r"(?:turn|switch) {about} (?:back on|on again)", "turn my reminders back on", weak=True),
    ActRule(
        Act.RESUME, rf"start(?: {_PINGING} {_ME})? {{about}}(?: again| back up)", "start the gym one again", weak=True
    ),
    ActRule(Act.START, r"(?:start(?:ing)?|begin(?:ning)?|from|as of) {about}", "starting next monday", weak=True),
    ActRule(
        Act.PAUSE,
        r"(?:pause|suspend|mute|hold off(?: on)?|(?:i'?m )?tak(?:e|ing) a break from)\b{about}",
        "pause the gym until monday",
    ),
    ActRule(
        Act.AWAY,
        r"(?:i'?m|i am|i'?ll be|i will be|we'?re|we'?ll be"
        r"|going) (?:off(?: work| sick)?|away|out(?: of (?:town|(?:the )?office))?|ooo"
        r"|travell?ing|on (?:vacation|holiday|leave|pto|a trip))\b{about}",
        "i'm off until thursday",
        weak=True,
    ),
    ActRule(Act.RESUME, r"(?:start|pick it up) (?:again|back up){about}", "start again on monday", weak=True),
    ActRule(
        Act.PAUSE,
        r"(?:put|give) {about} (?:on (?:hold|pause|ice)|a (?:rest|break))(?P<more>.*)",
        "put the gym on hold for a week",
    ),
    ActRule(
        Act.PAUSE,
        rf"(?:stop|hold|silence|freeze|turn off|disable|no(?: more)?|(?:don'?t|do not) {_PING} {_ME})\b"
        r"(?=.*\b(?:until|till?|through|thru|for (?:now|a while|a bit|the time being))\b){about}",
        "no reminders until friday",
        weak=True,
    ),
    ActRule(
        Act.SKIP,
        r"(?:skip|leave out|omit|pass on|sit out|(?:i'?m |i am |we'?re )?skipping|i'?ll skip)\b{about}",
        "skip the gym tomorrow",
    ),
    ActRule(
        Act.CANCEL,
        rf"(?:stop|quit) {_PINGING}(?: {_ME})?{{about}}",
        "stop reminding me about the gym",
        scope="all",
    ),
    ActRule(
        Act.SILENCE,
        rf"(?:(?:you |u )?(?:don'?t|do not)(?: need to| have to)?|no need (?:for (?:you|u) )?to"
        r"|(?:i )?don'?t need (?:you to|to be)) "
        rf"(?:{_PING} {_ME}|reminded|remind)\b{{about}}",
        "don't remind me about the gym tomorrow",
    ),
    ActRule(
        Act.SILENCE,
        r"(?:(?:i|we) )?(?:(?:don'?t|do not|won'?t|no longer) (?:need|want(?! to)"
        r"|have(?= to | (?!my ).*(?:day|tomorrow|tonight|week)$))|no need for|don'?t (?:bother|worry) (?:with|about))"
        r"(?: to)? {about}",
        "i don't need the vet one",
        weak=True,
    ),
    ActRule(
        Act.CANCEL,
        r"(?:cancel+|cancle|cacnel|cancl|canel|delete|delte|delet|del|unset|unschedule)\b{about}",
        "cancel the vet",
    ),
    ActRule(Act.CANCEL, rf"(?=(?:clear|free up) my {_DAY}$){{about}}", "clear my friday"),
    ActRule(
        Act.CANCEL,
        r"(?:remove|rm|clear(?: out)?|scrap|scratch|drop|ditch|bin|axe|kill|nix|erase|wipe|discard|dismiss|get rid of"
        r"|call off|forget(?: about)?|never ?mind(?: about)?|nvm)\b{about}",
        "get rid of the vet one",
        weak=True,
    ),
    ActRule(
        Act.CANCEL,
        # "No more pills" may mean that the box is empty.
        r"(?:stop(?! (?:at|by) (?:the|a|my) )|end(?! of )|turn off|switch off|disable"
        r"|no more(?=$| of |.* (?:reminder|alert|alarm)s?\b))\b{about}",
        "stop the gym reminders",
        weak=True,
        scope="all",
    ),
    ActRule(
        Act.CANCEL,
        r"(?:turn|switch|take) {about} (?:off|(?<=reminder )down|(?<=one )out)(?: (?:the|my) list)?",
        "take the vet off my list",
        weak=True,
    ),
    ActRule(
        Act.SILENCE,
        rf"{{about}}{_BE}? (?:cancell?ed|called off|(?<=is )off|(?<='s )off"
        r"|not happening|no longer needed|not needed|no longer on)"
        r"(?P<more>.*)",
        "the vet got cancelled",
        weak=True,
    ),
    ActRule(Act.SKIP, r"tak(?:e|ing) {about} off (?:from|of) (?P<more>.+)", "take friday off from the gym", weak=True),
    ActRule(Act.CANCEL, r"{about} can (?:go|be (?:deleted|removed|cancell?ed))", "the vet one can go", weak=True),
    ActRule(Act.SKIP, r"(?:leave|sit) {about} out", "leave tomorrow out", weak=True),
    ActRule(
        Act.SILENCE,
        r"(?:(?:i'?m|i am|we'?re) )?(?:not|no longer) going(?: to)?\b{about}",
        "i'm not going to the vet",
        weak=True,
    ),
    ActRule(
        Act.SKIP,
        r"(?:(?:there(?:'?s| is) )?no|(?:(?:i'?m|i am|we'?re) )?not(?: going(?: to)?| doing)?"
        r"|(?:i )?(?:can'?t|won'?t) (?:make|do|go to|be (?:going to|doing|at|needing|taking))) {about}",
        "no gym on thursday",
        weak=True,
    ),
)

_FINISHING = (
    ActRule(
        Act.COMPLETE,
        rf"(?:(?:it'?s|its|i'?m|i am|all|that'?s|already|just|i|i'?ve|we'?re|yes|yep|yeah|yup) )*(?:{_DONE}|did|check)"
        rf"(?: {_IT})?(?: already| (?:and|n|&) dusted)?(?: ?[✅✔☑✓👍️]+)?|[✅✔☑✓️]+",
        "all done",
    ),
    ActRule(
        Act.COMPLETE, rf"(?:mark|set|count|consider) {{about}} (?:as |to )?{_DONE}(?P<more>.*)", "mark the vet as done"
    ),
    ActRule(
        Act.COMPLETE, rf"(?:(?:tick|check|cross) off|mark(?: as)? {_DONE}:?|{_DONE}:) {{about}}", "tick off the vet"
    ),
    ActRule(Act.COMPLETE, r"(?:tick|check|cross|mark) {about} off(?: (?:the|my) list)?", "cross the vet off"),
    ActRule(
        Act.COMPLETE,
        r"(?:i'?m |i am |we'?re |all |already )*(?:done|finished)(?: with)? {about}",
        "done with the report",
        weak=True,
    ),
    ActRule(Act.COMPLETE, r"complete (?=#?\d+$|.*\b(?:reminder|one)$){about}", "complete the vet one"),
    ActRule(
        Act.COMPLETE,
        rf"{{about}}{_BE}?(?: already| all| now)* ?(?:\b{_DONE}|[✅✔☑✓️]+)(?P<more>(?: already| early| "
        r"(?:for )?today)*)",
        "the report is done",
        weak=True,
    ),
    ActRule(
        Act.REPORT,
        rf"(?:(?:i|we|i'?ve|we'?ve|have|just|already|finally|yes|yep|yeah) )*(?={_PAST}\b){{about}}"
        r"(?: (?:on (?:the|my) way|before|after|during) [a-z ]+)?",
        "i already fed the cat",
        weak=True,
    ),
    ActRule(
        Act.REPORT,
        rf"(?=.* (?:{_PAST}(?: up| off| out)?|{_IN_PLACE})(?: already)?$){{about}}",
        "the rent is paid",
        weak=True,
    ),
)

_MOVING = (
    ActRule(Act.FLIP, rf"(?:(?:{_MEANT}|make {_IT}) )?(?P<half>{_HALF})", "i meant pm"),
    ActRule(Act.MOVE, r"snooze\b{about} (?:until|till?|to) {time}", "snooze until 5", scope="one"),
    ActRule(
        Act.SNOOZE, r"(?:snooze|snoze|snooz|snoose|snoooze|zzz+)\b{about}(?: for| by)? ?{time}", "snooze it for an hour"
    ),
    ActRule(Act.SNOOZE, r"(?:snooze|snoze|snooz|snoose|snoooze|zzz+)\b{about}", "snooze"),
    ActRule(
        Act.SNOOZE,
        rf"(?:{_PING} {_ME}(?: again)? )?(?:later|(?:a (?:bit|little) |maybe )later|in a (?:bit|while|little while))"
        r"|not (?:right )?now",
        "remind me later",
        weak=True,
    ),
    ActRule(
        Act.SNOOZE,
        rf"(?:(?:give me|gimme|i need|need|wait|retry|leave {_IT}|hold on|another"
        r"|\+|(?:try|come back|check back|ask|check)(?: me)?"
        r"(?: again)?"
        rf"|(?:i'?ll|i will|will|i can) (?:(?:do|get to|take|handle|call|phone|ring) {_IT}"
        r"|try again)) ?)+{time}",
        "gimme 20 more minutes",
        weak=True,
    ),
    ActRule(
        Act.AGAIN,
        r"(?:same (?:for|on|again)|again|once more|another one|one more(?: time)?) {time}",
        "again at 6",
        weak=True,
    ),
    ActRule(Act.AGAIN, rf"{_PING} {_ME}\b{{about}} ?{{time}}", "remind me again at 5", weak=True),
    ActRule(
        Act.MOVE,
        rf"(?:{_MOVE}|bring(?=.* (?:forward|up) ))\b{{about}}(?: from \d\d?(?::\d\d)?)?{_WAY} (?:to be"
        rf"|to|for|until|till?|->|→) {{time}}",
        "move the vet to 5pm",
    ),
    ActRule(
        Act.ADVANCE,
        r"(?:move|bring|pull|bump|shift)\b{about} (?:up|forward|earlier)(?: by)? {time}",
        "bring the vet forward by an hour",
    ),
    ActRule(
        Act.POSTPONE,
        rf"(?:{_MOVE}|put|set)\b{{about}} (?:back|out|off|later)(?: by| for)? {{time}}",
        "push the vet back 2 hours",
    ),
    ActRule(Act.POSTPONE, r"(?:push back|put off|move back)\b{about}(?: by)? {time}", "push back the vet an hour"),
    ActRule(
        Act.POSTPONE,
        rf"(?:{_MOVE}\b{{about}} by|(?:postpone|delay|defer)\b(?P<more>.*?)) {{time}}",
        "delay the vet by a day",
    ),
    ActRule(Act.POSTPONE, rf"(?:{_DELAY}|extend|add(?= \d)){{about}} {{time}}", "push it 15 min", weak=True),
    ActRule(Act.MOVE, r"(?:set|put|make|stick) {about} (?:to|for|back to|on) {time}", "set it for 6", weak=True),
    ActRule(
        Act.MOVE,
        rf"(?:make|do|have|put(?= {_IT} at )|repeat|only do|{_MOVE}) (?=(?:{_IT}|.* (?:one|reminder))\b){{about}}"
        r"(?: repeat)? {time}",
        "make the vet one 6pm",
    ),
    ActRule(
        Act.MOVE,
        rf"(?:(?:make|move|shift|do|can|could) )?{{about}}(?: be| start)? (?P<when>(?:an?"
        rf"|half|one|two|\d+)\b.* (?:earl(?:y|ier)|later|sooner))(?P<more> {_DAY})?",
        "move the vet an hour earlier",
        weak=True,
    ),
    ActRule(
        Act.MOVE,
        rf"(?:send|deliver|show|schedule|ring|fire)(?: {_ME})? (?={_IT}\b){{about}}(?: to {_ME})? {{time}}",
        "from now on send this at 9:30",
        weak=True,
        corrects=True,
    ),
    ActRule(
        Act.POSTPONE,
        rf"{{about}}{_BE}?(?: been)? (?:delayed|postponed|pushed(?: back)?|(?:put|moved) back|(?:running )?late)"
        r"(?: by| for)? {time}",
        "the flight is delayed by 2 hours",
        weak=True,
    ),
    ActRule(
        Act.POSTPONE,
        rf"{{about}}(?:{_BE}| starts)(?: running)? (?P<when>.+) (?:late|later|behind)(?P<more> {_DAY})?",
        "the vet is running 20 minutes late",
        weak=True,
    ),
    ActRule(
        Act.ADVANCE,
        rf"{{about}}{_BE}?(?: been)? (?:moved|brought|pulled|bumped) (?:up|forward)(?: by)? {{time}}",
        "the vet got moved up an hour",
        weak=True,
    ),
    ActRule(Act.MOVE, rf"{{about}}{_BE}? {_MOVED}: ?{{time}}", "vet rescheduled: friday", weak=True),
    ActRule(Act.MOVE, r"make {about} {time}", "make the gym weekly", weak=True),
    ActRule(
        Act.MOVE,
        rf"(?:(?:they|i|we|he|she) {_MOVED} {{about}}|(?P<more>.+?){_BE}?(?: been)? {_MOVED}){_WAY} "
        r"(?:to|until|till?|for) {time}",
        "the vet got moved to friday",
        weak=True,
    ),
    ActRule(
        Act.MOVE,
        rf"{{about}}(?:{_BE} now| should be| (?:needs|has) to (?:be(?: moved to)?|move to)) {{time}}",
        "the vet is now at 4",
        weak=True,
    ),
    ActRule(
        Act.MOVE,
        rf"(?:{_MEANT}(?: for)?|(?:let'?s|lets) (?:do|say|go with|try)|(?:how|what) about|better|rather|(?:can"
        r"|could) we do"
        rf"|same (?:day|time)(?: but)?|i'?d (?:rather|prefer)|say|try|do|repeat|{_MOVED} to) {{time}}",
        "that should be 4:30",
    ),
    ActRule(Act.BARE_TIME, r"{time}", "4:30"),
    ActRule(Act.MOVE, r"{about} (?:is|are|starts) {time}", "the vet is at 4", weak=True),
    ActRule(Act.MOVE, r"(?:i'?m|i am|we'?re) doing {about} {time}", "i'm doing the gym at 5 today", weak=True),
    ActRule(Act.MOVE, r"{about} (?:to|->|→) {time}", "the vet to friday", weak=True),
    ActRule(
        Act.MOVE,
        rf"(?:(?:(?:i'?ll|can we|could we|let'?s) )?do )?{{about}}{_BE}? {{time}}",
        "actually the vet is at 4",
        weak=True,
        corrects=True,
    ),
)

_REWORDING = (
    ActRule(Act.RENAME, r"(?:rename|retitle|relabel)\b{about} (?:to|as):? {title}", "rename the vet one to Rex's jabs"),
    ActRule(
        Act.RENAME,
        rf"(?:change|update|edit|set|fix) (?:the |its )?{_TITLE}{{about}} to:? {{title}}",
        "change the text to buy oat milk",
    ),
    ActRule(
        Act.RENAME,
        rf"(?:change|update|edit|make) {{about}} (?:(?:to )?(?:say|read)|{_TITLE} to):? {{title}}",
        "make it say buy oat milk",
    ),
    ActRule(
        Act.RENAME,
        rf"(?:(?:call|name|rename|label) {_IT}|(?:(?:it|that) )?should (?:say|read)):? (?!off$|a day$){{title}}",
        "call it Rex's jabs",
    ),
    ActRule(Act.APPEND, rf"add {{title}} to (?={_IT}$|.* (?:one|reminder)$){{about}}", "add eggs to that"),
    ActRule(
        Act.REWORD,
        r"(?:it'?s |its )?not (?P<old>.+?)(?:,| but| -)+ (?:it'?s |its |i meant )?{title}",
        "not milk, bread",
        weak=True,
    ),
    ActRule(
        Act.REWORD,
        rf"(?:(?:{_MEANT}|make {_IT}) )?{{title}},? (?:not|instead of|rather than) (?P<old>.+)",
        "bread, not milk",
        weak=True,
    ),
    ActRule(
        Act.REWORD,
        r"(?:change|replace|swap|correct) (?P<old>.+?) (?:to|with|for) {title}",
        "change milk to bread",
        weak=True,
    ),
    ActRule(Act.REWORD, r"(?:i meant?(?: to say)?|meant|(?:it |that )?should be) {title}", "i meant bread", weak=True),
    ActRule(Act.REWORD, r"(?=[a-z]\S*$){title}", "*bread", weak=True, corrects=True),
    ActRule(Act.MOVE, r"{about} (?:time )?(?:moved|changed|rescheduled|postponed)", "the vet moved", weak=True),
    ActRule(Act.MOVE, r"(?:reschedule|postpone)\b{about}", "reschedule the vet"),
    ActRule(Act.MOVE, r"(?:move|change|push|shift) (?=(?:the|my) \w+$){about}", "move the vet", weak=True),
    ActRule(
        Act.MOVE,
        rf"(?:{_MOVE}|make)\b(?=.*\b(?:{_IT}|one|reminder|time)\b){{about}}(?:(?: to)? (?:later|earlier|back))?",
        "change the time",
        weak=True,
    ),
)

_CORRECTING = (
    r"\b(?:actually|actualy|no+|nope|nah|wait|o+ps|who+ps|sorry|sry|my bad|my mistake|typo|correction|wrong(?: time"
    r"| day| date| week| month)?"
    r"|change of plans?|on second thoughts?|instead|rather|after all)\b|^\*|\*$"
)

RULES = (*_TAKING_BACK, *_COURTESIES, *_TEAMS, *_ASKING, *_SETTINGS, *_STOPPING, *_FINISHING, *_MOVING, *_REWORDING)

ROLES = {
    Role.OPENING: (
        r"(?:please|pls|plz|ok(?![了啦])|okay|k|omg|actually|actualy|oh dear|oh+|ah+|ugh|eh|meh|argh|aw+|damn"
        r"|dang|crap|shoot|shit|yikes|um+|uh+|er+m?|hm+|hey|hi|yo|so|well(?! done)|and|also|then"
        r"|but|now"
        r"|just|kindly|preferably|ideally|to be safe|maybe"
        r"|sorry|sry|wait(?! \d| an?\b)|hang on|o+ps|who+ps|nah|nope|yeah|yes|yep|alright|great|cool"
        r"|btw|lol|typo|ouch|oof|phew|yay|woo+|finally|(?:ha){2,}|lmao|bro|dude|mate"
        r"|correction|update(?=:)|change of plans?|my bad|my mistake|(?:that'?s |thats )?wrong(?: time"
        r"| day| date| week| month)?(?! one| reminder| chat| window| person)"
        r"|on second thoughts?|you know what|go ahead and|thanks(?! for)"
        r"|(?:can|could|would|will) (?:you|u)|(?:can|could) (?:i|we)(?! do\b| get| have)|(?:you|u) can|let'?s(?! do"
        r"| say| go| try)"
        r"|i(?:'?d like| want| need| would like)(?: you)? to|i wanna"
        r"|oh no+|no+(?= (?:no|bring|restore|revert|skip|pause|snooze|push|set|rename|should|the|this|let|stop|wait"
        r"|sorry|i|it|its|that|thats|make|move|change|cancel|delete|undo|put|at|not|actually|remind"
        r"|never|nvm"
        r"|forget|scratch|don'?t|do|just|keep|leave|in|on|tomorrow|today|tonight|next|every|[a-z]+day"
        r"|\d\S*)\b))\b[\s:*-]*|\*\s*"
    ),
    Role.CLOSING: (
        r"\b(?:please|pls|plz|thanks|thank you|thx|ty|instead|then|actually|sorry|my bad|lol|tho(?:ugh)?|btw|after all"
        r"|for me|ok|okay"
        r"|(?<!not )(?<!for )(?<!right )now|not (?:this|that) one(?<=.{18})"
        r"|(?:is|works|would be|sounds) (?:fine|good|better|ok|great)|(?<=\d )works"
        r"|i guess|i think|i mean|finally|(?<=ed )all good|(?:ha){2,}|lmao|mate|ta|cheers"
        r"|(?:thanks|thx|ty) bot|(?:until|till?) (?:i say so|further notice))"
        rf"|\*|(?<= )x+|{MOOD}"
    ),
    Role.INTERJECTION: r"\b(?:actually|really|please|pls|instead(?! of))\b",
    Role.STRETCH: r"\b(?:for )?(?:this|next) (?:week|month)\b",
    Role.CORRECTING: _CORRECTING,
    Role.JOINING: r"\s(?:and then|and also|and|then|but|so|&|plus)\s",
    Role.ADDING: r"(?:and )?also\b|oh,? and\b|btw\b",
    Role.CONTRASTING: (
        r"\bnot (?!yet|now|right now|today|tonight|this|done|going|(?:at )?home|here|there|ready|free|sure|back|able"
        r"|[^,]* yet,)[^,]+, ?(?=\S)(?!(?:i|we) (?:have|got)\b(?! to)|we'?re\b|i'?m\b|there)"
        r"|, ?(?=not (?!yet|now|done|finished"
        r"|needed|going|doing|any|that|this one))"
    ),
    Role.REJECTED: r"(?:,? ?\b(?:not|instead of|rather than) (?P<old>[^,]+?)(?:$|,| but))",
    Role.ONCE: (
        rf"\b(?:(?:but )?(?:just|only)(?: for| on)? (?P<day>{_DAY})(?!'s)|(?<!to )(?:for |on )?(?P<day2>{_DAY}) only"
        r"|(?:(?:just|only) )?(?:for )?this (?:once|time)(?: only)?(?! tomorrow| next)|(?:just|only) (?:this|that"
        r"|the next) one"
        r"|this one only|just once|as a one[- ]off|(?:keep|leave) the (?:rest|others)(?: (?:the same|as is|as they are"
        r"|alone))?"
        r"|(?:then )?back to normal.*|(?:the )?(?:rest|others) (?:stays?|unchanged|as usual).*)\b"
    ),
    Role.ALWAYS: (
        r"\b(?:from (?:now|here) on(?:wards?)?|(?:going|moving) forward|permanently|for good|forever|always|every time"
        r"|in (?:the )?future|any ?more|(?<=. )no more$|ever again"
        r"|altogether|entirely|completely|the (?:whole|entire) (?:series|thing)"
        rf"|(?:starting|beginning|as of)(?: from| on)? (?P<day>{_DAY})"
        rf"|from (?P<day2>{_DAY}) on(?:wards?)?|(?<=[\dm] )from (?P<day3>{_DAY})$)\b"
    ),
    Role.CONDITION: (
        r"\b(?:if|unless|in case|as long as|provided|except|apart from|other than|but not|all but|everything but)\b"
    ),
    Role.EXCEPT: r"\b(?:except|apart from|other than|besides|but)\b",
    Role.FOR_A_WHILE: r"\b(?:paus\w+|hold|a break|suspend|mute|freeze|for (?:now|a while|a bit)|until|till?)\b",
    Role.HESITATION: (
        r"^(?:(?:should|shall) (?:i|we)|why|how (?:do|can|to|come)|did (?:you|u)|have you|what if|was|were|is|are|does"
        r"|do you)\b"
        r"|\b(?:maybe (?:cancel|delete|skip|stop|pause)|might|may have|probably|almost|forgot|missed)\b"
        # "The pills are finished" may mean that there are none left, and "took them with me" that they are in a bag.
        r"|^(?!(?:i|im|we|its?|that|all|just|already|not|yes|yep|yeah|yup)\b).+ finished$|\btook .+ with (?:me|us)$"
    ),
    Role.EXCUSE: (
        r"\b(?:busy|driving|in (?:a|the) (?:meeting|call|car|middle)|on (?:a|the) (?:call|phone|road|bus|train)|can'?t"
        r"|cannot|closed|not open|couldn'?t|no chance|not (?:at )?home|not (?:right )?now"
        r"|still (?:at|in|on|out|here|[a-z]+ing)|at work|eating|no time"
        r"|swamped|slammed|rn|atm|with (?:a|my) (?:client|customer|patient|boss)"
        r"|hands (?:are )?full|stuck|tied up|running late|i'?m out"
        r"|asleep)\b|^(?:in|at|on) the (?!morning|afternoon|evening|weekend|end|same|next|\d)"
    ),
    Role.OBJECTION: r"\b(?:(?:too|bit|little) (?:early|late)|wrong (?:day|date|time))\b",
    Role.REMARK: (
        rf"\b(?:instead|as usual|too|as well|suits me|i'?m free)\b|^(?:add|{_MOVE}|do|try"
        r"|make|set|(?:is |would be )?safer)$"
    ),
    Role.OCCASION: r"^(?:after|before|when|once|during|on (?:my|the) way)\b[^,]*$",
    Role.QUESTION: (
        r"^(?:is|are|was|does|has|isn'?t|wasn'?t|hasn'?t|whose|who|what|where|why|which|how)\b"
        r"|^(?:did|didn'?t|do|have|should|shall|am|when (?:is|was|do|did)) (?:i|we|you|u|he|she|they|anyone)\b"
        rf"|^did (?:the |my )?(?!the |my )\w+ {TASK_VERB}\b"
    ),
    Role.REQUESTING: (
        r"\b(?:(?:can|could|would|will) (?:you|u)|(?:can|could) (?:we|i|it|that|this|the)"
        r"|(?:how|what) about|please|pls|plz"
        r"|mind \w+ing|instead)\b|^ok(?:ay)?$"
    ),
    Role.CHANGING: rf"\b(?:{_MOVE}|{_MOVED}|later|earlier)\b",
    Role.STOPPING: (
        r"\b(?:cancel\w*|delete\w*|remove|clear|wipe|scrap|skip\w*|stop|quit|drop|take off|called off"
        r"|no (?:more|longer|need)|any ?more)\b"
    ),
    Role.NEGATION: (
        r"\b(?:no|not|never|nobody|forg[eo]t|missed|r[au]n out|almost|still|gonna|(?:ca|wo|do|did"
        r"|[cw]ould|have|has|is|was)n'?t)\b"
    ),
    Role.PAST: rf"\b(?:(?!tired|bored){_PAST}|already|all (?:good|set))\b|[✅✔👍]",
    Role.VERB: rf"{TASK_VERB}\b",
    Role.EVERYTHING: (
        r"\b(?:all(?: of)?(?: them| [2-5]| three| four)?|everything"
        r"|every (?:single )?(?:one|reminder)|both|anything|the lot)\b"
        r"|^(?:clear|free up) my\b"
    ),
    Role.PRONOUN: rf"\b{_IT}\b",
    Role.NEWEST: (
        r"\b(?:last|latest|newest|most recent|previous)(?= (?:one|reminder)\b|\s*$)"
        r"|\b(?:that )?(?:i|you|we) just (?:set|made|added|created|asked for)\b"
    ),
    Role.COMING: (
        r"\b(?:next|upcoming|coming)(?: (?P<count>\d|two|three|four|five)\b(?! (?:days?|weeks?|months?)))?\b|\bonce\b"
    ),
    Role.POSITION: (
        r"(?:#|\b(?:number|no\.?|item|nr) ?#?)(?P<n>\d{1,3}|one|two|three|four|five)\b"
        r"|\b(?P<n2>first|second|third|fourth|fifth|sixth|seventh|eighth|top|bottom)\b(?= (?:one|reminder|item|and)\b"
        r"|\s*$)"
        r"|\b(?P<n3>\d{1,2})(?:st|nd|rd|th)(?= (?:one|reminder|item)\b)"
    ),
    Role.REMINDER: r"\b(?:reminders?|alarms?|timers?|alerts?|notifications?|ones?|series)(?: called| named)?\b",
    Role.FILLER: (
        r"(?<![\w'])(?:the|a|an|my|our|your|his|hers?|him|their|thats"
        r"|to|about|abt|of|for|on|at|in|from|with|re|i|we|me|us|you|is|are|was|be|been"
        r"|has|have"
        r"|got(?= to| on|\s*$)|set|scheduled|planned|due|thing|things|stuff|appointment|appt|task|event|item|entry|time"
        r"|session|day(?= *$)|pick-?up(?= *$)|again"
        r"|up|off|out|already|ages ago|just|yet|too|also|as well|and|or|that"
        r"|says|deleted|cancell?ed|removed|daily"
        r"|weekly|monthly|recurring"
        r"|repeating"
        r"|need|do|can wait|supposed|going|remind|reminded|reminding|now|a while|a bit|the time being|earlier|early"
        r"|else|any"
        r"|there"
        r"|coming)"
        r"(?![\w'])|'s\b"
    ),
    Role.AGENDA_FILLER: (
        rf"\b(?:{_PLANS}|(?<=my )week|do|doing|got|happening|left|plate|lined"
        r"|over|few days|like|rest|remember|whole|full|quick|show|give)\b"
    ),
    Role.WARNING_FILLER: (
        rf"\b(?:{_WARNING}|another|extra|second|before|ahead|advance|prior|beforehand|starts?|begins?|only|make"
        r"|change)\b"
    ),
    Role.SNOOZE_FILLER: (
        r"\b(?:i'?ll|will|gonna|give me|gimme|get|come back|another|more|later|try|snooze|like|maybe|around)\b"
    ),
    Role.PLURAL: r"\b(?:reminders|alarms|alerts|notifications)\b",
    Role.THIS_VERY: r"\b(?:this|next|today|tonight|tomorrow)\b",
    Role.WEEKDAY: rf"\b{WEEKDAY}\b",
    Role.POINTING: r"\b(?:message|msg|post|link|photo|picture|look|read|check|see|do|reply)\b",
    Role.THOSE: r"\b(?:both|them|those|these)\b",
    Role.REPLACING: r"\b(?:instead|only|change|replace|swap|correct|make it)\b",
    Role.HEDGE: (
        r"\b(?:maybe|probably|like|say|let'?s|how|what|would|should|could|will|do|does|go|make|fine|good|great|works?"
        r"|ok|okay"
        r"|guess|think|idk|dunno|please|best|better|sometime|some|around|ish|sure|yes|yeah|um+|hm+|try|can|just|booked"
        r"|give|gimme"
        r"|starts?|begins?|(?:before|after) (?:work|school|breakfast|lunch|dinner|bed|class))\b"
    ),
    Role.NO_TIME: (
        r"(?:(?<=tonight)|(?<=today)|(?<=tomorrow)|(?<=this week)|(?<=next week))s\b"
        r"|(?<=[nsriu]day)s(?= (?!and |or |from |at |only|until |too\b)[a-z])"
        r"|(?<!\bat )\bone\b(?! ?(?:hour|day|week|month|min|o'?clock|thirty|[ap]m))"
    ),
    Role.EARLIER: WORDS.bring_forward,
    Role.LATER: r"\b(?:later|more|another|extra)\b",
    Role.AROUND_TIME: (
        r"\b(?:at|on|in|for|to|by|until|till?|the|about|around|say|like|maybe|another|more|again|sharp|ish|same time"
        r"|later|earlier|sooner|from now|an?|extra|and|only|just|too|also|as well)\b|\+"
    ),
    Role.INCLUSIVE: r"\b(?:through|thru|including|inclusive|end of|after)\b",
    Role.HALF: r"[ap]\.?m\b|morning|afternoon|evening|night|noon|\b0\d:",
    Role.BEFORE: r"\bbefore\b",
    Role.RETURNING: r"\b(?:again|back|return\w*)\b",
    Role.PAUSING: r"\b(?:pause|a break|on hold|suspend|stop)\b",
    Role.SNOOZING: r"\bsnooze\b",
    Role.AFTERNOON: r"p\.?m|afternoon|evening|night",
    Role.VAGUE: r"\b(?:later|earlier|sooner|sometime|soon|whenever|another (?:time|day)|after|before|when)\b",
    Role.INSTEAD: r"\binstead\b(?! of)",
    Role.ONLY: r"\b(?:only|just)\b",
    Role.EVERY_TIME: r"\bevery (?:day|week|month|morning|night)\b",
    Role.AGAIN: r"\bagain\b",
    Role.BESIDES: r"\b(?:also|again|too|as well|another|and|add|extra|plus|second|same|more(?= time)|once more)\b",
    Role.ANY_DEED: r"\b(?:did|done|finished|completed|handled|sorted|took care|taken care|dealt|got|had|went|been)\b",
    Role.ATTENDED: r"(?:\b(?:i|we|just|already) )*\b(?:got|had|went|been)\b",
    Role.SWITCHING_OFF: r"\b(?:turn|switch)\b.*\boff\b",
    Role.RESTOCKED: r"\b(?:got|bought|ordered|refilled|collected|fetched|picked|grabbed)\b",
    Role.BY_OTHERS: r"^(?!(?:i|we|just|already)\b).+ (?:called|rang|phoned|texted|emailed|replied)(?: back)?\W*$",
    Role.NEWS: rf"\b(?:is|are|don'?t have|starts|cancell?ed|{_MOVED})\b",
    Role.LEADING_UP: r"^(?:call|ring|phone|text|email|ask|book|confirm|prep(?:are)?|print|buy|order|pack)\b",
    Role.DEED: rf"\b(?:{_PAST}\b|{_IN_PLACE}$)",
    Role.ONE_OF_SERIES: r"(?:only |just )?(?:this(?: one)?|once|one|the next one|today|tonight|tomorrow)",
    Role.WHOLE_SERIES: r"(?:the )?(?:whole )?series|every (?:day|week|month|night)",
    Role.OWN_PART: (
        r"\b(?:for me|(?:skip|remind|ping|without|count) me"
        r"|i(?:'?m| am|'?ll| will) (?:not|off|out|away|sick|skip\w*|on)"
        r"|i (?:can'?t|cannot|won'?t|don'?t need))\b"
    ),
    Role.PROPOSAL: r"\?\s*$|^(?:(?:can|could|shall) we|(?:how|what) about)\b",
    Role.ASKING_THE_BOT: r"\b(?:(?:can|could|would|will) (?:you|u)|please|pls)\b",
    Role.EVERYONE: WORDS.everyone,
    Role.SPEAKER: WORDS.speaker,
    Role.TOO: r"^and\b|\b(?:too(?! early| late| soon)|as well|also|same (?:for|on|again))\b",
    Role.YES: r"y|yes|yeah|yep|yup|sure|ok|okay|correct|right|do it|go ahead|that one|confirm",
    Role.NO: r"n|no|nope|nah|neither|none(?: of (?:them|these))?",
    Role.ERRAND: (
        r"\b(?:trial|subscription|membership|sub|renewal|plan|contract|insurance|netflix|hulu|spotify|prime)\b"
    ),
    Role.PUTTING_OFF: r"\btry\b",
    Role.PART_OF_DAY: r"\b(?:morning|afternoon|evening|night)(?= [a-z]|$)",
    Role.EXCLUSIVE: r"\b(?:until|till?)\b",
    Role.ASK_AFTER_EXCUSE: (
        rf"(?<= )(?:(?:so|can (?:you|u)|pls|please) )?(?:{_PING} {_ME}"
        r"|snooze|try (?:me|again|at|in)|gimme|give me"
        r"|(?:make|move|push) it)\b"
    ),
    Role.REASON_START: (
        r"(?<= )(?<!while )(?<!when )(?<!where )(?<!til )(?<!till )(?<!if )(?<!days )"
        r"(?:because|cuz|bc|s?he'?s|they'?re|we'?re|i'?m|i'?ve|(?<!i )(?:still )?haven'?t)\b"
        r"|(?:(?<=nvm )|(?<=never mind )|(?<=nevermind ))(?!i(?:'?ve)? already)"
        r"(?:it'?s|i'?ve|(?:it|i|we|s?he|they) \w)"
    ),
    Role.EACH: r"^(?:both|all (?:of|the|my)|all(?=.* (?:reminders|ones)\b))\b",
    Role.CONCLUDING: r"\bso\b",
    Role.NEW_ENTRY: (
        r"(?:and |also |then )*(?:add|put in|set(?: one)?(?: for)?"
        r"|replace it with)(?: one for| another for)? |also "
    ),
    Role.LAST_FEW: r"\b(?:last|bottom) (?P<count>two|three|four|[2-4])\b(?! (?:days|weeks|months))",
    Role.AMONG_NUMBERS: r"(?:reminders?|both|and|n?or)(?=.*\d)",
    Role.AM_OR_PM: r"[ap]\.?m",
    Role.ABBREVIATION: r"(?:[ap]\.m|\bno)\.",
    Role.BEFORE_ADDED: r"also",
    Role.ASKING_ON: r"\?\s*$",
}
