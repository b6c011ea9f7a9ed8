## Zones

zone-city = { $zone ->
    [Asia-Shanghai] 北京
   *[other] { $city }
}
zone-unknown = 找不到叫“{ $name }”的时区。可以换个附近的大城市，或者写成 UTC+8 这样。
zone-unknown-near = 找不到叫“{ $name }”的时区。试试 { $nearest }。
zone-ambiguous = “{ $name }”对应不止一个时区。请告诉我城市，或从这些里选一个：{ $choices }。

## Dates, as CLDR patterns. The time of day follows the first five.

time-format-clock = HH:mm
time-format-moment = M月d日 EEE
time-format-moment-year = y年M月d日 EEE
time-format-weekday = EEE
time-format-date = M月d日
time-format-date-year = y年M月d日
time-format-day = M月d日（EEE）
time-format-anniversary = M月d日
time-format-day-name = EEE
time-format-month-name = M月

## Lengths of time

time-seconds = { $count }秒
time-minutes = { $count }分钟
time-hours = { $count }小时
time-days = { $count }天
time-two-units = { $larger }{ $smaller }

## Rules that are refused

rule-invalid = 看不懂这条重复规则。请写成 RRULE，例如 FREQ=WEEKLY;BYDAY=MO。
rule-bad-part = 看不懂重复规则里的 { $part }。请写成 RRULE，例如 FREQ=WEEKLY;BYDAY=MO。
rule-out-of-range = 重复规则里的 { $part } 必须是 1 到 { $highest } 的整数。
rule-misfit = 重复规则里，{ $part } 不能和 FREQ={ $frequency } 一起用。
rule-too-fast = 提醒最快只能每分钟重复一次。
rule-never-fires = 没有符合这条重复规则的时间，提醒永远不会响。请检查一下月份和日期。
rule-ends-before-start = 第一次提醒还没到，重复就结束了。请把截止时间往后放。
rule-start-out-of-range = 无法设置从{ $year }年开始的重复提醒。
rule-not-lunar = 农历只能按年或按月重复，日期从初一到三十。

## Rules in words

rule-weekday = { $name }
rule-month = { $name }
rule-comma = ，
rule-every-secondly = 每{ $interval }秒
rule-every-minutely = { $interval ->
    [1] 每分钟
   *[other] 每{ $interval }分钟
}
rule-every-hourly = { $interval ->
    [1] 每小时
   *[other] 每{ $interval }小时
}
rule-every-daily = { $interval ->
    [1] 每天
    [2] 每两天
   *[other] 每{ $interval }天
}
rule-every-weekly = { $interval ->
    [2] 每两周
   *[other] 每{ $interval }周
}
rule-every-yearly = { $interval ->
    [1] 每年
    [2] 每两年
   *[other] 每{ $interval }年
}
rule-each-week = { $kind ->
    [weekdays] 每周一至周五
   *[other] 每{ $days }
}
rule-every-day-but = 每天（{ $day }除外）
rule-but-not-on = { $every }（{ $day }除外）
rule-weeks-on = { $every }的{ $days }
rule-only-on = { $kind ->
    [weekdays] { $every }，仅限周一至周五
    [weekend] { $every }，仅限周末
   *[other] { $every }，仅限{ $days }
}
rule-monthly = { $interval ->
    [1] 每月{ $days }
    [2] 每两个月的{ $days }
   *[other] 每{ $interval }个月的{ $days }
}
rule-yearly = { $every }{ $months }的{ $days }
rule-yearly-date = { $every }{ $date }
rule-month-day = { $day }日
rule-nth = 第{ $nth ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
   *[5] 五
}{ $unit }
rule-nth-last = { $nth ->
    [1] 最后一
    [2] 倒数第二
    [3] 倒数第三
    [4] 倒数第四
   *[5] 倒数第五
}{ $unit }
rule-unit-named = 个{ $name }
rule-unit-day = 天
rule-unit-weekday = 个工作日（按周一至周五算）
rule-unit-workday = 个工作日（含调休）
rule-every-workday = 每个工作日（含调休）
rule-only-workdays = { $every }，仅限工作日（含调休）
rule-workday-caveat = 调休安排只公布到{ $year }年，之后的工作日暂按周一至周五算。
rule-lunar-months = 正月 二月 三月 四月 五月 六月 七月 八月 九月 十月 冬月 腊月
rule-lunar-days =
    初一 初二 初三 初四 初五 初六 初七 初八 初九 初十
    十一 十二 十三 十四 十五 十六 十七 十八 十九 二十
    廿一 廿二 廿三 廿四 廿五 廿六 廿七 廿八 廿九 三十
rule-lunar-monthly = { $interval ->
    [1] 农历每月{ $days }
   *[other] 农历每{ $interval }个月的{ $days }
}
rule-lunar-yearly = { $every }农历{ $months }{ $days }
rule-lunar-eve = { $every }除夕
rule-by-calendar = { $calendar ->
    [lunar] 按农历
   *[cn_workday] 仅限工作日（含调休）
}
rule-at-times = 在{ $times }提醒
rule-from-to = 从{ $first }到{ $last }
rule-short-months-last-day = 当月没有这天就在月底
rule-short-months-omitted = 当月没有这天就跳过
rule-count = 共{ $count }次
rule-for-days = 连续{ $count }天
rule-on-dates = { $dates }
rule-until = 到{ $until }为止
rule-days-before = 提前{ $count }天提醒
rule-days-after = { $count }天后提醒
rule-set-dates = 按指定日期，共{ $count }次
rule-added-dates = 另加{ $count }次
