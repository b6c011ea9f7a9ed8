home-action-line = { $alias }: { $action }
home-action =
    { $action ->
        [turn_on] ligar
        [turn_off] desligar
        [toggle] alternar
        [lock] trancar
        [unlock] destrancar
        [open] abrir
        [open_cover] abrir
        [close_cover] fechar
        [stop_cover] parar
        [set_cover_position] ajustar a abertura
        [open_valve] abrir
        [close_valve] fechar
        [set_valve_position] ajustar a abertura
        [set_temperature] ajustar a temperatura
        [press] apertar
        [trigger] acionar
        [alarm_disarm] desarmar
        [alarm_arm_home] armar (em casa)
        [alarm_arm_away] armar (ausente)
        [alarm_arm_night] armar (noite)
        [alarm_arm_vacation] armar (férias)
       *[other] { $plain }
    }
home-state =
    { $state ->
        [on] ligado
        [off] desligado
        [locked] trancado
        [locking] trancando
        [unlocked] destrancado
        [unlocking] destrancando
        [jammed] emperrado
        [open] aberto
        [opening] abrindo
        [closed] fechado
        [closing] fechando
        [disarmed] desarmado
        [disarming] desarmando
        [arming] armando
        [armed_home] armado (em casa)
        [armed_away] armado (ausente)
        [armed_night] armado (noite)
        [armed_vacation] armado (férias)
        [triggered] disparado
        [unknown] desconhecido
       *[other] { $plain }
    }

home-report-state =
    🏠 { $line }
    Estado atual: { $state }.
home-report-accepted =
    🏠 { $line }
    O Home Assistant aceitou o comando.
home-alias-changed = No Profile, esse apelido não é mais do mesmo dispositivo.
home-outcome-unknown = { $cause } Não sei o resultado, e o comando não será reenviado: confira o dispositivo.
home-not-read-back = O Home Assistant aceitou o comando, mas não consegui ler o estado depois. { $cause }
home-state-unchanged = O Home Assistant aceitou o comando, mas por enquanto o estado de “{ $alias }” é: { $state }.

home-no-devices = O Profile não lista nenhum dispositivo.
home-unknown-alias = Nenhum dispositivo tem esse apelido. Os apelidos são: { $known }.
home-entity-missing = O Home Assistant não conhece o dispositivo que o Profile chama de “{ $alias }”.
home-entity-unavailable = “{ $alias }” está indisponível no Home Assistant.
home-read-only = “{ $alias }” é somente para leitura.
home-no-such-action = “{ $alias }” não tem essa ação. As ações são: { $actions }.
home-takes-no-data = { $action } não aceita dados.
home-wrong-fields = Os dados de { $action } só podem conter: { $fields }.
home-wrong-value = { $field } deve ser um número, alguns números, true, false ou uma linha de até { $most } caracteres.

home-unreachable = Não consigo acessar o Home Assistant.
home-bad-certificate = Não consigo fazer uma conexão segura com o Home Assistant. Confira o certificado dele.
home-timed-out = O Home Assistant demorou demais para responder.
home-connection-lost = A conexão com o Home Assistant caiu.
home-gateway-failed = O Home Assistant não respondeu (HTTP { $status }).
home-faulted = O Home Assistant informou um erro; a causa está no log dele.
home-token-rejected = O Home Assistant recusou o token. Confira HOME_ASSISTANT_TOKEN.
home-request-rejected = O Home Assistant recusou o pedido: esse serviço não existe, ou algum valor está faltando ou errado.
home-not-its-api = O que responde em HOME_ASSISTANT_URL não é a API do Home Assistant.
home-not-a-notify-service = O canal ha precisa de um serviço notify, como notify.mobile_app_phone.
