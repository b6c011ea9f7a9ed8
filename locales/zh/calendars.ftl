menu-calendar = 按地址订阅日历
menu-feed = 在日历应用里查看这些提醒
menu-export = 把这里的提醒导出为日历

## A file that can't be read

ics-zipped = 这是压缩包。请先解压，再把里面的 .ics 文件发给我。
ics-too-large = 文件超过了 { $megabytes } MB。请一次只发一个日历，通讯录请不要带照片。
ics-not-a-calendar = 这不是日历文件。请发送从 Google 日历、Apple 日历或 Outlook 导出的 .ics 文件；也可以发通讯录（.vcf），我会导入里面的生日。
ics-cut-short = 这个文件已损坏，内容不完整。请重新导出。
ics-wrong-encoding = 这个文件不是 UTF-8 编码，也没有注明实际的编码。请按 UTF-8 导出，或用文本编辑器另存为 UTF-8，再发给我。
ics-too-complex = 这个日历里复杂的重复日程太多，我读不完。请少导出一些再发给我。
ics-busy = 我正在读的日历太多了，请过一分钟再发。

## Why an event is left out

ics-past = 时间已过
ics-declined = 已拒绝
ics-cancelled = 已取消
ics-completed = 已完成
ics-no-start = 没有开始时间
ics-no-title = 没有标题
ics-too-long = 标题超过{ $limit }字
ics-too-many-dates = 另加或跳过的日期超过{ $limit }个
ics-unknown-zone = 无法识别时区 { $name }
ics-rule-unsupported = 不支持这种重复方式
ics-broken-event = 日期格式有误
ics-needs-zone = 还不知道你的时区
ics-too-far = 时间太远
ics-here-already = 这里已经有了
ics-here-but-changed = 这里已经有了，只是时间或标题不同
ics-no-room = 超出了 { $most } 条提醒的上限
ics-beyond-the-soonest = 排在最近的 { $most } 个之后
vcf-no-birthday = 没有填生日
vcf-no-name = 没有姓名
vcf-bad-birthday = 生日格式有误

## Importing

vcf-birthday = { $name }的生日
ics-alarm = { $when ->
    [before] 提前{ $length }
    [after] 开始后{ $length }
   *[then] 准点
}
ics-no-events = 这个日历里没有日程。
ics-nothing-to-import = 这个文件里没有可以导入的内容。
ics-preview = 📅 有 { $count } 个日程可以导入：
ics-imported = { $count ->
    [0] 没有导入任何日程。
   *[other] 📅 已导入 { $count } 条提醒，可以用 /list 查看。
}
ics-more = ……还有 { $count } 个。
ics-left-out = 以下不导入：
ics-left-out-for = • { $reason }（{ $count } 个）：{ $titles }
ics-between-titles = 、
ics-untitled = 无标题
ics-zone-question = 有些日程是全天的，或者没写时区。你在哪个时区？告诉我城市（比如北京）或者发个位置，我再读一遍。
ics-button-import = 导入
ics-preview-gone = 这份预览已经用过或过期了，请重新发送文件或地址。
ics-preview-not-yours = 只有发文件的人或群管理员才能导入。

## Exporting

ics-exported = 这里的 { $count } 条待办提醒都在这个文件里。可以用日历应用打开，也可以在别的聊天里发给我。
ics-all-paused = 这里的提醒都暂停了，没有可以导出的。
ics-exported-some = 这是时间最近的 { $count } 条提醒，一个文件最多放这么多。

## In an exported event

ics-listed-until = 重复方式：{ $rule }。具体日期列到{ $last }为止。

## Subscribing

calendar-usage = 请发送 /calendar 加上日历的地址。Google 日历用“iCal 格式的私密地址”，Outlook 和 iCloud 用发布日历后得到的链接。
calendar-none = 这里还没有订阅日历。
calendar-delete-address = 群里任何人都能用这个地址看到日历，而我删不掉那条消息。请你把它删掉。
calendar-admins-only = 在群里，只有管理员可以添加、修改或移除日历。
calendar-already = 这个日历已经订阅过了，可以用 /calendar 查看。
calendar-too-many = 一个聊天最多订阅 { $most } 个日历。请先用 /calendar 移除一个。
calendar-own-feed = 这是本聊天自己的订阅地址，请把它添加到你的日历应用里。
calendar-not-one = 这个地址打开的不是日历，可能是登录页。请使用私密地址或发布链接，一般以 .ics 结尾。
calendar-wrong-encoding = 这个地址的日历不是 UTF-8 编码，服务器也没有注明实际的编码。请联系发布者修正，或下载后另存为 UTF-8，把文件发给我。
calendar-cut-short = 这个地址的日历没有传完整。
calendar-only-address = 日历地址需要保密，所以这条消息里我只读了地址。如果还有别的事，请单独再发一条。
calendar-gone = 这个日历已经不再订阅了。
calendar-preview = { $count ->
    [0] 📅 { $name } 在未来 { $days } 天里没有日程。
   *[other] 📅 { $name } 在未来 { $days } 天里有 { $count } 个日程：
}
calendar-preview-end = 点“导入”即可订阅，之后新增、改期和取消的日程都会自动同步。
calendar-button-warned = 订阅，并{ $lead }提醒
calendar-button-warning = 提醒时间
calendar-button-remove = 移除
calendar-button-undo = 撤销
calendar-subscribed = 📅 已订阅 { $name }。
calendar-events = 未来 { $days } 天有 { $count } 个日程。
calendar-cut = 日程很多，我先保留最近的 { $most } 个，之后陆续补上。
calendar-being-read = 正在读取。
calendar-unread = ⚠️ 从 { $since } 起一直读取失败。
calendar-kept-in-step = 每{ $every }同步一次，用 /today 和 /week 可以看到日程。
calendar-warning = 没设提醒的日程，我会{ $lead }提醒。
calendar-list = 📅 这里订阅的日历：
calendar-removed = 已移除 { $name }，它之后的日程不再提醒。
calendar-failing = ⚠️ 日历 { $name } 已经一整天读取失败了。{ $cause }已有的日程保持不变，我会继续重试。可以用 /calendar 移除它。

## The feed

feed-here = 在 Google 日历、Apple 日历或 Outlook 里订阅这个地址，就能看到这里的提醒：
feed-how = 拿到地址的人都能看到这些提醒。发送 /feed off 可以停用。
feed-usage = 发送 /feed 获取给日历应用的订阅地址，/feed off 停用。
feed-not-anonymously = 地址要私下发给你，请用自己的身份来问，不要匿名。
feed-sent-privately = 这个地址要保密，已经私下发给你了。如果没收到，请先和我私聊并点“开始”，再回这里问一次。
feed-admins-only = 在群里，只有管理员可以开启或停用订阅地址。
feed-no-address = 这个机器人没有公网地址，无法提供订阅。运行它的人可以设置 FEED_URL。你也可以用 /export 导出文件。
feed-revoked = 订阅地址已停用。再发 /feed 会生成新的地址。
feed-was-off = 这里没有开启订阅地址。
