menu-today = 没做完的事和今天的提醒
menu-week = 未来七天的提醒
menu-agenda = 每天早上收到当天安排
menu-pause = 暂停我的提醒
menu-resume = 恢复提醒
menu-undo = 撤销上一步

list-separator = 、
and-more = ……还有 { $count } 条
everyone = 大家
someone = 有人

## Warnings ahead

lead-before = 提前{ $length }
lead-after = 开始后{ $length }
lead-at-event = 准点
lead-passed = 这一次已经来不及提前{ $length }提醒了。
card-warning = { $lead }（{ $time }）
card-warning-today = { $lead }（今天 { $time }）
card-only-warnings = 🔕 到点时不再提醒。
card-snoozed = 💤 只是稍后再提醒，事情的时间仍是 { $when }。
card-snoozed-past = ⚠️ 到那时事情已经过了：它的时间仍是 { $when }。
leads-all-past = 提前提醒的时间已经过了，所以没有改动。可以少提前一些，或者改成准点提醒。
course-unplaced-for-model = Not changed: this course is under way. Call again with FROM in rrule: the FROM that it has, if your steps include the days that have passed, or else the day on which they begin.
nagging-out-of-range = 催促的间隔可以是 1 分钟到 { $days } 天。
leads-out-of-range = 一条提醒最多提前提醒 { $most } 次，提前量在 0 分钟到 { $days } 天之间。

## Done

done-by = ✓ { $names }
done-waiting-for = 还在等{ $names }。
done-no-more-warnings = 这件事后面就不再提醒了。
done-early = { $when } 那次就不提醒了。
done-next = 下一次：{ $when }。
done-left-ahead = “{ $content }”还没到时间，所以没有标记。
card-after-done = { $rule }，从做完那天算起
card-dismissed = ✖️ 已忽略：{ $content }
delivery-closed = ⏭ 已跳过或改期：{ $content }
nothing-open = 这里没有等你处理的提醒。
reminder-already-done = 这件事已经做完了。
nagging-stopped = 不再催了。
nagging-changed = 每{ $length }催一次，做完为止。

## Skipping and moving

skipped = ⏭ 已跳过：{ $when }。
moved-one = 只改了 { $when } 这一次。
only-whole-series = 提醒对象只能对整个重复提醒修改，不能只改一次。
none-on-that-day = 这条提醒在{ $day }没有安排。
change-from-too-far = 只有在那天之前最多还有 { $most } 次时，才能从那天起修改重复提醒。请临近那天再说。

## Pauses

paused = ⏸ 已暂停，等你恢复
paused-until = ⏸ 已暂停，{ $until }恢复
paused-from = ⏸ 从{ $start }起暂停，等你恢复
paused-from-until = ⏸ 从{ $start }起暂停，{ $until }恢复
pause-held = 暂停结束时会补上这条提醒。
pause-held-until = 改在 { $when } 补上这条提醒。
pause-runs-out = 它会在暂停期间到期，所以只在 { $when } 补发一次。
pause-singles-still-come = 这些是单次或每年一次的提醒，仍会按时发出：
pause-singles-held = 这些正好在暂停期间，会在暂停结束后补上：
pause-moved-still-come = 这些单独改过期，仍会按时发出：
pause-leaves-out = 暂停期间不会发出：
pause-event = • { $content } · { $when }
pause-events = { pause-event } …
pause-ends-too-soon = 暂停的结束时间要晚于开始时间，也要晚于现在。
pause-unreadable = 没看懂“{ $text }”是什么时候。试试 /pause 下周一、/pause 两周，或者只发 /pause。
nothing-to-pause = 你在这里没有可以暂停的提醒。
nothing-paused = 你在这里没有暂停中的提醒。

## Undo

undone = ↩️ 已撤销。
undo-open-again = ⬜ { $when } 的那一次恢复为未完成。
not-undone = 没有可以恢复的。
nothing-to-undo = 没有可以撤销的操作。一天之内的操作才能撤销。
undo-too-late = 这一步已经撤销过了，或者超过一天了。
undo-changed-since = 这条提醒后来又改过，请先撤销后面那一步。
undo-left-changed = “{ $content }”后来又改过，所以没有动。
undo-passed = “{ $content }”原定 { $when }，时间已经过了，没法恢复。还需要的话，请给个新时间。
undo-one-passed = “{ $content }”在 { $when } 的那一次已经过去了。
undo-chat-full = 没有撤销：恢复后待办提醒会超过 { $most } 条的上限。

## Several at once

receipt-cancel = ✖️ 已取消 { $count } 条提醒：
receipt-complete = ✅ 已勾掉 { $count } 条提醒：
receipt-pause = 已暂停 { $count } 条提醒：
receipt-resume = ▶️ 已恢复 { $count } 条提醒：
receipt-undo = ↩️ 已撤销对这 { $count } 条提醒的操作：
receipt-subscribed = 订阅日历里的 { $count } 个日程
receipt-none-paused = 你在这里没有日常的重复提醒，所以没有暂停任何提醒。
too-many-ids = 最多给 { $most } 个编号，或者用 all。
addressees-too-many = 一条提醒最多提醒 { $most } 个人，也可以提醒大家。
list-subscribed = 另有 { $count } 个订阅日历里的日程没有列出，请看 /week。

## The agenda

agenda-open = 还没做
agenda-today = 今天 { $day }
agenda-tomorrow = 明天 { $day }
agenda-yesterday = 昨天 { $time }
agenda-warning-of = 🔔 时间是 { $when }
agenda-zone = 以上为{ $zone }时间。
agenda-empty-today = 没有没做完的事，今天也没有别的提醒了。
agenda-empty-day = { $day }没有提醒。
agenda-empty-days = { $first }到{ $last }没有提醒。
agenda-on = 每天 { $time }（{ $zone }）会发当天的安排，没有安排就不发。发送 /agenda off 可以关闭。
agenda-off = 这里不会再发每日安排了。
agenda-usage = 发送 /agenda 7:30，每天早上这个时间就会收到当天的安排。现在就想看，请发 /today。
agenda-unreadable = “{ $text }”不是一个钟点。试试 /agenda 7:30，或者 /agenda off。

## Buttons

button-undo = 撤销
button-pause = 暂停
button-resume = 恢复
button-pause-singles = 这些也暂停
button-finish-early = ✓ 已经做了
button-stop-nagging = 别再催了
button-just-once = 只提醒一次：{ $time }
button-every-year = 每年（按公历）
button-also-at-event = 到点也提醒
button-open-nth = 更多 { $n }
button-tick-all = ✓ 全部
toast-changed = 已改好
toast-done = 已勾掉
toast-paused = 已暂停
toast-resumed = 已恢复
toast-undone = 已撤销
