## Zones

zone-unknown = Не знаю часового пояса «{ $name }». Назови крупный город поблизости или смещение, например UTC+3.
zone-unknown-near = Не знаю часового пояса «{ $name }». Попробуй { $nearest }.
zone-ambiguous = «{ $name }» может означать несколько часовых поясов. Назови город или выбери: { $choices }.
zone-city = { $city }

## Dates, as CLDR patterns. The time of day follows the first five.

time-format-moment = EEE, d MMM,
time-format-moment-year = EEE, d MMM y,
time-format-weekday = EEE
time-format-date = d MMM
time-format-date-year = d MMM y
time-format-day = EEE, d MMMM
time-format-anniversary = d MMMM
time-format-day-name = EEEE
time-format-month-name = LLLL
time-format-clock = HH:mm

## Lengths of time

time-seconds = { $count } сек
time-minutes = { $count } мин
time-hours = { $count } ч
time-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[other] { $count } дней
}
time-two-units = { $larger } { $smaller }

## Rules that are refused

rule-invalid = Это не правило повтора. Нужно RRULE, например FREQ=WEEKLY;BYDAY=MO.
rule-bad-part = Не понимаю { $part } в правиле повтора. Нужно RRULE, например FREQ=WEEKLY;BYDAY=MO.
rule-out-of-range = { $part } в правиле повтора — целое число от 1 до { $highest }.
rule-misfit = { $part } не сочетается с FREQ={ $frequency } в правиле повтора.
rule-too-fast = Напоминание может повторяться не чаще раза в минуту.
rule-never-fires = Такой повтор никогда не сработает: подходящих дат нет. Проверь число и месяц.
rule-ends-before-start = Такой повтор закончится раньше, чем сработает. Назови более поздний конец.
rule-start-out-of-range = Не могу поставить повтор, который начинается в { $year } году.
rule-not-lunar = По лунному календарю можно повторять раз в год или раз в месяц, с 1-го по 30-й день лунного месяца.

## Rules in words

rule-comma = {", "}
rule-weekday = { $use ->
    [but] { $weekday ->
        [mon] понедельника
        [tue] вторника
        [wed] среды
        [thu] четверга
        [fri] пятницы
        [sat] субботы
       *[sun] воскресенья
    }
    [nth] { $weekday ->
        [mon] понедельник
        [tue] вторник
        [wed] среду
        [thu] четверг
        [fri] пятницу
        [sat] субботу
       *[sun] воскресенье
    }
   *[each] { $weekday ->
        [mon] понедельникам
        [tue] вторникам
        [wed] средам
        [thu] четвергам
        [fri] пятницам
        [sat] субботам
       *[sun] воскресеньям
    }
}
rule-month = { $use ->
    [to] { $name }
    [in] { $month ->
        [1] январе
        [2] феврале
        [3] марте
        [4] апреле
        [5] мае
        [6] июне
        [7] июле
        [8] августе
        [9] сентябре
        [10] октябре
        [11] ноябре
       *[12] декабре
    }
   *[of] { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
}
rule-every-secondly = { $interval ->
    [1] каждую секунду
    [one] каждую { $interval } секунду
    [few] каждые { $interval } секунды
   *[other] каждые { $interval } секунд
}
rule-every-minutely = { $interval ->
    [1] каждую минуту
    [one] каждую { $interval } минуту
    [few] каждые { $interval } минуты
   *[other] каждые { $interval } минут
}
rule-every-hourly = { $interval ->
    [1] каждый час
    [one] каждый { $interval } час
    [few] каждые { $interval } часа
   *[other] каждые { $interval } часов
}
rule-every-daily = { $interval ->
    [1] каждый день
    [2] через день
    [one] раз в { $interval } день
    [few] каждые { $interval } дня
   *[other] каждые { $interval } дней
}
rule-every-weekly = { $interval ->
    [1] каждую неделю
    [one] раз в { $interval } неделю
    [few] раз в { $interval } недели
   *[other] раз в { $interval } недель
}
rule-every-yearly = { $interval ->
    [1] каждый год
    [one] раз в { $interval } год
    [few] раз в { $interval } года
   *[other] раз в { $interval } лет
}
rule-each-week = { $kind ->
    [weekdays] по будням
    [weekend] по выходным
   *[other] по { $days }
}
rule-every-day-but = каждый день, кроме { $day }
rule-but-not-on = { $every }, кроме { $day }
rule-weeks-on = { $every } по { $days }
rule-only-on = { $kind ->
    [weekdays] { $every }, только по будням
    [weekend] { $every }, только по выходным
   *[other] { $every }, только по { $days }
}
rule-monthly = { $days } { $kind ->
    [dates] числа{ " " }
   *[other] { "" }
}{ $interval ->
    [1] каждого месяца
    [one] месяца, раз в { $interval } месяц
    [few] месяца, раз в { $interval } месяца
   *[other] месяца, раз в { $interval } месяцев
}
rule-yearly = { $every } { $days } { $months }
rule-yearly-date = { $every } { $date }
rule-month-day = { $day }-го
rule-nth = { $nth ->
    [1] в перв{ $weekday ->
        [wed] ую
        [fri] ую
        [sat] ую
        [sun] ое
       *[other] ый
    }
    [2] во втор{ $weekday ->
        [wed] ую
        [fri] ую
        [sat] ую
        [sun] ое
       *[other] ой
    }
    [3] в трет{ $weekday ->
        [wed] ью
        [fri] ью
        [sat] ью
        [sun] ье
       *[other] ий
    }
    [4] в четвёрт{ $weekday ->
        [wed] ую
        [fri] ую
        [sat] ую
        [sun] ое
       *[other] ый
    }
   *[5] в пят{ $weekday ->
        [wed] ую
        [fri] ую
        [sat] ую
        [sun] ое
       *[other] ый
    }
} { $unit }
rule-nth-last = { $nth ->
    [1] в последн{ $weekday ->
        [wed] юю
        [fri] юю
        [sat] юю
        [sun] ее
       *[other] ий
    }
    [2] в предпоследн{ $weekday ->
        [wed] юю
        [fri] юю
        [sat] юю
        [sun] ее
       *[other] ий
    }
   *[other] в { $nth }-{ $weekday ->
        [wed] ю
        [fri] ю
        [sat] ю
        [sun] е
       *[other] й
    } с конца
} { $unit }
rule-unit-named = { $name }
rule-unit-day = день
rule-unit-weekday = будний день
rule-unit-workday = рабочий день в Китае
rule-every-workday = каждый рабочий день в Китае (с учётом переносов)
rule-only-workdays = { $every }, только по рабочим дням в Китае (с учётом переносов)
rule-workday-caveat = Рабочие дни в Китае известны до конца { $year } года. Дальше я считаю рабочими дни с понедельника по пятницу.
rule-lunar-months = 1-го 2-го 3-го 4-го 5-го 6-го 7-го 8-го 9-го 10-го 11-го 12-го
rule-lunar-days =
    1-го 2-го 3-го 4-го 5-го 6-го 7-го 8-го 9-го 10-го
    11-го 12-го 13-го 14-го 15-го 16-го 17-го 18-го 19-го 20-го
    21-го 22-го 23-го 24-го 25-го 26-го 27-го 28-го 29-го 30-го
rule-lunar-monthly = { $interval ->
    [1] { $days } числа каждого лунного месяца
    [one] { $days } числа лунного месяца, раз в { $interval } месяц
    [few] { $days } числа лунного месяца, раз в { $interval } месяца
   *[other] { $days } числа лунного месяца, раз в { $interval } месяцев
}
rule-lunar-yearly = { $every } { $days } числа { $months } лунного месяца
rule-lunar-eve = { $every } в канун лунного Нового года
rule-by-calendar = { $calendar ->
    [lunar] по лунному календарю
   *[cn_workday] только по рабочим дням в Китае
}
rule-at-times = в { $times }
rule-from-to = с { $first } до { $last }
rule-short-months-last-day = а в коротком месяце — в последний день
rule-short-months-omitted = кроме месяцев, где нет такого числа
rule-count = { $count ->
    [1] один раз
    [few] { $count } раза
   *[other] { $count } раз
}
rule-for-days = в течение { $count ->
    [one] { $count } дня
   *[other] { $count } дней
}
rule-on-dates = по датам: { $dates }
rule-until = по { $until }
rule-days-before = { $count ->
    [1] с напоминанием накануне
    [one] с напоминанием за { $count } день
    [few] с напоминанием за { $count } дня
   *[other] с напоминанием за { $count } дней
}
rule-days-after = { $count ->
    [1] с напоминанием на следующий день
    [one] с напоминанием через { $count } день
    [few] с напоминанием через { $count } дня
   *[other] с напоминанием через { $count } дней
}
rule-set-dates = { $count ->
    [1] в одну заданную дату
   *[other] по заданным датам ({ $count })
}
rule-added-dates = { $count ->
    [1] и ещё один раз
    [few] и ещё { $count } раза
   *[other] и ещё { $count } раз
}
