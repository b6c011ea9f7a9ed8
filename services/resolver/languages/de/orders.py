"""German orders and questions about reminders, and the roles that words play around them."""

from services.resolver.languages.de.asks import CAN_YOU, PLEASE, REMIND, TASK_VERB
from services.resolver.languages.de.times import MONTH, WEEKDAY
from services.resolver.languages.vocabulary import Act, ActRule, Role
from services.resolver.times.words import USERNAME

_IT = "(?:das|es|die|den|sie|ihn)"
_PING = f"(?:{REMIND} mich|wecke? mich|(?:sag|gib|schreib) mir|frag(?: mich)?|melde? dich)"
_NEED_NOT = f"(?:{REMIND}|(?:du )?(?:brauchst|musst)) mich"
_MOVE = r"(?:verschieb|schieb|verleg|änder)(?:e|en|n)?\b"
_MOVING = "(?:verschieben|schieben|verlegen|legen|ändern|umstellen|setzen|stellen)"
_CANCEL = r"(?:lösch|entfern|streich|stornier|cancel)(?:e|en|n)?\b"
_DONE = "(?:erledigt|fertig|gemacht|geschafft|abgehakt|getan|done|(?<=schon\\s)passiert)"
_I_HAVE = "(?:(?:ich|hab|habe|habs|hab's|haben|wir|ist|sind|bin|schon|bereits|gerade|grad|eben|alles|längst|ja) )"
_BY_NOW = rf"(?!.*\b(?:wird|werden?|morgen|gleich|bald|nachher|nicht)\b){_I_HAVE}*"
_PARTICIPLE = (
    r"(?!gestern|gegen|geht|gern)(?:ab|an|auf|aus|ein|mit|raus|runter|weg|zurück)?ge\w{2,}(?:t|en)|bezahlt|überwiesen"
)
_SHOW = "(?:zeige?|liste?|nenne?|gib|sag)(?: mir)?(?: mal)?"
_DAY = f"(?:heute(?: abend)?|morgen|übermorgen|(?:diese|nächste) woche|(?:am |diesen )?{WEEKDAY})"
_MEANT = "(?:(?:ich )?meinte?(?: natürlich| eigentlich)?|gemeint war|(?:das |es )?(?:soll|sollte|muss)|es ist)"
_AGAIN = "nochmals?|noch (?:ein)?mal|erneut|wieder"
_TO_DO = "(?:to-?dos?|aufgaben)(?:[ -]?liste)?"
_LIST = (
    f"(?:(?:die|der|meiner?|meine[mn]|unserer?|de[mn]) )?(?:{_TO_DO}|(?P<list>einkauf)s(?:liste|zettel)"
    r"|(?P<list2>\w+-?liste)|liste(?: (?!hinzu|setzen|schreiben)(?P<list3>\w+))?)"
)
_PEOPLE = rf"(?P<people>(?:{USERNAME}|mir)(?:(?:,| und)? (?:{USERNAME}|mir))*)"

RULES = (
    ActRule(
        Act.UNDO, f"(?:mache? )?(?:{_IT} )?(?:wieder )?rückgängig(?: machen)?|undo|nimm {_IT} zurück", "rückgängig"
    ),
    ActRule(Act.UNDO, "(?:wieder )?(?:so )?wie vorher|das war (?:ein versehen|die falsche)", "wie vorher", weak=True),
    ActRule(Act.RESTORE, "(?:stelle?|hole?) {about} (?:wieder her|zurück)", "hol das zurück", weak=True),
    ActRule(
        Act.DISMISS,
        "vergiss(?: es| das|'s)(?: wieder)?|lass (?:es|mal|stecken|gut sein)|(?:ist )?egal|hat sich erledigt"
        "|doch nicht|abbrechen",
        "vergiss es",
    ),
    ActRule(
        Act.THANKS,
        r"(?:(?:vielen|lieben|super|perfekt|top) )*(?:danke?(?: ?schön| dir| sehr| fürs? .*)?|merci)",
        "danke",
    ),
    ActRule(
        Act.NOD,
        "(?:(?:ok(?:ay|ey|i)?|(?:sehr )?gut|super|prima|top|perfekt|cool|alles klar|passt(?: so)?|genau|stimmt|ja|nein"
        "|mach ich|verstanden|ha|👍) ?)+|tschüss|ciao|gute nacht|(?:tschüss |ciao )?bis (?:morgen|später|dann|bald)",
        "alles klar",
    ),
    ActRule(Act.HELP, "hallo|hi|hey|moin|servus|guten (?:morgen|tag|abend)|hilfe|was kannst du(?: alles)?", "hallo"),
    ActRule(Act.LANGUAGE, r"sprache (?:ändern|wechseln)|(?:ändere|wechsle) die sprache.*|sprich \w+", "sprache ändern"),
    ActRule(
        Act.NOT_YET,
        rf"(?:{_I_HAVE}|{_IT} )*(?:noch nicht|nicht {_DONE})(?: \w+)?|bin (?:noch )?dabei|mache? ich gleich"
        f"|(?:wird|gleich|.+ nicht) {_DONE}",
        "noch nicht",
    ),
    ActRule(
        Act.KEEP,
        r"(?:.* )?nicht (?:löschen|verschieben|ändern|absagen)|(?:lösch|verschieb|änder)e? .*\bnicht"
        rf"|lass {_IT} (?:so|stehen|drin)\b.*|.+ (?:passt|stimmt|bleibt|ist (?:gut|super|perfekt|richtig))"
        r"(?: so| mir)?",
        "nicht löschen",
    ),
    ActRule(
        Act.NEXT,
        "was (?:kommt|steht) als nächstes(?: an)?|(?:wann ist )?(?:die |meine )?nächste erinnerung",
        "nächste erinnerung",
    ),
    ActRule(
        Act.LIST,
        f"(?:(?:{_SHOW}|was sind) )?(?:(?:alle|meine|die|offenen|aktiven) )*(?:erinnerungen|termine|wecker(?<!^wecker))"
        "(?: an| auf| anzeigen| zeigen| auflisten)?|liste|übersicht|was (?:steht (?:so |alles |noch )*an|ist geplant)"
        "|(?:welche|wie viele|was für) erinnerungen (?:habe? ich|gibt es|sind \\w+|stehen an)(?: noch| gestellt)?",
        "zeig mir alle erinnerungen",
    ),
    ActRule(Act.STATUS, "was ist (?:noch )?(?:offen|überfällig)|was habe? ich verpasst", "was ist noch offen"),
    ActRule(Act.WHEN, r"(?:wann|um wie ?viel uhr) (?:ist|war|habe? ich|muss ich|kommt)\b{about}", "wann ist yoga"),
    ActRule(
        Act.AGENDA,
        r"(?:was (?:steht|liegt|habe? ich|haben wir|ist|gibt(?:'?s| es)|muss ich|kommt)|steht(?=.* an$)"
        r"|welche (?:erinnerungen|termine) (?:habe? ich|gibt es|stehen)|(?:habe? ich|gibt es)"
        r"(?=.* (?:was|etwas|termine)\b))\b{about}",
        "was steht morgen an",
    ),
    ActRule(Act.AGENDA, "wie sieht {about} aus", "wie sieht morgen aus", weak=True),
    ActRule(
        Act.AGENDA, rf"(?:{_SHOW} )?(?=.*\b(?:plan|agenda|termine|erinnerungen)\b){{about}}", "plan heute", weak=True
    ),
    ActRule(Act.AGENDA_TOO, "{time}", "und am freitag", weak=True),
    ActRule(Act.ZONE, "(?:meine )?zeitzone(?: ist|:)? (?P<place>.+)", "meine zeitzone ist Wien"),
    ActRule(Act.ZONE, "(?:ich )?(?:bin|wohne|lebe)(?: jetzt| gerade)? in (?P<place>.+)", "bin in Graz", weak=True),
    ActRule(Act.ASSIGN, f"weise? {{about}} {_PEOPLE} zu", "weise das @lena zu"),
    ActRule(Act.START, "(?:erst )?ab {about}", "ab mittwoch", weak=True),
    ActRule(Act.END, "nur bis {time}", "nur bis freitag", weak=True),
    ActRule(Act.UNREPEAT, "{about} ?nicht (?:mehr )?wiederholen", "nicht wiederholen"),
    ActRule(
        Act.WARN,
        rf"(?=.*\b(?:vorher|davor|zuvor|voraus|vortag)\b)(?:{_PING}|warne? mich|sag\b|mich\b|mir\b)?{{about}}",
        "erinnere mich auch eine stunde vorher",
        weak=True,
    ),
    ActRule(Act.RESUME, "{about} ?(?:fortsetzen|wieder (?:aktivieren|einschalten))", "yoga fortsetzen", weak=True),
    ActRule(Act.RESUME, "(?:setze?|schalte?|mache?) {about} (?:fort|wieder (?:an|ein))", "setz yoga fort", weak=True),
    ActRule(Act.PAUSE, r"pausier(?:e|en)?\b{about}", "pausiere yoga bis montag"),
    ActRule(Act.PAUSE, "{about} (?:pausieren|aussetzen)(?P<more>.*)", "yoga bis montag pausieren"),
    ActRule(Act.AWAY, "(?:ich )?bin {about} (?:weg|im urlaub|verreist)", "ich bin bis montag weg", weak=True),
    ActRule(Act.SKIP, r"(?:überspring(?:e|en)?|skip(?:pe)?|auslassen)\b{about}", "überspring yoga morgen"),
    ActRule(Act.SKIP, "{about} (?:überspringen|auslassen|skippen|ausfallen lassen)", "yoga morgen auslassen"),
    ActRule(Act.SKIP, "lasse? {about} (?:aus|ausfallen|weg)", "lass yoga morgen aus"),
    ActRule(Act.CANCEL, rf"{_NEED_NOT} (?:nicht mehr|nie wieder)\b{{about}}", "erinner mich nie wieder", scope="all"),
    ActRule(Act.SILENCE, rf"{_NEED_NOT}(?P<more> {_DAY})? nicht\b(?! zu){{about}}", "erinner mich heute nicht"),
    ActRule(Act.CANCEL, "höre? auf,? mich {about} ?zu erinnern", "hör auf mich an yoga zu erinnern", scope="all"),
    ActRule(Act.SILENCE, "(?:ich )?brauche?(?: ich)? {about} ?nicht(?: mehr)?", "brauche ich nicht mehr", weak=True),
    ActRule(
        Act.SILENCE,
        "{about} (?:brauche? ich nicht(?: mehr)?|(?:ist|wurde) abgesagt|hat sich erledigt|entfällt)",
        "das kino ist abgesagt",
        weak=True,
    ),
    ActRule(Act.SILENCE, "{about} ?fällt(?P<more>.*) (?:aus|weg|flach)", "yoga fällt morgen aus", weak=True),
    ActRule(Act.CANCEL, f"{_CANCEL}{{about}}", "lösch den zahnarzt"),
    ActRule(
        Act.CANCEL, "{about}(?: kannst du)? (?:löschen|entfernen|streichen|canceln|kann weg)", "yoga löschen", weak=True
    ),
    ActRule(Act.CANCEL, "{about} ?(?:absagen|stornieren|abbrechen)", "kino absagen", weak=True),
    ActRule(Act.CANCEL, "(?:sage?|brich|nimm|schalte?) {about} (?:ab|raus|aus)", "sag das kino ab", weak=True),
    ActRule(Act.CANCEL, r"(?:vergiss(?! nicht)|weg mit)\b{about}", "vergiss den zahnarzt", weak=True),
    ActRule(Act.CANCEL, r"(?:stoppe?|stop|beende|deaktiviere)\b{about}", "stopp yoga", weak=True, scope="all"),
    ActRule(Act.CANCEL, "{about} (?:stoppen|beenden|deaktivieren|ausschalten)", "yoga beenden", weak=True, scope="all"),
    ActRule(Act.SKIP, f"(?P<more>{_DAY}) (?:nicht|(?:ist |gibt es )?keine?n? {{about}})", "heute kein yoga", weak=True),
    ActRule(Act.SKIP, f"(?:keine?n? {{about}}|(?P<more>.+ {_DAY}) nicht)", "kein yoga am freitag", weak=True),
    ActRule(
        Act.COMPLETE,
        f"(?:{_I_HAVE}|{_IT} )*{_DONE}(?: ?[✅✔👍️]+)?|(?:habe? ich|ich habe?)(?: schon)?|[✅✔☑✓️]+",
        "hab ich gemacht",
    ),
    ActRule(Act.COMPLETE, "(?:markiere?|hake?) {about} (?:als erledigt|ab)", "hak den bericht ab"),
    ActRule(Act.COMPLETE, "{about} ?(?:abhaken|als erledigt markieren)", "bericht abhaken"),
    ActRule(Act.COMPLETE, f"{_BY_NOW}{{about}} {_I_HAVE}*{_DONE}", "der bericht ist erledigt", weak=True),
    ActRule(Act.REPORT, f"{_BY_NOW}(?=(?:.* )?(?:{_PARTICIPLE})$){{about}}", "hab die miete bezahlt", weak=True),
    ActRule(Act.FLIP, f"(?:{_MEANT} )?(?P<half>morgens|abends|(?:vor|nach)mittags|am (?:morgen|abend))", "abends"),
    ActRule(
        Act.SNOOZE,
        f"(?:{_PING} )?(?:später|nachher|gleich)(?: (?:{_AGAIN}))?|(?:jetzt|gerade) nicht|nicht jetzt",
        "später",
        weak=True,
    ),
    ActRule(Act.SNOOZE, r"(?:snoozen?|schlummern?|aufschieben)(?: für| um)?(?: (?P<when>.+))?", "schlummern"),
    ActRule(
        Act.SNOOZE, r"(?:gib mir|warte|(?:ich )?brauche?|noch(?! ?mal)|\+|mache? ich) ?{time}", "noch 5 min", weak=True
    ),
    ActRule(Act.SNOOZE, "(?P<when>.+) (?:schlummern|snoozen|aufschieben)", "10 minuten schlummern"),
    ActRule(Act.AGAIN, f"(?:{_AGAIN}) {{time}}", "nochmal um 6", weak=True),
    ActRule(
        Act.AGAIN, f"(?:{_PING} )?(?P<when>.+?) (?:{_AGAIN})(?: da?ran| erinnern| bescheid)*", "um 6 nochmal", weak=True
    ),
    ActRule(Act.AGAIN, rf"{_PING}\b{{about}} ?{{time}}", "erinnere mich um 5", weak=True),
    ActRule(
        Act.ADVANCE,
        f"(?:ziehe?|{_MOVE}){{about}} (?:um )?(?P<when>\\S+ \\S+(?: stunde)?) (?:vor|nach vorne?)",
        "zieh das 10 minuten vor",
    ),
    ActRule(
        Act.ADVANCE, "{about} ?(?:um )?(?P<when>\\S+ \\S+(?: stunde)?) vor(?:ziehen|verlegen)", "um 2 tage vorziehen"
    ),
    ActRule(Act.POSTPONE, f"{_MOVE}{{about}}(?: um)? {{time}}", "verschieb das kino um eine stunde"),
    ActRule(Act.POSTPONE, "{about} ?um (?P<when>.+) verschieben", "das kino um eine stunde verschieben"),
    ActRule(
        Act.MOVE,
        f"(?:{_MOVE}|(?:leg|setz|stell|mach)e? (?={_IT}\\b)){{about}} (?:auf|zu|nach) {{time}}",
        "verschieb das auf freitag",
    ),
    ActRule(Act.MOVE, f"{{about}} ?auf (?P<when>.+) {_MOVING}", "das kino auf freitag verschieben"),
    ActRule(Act.MOVE, "{about} (?:verschieben|verlegen|ändern) auf {time}", "kino verschieben auf freitag"),
    ActRule(
        Act.MOVE,
        "{about} (?:ist |wurde |wird )?auf (?P<when>.+) (?:verschoben|verlegt)",
        "kino wurde auf 8 verlegt",
        weak=True,
    ),
    ActRule(
        Act.MOVE,
        "{about} (?:ist (?:jetzt|nun|doch|erst|schon)|verschiebt sich auf) {time}",
        "yoga ist nun um 8",
        weak=True,
    ),
    ActRule(Act.MOVE, f"(?:mache?(?: {_IT})?|{_MEANT}) (?P<when>.+) (?:da?raus|sein|heißen)", "mach 10 uhr draus"),
    ActRule(
        Act.MOVE,
        f"(?:{_MEANT}|mache?(?: {_IT}| daraus| draus)?|sagen wir|lieber|besser|eher|auf) {{time}}",
        "meinte 20 uhr",
    ),
    ActRule(Act.BARE_TIME, "{time}", "16:30"),
    ActRule(
        Act.MOVE, r"(?:mache? )?{about} (?P<when>(?:eine|\d+) .*(?:früher|später))", "yoga 1 tag später", weak=True
    ),
    ActRule(Act.MOVE, "{about} auf {time}", "das kino auf freitag", weak=True),
    ActRule(Act.MOVE, "{about}(?: ist)? {time}", "kino doch um 8", weak=True, corrects=True),
    ActRule(Act.RENAME, "(?:be)?nenne? {about} (?:in|zu) {title} um", "benenne das in Kino mit Ida um"),
    ActRule(Act.RENAME, "{about} ?umbenennen (?:in|zu):? {title}", "umbenennen in Kino mit Ida"),
    ActRule(Act.REWORD, "nicht (?P<old>.+?),? sondern {title}", "nicht Milch, sondern Brot", weak=True),
    ActRule(Act.MOVE, "{about} ?(?:verschieben|verlegen)", "kino verschieben", weak=True),
)

_CORRECTING = "nein|nee?|nö|doch|lieber|besser|sorry|ups|oh|halt|moment|quatsch|korrektur|falsch|stattdessen|eigentlich"
ROLES = {
    Role.OPENING: f"(?:{_CORRECTING})(?! nicht$)|{PLEASE}|{CAN_YOU}|du kannst|ok|okay|ja|jo|ach(?: ?so)?|ah|äh|hm+"
    "|also|und"
    "|oder|aber|dann|hey|super|danke(?! für)|mal",
    Role.CLOSING: f"{PLEASE}|danke(?: dir| schön)?|stattdessen|sorry|ok|okay|(?:ist|wäre|passt) besser|lieber|dann",
    Role.INTERJECTION: f"{PLEASE}|doch(?! nicht$)|lieber|einfach|leider|(?<!noch\\s)(?<!dieses\\s)mal",
    Role.CORRECTING: _CORRECTING,
    Role.JOINING: "und dann|und|aber|also",
    Role.ADDING: "(?:und )?außerdem|ach ja",
    Role.CONCLUDING: "also",
    Role.CONTRASTING: r", ?(?=sondern|(?:an)?statt |nicht (?:um |am )?(?:\d|morgen|heute|\w+tag))|(?<=auf),(?= mich)",
    Role.REJECTED: r",? ?\b(?:nicht|(?:an)?statt) (?P<old>[^,]+?)(?:$|,? sondern|,)",
    Role.ABBREVIATION: rf"\d\d?\.\d\d?|\d\d?(?=\. (?:{MONTH}|um|des|im|jede[ns]|verschieben)\b)|min|std|ca|nr|mo|di|mi"
    r"|tägl|do|fr|sa",
    Role.ONCE: f"nur (?:für )?(?P<day>{_DAY})|(?:nur )?(?:dieses (?:eine )?mal|diesmal)|ausnahmsweise",
    Role.ALWAYS: f"ab (?:jetzt|sofort|(?P<day>{_DAY}))(?: immer)?|von (?:jetzt|nun) an|(?:zu)?künftig|in zukunft"
    "|dauerhaft|komplett|für immer",
    Role.STRETCH: "(?:diese|nächste) woche",
    Role.CONDITION: "wenn|falls|sofern|außer|bis auf",
    Role.EXCEPT: "außer|bis auf",
    Role.HESITATION: "^(?:soll(?:te)? (?:ich|man)|kann man|warum|wieso|wie (?:kann|geht)|hast du)|vielleicht|eventuell"
    "|fast"
    "|überlege|(?:muss|werde|wollte) ich|ich (?:muss|werde|wollte)",
    Role.EXCUSE: "beschäftigt|unterwegs|keine zeit|im (?:meeting|auto|zug|stau|termin)|(?:jetzt|gerade) nicht"
    "|nicht jetzt"
    "|(?:kann|geht) (?:gerade |grad |jetzt )?nicht|(?:auf|bei) der arbeit",
    Role.OBJECTION: "zu (?:früh|spät)",
    Role.REMARK: r"stattdessen|wie immer|passt|^(?:der|die|das|meine?|unsere?) \w+ (?!mit\b)\w+t",
    Role.QUESTION: "^(?:was|wann|wer|wo|wie|warum|wieso|welche[mnrs]?|hast du|soll ich|kann man|ist (?:das|der|die))",
    Role.REQUESTING: f"{CAN_YOU}|können wir|wie wäre es|{PLEASE}",
    Role.CHANGING: r"(?:verschieb|verschob|verleg|änder)\w*|später|früher",
    Role.STOPPING: r"(?:ge)?lösch\w*|entfern\w*|ab(?:ge)?sag\w+|überspring\w*|auslassen|stopp\w*|nicht mehr",
    Role.FOR_A_WHILE: r"paus\w+|vorerst|erstmal|bis",
    Role.PAUSING: r"paus\w+",
    Role.NEGATION: r"nicht|nichts|nie|kein\w*|vergessen|verpasst|fast",
    Role.PAST: f"{_PARTICIPLE}|{_DONE}|schon|bereits",
    Role.DEED: f"{_PARTICIPLE}|{_DONE}",
    Role.ANY_DEED: _DONE,
    Role.VERB: TASK_VERB,
    Role.SWITCHING_OFF: r"ausschalten|schalte? .* aus",
    Role.RESTOCKED: "(?:ein|nach|ab)?(?:gekauft|geholt|bestellt|besorgt)",
    Role.LEADING_UP: "(?:anrufen|anzurufen|buchen|bestätigen|vorbereiten|vereinbaren)$",
    Role.ERRAND: r"\w*abo|\w*vertrag|mitgliedschaft|bestellung",
    Role.EVERYTHING: "alles?|beide|sämtliche",
    Role.EACH: "^(?:alle|beide)",
    Role.PRONOUN: "es|sie|ihn|da?ran|(?:das|die|den|diese[ns]?)(?= *$)",
    Role.THOSE: "beide|diese",
    Role.NEWEST: "(?:letzte|neueste|vorige)[ns]?(?= erinnerung| *$)",
    Role.COMING: "nächste[ns]?(?: (?P<count>[2-5]|zwei|drei))?(?: mal)?|einmal",
    Role.POSITION: r"(?:nummer|nr\.?) ?(?P<n>\d{1,3}|eins|zwei|drei)|(?P<n2>erste|zweite|dritte|vierte)[ns]?"
    r"(?= erinnerung| *$)",
    Role.AMONG_NUMBERS: r"(?:erinnerung(?:en)?|die|und)(?=.*\d)",
    Role.REMINDER: "erinnerung(?:en)?|wecker|alarm|timer|reminder|serie",
    Role.PLURAL: "erinnerungen",
    Role.FILLER: "d(?:er|ie|as|e[mns])|eine?[mnrs]?|meine?[mnrs]?|unsere?[mnrs]?|ans?|am|auf|für|mit|von|vom|zu[mr]?"
    "|beim?|im|in"
    "|wegen|ich|wir|mich|mir|ist|sind|wurde|habe?|haben|termin|(?:uhr)?zeit|eintrag|schon|bereits|gerade|noch|auch|und"
    "|wieder|nochmal"
    "|erinnern|bescheid|mehr|jetzt|eigentlich|so",
    Role.AGENDA_FILLER: "plan|agenda|termine|tag|vor|los|geplant|alles|was|etwas|tun|machen|erledigen|programm",
    Role.WARNING_FILLER: "vorher|davor|zusätzlich|nur|sagen|geben",
    Role.SNOOZE_FILLER: "gib|noch|weitere|später|mache?",
    Role.SNOOZING: r"snooze\w*|schlummer\w*",
    Role.THIS_VERY: "diese[nr]?|nächste[nr]?|heute|morgen",
    Role.POINTING: "nachricht|link|foto|bild|hier|lesen|ansehen|anschauen|antworten",
    Role.REPLACING: "lieber|stattdessen|statt|nur",
    Role.HEDGE: f"vielleicht|so|etwa|sagen wir|am besten|lieber|ok|okay|ja|passt|wäre gut|dann|{PLEASE}",
    Role.LATER: "später|nach hinten|noch|weitere|mehr",
    Role.AROUND_TIME: "um|am|in|auf|für|bis|zum|den|so|etwa|erst|schon|noch|weitere|mehr|später|früher"
    "|nach (?:hinten|vorne?)|und|nur|auch"
    f"|{_AGAIN}|(?:gleiche|selbe) (?:uhr)?zeit",
    Role.HALF: r"morgens|früh|\w*mittags?|\w*abends?|nachts?",
    Role.AFTERNOON: r"nachmittags?|\w*abends?|nachts?",
    Role.VAGUE: "später|früher|nachher|irgendwann|bald|demnächst|ein andermal",
    Role.INSTEAD: "stattdessen|lieber",
    Role.ONLY: "nur",
    Role.EVERY_TIME: "jeden (?:tag|monat)|jede woche|täglich",
    Role.AGAIN: _AGAIN,
    Role.BESIDES: f"auch|außerdem|zusätzlich|und|{_AGAIN}",
    Role.TOO: "^und|auch|außerdem|zusätzlich",
    Role.NEWS: "ist|wurde|abgesagt|verschoben|fällt",
    Role.ONE_OF_SERIES: "(?:nur )?(?:diese[ns]?(?: mal)?|diesmal|einmal|heute|morgen)",
    Role.WHOLE_SERIES: "(?:die )?(?:ganze )?serie|immer",
    Role.ASKING_THE_BOT: f"{CAN_YOU}|{PLEASE}",
    Role.SPEAKER: "mich|mir",
    Role.YES: "ja|jo|jep|jup|ok|okay|klar|gerne?|genau|richtig|stimmt|mach das|ja bitte",
    Role.PLAIN_YES: "ja|jo|jep|jup",
    Role.AROUND_YES: "danke(?: dir| schön)?|(?:mein )?schatz|habe? ich",
    Role.BEING_TOLD: "mir|mich|alarme?|meldung(?:en)?",
    Role.NO: "nein|nee?|nö|keins|lieber nicht",
    Role.TO_THE_BOT: "du|dir|dich|mir|deine?",
    Role.BEFORE_PEOPLE: f"{REMIND} (?=\\S)",
    Role.BETWEEN_PEOPLE: "und",
    Role.ONESELF: "ich|mich",
    Role.ONES_OWN: "meinen?",
    Role.BEING_AWAY: r"(?P<name>ich|@?\w+) (?:bin|ist) (?P<when>.+) (?:weg|im urlaub|verreist|nicht da)",
    Role.ADD_ITEMS: r"(?!.*\b(?:was|ist|sind|steht|stehen|nicht|habe?)\b)(?:"
    rf"(?:{CAN_YOU}|bitte|noch|mal|(?:setz|schreib|pack|füg)e?) )*(?P<name>.+?)"
    f" (?:auf|in|zur?) {_LIST}(?: hinzu(?:fügen)?| setzen| schreiben)?(?: bitte)?",
    Role.LIST_HEADING: f"(?:(?:auf|für) )?{_LIST}(?:: ?(?P<name>.*))?",
    Role.BETWEEN_ITEMS: "und",
    Role.SHOW_ITEMS: f"(?:(?:was (?:steht|ist|habe? ich)(?: noch| alles)* auf|{_SHOW}) )?(?!(?:\\w+ )?liste$){_LIST}"
    "(?: an| anzeigen)?",
    Role.SHOWING: f"^(?:was|{_SHOW})",
    Role.TO_DO: _TO_DO,
    Role.TICK_ITEMS: f"hake? (?P<name>.+) ab|{_I_HAVE}*(?P<name2>.+?) {_I_HAVE}*(?:gekauft|besorgt|erledigt|abhaken)",
    Role.REMOVE_ITEMS: f"(?:{_CANCEL}|nimm) (?P<name>.+?)(?: (?:von|aus|vom) {_LIST})?"
    r"|(?P<name2>.+?)(?: (?:von|aus) (?:der|meiner) \w*liste)? (?:streichen|löschen|entfernen)",
    Role.ONE_MORE_ITEM: "(?:und noch|und|außerdem) (?!(?:ich|was|wann|dann) )(?P<name>.{1,60}?)(?: auch)?",
    Role.CLEAR_LIST: f"(?:leere?|lösche?) {_LIST}|(?P<list22>einkauf)sliste (?:leeren|löschen)",
    Role.NO_DATE: "(?:ohne|kein) datum|irgendwann",
    Role.MOVE_OVERDUE: f"{_MOVE} (?:alles|alle) (?:überfälligen?|offenen?)(?: erinnerungen)? auf (?P<when>.+)",
    Role.FIND: "suche? nach (?P<name>.+)",
    Role.LOOK_BACK: "wann habe? ich (?:zuletzt|das letzte mal) (?P<name>.+)|wann habe? ich (?P<name2>.+ zuletzt .+)",
    Role.OWN_MORNING: "morgens?",
    Role.OWN_EVENING: "abends?",
    Role.OWN_QUIET: "ruhe(?:zeit)?|nicht stören",
    Role.AROUND_HOURS: "meine?|von|um|uhr|zwischen",
    Role.UNTIL_HOUR: "bis|und",
    Role.OFF: "aus|keine",
}
