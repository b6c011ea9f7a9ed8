"""Spanish orders and questions about reminders, and the roles that words play around them."""

from services.resolver.languages.es.asks import PLEASE
from services.resolver.languages.es.times import INFINITIVE, WEEKDAY
from services.resolver.languages.vocabulary import Act, ActRule, Role

_IT = r"(?:me)?(?:l[oa]s?)?\b"  # joined to its verb: "cámbiamelo"
_PING = "(?:recuérda|recorda|avísa)me(?:lo)?"
_MOVE = rf"(?:(?:cambi|pas|reprogram|reagend|corr|traslad)(?:ar?|e)|mueve|mover|mové){_IT}"
_DELAY = rf"(?:pospón|pospone|posponer|(?:aplaz|retras|atras|posterg)ar?){_IT}"
_CANCEL = rf"(?:cancel|elimin|borr|anul)ar?{_IT}"
_TO = "(?:para|al?|hasta)"
_DONE = "(?:hech[oa]|list[oa]|terminad[oa]|completad[oa]|resuelt[oa]|realizad[oa])"
_DID = "(?:hice|hicimos|he hecho|terminé|acabé|completé)"
_SHOW = "(?:muéstra(?:me)?|mostrar|enséñame|dime|dame|ver|quiero ver|lista(?:r|do)?(?: de)?|cuáles son)"
_DAY = rf"(?:hoy|mañana|esta (?:semana|noche|tarde)|(?:el|este) {WEEKDAY})"
_MEANT = "(?:quise decir|quería decir|me refería a|digo|era|es|que sean?|que se repita|debería ser|tiene que ser)"
_PARTICIPLE = r"\w{2,}[ai]d[oa]s?|hech[oa]|puest[oa]|escrit[oa]|devuelt[oa]"
_PAST = rf"(?:ya|he|hemos) (?:(?:me|se|l[aeo]s?|he|está) )*\w+|{_DID}|{_DONE}|fui|\w+(?:qué|gué)(?<!porque)"
_LIST = r"(?:(?:la|mi|nuestra) )?lista(?: del?(?: la| las| los)? (?P<list>\w+(?: \w+)?))?"
_TO_DO = "(?:(?:mis|los|las) )?(?:pendientes|tareas)"

RULES = (
    ActRule(
        Act.UNDO, rf"(?:deshaz|deshacer|revierte|revertir){_IT}(?: eso| lo último| el (?:último )?cambio)?", "deshazlo"
    ),
    ActRule(Act.UNDO, "(?:déjalo|ponlo) como (?:estaba|antes)|vuelve atrás", "déjalo como estaba"),
    ActRule(Act.RESTORE, rf"(?:restaura|recupera){_IT}{{about}}", "recupéralo", weak=True),
    ActRule(
        Act.DISMISS, "olvídalo|olvídate|olvida eso|déjalo|da igual|no importa|(?:ya )?no hace falta|nada", "olvídalo"
    ),
    ActRule(Act.THANKS, "(?:(?:muchas|mil|perfecto|genial) )*gracias(?: por .*| igualmente)?", "muchas gracias"),
    ActRule(
        Act.NOD,
        "(?:(?:ok(?:ay|ey|i)?|vale|dale|bueno|bien|muy bien|genial|perfecto|de acuerdo|entendido|claro|sí|no"
        "|ja|👍) ?)+"
        "|adiós|chao|chau|buenas noches|hasta (?:luego|mañana|pronto)|nos vemos(?: mañana)?",
        "vale perfecto",
    ),
    ActRule(Act.HELP, "hola|buen[oa]s(?: días| tardes)?|ayuda|qué (?:puedes|sabes) hacer|cómo funcionas?", "hola"),
    ActRule(Act.LANGUAGE, "cambiar? (?:el |de )?idioma.*|habla(?:me)? en \\w+", "cambia el idioma"),
    ActRule(Act.NOT_YET, r"(?:todavía|aún) no\b.*|no (?:l[oa] )?(?:he \w+|hice|pude).*|estoy en ello", "aún no"),
    ActRule(
        Act.KEEP,
        r"no (?:me )?(?:l[oa]s? )?(?:canceles|borres|elimines|quites|cambies|muevas|toques)\b.*"
        r"|déjal[oa] (?:así|como está)",
        "no lo borres",
    ),
    ActRule(Act.NEXT, "qué sigue|(?:(?:cuál|cuándo) es )?(?:el |mi )?(?:próximo|siguiente) recordatorio", "qué sigue"),
    ActRule(
        Act.LIST,
        rf"(?:{_SHOW} )?(?:(?:todos|todas|mis|los|las|la lista de) )*(?:recordatorios|alarmas|avisos)"
        rf"(?: pendientes| activos)?"
        "|(?:qué|cuántos|cuáles) recordatorios (?:tengo|hay)(?: pendientes| puestos)?|lista"
        "|qué (?:tengo|hay)(?: pendiente| programado)?",
        "muéstrame mis recordatorios",
    ),
    ActRule(Act.STATUS, "qué (?:me falta|se me pasó|tengo (?:atrasado|vencido))", "qué me falta"),
    ActRule(Act.WHEN, r"(?:cuándo|a qué hora|qué día) (?:es|era|son|tengo|toca)\b{about}", "cuándo es el dentista"),
    ActRule(
        Act.AGENDA,
        r"(?:(?:dime )?q(?:ué)? (?:(?:recordatorios|cosas|planes|más) )?(?:tengo|tenemos|hay|me toca|toca"
        r"|me queda)|(?:tengo"
        r"|hay) algo)\b{about}",
        "qué tengo mañana",
    ),
    ActRule(
        Act.AGENDA, rf"(?:{_SHOW} )?(?=.*\b(?:agenda|planes|recordatorios)\b){{about}}", "agenda de hoy", weak=True
    ),
    ActRule(Act.AGENDA_TOO, "{time}", "y el viernes", weak=True),
    ActRule(Act.ZONE, "(?:mi )?zona horaria(?: es|:)? (?P<place>.+)", "mi zona horaria es Lima"),
    ActRule(Act.ZONE, "(?:estoy|vivo|estamos) en (?P<place>.+)", "vivo en Bogotá", weak=True),
    ActRule(Act.START, "(?:a partir del?|desde|empezando) {about}", "a partir del miércoles", weak=True),
    ActRule(Act.END, "(?:solo )?hasta {time}", "solo hasta el viernes", weak=True),
    ActRule(Act.UNREPEAT, "(?:no lo repitas|que no se repita|deja de repetir){about}", "que no se repita"),
    ActRule(
        Act.WARN,
        rf"(?=.*\b(?:antes|antelación|anticipación|anterior|víspera)\b)(?:{_PING}|(?:añade|agrega|pon)"
        rf"(?:me)?\b)?{{about}}",
        "avísame también una hora antes",
        weak=True,
    ),
    ActRule(Act.RESUME, rf"(?:reanud|reactiv)ar?{_IT}{{about}}", "reanuda el gimnasio"),
    ActRule(
        Act.PAUSE, rf"(?:pausar?|suspende|suspender|pon en pausa){_IT}{{about}}", "pausa el gimnasio hasta el lunes"
    ),
    ActRule(
        Act.SKIP, rf"(?:sálta(?:te)?|saltar(?:me)?|saltea|omite|omitir|me salto){_IT}{{about}}", "sáltate el de hoy"
    ),
    ActRule(
        Act.CANCEL,
        r"(?:deja de (?:recordar|avisar)me(?:lo)?|ya no me (?:lo )?(?:recuerdes|avises)"
        r"|no me (?:lo )?(?:recuerdes|avises) más)\b{about}",
        "deja de recordarme el gimnasio",
        scope="all",
    ),
    ActRule(
        Act.SILENCE,
        r"(?:(?:ya )?no (?:hace falta|necesito) que|no) me (?:lo )?(?:recuerdes|avises)\b{about}",
        "no me recuerdes el gimnasio mañana",
    ),
    ActRule(
        Act.SILENCE,
        "(?:ya )?no (?:necesito|quiero(?= el | la )|hace falta) {about}",
        "ya no necesito el del banco",
        weak=True,
    ),
    ActRule(Act.CANCEL, f"{_CANCEL}{{about}}", "cancela el dentista"),
    ActRule(Act.CANCEL, rf"(?:(?:quit|desactiv|apag)ar?|olvída(?:te)?){_IT}{{about}}", "quita el dentista", weak=True),
    ActRule(Act.CANCEL, "{about},? (?:cancéla|bórra|elimína|quíta)l[oa]", "el dentista bórralo", weak=True),
    ActRule(
        Act.SILENCE, "{about} (?:se (?:canceló|suspendió|ha cancelado)|ya no(?: va)?)", "la cena se canceló", weak=True
    ),
    ActRule(
        Act.SILENCE,
        "(?:se (?:canceló|suspendió|ha cancelado)|(?:me )?cancelaron) {about}",
        "se canceló la cena",
        weak=True,
    ),
    ActRule(Act.SKIP, "no (?:hay|voy al?|iré al?|tengo) {about}", "no hay clase el jueves", weak=True),
    ActRule(Act.SKIP, f"(?P<more>{_DAY}) no(?: (?:hay|voy al?|tengo) {{about}})?", "hoy no hay clase", weak=True),
    ActRule(
        Act.COMPLETE,
        rf"(?:(?:ya|está|todo|quedó|l[oa]) )*(?:{_DONE}|{_DID})(?: ya)?(?: ?[✅✔👍️]+)?|ya(?: está| quedó)?|[✅✔☑✓️]+",
        "ya lo hice",
    ),
    ActRule(Act.COMPLETE, f"m[aá]rca(?:r|l[oa])?\\b{{about}} como {_DONE}(?P<more>.*)", "marca el banco como hecho"),
    ActRule(Act.COMPLETE, f"{{about}}(?: ya)?(?: está)? {_DONE}", "el informe ya está hecho", weak=True),
    ActRule(Act.COMPLETE, f"(?:ya )?(?:{_DONE}|{_DID}):? {{about}}", "terminé el informe", weak=True),
    ActRule(
        Act.REPORT,
        r"(?:(?:ya|he|hemos|acabo de) )+(?:(?:me|se|l[aeo]s?|he) )*(?!no ){about}",
        "ya pagué la luz",
        weak=True,
    ),
    ActRule(
        Act.REPORT,
        rf"(?=(?:.* )?(?:{_PARTICIPLE})$|{_PAST}|\w{{3,}}[éí] (?:al?|el|l[ao]s?|mi) ){{about}}",
        "luz pagada",
        weak=True,
    ),
    ActRule(Act.FLIP, f"(?:{_MEANT} )?(?P<half>de la (?:mañana|tarde|noche)|[ap]m)", "de la tarde"),
    ActRule(
        Act.SNOOZE,
        f"(?:{_PING} )?(?:más tarde|luego|después|(?:en|dentro de) un rat(?:it)?o)|ahora no(?: puedo)?",
        "más tarde",
        weak=True,
    ),
    ActRule(Act.SNOOZE, r"(?:dame|espera|necesito|\+|lo (?:hago|haré)) ?{time}", "dame 10 minutos", weak=True),
    ActRule(Act.AGAIN, "(?:otra vez|de nuevo|repite|repítelo|vuelve a avisarme) {time}", "otra vez a las 6", weak=True),
    ActRule(Act.AGAIN, rf"{_PING}\b{{about}} ?{{time}}", "recuérdamelo a las 5", weak=True),
    ActRule(Act.ADVANCE, rf"adel[aá]ntar?{_IT}{{about}} {{time}}", "adelanta la cena media hora"),
    ActRule(Act.POSTPONE, f"{_DELAY}{{about}}(?: por)? {{time}}", "pospón la cena una hora"),
    ActRule(
        Act.MOVE,
        rf"(?:{_MOVE}|{_DELAY}|adel[aá]ntar?{_IT}){{about}}(?: de las? \d\S*)?(?: {_TO})? {{time}}",
        "pasa la cena al viernes",
    ),
    ActRule(Act.SNOOZE, _DELAY, "posponer"),
    ActRule(Act.MOVE, f"(?:pon|deja|haz)(?:me)?l[oa](?: {_TO})? {{time}}", "ponlo a las 6"),
    ActRule(Act.MOVE, "(?:pon|deja) {about} para {time}", "deja el banco para mañana", weak=True),
    ActRule(
        Act.MOVE,
        f"{{about}} (?:se (?:pasa|pasó|movió|cambió|aplazó|ha movido)|cambió|(?:pása|muéve|cámbia)l[oa])"
        f"(?: {_TO})? {{time}}",
        "la cena se pasó al viernes",
        weak=True,
    ),
    ActRule(
        Act.MOVE, "(?:me |nos )?(?:cambiaron|movieron|pasaron) {about} {time}", "movieron la cena al lunes", weak=True
    ),
    ActRule(Act.MOVE, f"{_MEANT} {{time}}", "que sea a las 5"),
    ActRule(Act.BARE_TIME, "{time}", "a las 5"),
    ActRule(Act.MOVE, "{about} (?:ahora )?(?:es|será) {time}", "la cena es a las 9", weak=True),
    ActRule(Act.MOVE, "{about} {time}", "mejor la cena a las 9", weak=True, corrects=True),
    ActRule(Act.RENAME, f"renombrar?{_IT}{{about}} (?:a|como):? {{title}}", "renómbralo como pagar el gas"),
    ActRule(
        Act.RENAME, "cambiar? el (?:nombre|título|texto){about} (?:a|por):? {title}", "cambia el texto a pagar el gas"
    ),
    ActRule(Act.MOVE, rf"(?:{_DELAY}|reprogramar?{_IT}|cambiar? la hora){{about}}", "reprograma la cena", weak=True),
)

_CORRECTING = "no|mejor(?: dicho)?|perdón|perdona|disculpa|uy|ups|espera|en realidad|me equivoqué|al final|más bien"
ROLES = {
    Role.OPENING: (
        f"{PLEASE}|ok|vale|bueno|oye|ah|ay|eh|pues|y|pero|entonces|también|sí|mejor(?: dicho)?|perdón|perdona"
        f"|disculpa|uy|ups"
        r"|espera(?! \d| una? )|en realidad|me equivoqué|al final|más bien|gracias(?! por)"
        r"|(?:me )?(?:l[oa] )?(?:puedes|podrías)"
        f"|(?:quiero|necesito)(?= {INFINITIVE})|no(?= (?:no|mejor|perdón|espera|era|olvídalo|cancela|bórralo"
        f"|déjalo)\\b)"
    ),
    Role.CLOSING: f"{PLEASE}|(?:muchas )?gracias|mejor|entonces|al final|vale|ok|perdón|(?:ja){{2,}}",
    Role.INTERJECTION: f"{PLEASE}|mejor",
    Role.STRETCH: "(?:esta|la próxima) semana|este mes",
    Role.CORRECTING: _CORRECTING,
    Role.JOINING: "y luego|y también|y|pero|así que",
    Role.CONCLUDING: "así que",
    Role.ADDING: "(?:y )?(?:también|además)",
    Role.CONTRASTING: r"\bno (?:a las?|el) [^,]+, ?(?=\S)|, ?(?=no (?:a las?|el) )",
    Role.REJECTED: r",? ?\b(?:(?:y )?no|en (?:vez|lugar) del?) (?P<old>[^,]+?)(?:$|,(?: sino)?| sino)",
    Role.ONCE: f"(?:solo|solamente)(?: por)? (?P<day>{_DAY})|(?:solo |por )?esta vez",
    Role.ALWAYS: f"a partir de ahora|de ahora en adelante|(?:para )?siempre|nunca más|a partir de (?P<day>{_DAY})",
    Role.CONDITION: "si(?= \\w+ \\w)(?! ya)|a menos que|excepto|salvo|menos (?:el|la|lo)",
    Role.EXCEPT: "excepto|salvo|menos",
    Role.HESITATION: "^(?:debería|por qué|cómo|se puede|puedo|y si)|quizás?|tal vez|a lo mejor|casi|olvidé",
    Role.EXCUSE: "ocupad[oa]|conduciendo|manejando|no puedo|ahora no|estoy en|sigo en|cerrado",
    Role.OBJECTION: "(?:muy|demasiado) (?:temprano|pronto|tarde)",
    Role.REMARK: "como siempre|también|está (?:bien|perfecto)|me (?:va|viene) bien",
    Role.OCCASION: "^(?:después|antes|cuando|al salir|al llegar)",
    Role.QUESTION: "^(?:qué(?! sean?| se repita| no)|cuál|cuándo|dónde|quién|cómo|por qué|a qué hora)",
    Role.REQUESTING: f"puedes|podrías|podemos|qué tal|{PLEASE}",
    Role.CHANGING: f"{_MOVE}|{_DELAY}|adelant\\w+|más (?:tarde|temprano)",
    Role.STOPPING: r"(?:cancel|elimin|borr|anul|quit|salt|omit)\w+|ya no|deja de",
    Role.FOR_A_WHILE: r"paus\w+|por ahora|hasta",
    Role.PAUSING: r"paus\w+|suspend\w+",
    Role.NEGATION: "no|nunca|nadie|tampoco|todavía|aún|casi|olvidé|olvidó",
    Role.PAST: _PAST,
    Role.DEED: rf"{_PARTICIPLE}|(?:^|(?<=\bya\s)|(?<=\bl[aeo]\s)|(?<=\bl[ao]s\s)|(?<=\bme\s))\w{{2,}}[eí]|fui",
    Role.ANY_DEED: f"{_DID}|{_DONE}|fui",
    Role.ATTENDED: "(?:ya )?fui",
    Role.SWITCHING_OFF: r"apag\w+",
    Role.LEADING_UP: "^(?:llamar|escribir|pedir|reservar|confirmar|preparar|comprar)",
    Role.ERRAND: "suscripción|contrato|seguro|membresía|netflix|spotify",
    Role.EVERYTHING: "tod[oa]s?|ambos|ambas|los dos",
    Role.EACH: "^(?:tod[oa]s l[oa]s|ambos)",
    Role.PRONOUN: "es[oea]|est[oea]",
    Role.NEWEST: r"últim[oa](?= recordatorio|\s*$)",
    Role.COMING: r"próxim[oa]s?(?: (?P<count>\d|dos|tres)(?! días| semanas))?|siguiente",
    Role.POSITION: (
        r"(?:número|^el) (?P<n>\d{1,2})(?=\s*$| y)|(?P<n2>primer[oa]?|segund[oa]|tercer[oa]?)(?=\s*$"
        r"| recordatorio)"
    ),
    Role.AMONG_NUMBERS: r"(?:el|los|y|recordatorios?)(?=.*\d)",
    Role.REMINDER: "recordatorios?|alarmas?|avisos?|alertas?|temporizador|(?:lo|el) del?",
    Role.PLURAL: "recordatorios|alarmas|avisos",
    Role.FILLER: "el|la|los|las|lo|le|un|una|mis?|tu|su|a|al|de|del|en|con|por|para|pa|sobre|que|y|o|me|se|es|ya|he"
    "|tengo|cita(?= del )|hora|también|otra vez|de nuevo|más|ir",
    Role.AGENDA_FILLER: "agenda|planes|hacer|pendientes?|programado|agendado|algo|día",
    Role.WARNING_FILLER: "antes|otr[oa]|solo|extra",
    Role.SNOOZE_FILLER: "dame|otr[oa]s?|más|luego|hago|haré",
    Role.THIS_VERY: "est[ea]|próxim[oa]|que viene|hoy|mañana",
    Role.POINTING: "mensaje|enlace|foto|ver|leer|mirar|revisar|responder",
    Role.THOSE: "es[oa]s|est[oa]s|ambos|los dos",
    Role.REPLACING: "mejor|solo|en (?:vez|lugar)",
    Role.HEDGE: f"quizás?|tal vez|como|digamos|creo|mejor|pues|vale|ok|sí|está bien|que sea|ponlo|{PLEASE}",
    Role.LATER: "más(?! temprano)(?: tarde)?|después|otr[oa]s?",
    Role.AROUND_TIME: "al?|en|el|de|del|para|por|hasta|como|un[oa]s|otr[oa]s?|más(?: tarde| temprano)?|y|solo|también"
    "|otra vez|de nuevo|(?:a la )?misma hora",
    Role.EXCLUSIVE: "hasta",
    Role.HALF: "la mañana|tarde|noche|madrugada|mediodía",
    Role.AFTERNOON: "tarde|noche",
    Role.BEFORE: "antes",
    Role.VAGUE: "más tarde|luego|después|antes|cuando|otro día|pronto",
    Role.INSTEAD: "mejor",
    Role.ONLY: "solo|solamente",
    Role.EVERY_TIME: "todos los días|cada (?:día|semana|mes)",
    Role.AGAIN: "otra vez|de nuevo",
    Role.BESIDES: "también|además|otra vez|de nuevo|otr[oa]|y",
    Role.TOO: "^y|también|además",
    Role.NEWS: "es|será|se (?:canceló|pasó|movió)",
    Role.ONE_OF_SERIES: "(?:solo )?(?:est[ea](?: vez)?|una vez|hoy|mañana|el próximo)",
    Role.WHOLE_SERIES: "(?:toda )?la serie|todos los días",
    Role.ASKING_THE_BOT: f"puedes|podrías|{PLEASE}",
    Role.YES: "sí|vale|ok|dale|claro|correcto|de acuerdo|hazlo|eso|exacto",
    Role.PLAIN_YES: "sí",
    Role.AROUND_YES: "(?:muchas )?gracias|cariño|hij[oa]|querid[oa]",
    Role.BEING_TOLD: r"(?:avis|dig|dec|recuerd|record)\w*me|me|alertas?|avisos?",
    Role.NO: "no|nop|ningun[oa]",
    Role.TO_THE_BOT: r"te|tú|eres|dime|cuéntame|\w+[ae]me",
    Role.ADD_ITEMS: (
        f"(?:añad(?:e|ir)|agregar?|pon|apunta|anota|mete)(?:me)? (?P<name>.+?) (?:a|en) (?:{_LIST}|{_TO_DO})"
    ),
    Role.LIST_HEADING: f"(?:(?:añade|agrega|pon|apunta) (?:a|en) )?(?:{_LIST}|{_TO_DO})(?:: ?(?P<name>.*))?",
    Role.BETWEEN_ITEMS: "y|e",
    Role.SHOW_ITEMS: (
        f"(?:(?:qué (?:hay|tengo|falta|queda) en|{_SHOW}) )?(?:(?=.*lista de(?! recordatorios)){_LIST}|{_TO_DO})"
    ),
    Role.SHOWING: f"^(?:qué|{_SHOW})",
    Role.TO_DO: "pendientes|tareas",
    Role.TICK_ITEMS: f"(?:tacha|(?:ya )?(?:compré|he comprado)|ya tengo) (?P<name>.+?)(?: de {_LIST})?",
    Role.REMOVE_ITEMS: f"(?:quita|borra|elimina|saca) (?P<name>.+?)(?: de {_LIST})?",
    Role.ONE_MORE_ITEM: "(?:y también|y|también) (?P<name>.{1,60}?)(?: también)?",
    Role.CLEAR_LIST: f"(?:vacía|borra|limpia|elimina) {_LIST}",
    Role.NO_DATE: "sin fecha|algún día",
    Role.FIND: "busca (?:el |los )?recordatorios? (?:del?|sobre|con) (?P<name>.+)",
    Role.OWN_MORNING: "mañanas?",
    Role.OWN_EVENING: "tardes?|noches?",
    Role.OWN_QUIET: "(?:horas de )?silencio|no molestar",
    Role.AROUND_HOURS: "mi|de|desde|a|las?|entre",
    Role.UNTIL_HOUR: "a|hasta|y",
    Role.OFF: "no|nada|quitar|desactivar",
}
