menu-list = Твои напоминания
menu-timezone = Посмотреть или задать часовой пояс

## Cards and lists

card-when = { $moment } ({ $zone })
card-dot = { " " }·{ " " }
card-left = через { $left }
nag-interval = { $minutes ->
    [60] час
    [1440] день
   *[other] { $length }
}
card-nags = 🔂 затем раз в { $length }, пока не будет сделано, но не больше { $most ->
    [one] { $most } раза
   *[other] { $most } раз
}
card-for = 👤 кому: { $name }
card-cancelled = ✖️ Отменено: { $content }
card-snooze-cancelled = ✖️ Больше не отложено: { $content }
card-over = ☑️ Уже отправлено: { $content }
list-title = Напоминания ({ $zone })
list-empty = Здесь пока нет напоминаний.
list-other-topics = В других темах: { $count }. /week покажет, что впереди во всех темах.
none-of-yours = Твоих напоминаний здесь нет, ничего не изменилось. Напоминания всех участников — в /list.
list-snooze = отложено
list-nag = пока не будет сделано
list-moved = перенесено
content-unnamed = время вышло

## Deliveries

delivery-lead = ⏰ Напоминание:{ " " }
delivery-again = ⏰ Ещё не сделано:{ " " }
delivery-someone = Привет
delivery-late = Извини за опоздание. Напоминание стояло на { $due }.
delivery-done = ✅ { $content }
series-stopped = ✖️ Больше не повторяется: { $content }

## Buttons

button-cancel = Отменить
button-cancel-nth = Отменить { $n }
button-skip = Пропустить
button-other-time = Нет, { $time }
button-done = Готово
button-snooze-short = +10 мин
button-snooze-hour = +1 ч
button-snooze-day = +1 день
button-stop-series = Не повторять
button-move-series = Перевести
button-previous = ‹ Назад
button-next = Дальше ›
toast-cancelled = Отменено
toast-skipped = Пропущено
toast-snoozed = Отложено
toast-not-next = Это время уже не ближайшее, поэтому ничего не пропущено.
toast-not-pending = Это напоминание уже не активно.

## Zones

zone-question = Какой у тебя часовой пояс? Назови город, например Москва, или отправь геопозицию, и я поставлю напоминание.
zone-none = Я пока не знаю твой часовой пояс. Отправь /timezone и город, например /timezone Москва, или пришли геопозицию.
zone-current = Твой часовой пояс — { $zone }, там сейчас { $time }. Чтобы изменить его, отправь /timezone и город или пришли геопозицию.
zone-set = Теперь твой часовой пояс — { $zone }, там сейчас { $time }.
zone-of-place = В этом месте пояс { $zone }, а у тебя — { $own }. Поменять?
zone-button-change = Поменять на { $zone }
zone-button-likely = Мой пояс: { $zone }
zone-not-located = Не удалось определить там часовой пояс. Отправь /timezone и ближайший город.
zone-offer-move = { $count ->
    [1] Одно повторяющееся напоминание ещё идёт по старому времени. Перевести его на новое?
    [one] { $count } повторяющееся напоминание ещё идёт по старому времени. Перевести их на новое?
    [few] { $count } повторяющихся напоминания ещё идут по старому времени. Перевести их на новое?
   *[other] { $count } повторяющихся напоминаний ещё идут по старому времени. Перевести их на новое?
}
zone-series-moved = { $count ->
    [0] Переводить уже нечего.
    [one] { $count } повторяющееся напоминание теперь идёт по времени { $zone }.
    [few] { $count } повторяющихся напоминания теперь идут по времени { $zone }.
   *[other] { $count } повторяющихся напоминаний теперь идут по времени { $zone }.
}
zone-needed-for-model = Nothing was stored: their time zone is unknown. They are being asked for it, and the request will come back to you. If they have said where they are, set the timezone with update_profile and call this again.

## Refusals

content-empty = Нужно указать, о чём напомнить.
content-too-long = Слишком длинно для напоминания. Можно не больше { $most ->
    [one] { $most } символа
   *[other] { $most } символов
}.
time-unreadable = «{ $text }» — не дата и время в формате ISO 8601, например 2031-03-07T08:00.
time-out-of-range = Это время уже прошло или до него больше { $years ->
    [one] { $years } года
   *[other] { $years } лет
}.
time-past = Это время ({ $when }) уже прошло, сейчас { $now }. Назови время попозже.
time-missed = Извини, я пропустил: { $content }. Напомнить нужно было раньше ({ $when }), чем до меня дошло твоё сообщение. Ничего не поставлено.
chat-full = Не поставлено: в чате уже предельное число напоминаний — { $most }. Сначала отмени одно в /list.
addressee-unknown = Не знаю, кто здесь «{ $name }». Упомяни человека через @.
nothing-to-change = Скажи, что изменить: например, время, текст или повтор.
reminder-unknown = В этом чате нет такого напоминания.
reminder-not-yours = Это может только автор напоминания или администратор группы.
reminder-for-others = Это напоминание для других ({ $names }). Ответить на него могут только они, автор или администратор группы.
reminder-already-sent = Это напоминание уже отправлено.
reminder-already-cancelled = Это напоминание уже отменено.
import-no-chat = chat_id: чата 0 не бывает.
import-no-zone = В fire_at нет смещения, а часовой пояс человека неизвестен. Добавь смещение или задай DEFAULT_TIMEZONE.
