menu-hours = Твоё утро, вечер и тихие часы

hours-parts = Утро у тебя в { $morning }, вечер — в { $evening }.
hours-quiet = Твои тихие часы: { $hours }. В это время я не переспрашиваю и пропускаю повторы чаще чем раз в четыре часа. Напоминания на точное время всё равно приходят.
hours-no-quiet = Тихих часов у тебя нет.
hours-usage =
    Как изменить утро, вечер и тихие часы:
    /hours morning 7:30
    /hours evening 19:00
    /hours quiet 23:00-7:00
    /hours quiet off
hours-cut = Эти напоминания в тихие часы будут молчать. Нажми на те, что всё же нужны:
hours-still-rings = Напоминание «{ $content }» будет приходить: оно целиком попадает на эти часы.
hours-zone-question = Какой у тебя часовой пояс? Назови город, например Москва, или отправь геопозицию.
hours-unreadable = Не могу разобрать время в «{ $text }». Попробуй /hours morning 7:30 или /hours quiet 23:00-7:00.
hours-out-of-range = Утро должно быть до 14:00, а вечер — после.
quiet-out-of-range = У тихих часов начало и конец должны различаться, а длиться они могут не дольше { $most } ч.
card-quiet-repeats = 🌙 кроме тихих часов, { $hours }
card-quiet-after-first = 🌙 после первого раза — кроме тихих часов, { $hours }
card-quiet-nags = 🌙 в тихие часы не переспрашиваю, { $hours }
card-rings-in-quiet = 🌙 приходит и в тихие часы
button-ring-at-night = И в тихие часы
button-ring-this = 🔔 { $title }
button-quiet-nights = 🌙 Тишина { $hours }
