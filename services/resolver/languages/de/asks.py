"""The ways to ask for a reminder in German, and the words around a request's time and task."""

from services.resolver.languages.de.times import WEEKDAY
from services.resolver.times.words import USERNAME, Ask, Words

PLEASE = "bitte|bidde|pls"
CAN_YOU = "(?:kannst|könntest|würdest|magst) du|kannste|(?:können|könnten|würden) sie"
REMIND = "(?:er+in+er[e]?|erinnre)"
_POLITE = rf"(?:(?:{PLEASE}|h?ey|hi|hallo|ok|okay|also|und|ach ja),? ){{0,3}}"
_SOFTLY = f"(?: (?:{PLEASE}|doch|mal|auch|noch(?= mal| bitte)|kurz(?! vor| nach)|einfach|vielleicht))*"
_ONE = f"(?:mich|uns(?: alle| beide)?|alle(?! \\w+ (?:min|stu|std|tag|woc|mon))|{USERNAME})"
_WHOM = rf"(?P<whom>{_ONE}(?:(?:,| und)? (?:mich|{USERNAME})){{0,19}})"
_WILL_YOU = (
    f"(?:{CAN_YOU}|du (?:kannst|sollst|musst)|ich (?:möchte|will|hätte gerne?),? dass du|(?:denk dran|vergiss nicht),?)"
)
_I_WANT = "(?:ich (?:möchte|will|muss|würde|hätte|brauche?|bräuchte)|kann ich)(?: gerne?)?"
_NOUN = "(?:er+in+erung(?:en)?|wecker|weckruf|alarm|timer|reminder|benachrichtigung|countdown)"
_MANAGING = (
    r"(?:ge)?(?:lösch|entfern|verschieb|verschob|änder|stopp|pausier|deaktivier|überspring|abbrech|ausschalt|anzeig)\w*"
)
_SWITCHED_OFF = rf".*\b(?:aus|ab|um|nicht(?: mehr)?|{_MANAGING})\W*$"
_BEFORE_NOUN = rf"(?!(?:die|meinen?|kein\w*|alle|ich|nicht|erinner\w*) |den {_NOUN})[\w:.]+"
_A_NOUN = (
    rf"(?:(?:(?:noch )?eine?n?|'?nen?|zwei|(?:den|meinen)(?!{_SWITCHED_OFF})) )?(?:(?:neu|wiederkehrend)e[nr]? )?"
    rf"(?:(?P<keep1>\w+liche[nr]?|\w+[ -]minuten)[ -])?{_NOUN}"
)
_MAKE = (
    "(?:(?:er)?stell|setz|mach|leg|richt|füg|start|aktivier|programmier|speicher|schick|send|plan|trag|schalt|lass)"
    "(?:e|en(?: sie)?)?"
)
_MAKING = "(?:(?:er|ein)?stell|setz|mach|anleg|einricht|hinzufüg|start|aktivier|programmier|schick)(?:en|e?st|t)"
# German puts the verb last, so the time and the task stand inside the ask.
_INSIDE = r"(?:(?!erinner|\bnicht\b)[^?!;]){0,200}?"
_MUST = "(?:ich muss|wir müssen|muss)(?: noch| unbedingt)*"
# The article is cut from "an den Zahnarzt", since a title in the accusative reads wrongly.
_AN_DEN = r"(?:an|für) (?:den|einen)(?= [\w-]+(?:[\0\x02\s]*(?:$|[,.?!])| (?:mit|von|beim?|im|in|für) ))"
TASK_VERB = (
    "(?:ab|an|auf|aus|ein|mit|raus|weg|zurück)?(?:zu)?"
    "(?:kauf|hol|ruf|nehm|bring|mach|stell|geb|schick|schreib|zahl|bezahl|überweis|gieß|putz|wasch|häng|räum|pack|buch"
    "|bestell|kündig|fütter|trink|lern|koch|tank|prüf|check|meld|reich|lad|schließ|vereinbar|besorg|les|wechsel)"
    "(?:e?n)?"
)

ASKS = (
    Ask(f"{_POLITE}(?:{REMIND}|erinnern sie|erinnerst du|benachrichtige|wecke?) {_WHOM}{_SOFTLY}", anywhere=True),
    Ask(
        f"{_POLITE}{_WILL_YOU}{_SOFTLY} {_WHOM}{_SOFTLY}(?P<keep>{_INSIDE})"
        "(?: da?ran)?(?: zu)? (?:erinner(?:n|st)|(?:auf)?weck(?:en|st)|benachrichtig(?:en|st))",
        anywhere=True,
    ),
    Ask(
        f"{_POLITE}(?:{REMIND} mich|(?:sag|schreib)e? mir|{_MAKE}(?: mir)? {_A_NOUN}){_SOFTLY}(?P<keep>{_INSIDE})"
        "(?: da?ran| bescheid)?,? das+ ich"
        f"(?: noch)?(?P<keep2>{_INSIDE}) (?:muss|soll(?:te)?|wollte)"
    ),
    Ask(f"{_POLITE}{_I_WANT}(?P<keep>{_INSIDE})(?: da?ran)? (?:erinnert|geweckt|benachrichtigt) werden"),
    Ask(f"{_POLITE}(?:(?:sag|gib)e? (?:mir|(?P<whom>uns))|sag){_SOFTLY}(?P<keep>{_INSIDE}) bescheid", anywhere=True),
    Ask(f"{_POLITE}(?:{CAN_YOU}) mir{_SOFTLY}(?P<keep>{_INSIDE}) bescheid (?:sagen|geben)", anywhere=True),
    Ask(
        rf"{_POLITE}{REMIND} (?P<name>(?:meinen? )?(?!(?:an|ans|um|am|in|heute|morgen|bitte|jeden?|daran|dich"
        rf"|{WEEKDAY})\b)\w+)"
    ),
    Ask(
        f"^{_POLITE}(?:{REMIND}|erinnern)(?! dich)|(?:(?:{PLEASE}|mich|da?ran) )*(?<!zu\\s)(?:erinnern|wecken)"
        "(?=\\W*$|[,:])"
    ),
    Ask(f"{_POLITE}(?:{_MAKE}|{_I_WANT})(?: mir| uns)?{_SOFTLY}(?P<keep>(?: {_BEFORE_NOUN}){{0,6}}?) {_A_NOUN}"),
    Ask(
        f"^{_POLITE}(?:{_WILL_YOU}(?: mir| uns)?{_SOFTLY} )?(?P<keep>(?:{_BEFORE_NOUN} ){{0,6}}?)"
        f"{_A_NOUN}(?P<keep2>{_INSIDE}) {_MAKING}(?=\\W*$|[,:]| für| um)"
    ),
    Ask(rf"^{_POLITE}(?!den |meinen ){_A_NOUN}(?![^:]*\b{_MANAGING}| (?:aus|ist|war|hat|kam)\b)(?<!erinnerungen)"),
    Ask(f"{_POLITE}(?:lass mich|ich darf)(?P<keep>{_INSIDE}) nicht vergessen|{_POLITE}nicht vergessen", weak=True),
    Ask(f"^{_POLITE}(?:vergiss nicht|denke? da?ran|(?:merke?|notiere?) (?:dir|mir))", weak=True),
    Ask(
        f"{_POLITE}(?:schreibe? mir|sage? mir|pinge? mich|melde? dich){_SOFTLY}(?= (?:um|in|am|heute|morgen|jeden) )",
        weak=True,
    ),
    Ask(f"^/remind {_WHOM}"),
    Ask("(?:eine )?erinnerung", weak=True, explicit=False),
)

WORDS = Words(
    names=r"guten (?:morgen|abend)|gute nacht|(?:zu|zum) (?:mittag|abend) (?:zu )?essen|bild am sonntag"
    r"|(?:frau|herrn?) freitag",
    glue="am|um|an|auf|für|im|in|ab|von|vom|gegen|immer|jeweils|erst|schon|gleich",
    listing="und(?: dann| auch| nochmal)?|sowie",
    either="oder|bzw",
    correction="nein|nee?|sorry|ach|äh|besser|lieber|doch|ich meinte?|warte",
    range_to="bis(?: zum)?",
    range_from="von|vom|zwischen",
    between="zwischen",
    starting="ab(?: dem)?|beginnend(?: am)?|von|vom",
    until="bis(?: zum| einschließlich)?",
    inclusive="einschließlich",
    weekend="wochenende",
    insists_on_run="nächsten|lang|in folge",
    introduction=r"am|um|für|in|im|ab|von|vom|zum|zwischen|bis|gegen|immer|jeweils|nur|etwa|ca\.?|spätestens|gleich"
    r"|pünktlich|auf|an(?= ?$)",
    self_introduced="um|am|in|heute|morgen|übermorgen|jeden?",
    particle="(?:an|auf|ab) ",
    tail="herum|rum|spätestens",
    cue="auf|für|bis|ab|einen?",
    label="nummer|nr|kapitel|seite|raum|zimmer|gleis|linie|bus|folge|staffel|flug|rechnung|größe",
    offering="auf|lieber|besser|doch|nein|nee|ok|mach|meinte|sondern|eher",
    describing="d(?:er|ie|as|e[mn])|meine[mnr]?|vo[nm]|ist|sind|war|seit",
    owning="(?:termin|zug|bus|meeting|kurs)",
    deadline="bis|ist|sind",
    unread_before="jede[mnrs]?|letzte[mnrs]?|außer|nicht|halb|viertel|vor|nach|anfang|mitte|ende",
    unread_after=r"oder (?:um )?\d+|und \d+(?! ?\w)|um \d+|in (?:acht|8) tagen|(?:new )?\w{4,}er (?:orts)?zeit",
    before_hour="um",
    beside_ask=f"{PLEASE}|da?ran|auch|nochmal|dann|mal",
    early_task="da|dort|sein",
    again="und|auch|nochmal|noch (?:ein)?mal|wieder|dann|außerdem|zusätzlich",
    reported="dass|ist|sind|habe",
    boundary="und|dann|außerdem",
    sign_off=f"{PLEASE}|danke(?: dir| schön)?|da?ran",
    statement="ist|sind|war|hat|habe?|haben|weil|denn|da|beginnt|startet|geht|fährt|kommt|schließt|endet|läuft|ob|wenn",
    not_asking="ich|nicht(?: mehr)?|nie|(?:warum|wieso|wann|wie)(?: \\w+){0,2}|danke fürs|kann mich"
    "|mich(?: \\w+){0,3} nicht(?: mehr)?",
    not_asking_after=rf"(?:(?:heute|morgen|am {WEEKDAY}) )?(?:nicht(?! zu)|nie)|(?:wann|wo|wer|was|wie)\b[^\d]*$",
    reminder="erinnerung(?:en)?|wecker",
    managing=f"{_MANAGING}|zeige?|die|diese|meine|welche|was|wann|keine|danke",
    speaker="mich",
    everyone="uns|alle",
    nag="nerve? mich|hake? nach|immer wieder",
    until_done="(?:so ?lange,? )?bis (?:ich )?(?:es |das |sie )?(?:erledigt|gemacht|genommen|abgehakt|fertig|bestätige"
    "|antworte)"
    "(?: habe?| ist| bin)?",
    nag_interval=r"(?:alle|jede) [\w ]{0,20}?(?:minuten?|min|stunden?)",
    wants_repeat="(?:wiederkehrende|wiederholende|wiederholte)[nr]?",
    wants_lead="(?:mich|mir) (?:bitte )?(?:kurz )?(?:vorher|davor|rechtzeitig|frühzeitig)",
    condition="(?:nur )?(?:wenn|falls)(?! (?:du kannst|möglich|es geht))|sobald|sofern|außer|es sei denn",
    in_the_morning=r"(?:ge|auf)?weck\w*|alarm|auf(?:zu)?stehen|frühstück\w*",
    in_the_evening=r"abend(?:essen|brot)|ins bett|schlafen|party|konzert|kino",
    task_start=rf"(?!.*\b(?:ich|du|wir|er|sie|es|man|nicht|kein\w*)\b)(?:\S+ ){{0,5}}{TASK_VERB}(?<=n)$",
    purpose="an|ans|daran,?",
    counting_tasks="(?:zwei|drei|ein paar) (?:dinge|sachen)",
    going_on="und auch|und|außerdem",
    leads_to_time="dass|ob",
    own_plan=rf"{_MUST}|(?:ich )?habe?(?: ich)? (?:einen )?\w*termin",
    never_a_note=r"^\W*(?:was|wann|wo|wer|wie|warum|wieso|welche\w*|nein|nee|nicht|doch|oder|lieber|besser|sorry|nur"
    r"|änder\w*|verschieb\w*"
    r"|überspring\w*|pausier\w*|bis(?: \w+)?\W*$)|wir sehen uns|gestern|vorgestern|schon|stattdessen|(?:ha){2,}",
    small_talk="ich|du|wir|er|es|das|mir|dir|man|ist|sind|bin|war|waren|wird|werde|hatte|hat|habe?|geht|gibt|soll|kann"
    "|nicht"
    r"|kam|kommt|ging|lief|stand|wurde|wäre|gab|fährt|fängt|dauert|macht|bleibt|bist|hast|musste|konnte|wollte"
    r"|kein\w*|sehr|so|vielleicht|hoffentlich|leider|endlich|danke|ok|okay|ja|gut\w*|super|passt|klappt|schöne[ns]"
    r"|regnet"
    "|regen|wetter|müde|frei|hallo|tschüss|ciao|später|nochmal|wieder|noch|dann|erledigt|fertig|gemacht",
    new_time_follows=r"(?:verschieb|änder|verleg)\w*\b.{0,200}\bauf|sondern",
    not_the_new_time=r"(?:nicht|(?:an)?statt) (?:um )?\d\S*(?: uhr)?",
    postpone=r"später|nach hinten|verschieb\w*\b.*\bum",
    bring_forward=r"früher|eher|nach vorne?|vor(?:ziehen|verlegen)",
    snooze="schlummern|snooze|nochmal|noch(?: mal| einmal)?|später|weitere|gib mir|jetzt nicht|ok|okay|in|bis|für"
    f"|{PLEASE}",
    bare_minutes="snooze|noch",
    short_zone="mes?z",
    opening=rf"muss ich(?: noch)?|{_MUST}|(?:ich habe?|habe? ich)(?! .*\bge\w+$)|{PLEASE}"
    r"|(?:hey|hi|hallo|ok|okay|und|also)(?=,? ?[\0\x02])"
    rf"|{_AN_DEN}|einen(?= termin)|(?:an|ans|an's|daran|für|wegen|mich|ist)(?=,? )",
    after_ask=rf"{PLEASE}|{_AN_DEN}|da?ran|ans?(?:'s)?|hinzu|(?:um |der |die )?mich|der(?= .*klingelt)"
    r"|wegen(?: de[rms])?|für|fürs|namens|mit dem (?:titel|text|namen)|um(?= .*(?:\bzu |\wzu\w+n\b))"
    rf"|{_MUST}|später|nachher|nochmal|(?:ein|an|auf)(?=\W*$|,| für)",
    before_time="und(?: dann| auch)?|aber|ist|sind|geht|beginnt|startet|(?<=\\w\\s)auch",
    closing=rf"{PLEASE}|danke(?: dir| schön)?|ok|okay|hinzu|zu erinnern|(?<=[\0\x02]\s)"
    r"(?:klingel[nt]|weckt|(?:auf)?zu ?wecken)|(?:und|aber|also)(?=[\s,]*\x02)"
    r"|(?<=[\0\x02]\s)(?:ein|an|auf|da?ran|auch|und|für)|und zwar",
)
