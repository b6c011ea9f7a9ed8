## Courses and seasons in words

rule-season = каждый год с { $first } по { $last }
rule-in-months = каждый год в { $months }
rule-step-days = { $days ->
    [0] постоянно
    [one] на { $days } день
    [few] на { $days } дня
   *[other] на { $days } дней
}
rule-step-off = { $days ->
    [0] конец
    [one] перерыв { $days } день
    [few] перерыв { $days } дня
   *[other] перерыв { $days } дней
}
rule-step-times = только в { $times }
rule-then = затем { $step }
rule-rounds = { $count ->
    [0] и так по кругу
    [one] всего { $count } цикл
    [few] всего { $count } цикла
   *[other] всего { $count } циклов
}
rule-course-from = начиная с { $day }

## Courses that are refused

rule-bad-step = Не понимаю этап «{ $step }». Укажи число дней и текст (символов — не больше { $most }), например STEPS=3:40 мг,7:30 мг или CYCLE=21,7off.
rule-bad-course = Разных этапов в курсе может быть не больше { $most }, например STEPS=3:40 мг,7:30 мг или CYCLE=21,7off. Бессрочным может быть только последний этап в STEPS.
when-course = Я понял этот курс не целиком, поэтому ничего не поставил. Поставь по напоминанию на каждый этап, например: «напоминай каждый день в 8:00 в течение 3 дней принять 40 мг».
