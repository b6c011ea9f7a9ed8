menu-app = 在网页上查看全部

## Getting in

page-invitation = 提醒、日历和清单，都在一个页面里。
page-open = 打开
page-open-in-browser = 获取浏览器链接
page-menu-button = 提醒
page-link = 点这个链接打开你的页面。只能用一次，{ $minutes } 分钟内有效，请不要转给别人。
page-sent-privately = 已私信发给你。如果没收到，请打开 @{ $bot }，点“开始”，再在那里发送 /app。
page-not-anonymously = 页面只对个人开放，请用你自己的身份发送 /app。
page-no-address = 页面需要一个网址。机器人的运行者可以设置 PUBLIC_URL 或 FEED_URL，以及 PORT。
page-signed-out = 你还没有登录。向机器人发送 /app 即可重新打开页面。每个链接只能用一次。
page-not-a-member = 无法确认你在这个群里。
page-not-found = 这里没有内容
page-other-site = 这个请求来自别的网站，所以没有执行。
page-too-large = 一次发送的内容太多了。
page-too-fast = 请求太频繁了，请一分钟后再试。
page-unavailable = 机器人暂时连不上数据库，请稍后再试。
page-offline = 没有发送成功。你输入的内容还在，请稍后再试。

## Screens. The first five are tabs on a phone: one short word each

page-today = 今天
page-calendar = 日历
page-lists = 清单
page-history = 回顾
page-search = 搜索
page-settings = 设置
page-screens = 页面导航
page-switch-chat = 切换聊天
page-own-chat = 我自己
page-group = 群 { $id }
page-close = 关闭
page-day = 单日
page-week = 一周
page-month = 整月
page-earlier = 往前
page-later = 往后
# Date patterns for Babel.
page-format-day = M月d日 EEEE
page-format-year = y年

## Rows

page-reminder = 提醒
page-routine = 日常
page-subscribed = 订阅的日历
page-tick = 勾掉“{ $title }”
page-untick = 恢复“{ $title }”
page-ticked = 已勾掉
page-pick-time = 其他时间…
page-see-all = 查看这一天的全部
page-paused = 已暂停
page-past = 已结束
page-ended = 已结束
page-nothing-coming = 没有安排。
page-first-step = 这里还是空的。在上面输入第一个提醒，比如“明天下午六点给妈妈打电话”。
page-nothing-yet = 没有待办提醒。可以在“今天”里添加。
page-no-lists = 清单用来放没有日期的事，比如要买的东西。在下面新建一个吧。
page-no-history = 设一个重复提醒，之后每天做了还是漏了都会显示在这里。

## Adding

page-add = 添加
page-add-sentence = 用一句话添加提醒
page-add-example = 周五下午三点看牙医
page-reading = { $count ->
    [1] 是这样吗？
   *[other] 你指的是哪一个？
}
page-no-time = 这句话里没找到时间。可以补上时间，或者不设日期先记下。
page-no-zone = 请先在“设置”里选好时区，时间才会准确。
page-use-form = 改用表单填写
page-new = 新建提醒
page-new-list = 新建清单
page-list-name = 清单名称
page-items = 事项，每行一个
page-add-to = 添加到{ $name }

## One reminder

page-mark-done = 勾掉
page-put-back = 恢复
page-edit = 编辑
page-remove = 删除
page-cancel-reminder = 取消提醒
page-skip = 跳过这次
page-move = 改期
page-move-to = 改到
page-move-one = 只把这一次改到
page-next-dates = 接下来的日期
page-from = 从
page-to = 到
page-back-on = 恢复日期
page-pause-hint = 两项都不填，就从现在起暂停，直到你恢复。

## The form

page-what = 内容
page-date = 日期
page-time = 时间
page-zone = 时区
page-zone-example = 北京
page-repeat = 重复
page-never = 不需要
page-repeat-MINUTELY = 按分钟
page-repeat-HOURLY = 按小时
page-repeat-DAILY = 按天
page-repeat-WEEKLY = 按周
page-repeat-MONTHLY = 按月
page-repeat-YEARLY = 按年
page-repeat-dates = 指定几个日期
page-repeat-rule = 手写规则
# A number is typed between this and a unit, so the units must suit any number.
page-every = 每
page-unit = 单位
page-unit-MINUTELY = 分钟
page-unit-HOURLY = 小时
page-unit-DAILY = 天
page-unit-WEEKLY = 周
page-unit-MONTHLY = 个月
page-unit-YEARLY = 年
page-daily-from = 仅从
page-weekdays = 在星期几
page-month-days = 在每月的这几号
page-month-end = 最后一天
page-nth = 第几个
page-nth-choice = { $nth ->
    [0] 每一个
    [1] 第一个
    [2] 第二个
    [3] 第三个
    [4] 第四个
    [5] 第五个
   *[other] 最后一个
}
page-more-times = 其他时刻
page-more-dates = 之后的日期
page-rule = 规则
page-rule-hint = 一条 RRULE，比如 FREQ=MONTHLY;BYDAY=MO,FR;BYSETPOS=-1。
page-last-day = 结束日期
page-count = 剩余次数
page-course = 吃停周期或分阶段
page-step-days = 天数
page-step-kind = 类型
page-step-on = 提醒
page-step-off = 停
page-step-label = 备注
page-first-day = 第一天
page-rounds = 轮数
page-course-hint = 比如吃 21 天停 7 天，或者 3 天“40 mg”再 7 天“30 mg”。轮数不填就一直循环。
page-season-from = 每年仅从
page-more-choices = 更多选项
page-after-done = 从完成时算起
page-months = 仅在这些月份
page-calendar-usual = 公历
page-calendar-lunar = 农历
page-calendar-workdays = 法定工作日
page-own-dates = 它来自日历，带有单独的日期或提前量。修改重复规则会去掉这些。
page-warnings = 何时提醒
page-other-warning = 另外再提前
page-nagging = 没完成就一直催
page-nag-every = 每{ $length }
page-whom = 提醒谁
page-everyone = 提醒群里所有人
page-turns = 轮流
page-their-clock = 提醒别人时，时间按对方的时区算，除非你改了时区。
page-tell = 没完成就通知
page-tell-after = 多少分钟后
page-nobody = 不通知
page-show-dates = 显示日期
page-save = 保存
page-discard = 返回

## Refusals

page-changed = 它刚刚被改动过，所以这次没有执行。下面是最新的情况。
page-meanwhile = 它现在是这样的。再保存一次，就会在此基础上应用你的修改。
page-settings-changed = 这项设置刚刚在聊天里被改过。再保存一次就会覆盖它。
page-needs-time = 请填写日期和时间。
page-unreadable = “{ $text }”不能用在这里。
page-quiet-needs-both = 免打扰时段需要同时填写开始和结束时间。

## Looking back

page-streak = 连续 { $count } 次
page-since = 自 { $day }
page-days-counted = 做了 { $done } 天 · 漏了 { $missed } 天
page-state-done = 做了
page-state-partly = 做了一部分
page-state-missed = 漏了
page-state-dismissed = 跳过
page-state-open = 待处理

## Settings

page-time-there = 当地现在是 { $time }。可以直接输入城市名。
page-hours = 你的作息
page-morning = 早上
page-evening = 晚上
page-quiet-from = 免打扰开始
page-quiet-until = 免打扰结束
page-quiet-hint = 免打扰时段内，催促会延后，间隔不到四小时的重复提醒会略过。
page-no-quiet = 关闭免打扰
page-language = 语言
page-sign-out = 在所有设备上退出
