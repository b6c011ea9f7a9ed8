menu-profile = 查看、更正我对你的了解
menu-forget = 清除关于你的全部数据

profile-title = 在这个聊天里，我记得这些：
profile-title-in-group = 在本群里，关于 { $name } 我记得这些：
profile-empty = 在这个聊天里，我还不了解你。
profile-invitation = 想让我记住什么，直接说就行，比如“我不吃辣”。
profile-zone = 时区：{ $zone }（用 /timezone 修改）
profile-stated = { $name }：{ $value }（你确认过）
profile-promoted = { $name }：{ $value }（多次提到，已自动确认）
profile-guessed = { $name }：{ $value }（我猜的）
profile-address = 怎么称呼你：{ $value }
profile-intent = 找机会聊：{ $value }
profile-event = { $day }：{ $value }
profile-footer = 哪条不对，直接告诉我就行。/forget 可以全部清除。
profile-footer-no-model = /forget 可以全部清除。
profile-button-confirm = 确认 { $n }
profile-button-forget = 忘掉 { $n }
profile-confirmed = 已确认。
profile-forgotten = 已经忘掉了。
profile-changed = 这条已经变了，列表已更新。
profile-zone-forgotten = 已经忘掉你的时区了。设好的提醒时间不变。
profile-full = 已经记了 { $most } 条，请先忘掉一条。
profile-key-unknown = 没有“{ $name }”这一项。现有的是：{ $known }。

forget-question =
    要清除你在所有聊天里的全部数据吗？

    包括你的提醒和任务、我们的聊天记录、我对你的记忆，还有你的时区。清除后无法恢复。可以先用 /export 导出这个聊天里的提醒。
forget-button-erase = 确认，全部清除
forget-button-keep = 不，先留着
forget-erased = 已全部清除，你设的提醒也不会再发了。Telegram 里的消息需要你自己删除。
forget-kept = 好的，什么都没有清除。

intent-full = 这个人已经有 { $most } 件待跟进的事，请先了结一件。
intent-unknown = 这个聊天里没有这个编号的待跟进事项。

digest-unknown-speaker = 请给出说这句话的人的 user_id，可选：{ $known }。
digest-no-zone = 时区不能靠猜，只能由本人设置。
