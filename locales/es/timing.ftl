zone-city = { $city }
zone-unknown = No hay una zona horaria llamada { $name }. Prueba con una ciudad grande cercana, o un desfase como UTC-5.
zone-unknown-near = No hay una zona horaria llamada { $name }. Prueba con { $nearest }.
zone-ambiguous = { $name } puede ser varias zonas horarias. Dime una ciudad, o una de estas: { $choices }.

time-format-clock = HH:mm
time-format-moment = EEE d MMM,
time-format-moment-year = EEE d MMM y,
time-format-weekday = EEE
time-format-date = d MMM
time-format-date-year = d MMM y
time-format-day = EEE d MMM
time-format-anniversary = d 'de' MMMM
time-format-day-name = EEEE
time-format-month-name = MMMM

time-seconds = { $count } s
time-minutes = { $count } min
time-hours = { $count } h
time-days = { $count ->
    [one] 1 día
   *[other] { $count } días
}
time-two-units = { $larger } { $smaller }

rule-invalid = Eso no es una regla de repetición. Escribe una RRULE, como FREQ=WEEKLY;BYDAY=MO.
rule-bad-part = No entiendo { $part } en la regla de repetición. Escribe una RRULE, como FREQ=WEEKLY;BYDAY=MO.
rule-out-of-range = En una regla de repetición, { $part } debe ser un número entero de 1 a { $highest }.
rule-misfit = En una regla de repetición, { $part } no es compatible con FREQ={ $frequency }.
rule-too-fast = Un recordatorio puede repetirse como mucho una vez por minuto.
rule-never-fires = Esa repetición nunca llega: ninguna fecha y hora la cumple. Revisa el día y el mes.
rule-ends-before-start = Esa repetición termina antes de su primera vez. Dime un final posterior.
rule-start-out-of-range = No puedo seguir una repetición que empieza en el año { $year }.
rule-not-lunar = Una repetición lunar es anual o mensual, en los días 1 a 30 del mes lunar.

# After "los" a weekday is plural, which only sábado and domingo show.
rule-weekday = { $use ->
    [nth] { $name }
   *[other] { $weekday ->
        [sat] sábados
        [sun] domingos
       *[other] { $name }
    }
}
rule-month = { $name }
rule-comma = {", "}
rule-every-secondly = cada { $interval } segundos
rule-every-minutely = { $interval ->
    [1] cada minuto
   *[other] cada { $interval } minutos
}
rule-every-hourly = { $interval ->
    [1] cada hora
   *[other] cada { $interval } horas
}
rule-every-daily = { $interval ->
    [1] todos los días
   *[other] cada { $interval } días
}
rule-every-weekly = cada { $interval } semanas
rule-every-yearly = { $interval ->
    [1] cada año
   *[other] cada { $interval } años
}
rule-each-week = { $kind ->
    [weekdays] de lunes a viernes
   *[other] todos los { $days }
}
rule-every-day-but = todos los días menos los { $day }
rule-but-not-on = { $every }, menos los { $day }
rule-weeks-on = { $every }, los { $days }
rule-only-on = { $kind ->
    [weekdays] { $every }, solo de lunes a viernes
    [weekend] { $every }, solo los fines de semana
   *[other] { $every }, solo los { $days }
}
rule-monthly = { $interval ->
    [1] { $days } de cada mes
   *[other] { $days } del mes, cada { $interval } meses
}
rule-yearly = { $every }, { $days } de { $months }
rule-yearly-date = { $every }, el { $date }
rule-month-day = el { $day }
rule-nth = el { $nth ->
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
   *[5] quinto
} { $unit }
rule-nth-last = el { $nth ->
    [1] último { $unit }
    [2] penúltimo { $unit }
    [3] antepenúltimo { $unit }
    [4] cuarto { $unit } desde el final
   *[5] quinto { $unit } desde el final
}
rule-unit-named = { $name }
rule-unit-day = día
rule-unit-weekday = día hábil
rule-unit-workday = día laborable en China
rule-every-workday = cada día laborable en China (incluidos los de recuperación)
rule-only-workdays = { $every }, solo los días laborables en China (incluidos los de recuperación)
rule-workday-caveat = Los días laborables de China se conocen hasta el final de { $year }. Después cuento de lunes a viernes.
rule-lunar-months = 1 2 3 4 5 6 7 8 9 10 11 12
rule-lunar-days =
    1 2 3 4 5 6 7 8 9 10
    11 12 13 14 15 16 17 18 19 20
    21 22 23 24 25 26 27 28 29 30
rule-lunar-monthly = { $interval ->
    [1] el { $days } de cada mes lunar
   *[other] el { $days } del mes lunar, cada { $interval } meses
}
rule-lunar-yearly = { $every }, el { $days } del mes lunar { $months }
rule-lunar-eve = { $every }, la víspera del Año Nuevo lunar
rule-by-calendar = { $calendar ->
    [lunar] según el calendario lunar
   *[cn_workday] solo los días laborables en China
}
rule-at-times = a las { $times }
rule-from-to = de { $first } a { $last }
rule-short-months-last-day = o el último día si el mes es más corto
rule-short-months-omitted = salvo en los meses más cortos
rule-count = { $count ->
    [1] una vez
   *[other] { $count } veces
}
rule-for-days = durante { $count } días
rule-on-dates = los días { $dates }
rule-until = hasta el { $until }
rule-days-before = { $count ->
    [1] con aviso el día anterior
   *[other] con aviso { $count } días antes
}
rule-days-after = { $count ->
    [1] con aviso el día siguiente
   *[other] con aviso { $count } días después
}
rule-set-dates = { $count ->
    [1] en una fecha concreta
   *[other] en { $count } fechas concretas
}
rule-added-dates = { $count ->
    [1] y una vez más
   *[other] y { $count } veces más
}
