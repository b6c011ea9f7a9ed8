## Why a job is refused

job-bad-id = 任务 ID 须为 1 到 100 个字符，不能换行。
job-bad-cron = “{ $text }”不是有效的 cron 表达式（{ $cause }）。比如每周一 08:00 写作“0 8 * * 1”。
job-no-zone = 这个时间安排需要时区。请给任务指定时区，或设置 DEFAULT_TIMEZONE。
job-no-target = 任务没有通知目标。请指定一个（im、ha、log 或 silent），或在 Profile 里设置 defaults.notify。
job-no-chat = im 通知需要聊天 ID：文件和事件里用 sceneId，命令行里用 --chat。
job-bad-chat = “{ $text }”不是聊天 ID。在那个聊天里发送 /id 就能看到。
job-bad-topic = topicId 须为话题的编号。
job-bad-service = ha 通知需要指定通知服务，比如 notify.mobile_app_phone。
job-no-home = ha 通知需要先设置 HOME_ASSISTANT_URL 和 HOME_ASSISTANT_TOKEN。
job-foreign-platform = 它要通知的聊天在 { $platform } 上，而 duebot 只支持 Telegram。
job-bad-interval = 时长须在 1 秒到 10 年之间。
job-one-trigger = cron、every_seconds 和 at 只能填一个，且必须填一个。
job-no-handler = 没有哪个已安装的包注册了 { $name }。现有的 handler：{ $known }。
job-no-agent = Profile 的 bindings 里没有叫“{ $name }”的 agent。现有：{ $known }。
job-id-taken = 已经有任务叫“{ $id }”了。请换个 ID，或先删除那个任务。
job-unknown = 没有 ID 为“{ $id }”的任务。
job-is-routine = { $id } 是例行任务，删了下次启动还会回来。请把它从 Profile 里去掉，或者先暂停。
job-time-passed = { $id } 的时间已经过了，不过还可以手动运行。
job-ran-already = 这是一次性任务，已经运行过了。
job-backlog = 这个任务已有 { $most } 次运行在排队。

## Why an event is refused

event-source-not-allowed = 来源“{ $source }”不在 EVENTS_ALLOWED_SOURCES 里。
event-too-many = 这个来源已超出每分钟 { $most } 个事件的上限。
event-job-paused = 任务“{ $id }”已暂停。
event-nothing-to-run = 事件没有 action 或 jobId，也没有任务在等这个来源和类型的事件。

## How a run ended

job-owner-gone = 创建它的人已经不是机器人的主人了。
job-no-answer = 模型的回答是空的。
job-run-dropped = 任务已被暂停或删除。
job-check-failed = 有些项目没能检查（{ $tools }）：{ $error }
job-handler-stuck = { $name } 的上一次调用还没结束。
job-handler-no-text = { $name } 应当返回文本，而不是 { $kind }。
job-skipped = ⏭ 已跳过“{ $title }”：原定 { $due }，现在晚了 { $late }，就不执行了。
job-failed =
    ⚠️ 任务“{ $title }”失败了：{ $error }
    发送 /jobs 可查看状态。
job-failed-event = ⚠️ 由事件触发的“{ $title }”失败了：{ $error }
job-tool-failed = ⚠️ 有一步没成功（{ $tools }）：{ $error }

## Cards and /jobs

menu-jobs = 定时任务
job-added = 🗓 任务已安排
job-once = 仅一次，{ $time }
job-every = 每{ $length }一次
job-on-cron = { $schedule }（{ $zone }）
job-on-event = 收到事件 { $event } 时
job-from-event = 单次，由事件 { $event } 触发
job-elsewhere = 别处的任务
job-state-next = 下次：{ $time }
job-state-next-in-zone = 下次：{ $time }（{ $zone }）
job-state-paused = ⏸ 已暂停
job-state-parked = ⏸ 机器人在那个聊天里发不了消息，恢复后继续
job-state-held = 已搁置，因为不再为它的创建者服务
job-state-asking = 🔐 等待主人批准
job-not-run-late = 已跳过：时间太晚了。
job-not-run-blocked = 已跳过：机器人在那个聊天里发不了消息。
job-not-run-denied = 已跳过：主人拒绝了。
job-not-run-expired = 已跳过：超时未批准。
job-last-ok = ✓ { $time } 已运行
job-last-error = ⚠️ { $time } 出了问题
job-last-dead = ✗ { $time } 运行失败
job-to-ha = 结果发到 Home Assistant
job-to-log = 结果写入日志
job-to-silent = 不发送结果
job-did-pause = 任务 { $id } 已暂停。
job-did-resume = 任务 { $id } 已恢复。
job-did-run = 任务 { $id } 已排队，等待运行。
job-did-remove = 任务 { $id } 已删除。
jobs-title = 🗓 定时任务
jobs-empty = 还没有定时任务。可以这样说：“工作日早上 8 点，总结一下我今天的安排”。
jobs-footer = 删除任务：/jobs remove ID
jobs-usage = 发送 /jobs 查看列表，/jobs 加任务 ID 可以看它最近几次运行。要改动任务，在后面加上 pause、resume、run 或 remove 和任务 ID，比如 /jobs pause brief。
jobs-button-run = 运行 { $n }
jobs-button-pause = 暂停 { $n }
jobs-button-resume = 恢复 { $n }
jobs-button-history = 记录 { $n }
jobs-last-runs = 最近几次运行
jobs-empty-no-model = 还没有任务。想盯着某个网页，可以在部署我的机器上运行：duebot cron add --watch 网址 --every 3600 --chat 聊天ID
job-edited = 🗓 任务已修改
job-watches = 关注 { $url }
job-agent = Agent：{ $name }
job-last-quiet = ✓ { $time } 已运行，没有要报告的
job-page-changed = 👀 页面有变化：

## Editing, and watches

job-no-prompt = 任务需要提示词、要关注的网页或 handler，三者至少有一个。
job-handler-alone = handler 不能指定 agent，也不能关注网页。
job-watch-once = 关注网页要拿每一次和上一次比较，所以需要重复运行的时间安排。
job-edit-routine = { $id } 是 Profile 里的例行任务。请在 Profile 里修改，然后重启。
job-is-event = { $id } 是某个事件的单次运行，不能修改，也不能再运行。

## A cron schedule in words. A day of 0, or an nth of 0, is the last.

cron-as-written = Cron { $expression }
cron-days-at = { $days } { $times }
cron-days-repeating = { $days }，{ $times }
cron-within = { $first } 到 { $last } { $every }
cron-every-day = 每天
cron-list = { $others }和{ $last }
cron-monthly = 每月{ $days }
cron-in-months = { $days }（仅限{ $months }）
cron-date = { $day ->
    [0] 最后一天
   *[other] { $day }日
}
cron-nth = { $nth ->
    [0] 最后一个
   *[other] 第{ $nth }个
}{ $day }
