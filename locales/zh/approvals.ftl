approval-needed = 🔐 需要批准
approval-terms = 主人在 { $minutes } 分钟内批准后才会执行。
approval-button-approve = 批准
approval-button-deny = 拒绝

approval-approved = ✅ { $name } 已批准
approval-denied = 🚫 { $name } 已拒绝，没有执行
approval-expired = ⌛ 超时未批准，没有执行
approval-withdrawn = 🚫 请求已撤回，没有执行
approval-an-owner = 主人

approval-toast-approved = 已批准。
approval-toast-denied = 已拒绝。
approval-toast-expired = 来不及了，这个请求已经过期。
approval-toast-withdrawn = 这个请求已经撤回了。
approval-toast-closed = 这个请求已经有结果了。
approval-owners-only = 只有机器人的主人才能批准或拒绝。
approval-no-owner = 这个操作需要主人批准，但机器人还没有主人。请先设置 OWNER_IDS。

approval-already-answered = 这个请求之前提过，已经有结果了（{ $outcome }），这次没有再执行。
approval-asked-by-person = 由 { $name } 发起。
approval-asked-by-job = 由后台任务或事件自动发起。
approval-owner-asked = 🔐 这个操作需要主人批准，我已经去问了，目前还没有执行。
approval-after-outside-text = ⚠️ 这个请求是在读过外部内容之后提出的，可能受了它的指使。

## After an approval

approved-call-not-run =
    ⚠️ { $call }
    没有执行。{ $reason }
approved-call-unsure =
    ⚠️ { $call }
    { $reason }
approved-call-too-late = 批准之后我掉线了，现在已经隔得太久。还需要的话请再说一次。
approved-call-interrupted = 执行到一半被打断了，不确定有没有生效。我不会重试，请确认一下。
