menu-hours = 你的早上、晚上和免打扰时段

hours-parts = 你的早上是 { $morning }，晚上是 { $evening }。
hours-quiet = 你的免打扰时段是 { $hours }。其间催促会等到结束，间隔不到四小时的重复提醒会略过。你指定的时间照常提醒。
hours-no-quiet = 你没有设置免打扰时段。
hours-usage =
    要修改，请发送：
    /hours 早上 7:30
    /hours 晚上 19:00
    /hours 免打扰 23:00-7:00
    /hours 免打扰 关闭
hours-cut = 这些届时不会提醒或催促，点一下可让它照常：
hours-still-rings = “{ $content }”的时间都在其间，所以照常提醒。
hours-zone-question = 你在哪个时区？说一个城市，比如北京，或者发送位置。
hours-unreadable = 看不懂“{ $text }”。可以试试 /hours 早上 7:30，或 /hours 免打扰 23:00-7:00。
hours-out-of-range = 早上要在 14:00 之前，晚上要在那之后。
quiet-out-of-range = 免打扰的开始和结束时间不能相同，最长 { $most } 小时。
card-quiet-repeats = 🌙 免打扰时段（{ $hours }）不提醒
card-quiet-after-first = 🌙 第一次之后，免打扰时段（{ $hours }）不提醒
card-quiet-nags = 🌙 免打扰时段（{ $hours }）不催促
card-rings-in-quiet = 🌙 免打扰时段也会提醒
button-ring-at-night = 届时也提醒
button-ring-this = 🔔 { $title }
button-quiet-nights = 🌙 { $hours } 免打扰
