menu-people = 谁可以用我；邀请或移除

people-private = 这是私人机器人。
people-link-used = 这是私人机器人，那个链接已经失效。
people-asked = 已经转告主人。如果主人同意，我会在这里告诉你。
people-no-owner = 这个机器人还没有主人，暂时无法申请。
people-too-many-asking = 现在申请的人太多了。请明天再试，或者请主人发一个邀请链接。
people-served-already = 你已经可以使用了。
people-you-are-in = 主人同意了！告诉我什么时候提醒你什么就行。/help 有例子。
people-claimed = 你现在是我的主人了。我只为你和你允许的人服务：用 /people 邀请别人。

people-person = { $name }（{ $id }）
people-group = 群组 { $name }（{ $id }）
people-asks = { $who }申请使用这个机器人。
people-asks-for-group = { $who }申请在{ $group }里使用这个机器人。
people-let-in = 已允许：{ $who }
people-ignored = 已忽略：{ $who }
people-removed = 已移除：{ $who }
people-held = 我不再为下面的人或群组服务。他们的提醒和任务先搁置，重新获得允许后继续：

people-list = 我为这些人和群组服务：
people-open = 任何人都可以用我（OPEN_TO_EVERYONE）。关闭后，我只为这些人和群组服务：
people-owner = { $who }，主人
people-by-settings = { $who }，在 ALLOWED_IDS 里
people-in-private = 请在私聊里发 /people。
people-served-by-settings = 这是设置里允许的，只能在设置里移除。
people-invitation =
    把这个链接发给你要邀请的人。{ $days } 天内有效，只能用一次。

    { $link }
people-invite-on-telegram = 要邀请别人，请在 Telegram 上给我发 /people。
people-own-link = 这是你自己的邀请链接，请发给你要邀请的人。

people-button-ask = 申请加入
people-button-let-in = 允许
people-button-ignore = 忽略
people-button-invite = 邀请
people-button-remove = 移除
people-button-undo = 撤销
people-button-more = 更多 ›
