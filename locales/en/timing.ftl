### A $name that only a message's comment mentions is passed too, for a translation to select on.

## Zones

# $city is Babel's name for the zone's city. To call one otherwise, select on $zone, such as Asia-Shanghai.
zone-city = { $city }
zone-unknown = No time zone called { $name }. Try a big city near you, or an offset such as UTC+8.
zone-unknown-near = No time zone called { $name }. Try { $nearest }.
zone-ambiguous = { $name } could be several time zones. Name a city, or one of { $choices }.

## Dates, as CLDR patterns. The time of day follows the first five.

# A pattern, such as HH:mm or h:mm a; or the word short, for the clock that is usual in the language.
time-format-clock = HH:mm
time-format-moment = EEE d MMM,
time-format-moment-year = EEE d MMM y,
time-format-weekday = EEE
time-format-date = d MMM
time-format-date-year = d MMM y
time-format-day = EEE d MMM
time-format-anniversary = d MMMM
time-format-day-name = EEEE
time-format-month-name = MMMM

## Lengths of time

time-seconds = { $count } s
time-minutes = { $count } min
time-hours = { $count } h
time-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
time-two-units = { $larger } { $smaller }

## Rules that are refused

rule-invalid = That is not a repeat rule. Write an RRULE, such as FREQ=WEEKLY;BYDAY=MO.
rule-bad-part = I can't follow { $part } in the repeat rule. Write an RRULE, such as FREQ=WEEKLY;BYDAY=MO.
rule-out-of-range = { $part } in a repeat rule must be a whole number from 1 to { $highest }.
rule-misfit = { $part } doesn't go with FREQ={ $frequency } in a repeat rule.
rule-too-fast = A reminder can repeat once a minute at most.
rule-never-fires = That repeat never comes round: no date and time fits it. Check the day and the month.
rule-ends-before-start = That repeat ends before it first comes round. Give a later end.
rule-start-out-of-range = I can't follow a repeat that starts in the year { $year }.
rule-not-lunar = A lunar repeat is yearly or monthly, on days 1 to 30 of the lunar month.

## Rules in words

# A weekday, in the form that its place needs. $name is as time-format-day-name gives it.
# $weekday: mon, tue, wed, thu, fri, sat or sun.
# $use: each (in rule-each-week), on (rule-weeks-on, rule-only-on), but (rule-every-day-but, rule-but-not-on)
# or nth (rule-unit-named, cron-nth). Several are joined with "and", so each may carry its own preposition.
rule-weekday = { $name }
# A month, likewise. $name is as time-format-month-name gives it, and $month is 1 to 12.
# $use: of (in rule-yearly), in (rule-in-months, cron-in-months), from or to (rule-season).
rule-month = { $name }
rule-comma = {", "}
rule-every-secondly = every { $interval } seconds
rule-every-minutely = { $interval ->
    [1] every minute
   *[other] every { $interval } minutes
}
rule-every-hourly = { $interval ->
    [1] every hour
   *[other] every { $interval } hours
}
rule-every-daily = { $interval ->
    [1] every day
    [2] every other day
   *[other] every { $interval } days
}
rule-every-weekly = { $interval ->
    [2] every other week
   *[other] every { $interval } weeks
}
rule-every-yearly = { $interval ->
    [1] every year
    [2] every other year
   *[other] every { $interval } years
}
# $weekday is the first of $days, mon to sun, for a word that agrees with it. $kind: weekdays, weekend or other.
rule-each-week = { $kind ->
    [weekdays] every weekday
   *[other] every { $days }
}
rule-every-day-but = every day but { $day }
rule-but-not-on = { $every }, but not on { $day }
# $weekday is the first of $days.
rule-weeks-on = { $every } on { $days }
# $weekday is the first of $days.
rule-only-on = { $kind ->
    [weekdays] { $every }, on weekdays only
    [weekend] { $every }, at weekends only
   *[other] { $every }, only on { $days }
}
# $days lists rule-month-day, rule-nth and rule-nth-last, which may carry their own article or preposition.
# $kind: dates if all of them are rule-month-day, else other.
rule-monthly = { $interval ->
    [1] on the { $days } of each month
    [2] on the { $days } of every other month
   *[other] on the { $days } of the month, every { $interval } months
}
# $days and $kind are as in rule-monthly.
rule-yearly = { $every } on the { $days } of { $months }
rule-yearly-date = { $every } on { $date }
rule-month-day = { $day ->
    [1] 1st
    [2] 2nd
    [3] 3rd
    [21] 21st
    [22] 22nd
    [23] 23rd
    [31] 31st
   *[other] { $day }th
}
# $unit is one of the four rule-unit messages. $weekday, for its gender: mon to sun with rule-unit-named, else none.
rule-nth = { $nth ->
    [1] first
    [2] second
    [3] third
    [4] fourth
   *[5] fifth
} { $unit }
# $weekday is as in rule-nth.
rule-nth-last = { $nth ->
    [1] last
    [2] second-to-last
    [3] third-to-last
    [4] fourth-to-last
   *[5] fifth-to-last
} { $unit }
rule-unit-named = { $name }
rule-unit-day = day
rule-unit-weekday = weekday
rule-unit-workday = working day in China
rule-every-workday = every working day in China (make-up days included)
rule-only-workdays = { $every }, on working days in China only (make-up days included)
rule-workday-caveat = China's working days are known to the end of { $year }. After that I count Monday to Friday.
# Twelve words and thirty, with no space inside any.
rule-lunar-months = 1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th
rule-lunar-days =
    1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th
    11th 12th 13th 14th 15th 16th 17th 18th 19th 20th
    21st 22nd 23rd 24th 25th 26th 27th 28th 29th 30th
rule-lunar-monthly = { $interval ->
    [1] on the { $days } of each lunar month
   *[other] on the { $days } of the lunar month, every { $interval } months
}
rule-lunar-yearly = { $every } on the { $days } of the { $months } lunar month
rule-lunar-eve = { $every } on Lunar New Year's Eve
rule-by-calendar = { $calendar ->
    [lunar] by the lunar calendar
   *[cn_workday] on working days in China only
}
rule-at-times = at { $times }
rule-from-to = from { $first } to { $last }
rule-short-months-last-day = or the last day of a shorter month
rule-short-months-omitted = but not in shorter months
rule-count = { $count ->
    [1] once
    [2] twice
   *[other] { $count } times
}
rule-for-days = for { $count } days
rule-on-dates = on { $dates }
rule-until = until { $until }
rule-days-before = { $count ->
    [1] reminding the day before
   *[other] reminding { $count } days before
}
rule-days-after = { $count ->
    [1] reminding the day after
   *[other] reminding { $count } days after
}
rule-set-dates = { $count ->
    [1] on one set date
   *[other] on { $count } set dates
}
rule-added-dates = { $count ->
    [1] plus one extra time
   *[other] plus { $count } extra times
}
