## Why it asks first

proposal-outside-text = 对话里有别人写的内容（如网页或转发的消息），下面的要求可能来自那里，所以先问你：
proposal-passed-over = 这件事还没有办。要我来办吗？
proposal-all = 好，{ $count } 项都办
proposed-for-model = 尚未执行。对话里有外来内容，所以会让对方点按钮确认。不要再次调用，也不要说已经办好。

## What a tap would do

proposed-set = ⏰ { $title } · { $when }
proposed-move = 把“{ $title }”改到 { $when }
proposed-change = 修改“{ $title }”
proposed-rename = 改名为“{ $title }”
proposed-once = 仅下一次
proposed-only = 仅 { $when } 这次
proposed-always = 以后每次
proposed-from = 从 { $when } 起
proposed-until = 到 { $when } 为止
proposed-no_repeat = 不再重复
proposed-nag = 每{ $length }催一次
proposed-no_nag = 不再催
proposed-skip = 跳过“{ $title }”
proposed-snooze = { $when } 再提醒“{ $title }”
proposed-complete = ✓ { $title }
proposed-complete_all = ✓ 所有待办
proposed-dismiss = 忽略“{ $title }”
proposed-cancel = 取消“{ $title }”
proposed-cancel_all = 取消你在这里的所有提醒
proposed-pause = 暂停“{ $title }”
proposed-pause_all = 暂停你的所有重复提醒
proposed-resume = 恢复“{ $title }”
proposed-resume_all = 恢复所有暂停的提醒
proposed-undo = 撤销你上一次改动
proposed-set_zone = 把你的时区设为{ $zone }
proposed-agenda = 每天 { $time } 发送当天日程
proposed-no_agenda = 不再发送每日日程

## A model's other tools, by name. Their arguments follow

proposed-update_profile = 记住
proposed-forget_profile = 忘掉
proposed-note_pending_intent = 以后提起
proposed-resolve_pending_intent = 不再提起
proposed-cancel_delegate_task = 停止后台任务
proposed-cron_add = 添加定时任务
proposed-cron_edit = 修改定时任务
proposed-cron_pause = 暂停定时任务
proposed-cron_resume = 恢复定时任务
proposed-cron_remove = 删除定时任务
