"""Portuguese orders and questions about reminders, and the roles that words play around them."""

from services.resolver.languages.pt.asks import AGAIN, CAN_YOU, PLEASE, THANKS
from services.resolver.languages.pt.times import INFINITIVE, WEEKDAYS
from services.resolver.languages.vocabulary import Act, ActRule, Role

_DO = r"(?:ar?|e)\b"  # an order ends in any of these: "muda", "mude", "mudar"
_PING = f"(?:me (?:lembr|avis|cham|cobr){_DO}|(?:lembr|avis)[ae](?:-me)?\\b)"
_MOVE = (
    rf"(?:(?:mud|pass|alter|reagend|reprogram|jog|ajust){_DO}|(?:remar|tro)(?:car?|que)\b|"
    r"(?:mov|transfer|corrig)[ei]r?\b)"
)
_DELAY = rf"(?:(?:adi|atras|posterg|empurr|prorrog){_DO})"
_ADVANCE = f"(?:adiant|antecip){_DO}"
_CANCEL = rf"(?:(?:cancel|apag|delet|elimin|desmarc){_DO}|(?:exclu(?:ir?|a)|remov(?:er?|a)|apague)\b)"
_TO = "(?:para(?: [oa])?|pr[ao]|até)"
_DONE = "(?:feit[oa]|pront(?:inh)?[oa]|(?:concluíd|resolvid|terminad|finalizad|realizad)[oa]|feitinho)"
_DID = "(?:fiz|fizemos|terminei|acabei|concluí|resolvi|finalizei)"
_SHOW = f"(?:(?:me )?(?:(?:mostr|list|mand|fal){_DO}|diz)|(?:quero )?ver|quais(?: são)?|qual(?: é)?|cadê)"
_WHAT = "(?:o ?)?q(?:ue)?(?: (?:é )?q(?:ue)?)?"
_WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
_DAY = rf"(?:hoje|hj|amanhã|n?es[st]a (?:semana|noite)|(?:(?:n[oa]|n?es[st][ae]) )?{_WEEKDAY})"
_MEANT = "(?:(?:eu )?(?:quis|queria|quero) dizer|digo|era(?: pra ser)?|é pra ser|tem que ser|seria)"
_PARTICIPLE = r"\w{2,}[ai]d[oa]s?|feit[oa]|pag[oa]s?|entregue"
_I_DID = r"(?:\w{2,}ei|dei|fui|li|(?:respond|escrev|beb|com|devolv|receb|corr|estend|imprim|ped|assist|confer|varr)i)"
_LIST = r"(?:[nd]?a |pra |(?:(?:[nd]?a|pra|para a) )?(?:minha|nossa) )?lista(?: d[aeo]s? (?P<list>\w+(?: \w+)?))?"
_TO_DO = "(?:[nd]?as )?(?:minhas )?(?:tarefas|pendências)"
_ADD = f"(?:(?:adicion|bot|anot|acrescent){_DO}|colo(?:car?|que)|põe|ponha|inclu(?:ir?|a))"
_ASKING = f"(?:(?:{PLEASE}|{CAN_YOU}),? )?"

RULES = (
    ActRule(Act.UNDO, "(?:desfa(?:z|zer|ça)|reverte)(?: isso| [oa] últim[oa](?: \\w+)?| a alteração)?", "desfaz isso"),
    ActRule(
        Act.UNDO, "(?:volta|deixa) (?:como|do jeito que) (?:estava|tava|era)(?: antes)?|volta(?: atrás)?", "volta atrás"
    ),
    ActRule(Act.RESTORE, f"(?:(?:restaur|recuper){_DO}|traz de volta){{about}}", "recupera o dentista", weak=True),
    ActRule(
        Act.DISMISS,
        "(?:esque(?:ce|ça)|ignor[ae]|desconsider[ae])(?: isso)?"
        "|deixa(?: (?:pra|para) lá| quieto)?|não precisa(?: mais)?|mudei de ideia|desisti",
        "deixa pra lá",
    ),
    ActRule(Act.THANKS, f"(?:(?:perfeito|ótimo|show|beleza) )*(?:{THANKS})(?: (?:por|pel[oa]) .*| mesmo)?", "valeu"),
    ActRule(
        Act.NOD,
        "(?:(?:ok(?:ay)?|tá|tudo|bom|beleza|blz|certo|ótimo|perfeito|show|legal|top|combinado|fechado|entendi|isso|mesmo"
        "|sim|não|k|ha|rs|👍) ?)+|tchau|boa noite|até (?:logo|mais|amanhã)",
        "tá bom",
    ),
    ActRule(
        Act.HELP,
        f"oi+e?|olá|opa|e aí|bom dia|boa tarde|ajuda|{_WHAT} (?:você|vc) (?:faz|sabe fazer)|como funciona",
        "bom dia",
    ),
    ActRule(
        Act.LANGUAGE, r"(?:mud|troc)ar? (?:o |de )?idioma.*|fal[ae] (?:em )?(?:inglês|português)", "mudar o idioma"
    ),
    ActRule(Act.NOT_YET, rf"ainda não\b.*|não (?:{_DID}|{_I_DID}|consegui|deu)\b.*|(?:estou|tô) fazendo", "ainda não"),
    ActRule(
        Act.KEEP,
        rf"não (?:(?:é pra|precisa) )?(?:{_CANCEL}|{_MOVE}|{_DELAY}|mex[ae]|pul{_DO}).*|(?:deixa|mantém) "
        r"(?:assim|como está|como tá)",
        "não apaga",
    ),
    ActRule(
        Act.NEXT,
        "(?:(?:qual|quando)(?: é)? )?(?:o )?(?:meu )?próximo lembrete|qual(?: é)? o próximo",
        "qual é o próximo",
    ),
    ActRule(
        Act.LIST,
        rf"(?:{_SHOW} )?(?:(?:todos|meus|os|a|minha|lista de) )*(?:lembretes|alarmes)(?: pendentes| ativos)?|lista"
        rf"|(?:(?:que|quais|quantos) lembretes|{_WHAT}) (?:eu )?(?:tenho|tem)(?: (?:pendente|marcado|agendado)s?)?",
        "mostra meus lembretes",
    ),
    ActRule(
        Act.STATUS, f"{_WHAT} (?:falta(?: fazer)?|(?:está|tá|ficou) (?:atrasado|em aberto))", "o que está atrasado"
    ),
    ActRule(
        Act.WHEN,
        r"(?:pra )?(?:quando|(?:a )?que (?:horas?|dia)|qual (?:é )?o horário)(?: que)? "
        r"(?:é|era|será|vai ser|tenho|ficou|d[oa])\b{about}",
        "que horas é o dentista",
    ),
    ActRule(
        Act.AGENDA,
        rf"(?:(?:{_WHAT}(?: mais)?|(?:que|quais) (?:lembretes|compromissos)) "
        "(?:eu )?(?:tenho|temos|tem|há|rola|falta|(?:es)?tá)"
        r"|(?:eu )?(?:tenho|tem) (?:algo|compromissos?|algum(?:a coisa)?)|como (?:está|tá))\b{about}",
        "o que eu tenho amanhã",
    ),
    ActRule(
        Act.AGENDA,
        rf"(?:{_SHOW} )?(?=.*\b(?:agenda|compromissos|lembretes|programação)\b){{about}}",
        "agenda de hoje",
        weak=True,
    ),
    ActRule(Act.AGENDA_TOO, "(?:e )?{time}", "e na sexta", weak=True),
    ActRule(Act.ZONE, "(?:o )?(?:meu )?fuso(?: horário)?(?: é(?: o de)?|:)? (?P<place>.+)", "meu fuso é Manaus"),
    ActRule(Act.ZONE, "(?:eu )?(?:estou|tô|moro|estamos) (?:em|n[oa]) (?P<place>.+)", "moro em Recife", weak=True),
    ActRule(Act.START, "(?:a partir d[aeo]|começando) {about}", "a partir de quarta", weak=True),
    ActRule(Act.END, "(?:só )?até {time}", "só até sexta", weak=True),
    ActRule(Act.UNREPEAT, "(?:não (?:repete|repita|precisa repetir)|par[ae] de repetir){about}", "para de repetir"),
    ActRule(
        Act.WARN,
        rf"(?=.*\b(?:antes|antecedência|anterior|véspera)\b)(?:{_PING}|{_ADD}|quero\b)?{{about}}",
        "me avisa uma hora antes também",
        weak=True,
    ),
    ActRule(Act.RESUME, f"(?:retom|reativ|despaus){_DO}{{about}}", "retoma a academia"),
    ActRule(Act.PAUSE, rf"(?:paus{_DO}|suspend(?:er?|a)\b|dá uma pausa){{about}}", "pausa a academia até segunda"),
    ActRule(
        Act.AWAY,
        r"(?:estou|tô|vou estar|estarei|vou ficar) (?:fora|de férias|de folga|viajando)\b{about}",
        "estou fora até segunda",
        weak=True,
    ),
    ActRule(Act.SKIP, f"(?:vou )?pul{_DO}{{about}}", "pula o de hoje"),
    ActRule(
        Act.CANCEL,
        rf"(?:(?:par{_DO} de|chega de|não precisa mais) (?:me )?(?:lembrar|avisar|mandar)|não quero mais que {_PING}"
        rf"|não {_PING} mais){{about}}",
        "para de me lembrar da academia",
        scope="all",
    ),
    ActRule(Act.SILENCE, f"não (?:precisa )?(?:{_PING}|lembrar|avisar){{about}}", "não me lembra da academia amanhã"),
    ActRule(
        Act.SILENCE, "não (?:precis[oa]|quero|vou precisar)(?: mais)? {about}", "não preciso mais do táxi", weak=True
    ),
    ActRule(Act.CANCEL, f"{_CANCEL}{{about}}", "cancela o dentista"),
    ActRule(
        Act.CANCEL,
        rf"(?:(?:tir|desativ|deslig|limp){_DO}|esque(?:cer?|ça)\b|par{_DO}(?= (?:com|os? lembretes?))){{about}}",
        "tira o dentista",
        weak=True,
    ),
    ActRule(Act.CANCEL, f"{{about}},? pode {_CANCEL}", "o dentista pode cancelar", weak=True),
    ActRule(
        Act.SILENCE,
        "(?:{about} (?:foi (?:cancel|desmarc)ad[oa]|não vai mais (?:rolar|acontecer))|(?:cancel|desmarc)aram "
        "(?P<more>.+))",
        "o jantar foi cancelado",
        weak=True,
    ),
    ActRule(Act.SKIP, "(?:não (?:tem|tenho|vai ter|vou(?: ter)?)|sem) {about}", "não tem aula quinta", weak=True),
    ActRule(
        Act.SKIP,
        f"(?P<more>{_DAY})(?: eu)? não(?: (?:tem|tenho|vai ter|vou(?: ter)?|precisa)\\b{{about}})?",
        "hoje não tem aula",
        weak=True,
    ),
    ActRule(
        Act.COMPLETE,
        rf"(?:(?:eu|já|está|tá|foi|tudo) )*(?:{_DONE}|{_DID}|acabei de fazer)(?: isso| já| sim)*(?: ?[✅✔👍️]+)?|já"
        r"(?: foi)?|[✅✔☑✓️]+",
        "já fiz",
    ),
    ActRule(Act.COMPLETE, rf"mar(?:car?|que)\b{{about}} como {_DONE}(?P<more>.*)", "marca o banco como feito"),
    ActRule(Act.COMPLETE, f"{{about}}(?: já)?(?: está| tá| foi)? {_DONE}", "o relatório já está pronto", weak=True),
    ActRule(
        Act.COMPLETE, f"(?:já )?(?:{_DONE}|{_DID}(?! de )|concluir):? {{about}}", "terminei o relatório", weak=True
    ),
    ActRule(
        Act.REPORT,
        rf"(?:eu )?(?:(?:já (?:(?:está|tá|foi) )?)?(?={_I_DID}\b(?! de )|(?:{_PARTICIPLE})$)|acabei de ){{about}}",
        "já paguei a luz",
        weak=True,
    ),
    ActRule(
        Act.REPORT,
        rf"(?!.*\b(?:eu|amanhã|depois|mais tarde)\b)(?=.* (?:{_PARTICIPLE})$){{about}}",
        "luz paga",
        weak=True,
    ),
    ActRule(Act.FLIP, f"(?:{_MEANT} )?(?P<half>(?:d[ae]|à) (?:manhã|tarde|noite))", "da noite"),
    ActRule(
        Act.SNOOZE,
        f"(?:(?:{_PING}|deixa {_TO}) )?(?:mais tarde|depois|daqui a pou(?:co|quinho))|agora não(?: dá| posso)?|soneca",
        "mais tarde",
        weak=True,
    ),
    ActRule(
        Act.SNOOZE,
        r"(?:me d[áê]|espera|preciso de|\+|soneca(?: de)?|faço(?: isso)?|vou fazer) ?{time}",
        "me dá 10 minutos",
        weak=True,
    ),
    ActRule(
        Act.AGAIN,
        "(?:de novo|outra vez|rep(?:ete|ita)|(?:toca|manda|tenta) de novo) {time}",
        "de novo às 18h",
        weak=True,
    ),
    ActRule(Act.AGAIN, f"{_PING}{{about}} ?{{time}}", "me lembra de novo às 17h", weak=True),
    ActRule(Act.ADVANCE, f"{_ADVANCE}{{about}}(?: em)? {{time}}", "antecipa o jantar em meia hora"),
    ActRule(Act.POSTPONE, f"{_DELAY}{{about}}(?: em| por)? {{time}}", "adia o jantar em uma hora"),
    ActRule(
        Act.MOVE,
        rf"(?:{_MOVE}|{_DELAY}|{_ADVANCE}|remarquei){{about}}(?: das \d\S*)? (?:{_TO} )?{{time}}",
        "passa o jantar pra sexta",
    ),
    ActRule(Act.SNOOZE, _DELAY, "adiar"),
    ActRule(
        Act.MOVE,
        f"(?:deixa|fica|bota|coloca|põe|marca)\\b{{about}} (?:{_TO} )?{{time}}",
        "deixa o banco pra amanhã",
        weak=True,
    ),
    ActRule(
        Act.MOVE,
        f"{{about}} (?:mudou|passou|ficou|foi (?:remarc|adi|antecip)ad[oa]) (?:{_TO} )?{{time}}",
        "o jantar mudou para sexta",
        weak=True,
    ),
    ActRule(
        Act.MOVE, f"(?:{_MEANT}|pode ser|prefiro|que tal|bota|coloca|põe)(?: {_TO})? {{time}}", "quis dizer às 17h"
    ),
    # Accents are folded, so "é sexta" (it is Friday) looks like "e sexta" (and Friday). It needs a "não".
    ActRule(Act.MOVE, "é {time}", "não, é às 17h", corrects=True),
    ActRule(Act.BARE_TIME, "{time}", "às 17h"),
    ActRule(Act.MOVE, "{about} (?:agora )?(?:é|será|vai ser) {time}", "o jantar vai ser às 21h", weak=True),
    ActRule(Act.MOVE, r"{about}(?<!\bàs) {time}", "na verdade o jantar às 21h", weak=True, corrects=True),
    ActRule(
        Act.RENAME,
        f"(?:renome(?:ia|ie|ar)|{_MOVE} o (?:nome|título|texto)){{about}} (?:para|pra):? {{title}}",
        "muda o texto para pagar o gás",
    ),
    ActRule(
        Act.MOVE,
        f"(?:{_DELAY}|(?:remarc|reagend){_DO}|{_MOVE} o horário){{about}}|deixa pra depois d.+",
        "remarca o jantar",
        weak=True,
    ),
)

_SORRY = (
    "(?:ou )?melhor|o+ps|opa|eita|desculpa|foi mal|errei|me enganei|aliás|na v(?:erdade|dd)|na real|pera(?:í)?"
    "|quer dizer|pensando bem|corrigindo"
)
ROLES = {
    Role.OPENING: (
        f"{PLEASE}|{_SORRY}|ok|beleza|blz|ah|oi|ei|ih|putz|mas|então|aí|sim|também|(?:{THANKS})(?! p[oe])"
        rf"|e(?! (?:às|n[oa]|de|pr[ao]s?|para|hoje|amanhã|depois|dia|{_WEEKDAY}|\d\S*)\b)"
        f"|(?:{CAN_YOU}|(?:eu )?(?:quero|queria|preciso))(?= (?:me )?(?!ser |dizer ){INFINITIVE}\\b)"
        r"|não(?= (?:não|melhor|pera|quis|na verdade|esquece|deixa pra)\b)"
    ),
    Role.CLOSING: f"{PLEASE}|{THANKS}|melhor|então|ok|aí|(?:pra|para) mim|na verdade|desculpa|k{{3,}}|(?:rs)+",
    Role.INTERJECTION: f"{PLEASE}|na verdade",
    Role.STRETCH: "n?es[st]a semana|semana que vem|n?es[st]e mês",
    Role.CORRECTING: f"não|{_SORRY}",
    Role.JOINING: r"e depois|e também|(?<!não\s)e|mas|então",
    Role.CONCLUDING: "então",
    Role.ADDING: "(?:ah,? )?(?:e )?também",
    Role.CONTRASTING: r"\bnão é (?!pra )[^,]+, ?(?=\S)|(?<=[\dh]), ?(?=(?:e )?não (?:às )?\d)",
    Role.REJECTED: r"(?:(?:,| e|(?<=[\dh])) não|^não é|,? ?\b(?:em vez|ao invés) d[aeo]s?) (?P<old>[^,]+?)(?:$|,)",
    Role.ONCE: f"(?:só|somente|apenas)(?: por| o de| a de)? (?P<day>{_DAY})|(?:só )?d?es[st]a vez",
    Role.ALWAYS: "a partir de agora|de agora em diante|daqui (?:pra|para) frente|(?:pra |para )?sempre|de vez"
    "|nunca mais"
    f"|a partir de (?P<day>{_DAY})",
    Role.CONDITION: r"se(?= \w+)(?! puder| possível)|caso|a menos que|exceto|menos (?:[oa]s?)",
    Role.EXCEPT: "exceto|menos",
    # A bare "4h" may be four o'clock or four hours, so it is only proposed.
    Role.HESITATION: "^(?:devo|será que (?:eu|devo)|por ?que|pq|como|posso|e se)|talvez|quase|esqueci|^[3-5] ?h$",
    Role.EXCUSE: "ocupad[oa]|dirigindo|não (?:posso|dá|consigo)|agora não|(?:estou|tô) (?:em|n[oa])|fechado|sem tempo",
    Role.ASK_AFTER_EXCUSE: rf"(?<= ){_PING}",
    Role.OBJECTION: "muito (?:cedo|tarde)|(?:cedo|tarde) demais",
    Role.REMARK: "como sempre|também|(?:está|tá) (?:bom|ótimo|certo|perfeito)|serve",
    Role.OCCASION: "^(?:depois|antes|quando|ao sair|ao chegar|na volta)",
    Role.QUESTION: "^(?:(?:o )?que(?! tal)|oq|qual|quais|quando|onde|quem|como|por ?que|cadê)",
    Role.REQUESTING: f"pode|poderia|podia|consegue|que tal|{PLEASE}",
    Role.CHANGING: f"{_MOVE}|{_DELAY}|{_ADVANCE}|mais (?:tarde|cedo)",
    Role.STOPPING: rf"{_CANCEL}|(?:cancel|desmarc)\w+|(?:tir|pul){_DO}|par[ae] de|não precisa",
    Role.FOR_A_WHILE: r"paus\w+|por enquanto|até",
    Role.PAUSING: r"paus\w+|suspend\w+",
    Role.NEGATION: "não|nunca|ninguém|nem|ainda|quase|esqueci",
    Role.PAST: f"já|{_DID}|{_DONE}|{_I_DID}",
    Role.DEED: f"{_PARTICIPLE}|{_I_DID}",
    Role.ANY_DEED: f"{_DID}|{_DONE}|fui",
    Role.ATTENDED: "(?:já )?fui",
    Role.SWITCHING_OFF: r"deslig\w+",
    Role.LEADING_UP: "^(?:ligar|escrever|pedir|reservar|marcar|agendar|confirmar|preparar|comprar)",
    Role.ERRAND: "assinatura|contrato|seguro|plano|matrícula|netflix|spotify",
    Role.EVERYTHING: "tudo|tod[oa]s|ambos|os dois",
    Role.EACH: "^(?:tod[oa]s [oa]s|ambos|os dois)",
    Role.PRONOUN: "d?(?:isso|isto|es[st][ea]|el[ea]|aquel[ea])",
    Role.NEWEST: r"últim[oa](?= lembrete|\s*$)",
    Role.COMING: r"próxim[oa]s?(?: (?P<count>\d|dois|duas|três)(?! dias| semanas))?",
    Role.POSITION: r"(?:número|^o) (?P<n>\d{1,2})(?=\s*$| e)|(?P<n2>primeiro|segundo|terceiro)(?=\s*$| lembrete)",
    Role.AMONG_NUMBERS: r"(?:os?|e|lembretes?)(?=.*\d)",
    Role.REMINDER: "lembretes?|alarmes?|avisos?|alertas?|timer|^o d[aeo]s?",
    Role.PLURAL: "lembretes|alarmes|avisos",
    Role.FILLER: "[dn]?[oa]s?|aos?|uma?|meus?|minhas?|de|em|com|por|para|pr[ao]s?|sobre|que|e|ou|eu|me|já|foi|está|tá"
    f"|tenho|horário|também|tbm?|{AGAIN}|mais|ir|lá|aí|mesmo",
    Role.AGENDA_FILLER: "agenda|compromissos?|programação|fazer|pendentes?|marcad[oa]s?|agendad[oa]s?|algo|dia|"
    "(?<=minha\\s)semana",
    Role.WARNING_FILLER: "antes|outro|só|extra",
    Role.SNOOZE_FILLER: "dá|mais|depois|faço|uns",
    Role.THIS_VERY: "[nd]?es[st][ea]|próxim[oa]|que vem|hoje|amanhã",
    Role.POINTING: "mensagem|link|foto|ver|ler|olhar|responder",
    Role.THOSE: "es[st][ea]s|el[ea]s|ambos|os dois",
    Role.REPLACING: "melhor|só|em vez|ao invés",
    Role.HEDGE: "talvez|tipo|acho(?: que)?|melhor|ok|sim|pode ser|(?:está|tá) (?:bom|ótimo)|bota|coloca|mesmo"
    f"|{PLEASE}",
    Role.LATER: "mais(?! cedo)(?: tarde)?|depois(?! de amanhã)|pra frente",
    Role.AROUND_TIME: f"[dn]?[oa]|em|de|para|pr[ao]|por|até|tipo|lá|uns|umas|mais(?: tarde| cedo)?|só|também|{AGAIN}"
    "|(?:n[oa] )?mesm[oa] (?:horário|hora)|pra frente",
    Role.EXCLUSIVE: "até",
    Role.HALF: "manhã|tarde|noite|madrugada|meio[ -]dia",
    Role.AFTERNOON: "tarde|noite",
    Role.BEFORE: "antes",
    Role.VAGUE: "mais tarde|depois(?! de amanhã)|antes|quando|outro dia|outra hora",
    Role.INSTEAD: "melhor|na verdade",
    Role.ONLY: "só|somente|apenas",
    Role.EVERY_TIME: "todo (?:dia|mês)|todos os dias|toda semana",
    Role.AGAIN: AGAIN,
    Role.BESIDES: f"também|tbm?|{AGAIN}|outr[oa]|e",
    Role.TOO: "^e|também|tbm?",
    Role.NEWS: "será|vai ser|mudou|passou|foi (?:cancel|adi|remarc)ad[oa]",
    Role.ONE_OF_SERIES: "(?:só )?(?:d?es[st][ea](?: vez)?|uma vez|hoje|amanhã|o próximo)",
    Role.WHOLE_SERIES: "a série(?: toda)?|todos os dias|todas as vezes",
    Role.ASKING_THE_BOT: f"pode|poderia|{PLEASE}",
    Role.YES: "sim|s|ok|isso(?: mesmo)?|pode(?: ser)?|claro|certo|exato|beleza|confirmo|aham",
    Role.PLAIN_YES: "sim",
    Role.AROUND_YES: "obrigad[oa]|querid[oa]|filh[oa]",
    Role.BEING_TOLD: "me|alertas?|avisos?",
    Role.NO: "não|n|nenhum(?:a)?",
    Role.TO_THE_BOT: "você|vc|te|me",
    Role.ADD_ITEMS: f"{_ASKING}(?:{_ADD} (?P<name>.+?) (?=n?as? |pra |para )(?:{_LIST}|{_TO_DO})(?:,? (?:{PLEASE}))?)",
    Role.LIST_HEADING: f"(?:{_ADD} )?(?:{_LIST}|{_TO_DO})(?:: ?(?P<name>.*))?",
    Role.BETWEEN_ITEMS: "e",
    Role.SHOW_ITEMS: f"(?:(?:{_WHAT} (?:tem|tenho|falta|está|tá)|{_SHOW}) )?"
    f"(?:(?=.*lista d(?!e lembretes)){_LIST}|{_TO_DO})",
    Role.SHOWING: f"^(?:{_WHAT}|{_SHOW})",
    Role.TO_DO: "tarefas|pendências",
    Role.TICK_ITEMS: f"(?:risca|risque|(?:já )?(?:comprei|peguei)) (?:[oa]s? )?(?P<name>.+?)(?: (?=da ){_LIST})?",
    Role.REMOVE_ITEMS: f"(?:tir{_DO}|{_CANCEL}) (?:[oa]s? )?(?P<name>.+?)(?: (?=da ){_LIST})?",
    Role.ONE_MORE_ITEM: "(?:e também|e|também) (?P<name>.{1,60}?)(?: também)?",
    Role.CLEAR_LIST: f"(?:(?:limp|esvazi|zer){_DO}|{_CANCEL}) {_LIST}",
    Role.NO_DATE: "sem data|algum dia|qualquer dia",
    Role.MOVE_OVERDUE: f"(?:{_MOVE}|{_DELAY}) (?:tudo(?: o)? que (?:está|tá|ficou) |(?:todos )?os )atrasados? {_TO} "
    "(?P<when>.+)",
    Role.FIND: "(?:busca|procura|pesquisa)r? (?:os? )?lembretes? (?:d[aeo]|sobre|com) (?P<name>.+)",
    Role.LOOK_BACK: "(?:quando|qual) foi a última vez que (?:eu )?(?P<name>.+)",
    Role.OWN_MORNING: "manhãs?",
    Role.OWN_EVENING: "noites?",
    Role.OWN_QUIET: "(?:horário de )?silêncio|não perturbe",
    Role.AROUND_HOURS: "minha|meu|de|das|às|entre",
    Role.UNTIL_HOUR: "às|a|até|e",
    Role.OFF: "não|sem|desligar|desativar",
}
