## Asking for a time

when-missing = 什么时候提醒你？
when-past = 这个时间已经过了。什么时候提醒你？
when-unclear = 我不确定你说的是什么时候。具体几点？比如“明天早上8点”。
when-times = 每天哪几个时间？请都说出来，比如“8点、14点和20点”。
when-forwarded = 什么时候提醒你这件事？
# Labels of buttons. A tap is read as if its label had been typed.
likely-hour = 1小时后
likely-evening = 今晚7点
likely-morning = 明早9点
likely-own-evening = 今天{ $time }
likely-own-morning = 明天{ $time }

## Asking which

choice-which = { $verb ->
    [cancel] 取消哪一条？
    [skip] 跳过哪一条？
    [snooze] 推迟哪一条？
    [complete] 哪一条做完了？
    [pause] 暂停哪一条？
    [resume] 恢复哪一条？
   *[change] 改哪一条？
}
choice-unknown = 没有关于“{ $name }”的提醒，所以什么都没改。
choice-none = 没找到对应的提醒，所以什么都没改。发 /list 可以看全部。
choice-more = 还有 { $count } 条：直接说是哪一条，或者看 /list。
choice-scope = { $verb ->
    [cancel] “{ $content }”是重复提醒。只去掉这一次，还是以后都不要了？
   *[change] “{ $content }”是重复提醒。只改这一次，还是以后都改？
}
choice-only-once = “{ $content }”只提醒一次，不再重复，对吗？
choice-away = 这段时间可以暂停提醒。
choice-done-another = 你说的好像不是还没完成的这次“{ $content }”。这次也做完了吗？
choice-finish-early = 下一次“{ $content }”还没到时间。要标记为做完了吗？
choice-guess = { $count ->
    [1] 你是这个意思吗？现在还什么都没改。
   *[other] 你是哪个意思？现在还什么都没改。
}
choice-rename = 把“{ $content }”改成“{ $title }”吗？
choice-for-all = “{ $content }”也提醒别人。给所有人都改吗？
choice-one = 只这一次
choice-all = 以后每次
choice-every-reminder = 我的所有提醒
choice-yes = 是的
choice-leave = 先不动

## When nothing changes

words-unused = ⚠️ “{ $words }”这部分我没有照办。
name-unreachable = ⚠️ 我联系不到{ $name }，所以这条会在这里提醒你。要提醒群成员，请写 @用户名。
nothing-then = 那个时候没有“{ $content }”，所以什么都没改。
nothing-to-come = “{ $content }”已经不在待提醒里了，所以什么都没改。
already-done = “{ $content }”现在不用打勾，所以什么都没改。
not-nagging = “{ $content }”不会反复催，所以什么都没改。不想要了可以说“取消这个”。
people-unread = “{ $content }”提醒谁没有改。请把人说全，比如“交给 @sam 和 @priya”。
people-for-series = “{ $content }”提醒谁只能每次都改，不能只改一次，所以什么都没改。
comes-then = “{ $content }”那时本来就会提醒。
move-to-when = “{ $content }”改到什么时候？
move-past = 这个时间已经过了，所以没有改。改到什么时候？
move-unread = 没看懂新的时间，所以没有改。可以说“改到上午9点”。
series-unread = 这个重复我没法这样改，所以什么都没改。请把新的重复说完整，比如“改成每周一上午9点”。
pause-unclear = 没看懂要暂停多久，所以没有暂停。可以说“全部暂停到下周一”。
restore-unknown = 没找到可以恢复的提醒。发 /undo 可以撤销你的上一步。
zone-unknown-place = 我不知道“{ $name }”在哪里。告诉我附近的大城市，或者发个位置。

## Answers

status-done = 做了：“{ $content }”在 { $when } 打了勾。
status-done-by = “{ $content }”已在 { $when } 完成。✓ { $done }
status-waiting = “{ $content }”还差 { $waiting }。✓ { $done }
status-not-done = “{ $content }”在 { $when } 提醒过，还没打勾。
status-no-record = 没有“{ $content }”那时的记录。
status-coming = 还没到：“{ $content }”定在 { $when }。
answer-thanks = 不客气。
answer-nod = 👍
answer-not-yet = 好的，先留着。想再听到提醒，可以说“20分钟后再提醒我”。
answer-unchanged = 好的，什么都没改。
answer-dropped = 好的，那就算了。
answer-unknown = 没有关于“{ $name }”的提醒。发 /list 可以看全部。
answer-help = 我可以帮你设提醒。试试“半小时后提醒我关火”，或者看看 /help。
answer-language = 发 /language 可以选择语言。
answer-unsupported = 这个我做不到：提醒就是这个聊天里的一条普通消息。什么都没改。
answer-condition = 我没法按条件或例外来办，所以什么都没改。直接告诉我怎么做，比如“明天跳过”。
answer-remark = 好的，提醒都照旧。
answer-unread = 我没看懂，所以什么都没改。试试“半小时后提醒我关火”，或者看看 /help。
answer-unread-open = 什么都没改。“{ $content }”还没打勾：可以打勾，或者告诉我什么时候再提醒。
answer-unread-pending = 什么都没改。想改“{ $content }”的时间或者取消，直接说就行，也可以看看 /help。
languages-read = 没有语言模型时，我只能看懂这些语言：{ $names }。
answer-unread-for-now = 我现在没法聊天，不过提醒照常能设。试试“半小时后提醒我关火”。
answer-too-late = 这个问题已经结束了，或者问的不是你。
answer-gone = 这条提醒在我问过之后变了，所以没有动它。发 /list 可以看全部。
