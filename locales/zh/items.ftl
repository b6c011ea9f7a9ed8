menu-todo = 没定时间的事，按清单列出
menu-find = 搜索全部内容
menu-history = 做了的和错过的

## Items

card-no-date = 没定时间，可在 /todo 查看。
card-on-list = 已记在“{ $name }”清单，可在 /todo 查看。
todo-title = 待办
todo-empty = 没有未定时间的事。可以试试“把牛奶加到购物清单”。
todo-empty-list = “{ $name }”清单是空的。
todo-lists = 这里的清单有：{ $lists }。
list-undated = 另有 { $count } 件没定时间的事，见 /todo。
receipt-note = 📝 记下了 { $count } 件没定时间的事，可在 /todo 查看：
receipt-note-on-list = 📝 已把 { $count } 项加到“{ $name }”清单：
receipt-items = { $verb ->
    [cancel] ✖️ 已删除
    [complete] ✅ 已勾掉
   *[undo] ↩️ 已撤销
} { $count } 项：
item-given-a-time = 已从 /todo 移出。
item-has-no-time = 这件事还没定时间，请先给它定一个。
items-there-already = 清单里已经有：{ $content }
items-full = 没有添加：每个聊天最多记 { $most } 件没定时间的事。请先在 /todo 勾掉一些。
list-name-too-long = 清单的名字最多 { $most } 个字。
when-bare-words = 什么时候提醒你“{ $content }”？也可以先记下，不定时间。
question-which-item = 是哪一个？
question-keep-lines = 这是一份待办清单吗？
choice-keep-lines = 📝 记下这 { $count } 项，不定时间
proposed-add_items = 📝 { $title }
proposed-undate = 去掉“{ $title }”的时间
button-no-date = 不定时间
button-give-a-time = 定时间
button-open-list = 查看清单

## What is overdue, and Later

list-more-open = 另有 { $count } 件还没做，在最后几页。
agenda-more-open = ……还有 { $count } 件更早的，见 /list
receipt-snooze = 💤 已把 { $count } 个提醒移到{ $day }：
proposed-snooze_all = 把过期的都移到{ $when }
proposed-dismiss_all = { button-drop-all }
overdue-comes-anyway = “{ $content }”到时还会再提醒，所以没有动。
snooze-comes-anyway = 💤 它本来就会在 { $when } 再提醒，所以没有另加一次。
overdue-only-repeats = 过期的都是重复提醒，到时还会再提醒，所以没有动。
nothing-overdue = 你在这里没有过期的提醒。
occurrence-closed = 这一条已经结束了。
overdue-not-yours = 有 { $count } 条是别人设的，没有动。
receipt-dismiss = ✖️ 已放弃 { $count } 条提醒：
toast-moved = 已把 { $count } 个移到明天
toast-dropped = 已放弃 { $count } 条
button-overdue-tomorrow = 过期的移到明天
button-drop-nth = 不做了 { $n }
button-drop = 不做了
button-drop-some = 不做了…
button-drop-all = 过期的都不做了
button-later = 稍后
button-later-tonight = 今晚
button-later-morning = 明天早上
button-later-weekend = 周末
button-later-week = 下周
later-or-type = 也可以直接回复时间，比如“下午5点”或“3小时后”。

## What was sent

card-attached = 📎 你发的 { $count } 项内容会随提醒一起发回。
thing = { $kind ->
    [photo] 照片
    [voice] 语音
    [audio] 音频
    [contact] 联系人
    [document] 文件
   *[video] 视频
}
things = { $first }和另外 { $more } 项

## Looking back

find-usage = 请写上要找什么，比如 /find 体检。
find-nothing = 没有找到含“{ $words }”的内容。
find-pending = 待提醒
find-undated = 没定时间
find-done = 已完成
history-nothing = 还没有可回顾的记录。做了的和错过的会在这里保留一年。
history-nothing-like = 最近一年里没有“{ $words }”的完成记录。
history-never-done = 还没做过
history-standing = { $streak ->
    [0] 上次完成：{ $last }
    [1] 上次完成：{ $last }
   *[other] 已连续 { $streak } 次 · 上次完成：{ $last }
}
history-key = ● 完成  ◐ 部分完成  ○ 错过  – 跳过  · 待完成
