## Zones

zone-city = { $city }
zone-unknown = Eine Zeitzone namens { $name } gibt es nicht. Probier eine Großstadt in deiner Nähe oder eine Angabe wie UTC+1.
zone-unknown-near = Eine Zeitzone namens { $name } gibt es nicht. Probier { $nearest }.
zone-ambiguous = { $name } passt zu mehreren Zeitzonen. Nenn eine Stadt oder eine von diesen: { $choices }.

## Dates, as CLDR patterns. The time of day follows the first five.

time-format-clock = HH:mm
time-format-moment = EEE, d. MMM,
time-format-moment-year = EEE, d. MMM y,
time-format-weekday = EEE
time-format-date = d. MMM
time-format-date-year = d. MMM y
time-format-day = EEE, d. MMMM
time-format-anniversary = d. MMMM
time-format-day-name = EEEE
time-format-month-name = MMMM

## Lengths of time. "Tage" suits "alle", "noch" and "vorher", but no message may put "in" or "nach" before it.

time-seconds = { $count } Sek.
time-minutes = { $count } Min.
time-hours = { $count } Std.
time-days = { $count ->
    [one] 1 Tag
   *[other] { $count } Tage
}
time-two-units = { $larger } { $smaller }

## Rules that are refused

rule-invalid = Das ist keine Wiederholungsregel. Schreib eine RRULE, etwa FREQ=WEEKLY;BYDAY=MO.
rule-bad-part = { $part } in der Wiederholungsregel verstehe ich nicht. Schreib eine RRULE, etwa FREQ=WEEKLY;BYDAY=MO.
rule-out-of-range = { $part } muss in einer Wiederholungsregel eine ganze Zahl von 1 bis { $highest } sein.
rule-misfit = { $part } passt in einer Wiederholungsregel nicht zu FREQ={ $frequency }.
rule-too-fast = Eine Erinnerung kann sich höchstens einmal pro Minute wiederholen.
rule-never-fires = Diese Wiederholung tritt nie ein: Kein Datum passt dazu. Prüfe Tag und Monat.
rule-ends-before-start = Diese Wiederholung endet vor dem ersten Mal. Nenn ein späteres Ende.
rule-start-out-of-range = Einer Wiederholung, die im Jahr { $year } beginnt, kann ich nicht folgen.
rule-not-lunar = Nach dem Mondkalender geht es nur jährlich oder monatlich, an den Tagen 1 bis 30 des Mondmonats.

## Rules in words

rule-weekday = { $name }
rule-month = { $name }
rule-comma = {", "}
rule-every-secondly = { $interval ->
    [1] jede Sekunde
   *[other] alle { $interval } Sekunden
}
rule-every-minutely = { $interval ->
    [1] jede Minute
   *[other] alle { $interval } Minuten
}
rule-every-hourly = { $interval ->
    [1] jede Stunde
   *[other] alle { $interval } Stunden
}
rule-every-daily = { $interval ->
    [1] jeden Tag
    [2] jeden zweiten Tag
   *[other] alle { $interval } Tage
}
rule-every-weekly = { $interval ->
    [1] jede Woche
    [2] alle zwei Wochen
   *[other] alle { $interval } Wochen
}
rule-every-yearly = { $interval ->
    [1] jedes Jahr
    [2] alle zwei Jahre
   *[other] alle { $interval } Jahre
}
rule-each-week = { $kind ->
    [weekdays] montags bis freitags
   *[other] jeden { $days }
}
rule-every-day-but = jeden Tag außer { $day }
rule-but-not-on = { $every }, außer am { $day }
rule-weeks-on = { $every } am { $days }
rule-only-on = { $kind ->
    [weekdays] { $every }, nur montags bis freitags
    [weekend] { $every }, nur am Wochenende
   *[other] { $every }, nur am { $days }
}
rule-monthly = { $interval ->
    [1] jeden Monat am { $days }
    [2] alle zwei Monate am { $days }
   *[other] alle { $interval } Monate am { $days }
}
rule-yearly = { $every } am { $days } im { $months }
rule-yearly-date = { $every } am { $date }
rule-month-day = { $day }.
rule-nth = { $nth ->
    [1] ersten
    [2] zweiten
    [3] dritten
    [4] vierten
   *[5] fünften
} { $unit }
rule-nth-last = { $nth ->
    [1] letzten
    [2] vorletzten
    [3] drittletzten
    [4] viertletzten
   *[5] fünftletzten
} { $unit }
rule-unit-named = { $name }
rule-unit-day = Tag
rule-unit-weekday = Arbeitstag
rule-unit-workday = Arbeitstag in China
rule-every-workday = an jedem Arbeitstag in China (mit Ausgleichstagen)
rule-only-workdays = { $every }, nur an Arbeitstagen in China (mit Ausgleichstagen)
rule-workday-caveat = Chinas Arbeitstage sind bis Ende { $year } bekannt. Danach zähle ich Montag bis Freitag.
rule-lunar-months = 1. 2. 3. 4. 5. 6. 7. 8. 9. 10. 11. 12.
rule-lunar-days =
    1. 2. 3. 4. 5. 6. 7. 8. 9. 10.
    11. 12. 13. 14. 15. 16. 17. 18. 19. 20.
    21. 22. 23. 24. 25. 26. 27. 28. 29. 30.
rule-lunar-monthly = { $interval ->
    [1] am { $days } jedes Mondmonats
   *[other] alle { $interval } Monate am { $days } des Mondmonats
}
rule-lunar-yearly = { $every } am { $days } Tag des { $months } Mondmonats
rule-lunar-eve = { $every } am Vorabend des Mondneujahrs
rule-by-calendar = { $calendar ->
    [lunar] nach dem Mondkalender
   *[cn_workday] nur an Arbeitstagen in China
}
rule-at-times = um { $times }
rule-from-to = von { $first } bis { $last }
rule-short-months-last-day = in kürzeren Monaten am letzten Tag
rule-short-months-omitted = aber nicht in kürzeren Monaten
rule-count = { $count ->
    [1] einmal
    [2] zweimal
   *[other] { $count }-mal
}
rule-for-days = { $count } Tage lang
rule-on-dates = am { $dates }
rule-until = bis { $until }
rule-days-before = { $count ->
    [1] Erinnerung am Vortag
   *[other] Erinnerung { $count } Tage vorher
}
rule-days-after = { $count ->
    [1] Erinnerung am Tag danach
   *[other] Erinnerung { $count } Tage danach
}
rule-set-dates = { $count ->
    [1] an einem festen Termin
   *[other] an { $count } festen Terminen
}
rule-added-dates = { $count ->
    [1] plus ein weiterer Termin
   *[other] plus { $count } weitere Termine
}
