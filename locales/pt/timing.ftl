## Zones

zone-city = { $city }
zone-unknown = Não existe um fuso horário chamado { $name }. Tente uma cidade grande perto de você, ou algo como UTC-3.
zone-unknown-near = Não existe um fuso horário chamado { $name }. Tente { $nearest }.
zone-ambiguous = { $name } pode ser mais de um fuso horário. Diga uma cidade, ou um destes: { $choices }.

## Dates, as CLDR patterns. The time of day follows the first five.

time-format-clock = short
time-format-moment = EEE, dd/MM 'às'
time-format-moment-year = EEE, dd/MM/y 'às'
time-format-weekday = EEE
time-format-date = dd/MM
time-format-date-year = dd/MM/y
time-format-day = EEE, dd/MM
time-format-anniversary = d 'de' MMMM
time-format-day-name = EEEE
time-format-month-name = MMMM

## Lengths of time

time-seconds = { $count } s
time-minutes = { $count } min
time-hours = { $count } h
time-days = { $count ->
    [1] 1 dia
   *[other] { $count } dias
}
time-two-units = { $larger } e { $smaller }

## Rules that are refused

rule-invalid = Isso não é uma regra de repetição. Escreva uma RRULE, como FREQ=WEEKLY;BYDAY=MO.
rule-bad-part = Não consigo seguir { $part } na regra de repetição. Escreva uma RRULE, como FREQ=WEEKLY;BYDAY=MO.
rule-out-of-range = Em uma regra de repetição, { $part } deve ser um número inteiro de 1 a { $highest }.
rule-misfit = Em uma regra de repetição, { $part } não combina com FREQ={ $frequency }.
rule-too-fast = Um lembrete pode se repetir no máximo uma vez por minuto.
rule-never-fires = Essa repetição nunca acontece: nenhuma data e hora se encaixa. Confira o dia e o mês.
rule-ends-before-start = Essa repetição termina antes da primeira vez. Informe um fim mais adiante.
rule-start-out-of-range = Não consigo seguir uma repetição que começa no ano { $year }.
rule-not-lunar = Uma repetição lunar é anual ou mensal, nos dias 1 a 30 do mês lunar.

## Rules in words. Saturday and Sunday are masculine, and the other days feminine.

rule-weekday = { $use ->
    [nth] { $name }
    [each] { $weekday ->
        [mon] segunda
        [tue] terça
        [wed] quarta
        [thu] quinta
        [fri] sexta
       *[other] { $name }
    }
   *[on] { $weekday ->
        [mon] às segundas
        [tue] às terças
        [wed] às quartas
        [thu] às quintas
        [fri] às sextas
        [sat] aos sábados
       *[sun] aos domingos
    }
}
rule-month = { $name }
rule-comma = {", "}
rule-every-secondly = { $interval ->
    [1] a cada segundo
   *[other] a cada { $interval } segundos
}
rule-every-minutely = { $interval ->
    [1] a cada minuto
   *[other] a cada { $interval } minutos
}
rule-every-hourly = { $interval ->
    [1] a cada hora
   *[other] a cada { $interval } horas
}
rule-every-daily = { $interval ->
    [1] todo dia
    [2] dia sim, dia não
   *[other] a cada { $interval } dias
}
rule-every-weekly = { $interval ->
    [1] toda semana
   *[other] a cada { $interval } semanas
}
rule-every-yearly = { $interval ->
    [1] todo ano
   *[other] a cada { $interval } anos
}
rule-each-week = { $kind ->
    [weekdays] de segunda a sexta
   *[other] { $weekday ->
        [sat] todo
        [sun] todo
       *[other] toda
    } { $days }
}
rule-every-day-but = todo dia, menos { $day }
rule-but-not-on = { $every }, menos { $day }
rule-weeks-on = { $every }, { $days }
rule-only-on = { $kind ->
    [weekdays] { $every }, só de segunda a sexta
    [weekend] { $every }, só nos fins de semana
   *[other] { $every }, só { $days }
}
rule-monthly = { $interval ->
    [1] { $days } de cada mês
   *[other] { $days } do mês, a cada { $interval } meses
}
rule-yearly = { $every }, { $days } de { $months }
rule-yearly-date = { $every }, em { $date }
rule-month-day = { $day ->
    [1] no dia 1º
   *[other] no dia { $day }
}
rule-nth = { $weekday ->
    [none] no { $nth }º
    [sat] no { $nth }º
    [sun] no { $nth }º
   *[other] na { $nth }ª
} { $unit }
rule-nth-last = { $weekday ->
    [none] no
    [sat] no
    [sun] no
   *[other] na
} { $nth ->
    [1] últim
    [2] penúltim
    [3] antepenúltim
    [4] quart
   *[5] quint
}{ $weekday ->
    [none] o
    [sat] o
    [sun] o
   *[other] a
} { $unit }{ $nth ->
    [4] { " " }a contar do fim
    [5] { " " }a contar do fim
   *[other] { "" }
}
rule-unit-named = { $name }
rule-unit-day = dia
rule-unit-weekday = dia útil
rule-unit-workday = dia útil chinês
rule-every-workday = todo dia útil na China (incluindo os de compensação)
rule-only-workdays = { $every }, só nos dias úteis da China (incluindo os de compensação)
rule-workday-caveat = Conheço os dias úteis da China até o fim de { $year }. Depois disso, conto de segunda a sexta.
rule-lunar-months = 1º 2º 3º 4º 5º 6º 7º 8º 9º 10º 11º 12º
rule-lunar-days =
    1º 2º 3º 4º 5º 6º 7º 8º 9º 10º
    11º 12º 13º 14º 15º 16º 17º 18º 19º 20º
    21º 22º 23º 24º 25º 26º 27º 28º 29º 30º
rule-lunar-monthly = { $interval ->
    [1] no { $days } dia de cada mês lunar
   *[other] no { $days } dia do mês lunar, a cada { $interval } meses
}
rule-lunar-yearly = { $every }, no { $days } dia do { $months } mês lunar
rule-lunar-eve = { $every }, na véspera do Ano-Novo Lunar
rule-by-calendar = { $calendar ->
    [lunar] pelo calendário lunar
   *[cn_workday] só nos dias úteis da China
}
rule-at-times = às { $times }
rule-from-to = das { $first } às { $last }
rule-short-months-last-day = ou no último dia, se o mês for mais curto
rule-short-months-omitted = menos nos meses mais curtos
rule-count = { $count ->
    [1] uma vez
    [2] duas vezes
   *[other] { $count } vezes
}
rule-for-days = por { $count } dias
rule-on-dates = nestes dias: { $dates }
rule-until = até { $until }
rule-days-before = { $count ->
    [1] com aviso na véspera
   *[other] com aviso { $count } dias antes
}
rule-days-after = { $count ->
    [1] com aviso no dia seguinte
   *[other] com aviso { $count } dias depois
}
rule-set-dates = { $count ->
    [1] em uma data marcada
   *[other] em { $count } datas marcadas
}
rule-added-dates = { $count ->
    [1] e mais uma vez à parte
   *[other] e mais { $count } vezes à parte
}
