## Why a job is refused

job-bad-id = O id de um agendamento tem de 1 a 100 caracteres, em uma só linha.
job-bad-cron = “{ $text }” não é uma expressão cron ({ $cause }). Para segundas às 08:00, escreva "0 8 * * 1".
job-no-zone = Este horário precisa de um fuso. Informe um no agendamento, ou defina DEFAULT_TIMEZONE.
job-no-target = O agendamento não tem destino em notify. Informe um (im, ha, log ou silent), ou defina defaults.notify no Profile.
job-no-chat = O destino im precisa do id de um chat: sceneId em um arquivo ou evento, --chat na linha de comando.
job-bad-chat = “{ $text }” não é o id de um chat. Envie /id no chat para ver o número.
job-bad-topic = topicId deve ser o número do tópico.
job-bad-service = O destino ha precisa de um serviço notify, como notify.mobile_app_phone.
job-no-home = O destino ha precisa de HOME_ASSISTANT_URL e HOME_ASSISTANT_TOKEN.
job-foreign-platform = O destino é um chat em { $platform }, e o duebot só funciona no Telegram.
job-bad-interval = O intervalo deve ficar entre um segundo e dez anos.
job-one-trigger = Informe exatamente um destes: cron, every_seconds ou at.
job-no-handler = Nenhum pacote instalado registra um manipulador chamado { $name }. Instalados: { $known }.
job-no-agent = Em bindings, no Profile, não há nenhum agente chamado “{ $name }”. Há estes: { $known }.
job-id-taken = Outro agendamento já tem o id “{ $id }”. Escolha outro id, ou remova aquele primeiro.
job-unknown = Nenhum agendamento tem o id “{ $id }”.
job-is-routine = { $id } é uma rotina, e voltaria na próxima inicialização. Tire-a do Profile, ou pause-a.
job-time-passed = O horário de { $id } já passou. Você ainda pode executá-lo manualmente.
job-ran-already = Era para uma vez só, e já foi executado.
job-backlog = Este agendamento já tem { $most } execuções na fila.

## Why an event is refused

event-source-not-allowed = A origem “{ $source }” não está em EVENTS_ALLOWED_SOURCES.
event-too-many = Esta origem passou do limite de { $most } por minuto.
event-job-paused = O agendamento “{ $id }” está pausado.
event-nothing-to-run = O evento não tem action nem jobId, e nenhum agendamento espera por essa origem e esse tipo.

## How a run ended

job-owner-gone = Quem o criou não está mais entre os donos do bot.
job-no-answer = A resposta do modelo veio vazia.
job-run-dropped = O agendamento foi pausado ou removido.
job-check-failed = Não deu para verificar tudo ({ $tools }): { $error }
job-handler-stuck = O manipulador { $name } ainda está ocupado com uma chamada anterior.
job-handler-no-text = O manipulador { $name } deve retornar texto, não { $kind }.
job-skipped = ⏭ Pulei “{ $title }”. Era para { $due }, e com { $late } de atraso é tarde demais para executar.
job-failed =
    ⚠️ O agendamento “{ $title }” falhou: { $error }
    Veja a situação em /jobs.
job-failed-event = ⚠️ O agendamento “{ $title }”, disparado por um evento, falhou: { $error }
job-tool-failed = ⚠️ Uma etapa falhou ({ $tools }): { $error }

## Cards and /jobs

menu-jobs = Agendamentos automáticos
job-added = 🗓 Agendamento criado
job-once = Uma vez, { $time }
job-every = A cada { $length }
job-on-cron = { $schedule } ({ $zone })
job-on-event = No evento { $event }
job-from-event = Uma vez, pelo evento { $event }
job-elsewhere = Um agendamento de fora deste chat
job-state-next = Próxima execução: { $time }
job-state-next-in-zone = Próxima execução: { $time } ({ $zone })
job-state-paused = ⏸ Pausado
job-state-parked = ⏸ Esperando o chat aceitar o bot de volta
job-state-held = retido, porque quem o criou não tem mais acesso
job-state-asking = 🔐 Esperando a aprovação de um dono do bot
job-not-run-late = Pulado: era tarde demais para executar.
job-not-run-blocked = Pulado: o bot não consegue escrever no chat.
job-not-run-denied = Pulado: um dono do bot negou.
job-not-run-expired = Pulado: ninguém aprovou a tempo.
job-last-ok = ✓ Executado: { $time }
job-last-error = ⚠️ Teve um problema: { $time }
job-last-dead = ✗ Falhou: { $time }
job-to-ha = Os resultados vão para o Home Assistant
job-to-log = Os resultados vão para o log
job-to-silent = Os resultados não são enviados
job-did-pause = O agendamento { $id } está pausado.
job-did-resume = O agendamento { $id } está ativo.
job-did-run = O agendamento { $id } está na fila de execução.
job-did-remove = O agendamento { $id } foi removido.
jobs-title = 🗓 Agendamentos
jobs-empty = Nenhum agendamento ainda. Peça um, como “de segunda a sexta às 8h, resuma o meu dia”.
jobs-footer = Para remover um: /jobs remove ID
jobs-usage = Envie /jobs para ver a lista, ou /jobs e o id de um agendamento para ver as últimas execuções. Para alterar um, acrescente pause, resume, run ou remove e o id, como /jobs pause resumo.
jobs-button-run = Executar { $n }
jobs-button-pause = Pausar { $n }
jobs-button-resume = Retomar { $n }
jobs-button-history = Histórico { $n }
jobs-last-runs = Últimas execuções
jobs-empty-no-model = Nenhum agendamento ainda. Para monitorar uma página, rode isto onde o bot está instalado: duebot cron add --watch URL --every 3600 --chat CHAT_ID
job-edited = 🗓 Agendamento alterado
job-watches = Monitora { $url }
job-agent = Agente: { $name }
job-last-quiet = ✓ Executado: { $time }, sem novidades
job-page-changed = 👀 A página mudou:

## Editing, and watches

job-no-prompt = Um agendamento precisa de uma instrução, uma página para monitorar ou um manipulador.
job-handler-alone = Um manipulador não usa agente nem monitora página.
job-watch-once = O monitoramento compara cada leitura com a anterior, então precisa de um horário que se repita.
job-edit-routine = { $id } é uma rotina. Altere-a no Profile e reinicie.
job-is-event = { $id } foi a execução única de um evento. Não dá para alterar nem executar de novo.

## A cron schedule in words. A day of 0, or an nth of 0, is the last.

cron-as-written = Cron { $expression }
cron-days-at = { $days } às { $times }
cron-days-repeating = { $days }, { $times }
cron-within = { $every }, das { $first } às { $last }
cron-every-day = todo dia
cron-list = { $others } e { $last }
cron-monthly = { $days } do mês
cron-in-months = { $days }, em { $months }
cron-date = { $day ->
    [0] no último dia
    [1] no dia 1º
   *[other] no dia { $day }
}
cron-nth = { $nth ->
    [0] { $weekday ->
        [sat] no último
        [sun] no último
       *[other] na última
    }
   *[other] { $weekday ->
        [sat] no { $nth }º
        [sun] no { $nth }º
       *[other] na { $nth }ª
    }
} { $day }
