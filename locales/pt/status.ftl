menu-why = O que houve com os últimos lembretes
menu-status = Fila, atrasos e gastos

## /why

why-title = Lembretes recentes, até { $now } ({ $zone })
why-nothing = Nenhum lembrete venceu nem foi cancelado aqui nos últimos { $days } dias. /list mostra o que está pendente.
why-done = ✅ Concluído: { $at }.
why-open = ⬜ Em aberto.
why-missed = ❌ Perdido: ninguém marcou como concluído.
why-sent-times = 🔂 Essa foi a última de { $count } mensagens sobre ele.
why-warning = 🔔 Um aviso para { $event }.
why-dismissed = ⏭ Pulado ou remarcado.
why-done-early = Não foi enviado, porque foi concluído antes da hora ({ $due }).
why-sent = 📨 Enviado na hora: { $at }.
why-sent-late = 🐢 Enviado com { $late } de atraso ({ $at }): { $cause }.
why-waiting = ⏳ É para { $due }, e já vai ser enviado.
why-being-retried = 🔄 Era para { $due }. Continuo tentando: { $cause }.
why-held = ⏸ Era para { $due }. Ficou retido porque { $cause }; vai agora.
why-failed = ⚠️ Era para { $due }. Não foi entregue: { $cause }.
why-replaced = ⏭ Era para { $due }. Ainda estava na fila quando o seguinte tomou o lugar dele.
why-cancelled = ✖️ Cancelado: { $at }. Era para { $due }.
why-cause-telegram = o envio ao Telegram falhou ({ $error })
why-cause-blocked = me bloquearam ou me removeram daqui
why-cause-away = eu estava fora do ar, ou me bloquearam aqui
why-cause-busy = havia outras mensagens na frente
why-cause-bug = algo deu errado do meu lado
why-button-retry = Reenviar { $n }
why-retrying = Enviando de novo
why-retried-already = Esse já foi reenviado. /why mostra no que deu.

## /status

status-queue =
    📋 Fila
    Lembretes marcados: { $reminders }
    Outros agendamentos: { $other_jobs }
    Com mais de um minuto de atraso: { $overdue }
    Mensagens sendo respondidas: { $unanswered }
    Aguardando envio: { $unsent }
    Retidas para chats que me bloquearam: { $held }
status-day =
    ⏱ Últimas 24 horas
    Entregas que falharam: { $failed }
    Agendamentos abandonados: { $dead }
status-none-sent = Nenhum lembrete foi enviado.
status-lateness = Atraso ({ $count ->
    [one] último envio
   *[other] últimos { $count } envios
}): mediana { $median }, p99 { $p99 }, pior { $worst }
status-ms = { $ms } ms
status-model = 🧠 { $name }: em uso
status-model-paused = 🧠 { $name }: em pausa, porque está falhando seguidamente. Os lembretes continuam funcionando.
status-model-over-budget = 🧠 { $name }: a cota de hoje acabou. Os lembretes continuam funcionando.
status-model-absent = 🧠 Nenhum modelo está configurado, então quem responde é o leitor embutido.
status-spend = Tokens hoje (UTC): { $spent } de { $most }
