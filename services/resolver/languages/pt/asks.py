"""The ways to ask for a reminder in Portuguese, and the words around a request's time and task."""

from services.resolver.languages.pt.times import INFINITIVE, SMALL_WORDS
from services.resolver.times.words import USERNAME, Ask, Words

PLEASE = "por ?favor|por gentileza|pfvr?|pf|pls"
THANKS = "(?:muito )?o?brigad[oa]|obg|valeu|vlw"
CAN_YOU = "(?:será que )?(?:(?:você|vc|tu|cê) )?(?:pode(?:ria)?|podia|consegue)|dá (?:pra|para)|tem como(?: você| vc)?"
_POLITE = (
    rf"(?:(?:{PLEASE}|{CAN_YOU}|oi|olá|ei|opa|ok|bot|mano|bom dia|boa (?:tarde|noite)|e|também|aí|então|você|vc|favor"
    r"|(?:eu )?(?:quero|queria|preciso|gostaria)(?: que| de)?|não (?:se )?esque[cç][ae] de"
    r"|(?:coloca|bota|põe|programa) (?:pra|para)|me ajuda a),? ){0,4}"
)
REMIND = "(?:(?:re)?lembr|lenbr|lemb|avis|notifiqu|notific|alert|acord|record|cobr)(?:ar|a+|e|asse)"
_WHOM = rf"(?P<whom>a gente|todo mundo|todos|o grupo|o pessoal|a galera|{USERNAME}(?:(?:,| e)? {USERNAME})*)"
_NOUN = "(?:lembretes?|alarmes?|avisos?|alertas?|despertador|timer|temporizador|cronômetro|notificação)"
_MAKE = (
    "(?:cri|bot|program|configur|agend|ativ|adicion|ajust|inici|salv|anot|mand|envi|deix|set)(?:ar?|e)|colo(?:car?|que)"
    "|mar(?:car?|que)|defin(?:a|e|ir)|põe|ponha|pôr|faz(?:er)?|faça|quero|queria|preciso de|gostaria de"
)
_MUST = "(?:eu )?(?:(?:tenho|temos|tem) (?:que|q|de)|preciso(?: de)?|precisamos|devo)"
_NO_NAME = (
    rf"(?:{SMALL_WORDS}|seg|ter|qu[ai]|sex|sáb|dom|daqui|cada|partir|noite|tarde|mei[ao]|aí|lá|n?es[st][ae]|próxim[ao]"
    rf"|semana|mês|sobre|sempre|pel[ao]s?|umas?|disso|também|\w+mente|{INFINITIVE})\b"
)
_SHUT_AT_NIGHT = (
    "banco|cartório|correios?|lotérica|posto de saúde|clínica|consultório|dentista|médic[oa]|prefeitura|detran"
)
AGAIN = "de novo|novamente|outra vez"

ASKS = (
    Ask(
        rf"{_POLITE}(?:(?:me|mim) {REMIND}|{REMIND}(?:[ -]me| eu)|me fa(?:z|ça) lembrar)(?: aí| {AGAIN})?",
        anywhere=True,
    ),
    Ask(rf"{_POLITE}(?:(?P<whom>nos) (?:lembr|avis)(?:ar?|e)|(?:lembr|avis)[ae]-(?P<whom2>nos))", anywhere=True),
    Ask(rf"(?:^/remind(?! @)|{_POLITE}(?:lembr|avis)[ae]) (?:[oa] (?=@))?{_WHOM}"),
    Ask(rf"^{_POLITE}lembr[ae] (?:[oa] )?(?P<name>(?:meu|minha) \w+|(?!{_NO_NAME})[a-z]+)(?=.* de {INFINITIVE}\b)"),
    Ask("(?:e )?(?:fic|continu)[ae] me (?:lembr|avis|cobr)ando", anywhere=True),
    Ask(
        rf"^(?!(?:você|vc) lembra ){_POLITE}(?:lembr(?:ar?|e)(?:-se| de novo)?"
        "|avis[ae](?= (?:às|daqui|em|amanhã|hoje) ))"
    ),
    Ask(rf"{_POLITE}(?:ser (?:lembrad|avisad|acordad|notificad)[oa]|me d[áê] um toque)", anywhere=True),
    Ask(
        rf"{_POLITE}(?:me )?(?:{_MAKE})(?: aí| (?:pra|para) mim)? (?:(?:uma?|o|meu|outro) )?(?:novo )?{_NOUN}"
        "(?: novo| aí| (?:pra|para) mim)?"
    ),
    Ask(rf"^{_POLITE}(?:um )?(?:novo )?(?:lembrete|alarme|timer|temporizador|despertador)"),
    Ask(rf"{_POLITE}me (?:cham[ae]|(?:mand|envi)[ae] (?:uma )?(?:mensagem|msg))", weak=True),
    Ask(
        rf"{_POLITE}(?:eu )?não (?:(?:me )?deix[ae](?: eu)?|posso|podemos) (?:me )?esquecer"
        rf"|^{_POLITE}(?:não (?:se )?esque(?:cer?|ça)|{_MUST} (?:me )?lembrar)",
        weak=True,
    ),
    Ask(
        rf"^{_POLITE}(?:anot[ae]r?|agend(?:e|a(?! d[aeo] | (?:pra|para) \w+$))"
        r"|programa(?= p\w?ra )|marca(?!.* como ))(?: aí| pra mim)?",
        weak=True,
    ),
    Ask("(?:um )?(?:lembrete|alarme)", weak=True, explicit=False),
)

WORDS = Words(
    names="sexta(?:[ -]feira)? santa|quarta(?:[ -]feira)? de cinzas|hoje em dia|boa (?:tarde|noite)|café da (?:manhã"
    "|tarde)|(?:o|do) dia todo|dia a dia|(?:rua|avenida) \\w+ de \\w+",
    glue="a|(?:até )?às|pras|de|d[ao]|n[ao]|em|para|pr[ao]|lá|agora|sempre|começando",
    listing="e(?: depois| também| de novo)?",
    either="ou",
    correction="não|ops|opa|quer dizer|digo|aliás|(?:ou )?melhor|na v(?:erdade|dd)|quis dizer|pera(?:í)?|desculpa",
    range_to="a|às|(?:até|para|pra)(?: [oa]s?)?|pras",
    range_from="de|das|do|entre",
    between="entre",
    starting="a partir d[aeo]|a partir|desde|começando(?: em)?",
    onwards="em diante",
    until="até(?: [oa]s?)?",
    inclusive="inclusive",
    weekend="(?:fi(?:m|ns)|fina(?:l|is)) de semana|fds",
    insists_on_run="próxim[oa]s|seguid[oa]s",
    introduction="a|(?:até )?às|para(?: [oa])?|pr[ao]|em|n[ao]|d[aeo]|até|entre|lá|tipo|antes|por volta|a partir"
    "|repetindo",
    tail="em ponto|mais ou menos|sem falta|por aí",
    hedge="antes|até",
    cue="para|pra|até|entre|lembrete|alarme",
    label="número|capítulo|página|sala|aula|andar|portão|linha|comprar|pagar|tomar|pedir|voo|apto|mesa para|parcela",
    offering="para|pra|melhor|não|ok|pode ser",
    describing="d[aeo]s?|era|foi|até|desde|vence",
    deadline="até|antes d[aeo]s?|vence",
    unread_before="cada|tod[oa]|últim[oa]|outr[oa]|exceto|menos|penúltim[oa]|depois",
    unread_after=r"(?:ou|até) (?:às )?\d+h?(?! \w+s\b)|às \d+(?! \w+s\b)"
    r"|(?:e )?\d\d?(?: \d\d)?(?= ?(?:$|[,.])| (?:d[aeo]s?|e|pra|para|que) )",
    before_hour="às|pras",
    beside_ask=f"{PLEASE}|aí|também",
    early_task="chegar|sair|estar|ir",
    again=f"e|também|{AGAIN}|depois",
    reported="que|tenho|tem",
    boundary="e|também",
    sign_off=f"{PLEASE}|{THANKS}",
    statement="era|está|tá|porque|pq|pois|tenho(?! que)|tem(?! que)|começa|sai|fecha|abre|chega|vence|vai ser|será"
    "|dura|leva|demora|faz|há|falta|faltam",
    not_asking="não(?: (?:precisa|quero|é pra)(?: mais)?(?: que)?)?|nunca(?: mais)?|(?:par[ae]r?|chega) de"
    "|(?:obrigad[oa]|valeu|vlw|obg) por|(?:por ?que|pq)(?: (?:você|vc))?(?: não)?|vai|ia|isso|el[ea]|ninguém"
    "|esqueceu de",
    not_asking_after=r"(?:qual|quando é|onde|quem|que horas|o que (?:eu )?tenho(?! que))\b[^\d]*$",
    reminder="lembretes?|alarmes?",
    managing=r"(?:cancel|apag|exclu|delet|remov|tir|mud|pass|adi|mostr|deslig|desativ|paus|pul)\w+|o|es[st]e|meu|qual"
    "|que|não|obrigad[oa]",
    speaker="mim|eu",
    everyone="nos|a gente|todo mundo|todos|o grupo|o pessoal|a galera",
    nag="insist[ae]|(?:fic|continu)[ae] me (?:lembr|avis|cobr)ando",
    until_done="até (?:que )?eu (?:fazer|faça|terminar|confirmar|responder|marcar|tomar|concluir)(?: como feito)?",
    nag_interval=r"a cada [\w ]{0,20}?(?:minutos?|min|horas?)",
    wants_repeat="(?:lembrete|alarme) (?:recorrente|repetido|periódico)|(?:lembr|avis)[ae] sempre|sempre me",
    wants_lead=r"me (?:avis|lembr)[ae] (?:um pouco )?(?:antes(?! das \d| d[eo] (?:dormir|deitar|almoç))"
    "|com antecedência(?! de))",
    condition=r"(?:só )?(?<!\bver\s)(?<!saber\s)(?<!olhar\s)(?<!conferir\s)(?<!checar\s)(?<!icar\s)(?<!pergunt[ae]r\s)"
    r"(?<!firmar\s)se(?= (?:eu|não|[oa]s?|el[ea]|ninguém|(?:chov|estiv|tiv|fiz|houv|d)er|for)\b)"
    "|caso(?= (?:eu|não|chova))"
    "|a menos que|exceto|(?:quando|assim que)(?: eu)? (?:chegar|sair|estiver|voltar|terminar|for(?! ?\\0)|passar)",
    in_the_morning=r"acord\w+|despertador|levantar|alarme|café da manhã"
    rf"|^(?=.*\bàs (?:[89]|1[01]|oito|nove|dez|onze)\b).*\b(?:{_SHUT_AT_NIGHT})",
    in_the_evening="jantar?|dormir|deitar|festa|show|cinema|novela",
    task_start=INFINITIVE,
    purpose="para|pra|que|de",
    counting_tasks="(?:duas|três|algumas) coisas",
    going_on="e também|e|também",
    leads_to_time="dizer|falar|perguntar|confirmar|reservar|marcar|agendar|que|se",
    own_plan=f"{_MUST}|(?:eu )?tenho (?:uma? )?(?:consulta|reunião|prova|aula|médico|dentista|exame|entrevista|voo)",
    never_a_note=r"^\W*(?:(?:o )?que|o?q|quando|qual|quais|onde|quem|como|por ?que|não|melhor|desculpa|só|até|pula|adia"
    "|pausa|isso|faz(?= \\d))|te vejo|a gente se|ontem|já|k{3,}|(?:ha|rs){2,}|rs",
    small_talk=r"eu|você|vc|el[ea]|te|era|foi|fui|est(?:á|ou|ava|ive)|t[áô]|tava|vou|vamos|vai|faz|fez|fiz|não"
    r"|muito|tão|talvez|acho|espero|obrigad[oa]|valeu|ok|sim|bem|mal|bo[am]|ótim[oa]|perfeito|feliz|chov\w+|frio|calor"
    r"|oi|olá|tchau|mais|pronto|feito|cansad[oa]|ocupad[oa]|serve|pode|chega|custa|ninguém"
    r"|\w{3,}(?<!vôl)ei|\w{3,}ou",
    new_time_follows=r"(?:mud|pass|remarc|troc)\w*\b.{0,200}\b(?:para|pra)",
    not_the_new_time=r"(?<=\w\s)não às \d\S*",
    postpone=r"(?:adi|atras|posterg|empurr)(?:ar?|e)|mais tarde|depois|pra frente",
    bring_forward=r"(?:adiant|antecip)(?:ar?|e)|antes|mais cedo",
    snooze=f"adi(?:ar?|e)|soneca|{AGAIN}|mais|me dá|agora não|ok|em|até|por|{PLEASE}",
    bare_minutes="adia|adiar|soneca|mais",
    long_zone=r"\b(?:(?:no|pelo) )?horário d[eo] (?P<name>(?:(?:nova|são|los|buenos|porto|rio de) )?\w{3,20})",
    no_place=rf"{INFINITIVE}|almoço|sempre|verão|pico|entrada|saída|aula|trabalho|visita|costume|remédio|dentista"
    r"|médico",
    opening=rf"{_MUST}|{PLEASE}|(?:oi|olá|ei|ok|e|também|ah|bom dia)(?=[,!.]? ?[\0\x02])"
    r"|(?:que|de|para|pra|sobre|(?:eu )?tenho(?: uma?)?|tem)(?= )",
    after_ask=rf"{_MUST}|{PLEASE}|(?:que|q) é (?:pra|para)|(?:que|q) (?:eu )?(?:tenho|tem)(?! que| q\b| de)(?: uma?)?"
    rf"|que|q|d[aeo]s?|(?:sobre|para|pra)(?: [oa]s?| eu)?|pro|a(?= {INFINITIVE})|uma?(?= [a-z])|mais tarde"
    "|dizendo|chamado|com o (?:nome|título|texto)",
    before_time="quando (?:for(?:em)?|der)|(?:que )?(?:é|será|vai ser)|e(?: também| depois)?|mas|também|marcad[oa]",
    closing=rf"{PLEASE}|{THANKS}|ok|tá(?: bom)?|viu|beleza|blz|(?:pra|para) mim|(?:e|mas|então|que)(?=[\s,]*\x02)"
    r"|(?<=[\0\x02]\s)(?:também|e|para|pra|de|disso)",
)
