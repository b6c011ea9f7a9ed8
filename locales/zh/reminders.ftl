menu-list = 查看待办提醒
menu-timezone = 查看或设置时区

## Cards and lists

card-when = { $moment }（{ $zone }）
card-dot = ·{ " " }
card-left = { $left }后
nag-interval = { $minutes ->
    [60] 小时
    [1440] 天
   *[other] { $length }
}
card-nags = 🔂 之后每{ $length }催一次，做完为止，最多 { $most } 次
card-for = 👤 提醒 { $name }
card-cancelled = ✖️ 已取消：{ $content }
card-snooze-cancelled = ✖️ 已取消稍后提醒：{ $content }
card-over = ☑️ 已经提醒过了：{ $content }
list-title = 待办提醒（{ $zone }）
list-empty = 这里还没有待办的提醒。
list-other-topics = 其他话题里还有 { $count } 条待办提醒。在这里发送 /week 可以看所有话题的安排。
none-of-yours = 这里没有你设置的待办提醒，所以没有改动。发送 /list 可以看大家的。
list-snooze = 已推迟
list-nag = 做完为止
list-moved = 已改期
content-unnamed = 时间到了

## Deliveries

delivery-lead = ⏰ 提醒：
delivery-again = ⏰ 别忘了：
delivery-someone = 嘿
delivery-late = 抱歉，提醒晚了，原定时间是 { $due }。
delivery-done = ✅ { $content }
series-stopped = ✖️ 不再重复：{ $content }

## Buttons

button-cancel = 取消
button-cancel-nth = 取消 { $n }
button-skip = 跳过下一次
button-other-time = 我是说 { $time }
button-done = 完成
button-snooze-short = +10分钟
button-snooze-hour = +1小时
button-snooze-day = +1天
button-stop-series = 停止重复
button-move-series = 改到新时区
button-previous = ‹ 上一页
button-next = 下一页 ›
toast-cancelled = 已取消
toast-skipped = 已跳过
toast-snoozed = 稍后再提醒
toast-not-next = 那一次已经过去了，现在显示的是下一次。
toast-not-pending = 这条已经不在待办里了。

## Zones

zone-question = 你在哪个时区？告诉我城市（比如北京）或者发个位置，我就把提醒设上。
zone-none = 我还不知道你的时区。发送 /timezone 加城市名（比如 /timezone 北京），或者发个位置给我。
zone-current = 你的时区是{ $zone }，现在 { $time }。要更改，发送 /timezone 加城市名，或者发个位置给我。
zone-set = 时区已设为{ $zone }，现在 { $time }。
zone-of-place = 那个地方的时区是 { $zone }，你现在的时区是 { $own }。要改吗？
zone-button-change = 改为 { $zone }
zone-button-likely = 我用{ $zone }时间
zone-not-located = 没查到那里的时区。请发送 /timezone 加附近的城市名。
zone-offer-move = 还有 { $count } 条重复提醒按原来的时区走，要一起改过来吗？
zone-series-moved = { $count ->
    [0] 没有需要改的重复提醒了。
   *[other] { $count } 条重复提醒已改为按{ $zone }时间。
}
zone-needed-for-model = 没有保存：还不知道对方的时区。已经在问了，之后这条请求会再交给你。如果对方说过在哪里，先用 update_profile 设置 timezone，再调用一次。

## Refusals

content-empty = 提醒得有内容才行。
content-too-long = 提醒内容太长了，最多 { $most } 个字。
time-unreadable = “{ $text }”不是 ISO 8601 格式的日期和时间，应当形如 2031-03-07T08:00。
time-out-of-range = 这个时间已经过去了，或者在 { $years } 年以后。
time-past = { $when } 已经过了，现在是 { $now }。请给一个之后的时间。
time-missed = 抱歉，这条错过了：{ $content }。原定 { $when }，可我在那之后才收到消息，所以没有设置。
chat-full = 没有设上：这里已经有 { $most } 条待办提醒，到上限了。请先在 /list 里取消一条。
addressee-unknown = 我不知道“{ $name }”是群里的哪位，请用 @ 提到对方。
nothing-to-change = 请说明要改什么，比如时间、内容或重复规则。
reminder-unknown = 这里没有这条提醒。
reminder-not-yours = 只有设提醒的人或群管理员才能这么做。
reminder-for-others = 这条提醒是给 { $names } 的，只有他们、设置的人或群管理员可以处理。
reminder-already-sent = 这条提醒已经发过了。
reminder-already-cancelled = 这条提醒已经取消了。
import-no-chat = chat_id 不能是 0。
import-no-zone = fire_at 没有时区偏移，也不知道这个人的时区。请加上偏移，或设置 DEFAULT_TIMEZONE。
