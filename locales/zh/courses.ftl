## Courses and seasons in words

rule-season = 每年{ $first }至{ $last }
rule-in-months = 每年{ $months }
rule-step-days = { $days ->
    [0] 一直持续
   *[other] 连续{ $days }天
}
rule-step-off = { $days ->
    [0] 不再提醒
   *[other] 停{ $days }天
}
rule-step-times = 仅{ $times }
rule-then = 然后{ $step }
rule-rounds = { $count ->
    [0] 如此循环
   *[other] 共{ $count }轮
}
rule-course-from = 从{ $day }算起

## Courses that are refused

rule-bad-step = 看不懂“{ $step }”这一步。请写天数和不超过 { $most } 个字的说明，例如 STEPS=3:40毫克,7:30毫克 或 CYCLE=21,7off。
rule-bad-course = 一个疗程最多 { $most } 步，且不能全都一样，例如 STEPS=3:40毫克,7:30毫克 或 CYCLE=21,7off。只有 STEPS 的最后一步可以不设天数。
when-course = 这个安排我没能全部看懂，所以没有设置。可以这样说：“每天早上8点提醒我吃40毫克3天，然后30毫克7天”，或“每天晚上9点提醒我吃药，吃21天停7天”。
