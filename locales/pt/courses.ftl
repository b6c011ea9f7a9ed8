## Courses and seasons in words

rule-season = de { $first } a { $last }, todo ano
rule-in-months = em { $months }, todo ano
rule-step-days = { $days ->
    [0] daí em diante
    [1] por 1 dia
   *[other] por { $days } dias
}
rule-step-off = { $days ->
    [0] nada mais
    [1] 1 dia de pausa
   *[other] { $days } dias de pausa
}
rule-step-times = só às { $times }
rule-then = depois { $step }
rule-rounds = { $count ->
    [0] e recomeça
   *[other] { $count } ciclos ao todo
}
rule-course-from = a contar de { $day }

## Courses that are refused

rule-bad-step = Não consigo seguir a etapa “{ $step }”. Escreva os dias e um texto de até { $most } caracteres, como em STEPS=3:40 mg,7:30 mg ou CYCLE=21,7off.
rule-bad-course = Um esquema tem até { $most } etapas diferentes, como em STEPS=3:40 mg,7:30 mg ou CYCLE=21,7off. Só a última de STEPS pode ficar sem fim.
when-course = Não consegui acompanhar esse esquema inteiro, então não marquei nada. Peça uma etapa por vez, como “me lembra todo dia às 8h por 3 dias de tomar 40 mg”.
