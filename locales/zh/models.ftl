cost-tokens = { $tokens } token
cost-with-money = { $tokens } token，${ $money }
cost-at-least = { $tokens } token，至少 ${ $money }

## /cost

menu-cost = 模型的用量和费用
cost-nothing = 最近 { $days } 天没有用过模型。
cost-total = 💰 最近 { $days } 天：{ $cost }
cost-cached = 其中 { $percent }% 的 token 命中了服务商的缓存。
cost-budget = 今日额度（UTC）：已用 { $spent }，共 { $most } token
cost-by-day = 按日期
cost-by-purpose = 按用途
cost-by-job = 按定时任务
cost-row = { $name }：{ $cost }
cost-earlier = 更早
cost-other-jobs = 其余 { $count } 个
cost-purpose-chat = 对话
cost-purpose-wording = 提醒的措辞
cost-purpose-digest = 记忆
cost-purpose-job = 定时任务
cost-purpose-task = 委托的任务
cost-purpose-voice = 语音
cost-purpose-check = duebot doctor
cost-estimate = 金额为美元，按 litellm 收录的标价估算。
cost-unpriced = 其中 { $tokens } token 没有已知的价格。

## Photos

photo-unseen = 🖼 我看不了图片，请把上面的日期和时间打字发给我。
photo-not-now = 🖼 我暂时看不了图片，请把上面的日期和时间打字发给我。
photos-partly-read = 🖼 { $count } 张图片里我只看了 { $read } 张。请把其余的以照片而不是文件的形式再发一次。
photo-too-large = 🖼 超过 { $megabytes } MB 的图片我看不了。请以照片而不是文件的形式发送，或者把日期和时间打字发给我。

## Examples for the model

example-request = 25分钟后提醒我喂鱼
example-task = 喂鱼
example-reply = 好的。
example-vague-request = 提醒我给门轴上油
example-question = 什么时候提醒你？
