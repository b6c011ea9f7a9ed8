## Courses and seasons in words

# $kind: months (from May to September) or dates (from 1 May to 30 September).
rule-season = from { $first } to { $last } each year
rule-in-months = in { $months } each year
rule-step-days = { $days ->
    [0] from then on
    [1] for 1 day
   *[other] for { $days } days
}
rule-step-off = { $days ->
    [0] no more
    [1] 1 day off
   *[other] { $days } days off
}
rule-step-times = only at { $times }
rule-then = then { $step }
rule-rounds = { $count ->
    [0] and round again
   *[other] { $count } rounds in all
}
rule-course-from = counted from { $day }

## Courses that are refused

rule-bad-step = I can't follow the step “{ $step }”. Write its days, and words of up to { $most } characters, as in STEPS=3:40 mg,7:30 mg or CYCLE=21,7off.
rule-bad-course = A course has up to { $most } steps that differ, as in STEPS=3:40 mg,7:30 mg or CYCLE=21,7off. Only the last of STEPS may have no end.
when-course = I can't follow all of that course, so nothing is set. Say it like “every day at 8am take 40 mg for 3 days, then 30 mg for 7 days”, or “every day at 9pm, 21 days on and 7 off”.
