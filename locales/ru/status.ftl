menu-why = Что стало с недавними напоминаниями
menu-status = Очередь, задержки и расходы

## /why

why-title = Недавние напоминания на { $now } ({ $zone })
why-nothing = За { $days } { $days ->
    [one] день
    [few] дня
   *[other] дней
} здесь не сработало и не было отменено ни одно напоминание. Что впереди — в /list.
why-done = ✅ Выполнено: { $at }.
why-open = ⬜ Ещё не выполнено.
why-missed = ❌ Не сделано: никто не отметил выполнение.
why-sent-times = 🔂 Это последнее сообщение о нём, всего их было { $count }.
why-warning = 🔔 Предупреждение о событии: { $event }.
why-dismissed = ⏭ Пропущено или перенесено.
why-done-early = Не отправлено: выполнено раньше срока ({ $due }).
why-sent = 📨 Отправлено вовремя: { $at }.
why-sent-late = 🐢 Отправлено с опозданием на { $late } ({ $at }): { $cause }.
why-waiting = ⏳ Срок: { $due }. Вот-вот отправлю.
why-being-retried = 🔄 Срок: { $due }. Всё ещё пытаюсь отправить: { $cause }.
why-held = ⏸ Срок: { $due }. Задержано, потому что { $cause }; сейчас отправлю.
why-failed = ⚠️ Срок: { $due }. Не доставлено: { $cause }.
why-replaced = ⏭ Срок: { $due }. Оно ещё ждало отправки, когда его сменило следующее.
why-cancelled = ✖️ Отменено: { $at }. Стояло на { $due }.
why-cause-telegram = не удалась отправка в Telegram ({ $error })
why-cause-blocked = меня здесь заблокировали или удалили
why-cause-away = я не работал или был здесь заблокирован
why-cause-busy = впереди были другие сообщения
why-cause-bug = у меня что-то пошло не так
why-button-retry = Повторить { $n }
why-retrying = Отправляю ещё раз
why-retried-already = Его уже отправляли повторно. Результат — в /why.

## /status

status-queue =
    📋 Очередь
    Запланировано напоминаний: { $reminders }
    Запланировано других заданий: { $other_jobs }
    Опаздывают больше чем на минуту: { $overdue }
    Сообщений в обработке: { $unanswered }
    Ждут отправки: { $unsent }
    Задержано для чатов, где я заблокирован: { $held }
status-day =
    ⏱ За последние сутки
    Не доставлено: { $failed }
    Заданий не выполнено: { $dead }
status-none-sent = Напоминания не отправлялись.
status-lateness = Задержка (последних отправок: { $count }): медиана { $median }, p99 { $p99 }, максимум { $worst }
status-ms = { $ms } мс
status-model = 🧠 { $name }: работает
status-model-paused = 🧠 { $name }: на паузе из-за постоянных сбоев. Напоминания работают.
status-model-over-budget = 🧠 { $name }: сегодняшний бюджет исчерпан. Напоминания работают.
status-model-absent = 🧠 Модель не задана, сообщения я разбираю сам.
status-spend = Токенов за сегодня (UTC): { $spent } из { $most }
