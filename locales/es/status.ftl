menu-why = Qué pasó con los últimos recordatorios
menu-status = Cola, retrasos y gasto

why-title = Últimos recordatorios · { $now } ({ $zone })
why-nothing = Aquí no ha llegado ni se ha cancelado ningún recordatorio en los últimos { $days } días. En /list ves los pendientes.
why-done = ✅ Hecho: { $at }.
why-open = ⬜ Sigue pendiente.
why-missed = ❌ Sin hacer: nadie lo marcó.
why-sent-times = 🔂 Fue el último de { $count } mensajes sobre esto.
why-warning = 🔔 Aviso previo para: { $event }.
why-dismissed = ⏭ Saltado o movido.
why-done-early = No se envió, porque se hizo antes de su hora ({ $due }).
why-sent = 📨 Enviado a tiempo: { $at }.
why-sent-late = 🐢 Enviado con { $late } de retraso ({ $at }): { $cause }.
why-waiting = ⏳ Previsto: { $due }. Está a punto de enviarse.
why-being-retried = 🔄 Previsto: { $due }. Sigo intentándolo: { $cause }.
why-held = ⏸ Previsto: { $due }. Se retuvo porque { $cause }; sale ahora.
why-failed = ⚠️ Previsto: { $due }. No se entregó: { $cause }.
why-replaced = ⏭ Previsto: { $due }. Seguía en espera cuando el siguiente ocupó su lugar.
why-cancelled = ✖️ Cancelado: { $at }. Estaba previsto: { $due }.
why-cause-telegram = falló el envío a Telegram ({ $error })
why-cause-blocked = me bloquearon o me sacaron de aquí
why-cause-away = yo no estaba en marcha, o me habían bloqueado aquí
why-cause-busy = había otros mensajes antes
why-cause-bug = algo falló por mi parte
why-button-retry = Reintentar { $n }
why-retrying = Lo envío de nuevo
why-retried-already = Ese ya se reintentó. En /why ves cómo fue.

status-queue =
    📋 Cola
    Recordatorios programados: { $reminders }
    Automatizaciones programadas: { $other_jobs }
    Con más de un minuto de retraso: { $overdue }
    Mensajes por responder: { $unanswered }
    En espera de envío: { $unsent }
    Retenidos en chats que me bloquearon: { $held }
status-day =
    ⏱ Últimas 24 horas
    Entregas fallidas: { $failed }
    Automatizaciones abandonadas: { $dead }
status-none-sent = No se envió ningún recordatorio.
status-lateness = Retraso (envíos recientes: { $count }): mediana { $median }, p99 { $p99 }, máximo { $worst }
status-ms = { $ms } ms
status-model = 🧠 { $name }: en uso
status-model-paused = 🧠 { $name }: en pausa, porque sigue fallando. Los recordatorios funcionan.
status-model-over-budget = 🧠 { $name }: se agotó el presupuesto de hoy. Los recordatorios funcionan.
status-model-absent = 🧠 No hay modelo configurado, así que responde el lector integrado.
status-spend = Tokens de hoy (UTC): { $spent } de { $most }
