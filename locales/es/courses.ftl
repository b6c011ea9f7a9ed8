rule-season = { $kind ->
    [months] de { $first } a { $last } cada año
   *[dates] del { $first } al { $last } cada año
}
rule-in-months = en { $months } de cada año
rule-step-days = { $days ->
    [0] en adelante
    [1] durante 1 día
   *[other] durante { $days } días
}
rule-step-off = { $days ->
    [0] nada más
    [1] 1 día de descanso
   *[other] { $days } días de descanso
}
rule-step-times = solo a las { $times }
rule-then = luego { $step }
rule-rounds = { $count ->
    [0] y vuelta a empezar
   *[other] { $count } ciclos en total
}
rule-course-from = a contar desde el { $day }

rule-bad-step = No entiendo la etapa «{ $step }». Escribe sus días y un texto de hasta { $most } caracteres, como en STEPS=3:40 mg,7:30 mg o CYCLE=21,7off.
rule-bad-course = Una pauta tiene hasta { $most } etapas distintas, como en STEPS=3:40 mg,7:30 mg o CYCLE=21,7off. Solo la última de STEPS puede no tener fin.
when-course = No entiendo toda esa pauta, así que no programé nada. Crea un recordatorio por etapa, o usa el formulario de /app.
