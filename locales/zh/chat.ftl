language-name = 中文
language-for-model = Simplified Chinese
language-which = 这里用哪种语言？
language-set = 好的，这里我说中文。

bot-description =
    用平常的话告诉我什么时候提醒你做什么，比如“明天早上8点提醒我约牙医”。

    重复提醒、待办清单都可以，在群里也能用。
bot-short-description = 说句话就能设提醒、记待办。

typed-language = cn, chinese, 汉语, 简体中文
typed-off = 关, 关闭, 停止, 取消
typed-until = 到, 至
typed-quit = 退出
typed-anniversary = 生日, 纪念日, 紀念日, 周年, 週年
typed-pronouns = 我, 你, 您, 咱, 我们, 你们, 您们, 咱们

welcome =
    你好！告诉我什么时候提醒你做什么就行：

    • 半小时后提醒我关火
    • 每周一早上9点提醒我交周报

    /today 看今天的安排，/list 查看已设的提醒，/help 看看我还会什么。
help =
    告诉我什么时候做什么：
    • 明天早上8点提醒我约牙医
    • 每个工作日早上9点提醒我吃药

    也可以先记下，不定时间：
    • 把牛奶加到购物清单

    改主意也直接说：
    • 把约牙医改到10点
help-more =
    提前提醒、跳过和暂停：
    • 周五18:40的航班，提前3小时提醒我
    • 明天别提醒我吃药
    • 暂停所有提醒到下周一

    收到提醒后，点按钮或者回一句：
    • 再过10分钟
    • 好了

    补上落下的，或者回顾：
    • 把过期的都移到明天
    • 我上次浇花是什么时候？

    发来图片、文件或链接，到时我会发回给你。
button-more-help = 更多
help-in-group =
    告诉我什么时候提醒谁做什么：
    • /remind@{ $bot } 周五下午5点提醒大家发版
    • /remind@{ $bot } 每周一上午10点提醒 @sam @priya 交周报

    要修改，就回复它的卡片：
    • 改到11点
    • 取消

    设提醒的人和管理员可以修改。被提醒的人各自点“完成”。
joined-hearing-mentions =
    大家好！@我就能设提醒：@{ $bot } 周五下午5点提醒我们发版。
    用 /remind@{ $bot } 也行。群里别的消息我不会保存。
joined-in-privacy-mode =
    大家好！这样设提醒：/remind@{ $bot } 周五下午5点发版。
    我只看得到发给我的命令，和对我的回复。
claimed = 你现在是我的主人了。请回到终端，完成剩下的设置。
remind-what = 什么时候提醒你做什么？
ids = 你的 ID 是 { $user }。
ids-in-group = 你的 ID 是 { $user }，本群的 ID 是 { $chat }。

menu-start = 打个招呼
menu-help = 我会做什么
menu-remind = 设个提醒
menu-language = 切换语言 (Language)
menu-id = 查看你和本群的 ID

heard = 🎙 “{ $text }”
more-cards = ……还有 { $count } 条，用 /list 查看全部。
partly-done = ⚠️ 有一项没办成：{ $cause }
model-stopped-midway = 做了一部分，但没能回答完。还缺什么请再说一次。
message-too-long = 太长了，我最多能读 { $most } 个字。
too-many-messages = 消息太快了，这条我没有处理。请过一分钟再发一次。
owners-only = 只有机器人的主人才能这么做。
command-unknown = 我不认识这个命令，/help 里有我会的。
unsupported = 这个我存不了。我能接收文字、图片、文件、语音、联系人，以及用来确定时区的位置。
something-broke = 我这边出了点问题。已设的提醒可以用 /list 查看。
button-stale = 这个按钮已经失效了。
button-not-yours = 这个按钮是给别人的。
file-too-large = 文件太大了，最大 { $kilobytes } KB。
file-unavailable = 没能从 Telegram 取到这个文件，请再发一次。
delivery-failed =
    ⚠️ 这条消息没能送达（{ $reason }）：

    { $text }

set-aside-job = ⚠️ “{ $content }”的记录损坏了，到时不会触发，请重新设置。
set-aside-mail = ⚠️ 有一条给你的消息在发出前损坏了。/today 可以查看还没完成的事。
set-aside-update = ⚠️ 你的一条消息在我回复前损坏了，请再发一次。
set-aside-record = ⚠️ 这个聊天有一条记录损坏了，我已把它移开。/list 可以查看已设的提醒。
set-aside-for-owners =
    ⚠️ 数据库里这些行无法读取，已移到 set_aside 表保留 30 天，相关聊天已收到通知：

    { $rows }

run-timed-out = 运行超时了。
run-interrupted = 被重启打断的次数太多了。
run-broke = { $error }

model-absent = 还没有配置模型（LLM_MODEL）。
model-paused = 模型连续出错，先暂停一会儿。
model-over-budget = 今天的模型额度用完了。
model-declined = 模型拒绝回答这条消息，所以我没有再做什么。
model-failed = 模型没有响应（{ $cause }）。
tool-unknown = 这里没有叫“{ $name }”的工具。可用的有：{ $known }。
tool-bad-arguments = 参数必须是符合该工具的 JSON 对象。{ $problems }
tool-too-many = 这一轮调用工具太多，这次没有执行。
tool-broke = 工具意外出错了。

terminal-welcome = 这是终端里的 duebot。试试“10秒后提醒我伸个懒腰”。输入 1 按下 #1 号按钮，输入 quit 退出。
terminal-no-button = 没有 { $number } 号按钮。
terminal-saved = 已保存到 { $path }
