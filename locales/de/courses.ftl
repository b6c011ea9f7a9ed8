## Courses and seasons in words

rule-season = { $kind ->
    [dates] jedes Jahr vom { $first } bis zum { $last }
   *[months] jedes Jahr von { $first } bis { $last }
}
rule-in-months = jedes Jahr im { $months }
rule-step-days = { $days ->
    [0] dauerhaft
    [1] 1 Tag lang
   *[other] { $days } Tage lang
}
rule-step-off = { $days ->
    [0] nicht mehr
    [1] 1 Tag Pause
   *[other] { $days } Tage Pause
}
rule-step-times = nur um { $times }
rule-then = dann { $step }
rule-rounds = { $count ->
    [0] und wieder von vorn
   *[other] insgesamt { $count } Runden
}
rule-course-from = gezählt ab { $day }

## Courses that are refused

rule-bad-step = Dem Schritt „{ $step }“ kann ich nicht folgen. Gib seine Tage und einen Text mit bis zu { $most } Zeichen an, wie in STEPS=3:40 mg,7:30 mg oder CYCLE=21,7off.
rule-bad-course = Ein Plan hat bis zu { $most } verschiedene Schritte, wie in STEPS=3:40 mg,7:30 mg oder CYCLE=21,7off. Nur der letzte Schritt in STEPS darf ohne Ende sein.
when-course = Diesem Plan kann ich nicht ganz folgen, daher ist nichts angelegt. Leg für jeden Abschnitt eine eigene Erinnerung an, etwa „jeden Tag um 8 Uhr 40 mg nehmen, 3 Tage lang“.
