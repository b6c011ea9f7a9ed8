"""The ways to ask for a reminder in Spanish, and the words around a request's time and task."""

from services.resolver.languages.es.times import INFINITIVE, WEEKDAY
from services.resolver.times.words import USERNAME, Ask, Words

PLEASE = "por ?favor|porfa|porfis|xfa|plis"
_POLITE = (
    rf"(?:(?:{PLEASE}|hola|oye|ok|vale|bueno|y|también|(?:me )?(?:puedes?|podrías?|podés)|(?:te pido|quiero|necesito"
    r"|quisiera|me gustaría)(?: que)?|no (?:te )?olvides(?: de)?|ayúdame a|favor de|¿?serías? tan amable de),? ){0,4}"
)
_REMIND = r"(?:recu[eé]r?d?[ae]|recorda|acuérda|acorda|avísa|notifíca|alérta|despiérta|levánta)"
_REMINDING = "(?:recordar|avisar|notificar|despertar|alertar)"
_NOUN = "(?:recordatorios?|alarmas?|avisos?|alertas?|despertador|temporizador|notificación)"
_MAKE = (
    r"(?:p[oó]n(?:er|ga|gas|é)?|(?:cre|program|configur|coloc|agreg|agend|activ|fij|ajust|prepar|inici|guard)"
    r"(?:ar?|es?)"
    r"|añad(?:e|ir|as?)|establec(?:e|er)|establezcas?|haz|hacer|dame|quiero|necesito|mánda|envía|enciende"
    r"|prende|haz sonar|que suene)(?:me)?"
)
_MUST = "(?:tengo|tenemos|hay) que|debo|debemos|necesito|me toca"
# The first of two times names the event: "el viaje de mañana esta noche", "el partido de las 9 a las 8:45".
_OF_THE_TASK = (
    rf"(?<![\ds]\s)(?<!me\s)(?<!hora\s)(?:de (?:hoy|mañana|los {WEEKDAY})|del {WEEKDAY})"
    rf"(?= (?:esta (?:tarde|noche)|hoy|mañana|el {WEEKDAY})\b)|(?<![\ds]\s)(?<!me\s)"
    rf"(?<!hora\s)de las \d[\d:]*(?= a las )"
)

ASKS = (
    Ask(rf"{_POLITE}(?:{_REMIND}|{_REMINDING})(?:me|(?P<whom>nos))(?:lo)?(?: de nuevo| otra vez)?", anywhere=True),
    Ask(rf"{_POLITE}me (?:lo )?(?:recuerd[ae]s|avis[ae]s|despiert[ae]s|recordarías|haces acordar)", anywhere=True),
    Ask(rf"{_POLITE}(?:hazme|haceme) (?:acordar|recordar|acuerdo)", anywhere=True),
    Ask(rf"{_POLITE}(?:recuérda|avísa)(?:les?)? a (?P<whom>todos|{USERNAME}(?:(?:,| y a?) ?{USERNAME})*)"),
    Ask(rf"{_POLITE}(?:recuérda|avísa)les? a (?P<name>(?:mi )?\w+)"),
    Ask(rf"^[¿¡]?{_POLITE}(?:recuerda|recordar|recuerde|avisa)"),
    Ask(
        rf"{_POLITE}(?:me )?{_MAKE},? (?:(?:{PLEASE}) )?(?:(?:una?|el|la|mi"
        rf"|otr[oa]) )?(?:nuev[oa] )?{_NOUN}(?: nuev[oa])?(?: que suene)?"
    ),
    Ask(rf"^{_POLITE}(?:una? )?(?:nuev[oa] )?(?:recordatorio|alarma|temporizador|despertador)"),
    Ask(
        rf"{_POLITE}(?:no (?:me )?dejes (?:que (?:se )?(?:me )?olvide|olvidar)|que no se me (?:olvide|pase))", weak=True
    ),
    Ask(rf"^{_POLITE}(?:no (?:te )?olvid(?:ar|es)(?:me)?|acuérdate|(?:apúnta|anóta)(?:me)?|agéndame)", weak=True),
    Ask("^(?:dime|escríbeme)(?= (?:a las? |en \\d|mañana))", weak=True),
    Ask("(?:una? )?(?:recordatorio|alarma)", weak=True, explicit=False),
)

WORDS = Words(
    names=rf"{_OF_THE_TASK}|(?<=\bcon\s)domingo|(?<=ar\sa\s)domingo|santo domingo|viernes santo"
    rf"|domingo de ramos|hoy en día",
    glue="a|al|de|del|el|en|para|por|desde|sobre|como",
    listing="y(?: luego| también| otra vez)?",
    either="o",
    correction="no|perdón|digo|mejor(?: dicho)?|espera|quise decir",
    range_to="a|al|hasta",
    range_from="de|desde|entre|del",
    between="entre",
    starting="a partir del?|desde|empezando|comenzando",
    onwards="en adelante",
    until="hasta",
    inclusive="inclusive|incluido",
    weekend="fin(?:es)? de semana|finde",
    insists_on_run="próxim[oa]s|seguid[oa]s",
    introduction="a|al|para|el|en|de|del|desde|entre|sobre|como|antes del?|aproximadamente|alrededor de|que se repita",
    tail="en punto|más o menos|aprox(?:imadamente)?|sin falta",
    hedge="antes",
    cue="a|para|de|hasta|desde|entre|y|sobre|recordatorio|alarma",
    label="número|capítulo|página|sala|aula|piso|puerta|línea|comprar|pagar|tomar|pedir|vuelo|factura|mesa para",
    offering="a|para|mejor|que sean?|no|ok|vale",
    describing="del?|es|son|era|hasta|desde",
    deadline="antes del?|es|son",
    subject="(?:reunión|clase|cita|tren|vuelo|partido|sesión) de",
    unread_before="cada|pasad[oa]|últim[oa]|otr[oa]|excepto|menos",
    unread_after=r"o (?:a las )?\d+|(?:y|menos) \d+(?! \w)|a las? \d+|pasad[oa](?! mañana)",
    before_hour="las?",
    beside_ask=f"{PLEASE}|que|también",
    early_task="llegar|salir|estar|ir",
    again="y|también|otra vez|de nuevo|además|luego",
    reported="que|es|tengo|hay",
    boundary="y|luego|también|además",
    sign_off=f"{PLEASE}|(?:muchas )?gracias",
    statement="es|son|era|está|están|porque|ya que|tengo(?! que)|hay(?! que)|empieza|sale|cierra|abre|llega|vence|si",
    not_asking=r"no(?: (?:hace falta|necesito|quiero|es necesario|tienes)(?: que)?| vuelvas a)?|nunca|deja de"
    r"|gracias por"
    "|por qué(?: no)?|cuándo",
    not_asking_after=r"(?:cuál|cuándo|dónde|quién|qué hora|qué tengo(?! que))\b[^\d]*$",
    reminder="recordatorios?|alarmas?",
    managing=(
        r"(?:cancel|borr|elimin|quit|cambi|muev|pospon|muestr|apag|desactiv|paus)\w+|el|la|ese|mis?|qué|no"
        r"|gracias"
    ),
    speaker="mí|yo",
    everyone="nos|todos",
    nag="insísteme|sigue (?:recordándome|avisándome)",
    until_done="hasta que (?:l[oa] )?(?:haga|termine|confirme|responda|marque)",
    nag_interval=r"cada [\w ]{0,20}?(?:minutos?|min|horas?)",
    wants_repeat="(?:recordatorio|alarma) (?:recurrente|repetitiv[oa]|periódic[oa])",
    wants_lead=(
        "(?:avísa|recuérda)me(?:lo)? (?:un poco |poco )?(?:antes(?! de las? \\d| del? (?:dormir|acostarme))|con tiempo)"
    ),
    condition=r"(?:solo )?(?<!ver\s)(?<!preguntar\s)si(?! puedes)|a menos que|excepto|salvo"
    "|(?:cuando|en cuanto) (?:llegue|salga|esté|vuelva|termine)",
    in_the_morning=r"despiért\w+|despert\w+|levánta\w+|alarma|desayun\w+",
    in_the_evening="cena|cenar|dormir|acostarme|fiesta|concierto|cine",
    task_start=INFINITIVE,
    purpose="para|que|de",
    counting_tasks="(?:dos|tres|varias) cosas",
    going_on="y también|y|también",
    leads_to_time="decir(?:le)?|preguntar|confirmar|reservar|que|si",
    own_plan=f"{_MUST}|tengo (?:una? |el |la )?(?:cita|reunión|examen|clase|médico|dentista|turno|entrevista|vuelo)",
    never_a_note=r"^\W*(?:qué|cuándo|cuál|dónde|quién|cómo|por qué|no|mejor|perdón|solo|hasta|salta|omite|pospón|pausa)"
    "|nos vemos|te veo|hablamos|ayer|anoche|ya|(?:ja){2,}",
    small_talk="yo|tú|te|tengo|me|es|era|fue|son|está|estoy|estaba|estaré|estuve|voy|vamos|va|hace|hizo|llevo|he|ha"
    "|no|muy|tan|quizás?"
    "|creo|espero|gracias|ok|vale|sí|bien|mal|buen[oa]?s?|genial|perfecto|feliz|llueve|lloverá|hola|adiós|más"
    "|listo|hecho",
    new_time_follows=r"(?:cambia|mueve|pasa)\w*\b.{0,200}\bpara",
    not_the_new_time=r"no (?:a )?las? \d\S*",
    postpone=r"(?:pospon|aplaz|retras|atras)\w+|pospón|más tarde|después",
    bring_forward=r"adel[aá]nt\w+|antes|más temprano",
    snooze=f"pospón|posponer|otra vez|de nuevo|más|otr[oa]s?|dame|ahora no|ok|vale|en|hasta|por|{PLEASE}",
    bare_minutes="pospón|otros",
    after_bare_minutes="más",
    long_zone=r"(?<=[\dm.e],\s|[\dm.e]\s\(|.[\dm.e]\s)hora(?:rio)? de (?P<name>(?:(?:nueva|buenos|los|san|santo"
    r"|la|ciudad de) )?\w{3,20})",
    no_place=rf"{INFINITIVE}|l[ao]s?$|la (?!paz|habana)|mi|clase|siempre|verano|invierno|entrada|salida|llegada",
    opening=rf"{_MUST}|{PLEASE}|(?:hola|oye|ok|vale|y|también)(?=,? ?[\0\x02])|(?:que|de|para|sobre)(?= )|tengo(?= )",
    after_ask=rf"{_MUST}|{PLEASE}|que diga|que|acerca del?|lo del?|del?|sobre|para|a(?= {INFINITIVE})|más tarde|luego"
    "|llamad[oa]|con el (?:nombre|título)",
    before_time="(?:que )?es|que será|y(?: también| luego)?|pero|también",
    closing=(
        rf"{PLEASE}|(?:muchas )?gracias|vale|ok|(?:y|pero|así que|que)(?=[\s,]*\x02)|(?<=[\0\x02]\s)"
        rf"(?:también|y|para|de)"
    ),
)
