menu-share = 在对方自己的聊天里提醒对方

## Making a link

share-link =
    把这个链接发给你想提醒的人，我会先征求对方同意。链接只能用一次，{ $days } 天内有效。

    { $link }
share-own-link = 这是你自己的链接，请发给你想提醒的人。
share-consent =
    { $name } 想为你设置提醒，提醒会发到这个聊天里。

    对方能看到自己设的提醒、你有没有完成以及何时完成，还有你的名字和时区。对方看不到你自己的提醒，也看不到你在这里写的任何内容。

    你们任何一方也可以让我在事情没做时通知另一方。你可以随时停掉某条提醒，或用 /share 解除关联。
share-declined = 好的，没有建立关联。
share-used = 这个链接已经失效，请让对方重新发一个。
share-too-many = 你们有一方已经有 { $most } 个关联，到上限了。可以用 /share 解除一个。
share-linked = { $name } 现在可以在这里为你设置提醒了。收到提醒后，点按钮或回一句“是的”就行。用 /share 可以解除关联。
share-you-wait = 这是私人机器人，我已请主人先允许你加入。
share-no-zone = 为了按你那里的时间提醒，请告诉我你在哪儿，比如“我在上海”。
share-accepted = { $name } 接受了你的链接。
share-waits = 还需要机器人的主人允许对方加入。
share-name = 你怎么称呼对方？回一个称呼就行，比如“爸爸”。
share-sending = 你可以提醒 { $name }。
share-receiving = { $name } 可以提醒你。
share-end-question = 要解除和 { $name } 的关联吗？相关提醒会取消，对方会收到通知，而且无法撤销。
button-accept = 接受
button-decline = 不用了
button-share = 生成链接发给对方
button-rename = 改称呼
button-they-did = ✓ { $name } 已经做了
button-end-link = 解除关联：{ $name }

## Over a link

link-named = 记住了。现在你可以说：每天晚上8点提醒{ $name }散步
link-name-too-long = 称呼最多 { $most } 个字。
link-name-taken = 你已经用“{ $name }”称呼另一个人了，请换一个。
link-when = 什么时候提醒{ $name }？
link-from = 来自 { $name }
link-is-it-done = “{ $content }”做了吗？
card-sent-to = 👤 提醒 { $name }，发到对方自己的聊天
link-both-clocks = { $theirs }，你这里是 { $own }
link-was-done = ✅ 上次做了：{ $when }
link-was-not-done = ⬜ 还没做：{ $when }
link-none = 你和 { $name } 还没有关联。用 /share 生成链接发给对方。
link-offer = { $name } 接受你的链接之后，我才能给对方发消息。要改成提醒你吗？
link-offer-untold = { $name } 接受你的链接之后，我才能通知对方。要先不带通知地设好吗？
link-unnamed = 如果你说的是 { $name }，请用这个名字，或者在 /share 里改称呼。
link-offer-for-model = Not set: that person isn't linked. The speaker gets buttons to be reminded themselves or to make a link. Don't call it again.
link-gone = 这个关联已经解除了。
link-in-private = 请在 Telegram 私聊里给我发 /share。
link-one-at-a-time = 请给每个人分别设一条提醒。
link-full = 没有设置：你给 { $name } 设的待发提醒已有 { $most } 条，到上限了。
link-not-let-in = 没有设置：机器人的主人还没有允许 { $name } 加入。
link-removed = ⚠️ 机器人的主人移除了 { $name }，你给对方设的提醒已暂扣。
link-let-in = { $name } 已获准加入，你现在可以提醒对方了。
link-zone-unknown = 我不知道 { $name } 的时区，所以按你的时间算。你可以告诉我，比如“{ $name }在上海”。
link-zone-set = { $name } 的时区是{ $zone }，现在 { $time }。你给对方设的重复提醒已改按那里的时间。单次提醒没有移动，/list 可以查看时间。
link-zone-given = { $name } 把你的时区设为了{ $zone }。可以用 /timezone 修改。
link-zone-theirs = { $name } 已经有别的时区了，只有对方能用 /timezone 修改。
proposed-set_link_zone = 把 { $name } 的时区设为{ $zone }
link-only-sender = 只有 { $name } 能修改这条提醒。你可以推迟它，或者停掉它。
link-only-recipient = 只有 { $name } 能推迟这条提醒。你可以勾掉它、修改它，或者另设一条。
link-cannot-move = 提醒不能转到别人的聊天里。请取消后重新设一条。
link-stopped = ✖️ { $name } 停掉了你设的提醒：{ $content }
link-restarted = ↩️ { $name } 恢复了你设的提醒：{ $content }
link-blocked = ⚠️ { $name } 屏蔽了我，提醒发不过去，我也没法告诉你哪些事没做。
link-unblocked = { $name } 解除了屏蔽，你的提醒又能发过去了。
link-ended-sending = 已解除和 { $name } 的关联，你给对方设的提醒都取消了。
link-ended-receiving = 已解除关联。{ $name } 不能再提醒你，我已通知对方。
link-ended-by-recipient = ⚠️ { $name } 解除了你们的关联，你给对方设的提醒都取消了，你有事没做时也不会再通知对方。
link-ended-by-sender = { $name } 解除了你们的关联，对方给你设的提醒都取消了，你有事没做时也不会再通知对方。
link-ended-by-someone = ⚠️ 有人解除了和你的关联，相关提醒都取消了。用 /share 可以看还有谁。

## If it isn't done

card-tells-you = 📣 { $length }内没做，我就告诉你
card-tells = 📣 { $length }内没做，我就告诉 { $name }
proposed-no_escalation = 没做也不通知任何人
escalation-not-done =
    ⚠️ { $name } 还没确认做了这件事：{ $content }
    原定时间是 { $when }。
escalation-done =
    ✅ { $name } 已经做了：{ $content }
    时间是 { $when }。
escalation-out-of-range = 通知前的等待时间可以是 1 分钟到 { $days } 天。
escalation-only-sender = 发到别人聊天里的提醒，没做时我只能告诉你。

## Groups

card-rota = 👤 轮到 { $name }，之后是 { $rest }
card-last-turn = 👤 轮到 { $name }
card-for-everyone = 👤 提醒 { $name }；一人勾掉即可
rota-open = ⬜ 还没做：{ $when } 轮到 { $name }
rota-turn = 轮到 { $name }
delivery-your-turn = 🔄 这次轮到你。下次是 { $name }
proposed-rota = 👤 轮流：{ $name }
proposed-swap = 对调“{ $title }”的轮次：{ $giver } ↔ { $taker }
proposed-hand_on = 转交一次“{ $title }”：{ $giver } → { $taker }
rota-passed = 🔄 { $when } 那次改由 { $name } 来做。
others-which = { $count ->
    [1] 要这样做吗？
   *[other] 是哪一个？
}
rota-none = 这条提醒不是轮流做的。
rota-no-turn = 接下来没有这样的轮次，所以没有改动。
rota-not-on-it = { $name } 不在轮流的人里。
rota-needs-more = 轮流需要重复的提醒，以及至少两个用 @ 指明的人。
each-needs-names = 没有设置：我还不知道群里有谁。请用 @ 写出每个人，每人各自勾掉。
card-away = 🧳 { $name } 不在，{ $until } 回来
delivery-away = 🧳 { $name } 不在，有人能代劳吗？
away = 🧳 { $name } 不在，{ $until } 起恢复本群的提醒。
away-from = 🧳 { $name } 从 { $start } 起不在，{ $until } 起恢复本群的提醒。
away-over = { $name } 已恢复本群的提醒。
away-next-turn = • { $content }：{ $when } 轮到 { $name }
away-until-when = 请说一下到哪天，比如“我出差到周一”。
away-ends-too-soon = 回来的时间要晚于离开的时间，而且要在将来。
away-not-yours = 只有本人、和对方同在一条提醒里的人或群管理员可以这样设置。
away-in-group = 请在群里说。在这里可以用 /pause 暂停你自己的提醒。
left = { $name } 退群了，我已把对方从这些提醒里去掉：{ $titles }
left-to-you = { $name } 退群了，这些改为提醒你：{ $titles }
left-cancelled = { $name } 退群了，我已取消其本人在这里的提醒：{ $titles }
privately-set = 🔒 我会私聊提醒你，卡片已发到那里。
proposed-privately = 🔒 私聊提醒
privately-only-own = 没有设置：在群里只能让我私聊提醒你自己。
privately-no-chat = 没有设置：我还不能私聊你。请先打开和我的聊天，点“开始”，再说一遍。
privately-not-let-in = 没有设置：这是私人机器人，目前只在群里为你服务。请打开和我的聊天，点“开始”，再点“{ people-button-ask }”。主人同意后再说一遍。
