menu-why = 最近的提醒发得怎么样
menu-status = 队列、延迟和用量

## /why

why-title = 最近的提醒，截至 { $now }（{ $zone }）
why-nothing = 最近 { $days } 天，这里没有到点或取消的提醒。待办的可以用 /list 查看。
why-done = ✅ { $at } 已完成。
why-open = ⬜ 还没做。
why-missed = ❌ 错过了：没有人标记完成。
why-sent-times = 🔂 一共提醒了 { $count } 次，这是最后一次。
why-warning = 🔔 这是 { $event } 的提前提醒。
why-dismissed = ⏭ 已跳过或改期。
why-done-early = 原定 { $due }，已提前做完，所以没有发。
why-sent = 📨 { $at } 准时发出。
why-sent-late = 🐢 { $at } 发出，晚了 { $late }：{ $cause }。
why-waiting = ⏳ 原定 { $due }，马上就发。
why-being-retried = 🔄 原定 { $due }，还在重试：{ $cause }。
why-held = ⏸ 原定 { $due }，因为{ $cause }，一直没发出去，现在补发。
why-failed = ⚠️ 原定 { $due }，没能送达：{ $cause }。
why-replaced = ⏭ 原定 { $due }，还没发出去就到了下一次，两次并作了一次。
why-cancelled = ✖️ { $at } 已取消，原定 { $due }。
why-cause-telegram = 发往 Telegram 时出错（{ $error }）
why-cause-blocked = 我当时被屏蔽或移出了群
why-cause-away = 我当时没在运行，或者被屏蔽了
why-cause-busy = 前面还排着别的消息
why-cause-bug = 我这边出了故障
why-button-retry = 重试 { $n }
why-retrying = 正在重发
why-retried-already = 这条已经重试过了，结果可以用 /why 查看。

## /status

status-queue =
    📋 队列
    待发的提醒：{ $reminders }
    其他定时任务：{ $other_jobs }
    超时一分钟以上：{ $overdue }
    正在回复的消息：{ $unanswered }
    等待发送：{ $unsent }
    因被屏蔽而暂存：{ $held }
status-day =
    ⏱ 过去 24 小时
    发送失败：{ $failed }
    已放弃的任务：{ $dead }
status-none-sent = 没有发过提醒。
status-lateness = 延迟（最近 { $count } 条）：中位数 { $median }，p99 { $p99 }，最长 { $worst }
status-ms = { $ms } 毫秒
status-model = 🧠 { $name }：使用中
status-model-paused = 🧠 { $name }：连续出错，已暂停调用。提醒不受影响。
status-model-over-budget = 🧠 { $name }：今天的额度已用完。提醒不受影响。
status-model-absent = 🧠 没有配置模型，由离线解析来回复。
status-spend = 今日（UTC）token 用量：{ $spent } / { $most }
