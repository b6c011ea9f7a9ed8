menu-today = Несделанное и напоминания на сегодня
menu-week = Ближайшие семь дней
menu-agenda = Получать план на день каждое утро
menu-pause = Поставить напоминания на паузу
menu-resume = Снять с паузы
menu-undo = Отменить последнее действие

list-separator = ,{ " " }
and-more = … и ещё { $count }
everyone = всем
someone = кто-то

## Warnings ahead

lead-before = за { $length }
lead-after = спустя { $length }
lead-at-event = в назначенное время
lead-passed = Предупредить за { $length } в этот раз уже не успею.
card-warning = { $lead } ({ $time })
card-warning-today = { $lead } (сегодня в { $time })
card-only-warnings = 🔕 В само назначенное время напоминания не будет.
card-snoozed = 💤 Отложено только напоминание. Время события прежнее: { $when }.
card-snoozed-past = ⚠️ Это уже после события, его время прежнее: { $when }.
leads-all-past = Так заранее предупредить уже не успею, ничего не изменилось. Назови срок покороче или попроси напомнить в само время события.
course-unplaced-for-model = Not changed: this course is under way. Call again with FROM in rrule: the FROM that it has, if your steps include the days that have passed, or else the day on which they begin.
nagging-out-of-range = Напоминать повторно я могу с промежутком от минуты до { $days ->
    [one] { $days } дня
   *[other] { $days } дней
}.
leads-out-of-range = Предупреждений может быть не больше { $most }, и каждое — не раньше чем за { $days } { $days ->
    [one] день
    [few] дня
   *[other] дней
} до события.

## Done

done-by = ✓ { $names }
done-waiting-for = Ещё без отметки: { $names }.
done-no-more-warnings = Больше предупреждать о нём не буду.
done-early = Напоминание на { $when } не придёт.
done-next = В следующий раз: { $when }.
done-left-ahead = «{ $content }» ещё впереди, поэтому не отмечаю.
card-after-done = { $rule }, считая от выполнения
card-dismissed = ✖️ Убрано: { $content }
delivery-closed = ⏭ Пропущено или перенесено: { $content }
nothing-open = У тебя здесь нет невыполненных напоминаний.
reminder-already-done = Это уже выполнено.
nagging-stopped = Больше не буду переспрашивать.
nagging-changed = Буду переспрашивать раз в { $length }, пока не будет сделано.

## Skipping and moving

skipped = ⏭ Пропускаю: { $when }.
moved-one = Это только вместо { $when }.
only-whole-series = Изменить, для кого напоминание, можно только для всего повтора.
none-on-that-day = На { $day } этого напоминания нет.
change-from-too-far = Изменить повтор с будущей даты можно, только если до неё он сработает не больше { $most ->
    [one] { $most } раза
   *[other] { $most } раз
}. Попроси ближе к этому дню.

## Pauses

paused = ⏸ На паузе, пока не возобновишь
paused-until = ⏸ На паузе до { $until }
paused-from = ⏸ На паузе с { $start }, пока не возобновишь
paused-from-until = ⏸ На паузе с { $start } до { $until }
pause-held = Оно придёт, когда закончится пауза.
pause-held-until = Оно придёт позже: { $when }.
pause-runs-out = Повторы закончатся во время паузы, поэтому оно придёт ещё только раз: { $when }.
pause-singles-still-come = Эти напоминания разовые или ежегодные, они придут вовремя:
pause-singles-held = Эти попадают на паузу и придут после неё:
pause-moved-still-come = Эти перенесены отдельно, поэтому всё равно придут:
pause-leaves-out = Из-за паузы не придут:
pause-event = • { $content } · { $when }
pause-events = { pause-event } …
pause-ends-too-soon = Пауза должна закончиться в будущем и позже, чем начнётся.
pause-unreadable = Не понял, когда это: «{ $text }». Попробуй /pause до понедельника, /pause 2 недели или просто /pause.
nothing-to-pause = Тебе здесь нечего ставить на паузу.
nothing-paused = У тебя здесь ничего не стоит на паузе.

## Undo

undone = ↩️ Вернул как было.
undo-open-again = ⬜ Напоминание на { $when } снова не выполнено.
not-undone = Ничего вернуть не удалось.
nothing-to-undo = Возвращать нечего. Действие можно отменить в течение суток.
undo-too-late = Это действие уже отменено, или ему больше суток.
undo-changed-since = С тех пор напоминание менялось ещё раз. Сначала отмени более позднее действие.
undo-left-changed = Напоминание «{ $content }» с тех пор менялось ещё раз, и я не стал его трогать.
undo-passed = Напоминание «{ $content }» стояло на { $when }. Это время прошло, поэтому вернуть его не получилось. Если оно ещё нужно, назови новое время.
undo-one-passed = Напоминание «{ $content }» стояло на { $when }, это время уже прошло.
undo-chat-full = Не получилось вернуть: напоминаний в чате стало бы больше лимита ({ $most }).

## Several at once

receipt-cancel = ✖️ Отменил { $count } { $count ->
    [one] напоминание
    [few] напоминания
   *[other] напоминаний
}:
receipt-complete = ✅ Отметил { $count } { $count ->
    [one] напоминание
    [few] напоминания
   *[other] напоминаний
}:
receipt-pause = Поставил на паузу { $count } { $count ->
    [one] напоминание
    [few] напоминания
   *[other] напоминаний
}:
receipt-resume = ▶️ Возобновил { $count } { $count ->
    [one] напоминание
    [few] напоминания
   *[other] напоминаний
}:
receipt-undo = ↩️ Вернул { $count } { $count ->
    [one] напоминание
    [few] напоминания
   *[other] напоминаний
} как было:
receipt-subscribed = { $count } из календарей по подписке
receipt-none-paused = У тебя здесь нет регулярных напоминаний, ставить на паузу нечего.
too-many-ids = Укажи не больше { $most } ID или all.
addressees-too-many = Напоминание может быть для всех или для нескольких человек, но не больше { $most }.
list-subscribed = Здесь не { $count ->
    [one] показано { $count } событие
    [few] показаны { $count } события
   *[other] показаны { $count } событий
} из календарей по подписке. Смотри /week.

## The agenda

agenda-open = Не выполнено
agenda-today = Сегодня, { $day }
agenda-tomorrow = Завтра, { $day }
agenda-yesterday = вчера в { $time }
agenda-warning-of = 🔔 событие: { $when }
agenda-zone = Часовой пояс: { $zone }.
agenda-empty-today = Невыполненного нет, и на сегодня больше ничего.
agenda-empty-day = На { $day } ничего нет.
agenda-empty-days = С { $first } по { $last } ничего нет.
agenda-on = План на день будет приходить в { $time } ({ $zone }), кроме пустых дней. Отключить: /agenda off.
agenda-off = План на день сюда приходить не будет.
agenda-usage = Отправь /agenda 7:30, чтобы каждое утро в это время получать план на день. /today покажет его сейчас.
agenda-unreadable = «{ $text }» не похоже на время. Попробуй /agenda 7:30 или /agenda off.

## Buttons

button-undo = Вернуть
button-pause = Пауза
button-resume = Возобновить
button-pause-singles = Их тоже на паузу
button-finish-early = ✓ Уже сделано
button-stop-nagging = Не переспрашивать
button-just-once = Только один раз, { $time }
button-every-year = Каждый год
button-also-at-event = И в само время
button-open-nth = Открыть { $n }
button-tick-all = ✓ Все
toast-changed = Изменено
toast-done = Отмечено
toast-paused = На паузе
toast-resumed = Возобновлено
toast-undone = Вернул как было
