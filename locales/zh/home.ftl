home-action-line = { $alias }：{ $action }
home-action =
    { $action ->
        [turn_on] 开启
        [turn_off] 关闭
        [toggle] 切换开关
        [lock] 上锁
        [unlock] 开锁
        [open] 开门
        [open_cover] 打开
        [close_cover] 关上
        [stop_cover] 停止
        [set_cover_position] 调整开度
        [open_valve] 打开
        [close_valve] 关上
        [set_valve_position] 调整开度
        [set_temperature] 设定温度
        [press] 按下
        [trigger] 触发
        [alarm_disarm] 撤防
        [alarm_arm_home] 在家布防
        [alarm_arm_away] 离家布防
        [alarm_arm_night] 夜间布防
        [alarm_arm_vacation] 度假布防
       *[other] { $plain }
    }
home-state =
    { $state ->
        [on] 已开启
        [off] 已关闭
        [locked] 已上锁
        [locking] 正在上锁
        [unlocked] 已开锁
        [unlocking] 正在开锁
        [jammed] 卡住了
        [open] 已打开
        [opening] 正在打开
        [closed] 已关上
        [closing] 正在关上
        [disarmed] 已撤防
        [disarming] 正在撤防
        [arming] 正在布防
        [armed_home] 在家布防
        [armed_away] 离家布防
        [armed_night] 夜间布防
        [armed_vacation] 度假布防
        [triggered] 正在报警
        [unknown] 未知
       *[other] { $plain }
    }

home-report-state =
    🏠 { $line }
    当前状态：{ $state }。
home-report-accepted =
    🏠 { $line }
    Home Assistant 已收到指令。
home-alias-changed = Profile 里的这个别名已经不再指向原来的设备。
home-outcome-unknown = { $cause }不确定有没有生效。我不会重发指令，请确认一下设备。
home-not-read-back = Home Assistant 已收到指令，但我没能读到最新状态。{ $cause }
home-state-unchanged = Home Assistant 已收到指令，但“{ $alias }”目前的状态是：{ $state }。

home-no-devices = Profile 里还没有设备。
home-unknown-alias = 没有叫这个名字的设备。现有的设备：{ $known }。
home-entity-missing = Home Assistant 里找不到“{ $alias }”对应的设备。
home-entity-unavailable = “{ $alias }”在 Home Assistant 里不可用。
home-read-only = “{ $alias }”只能查看，不能控制。
home-no-such-action = “{ $alias }”不支持这个操作。它支持：{ $actions }。
home-takes-no-data = { $action } 不接受参数。
home-wrong-fields = { $action } 只接受这些参数：{ $fields }。
home-wrong-value = { $field } 只能是一个或几个数字、true、false，或一行不超过 { $most } 个字符的文字。

home-unreachable = 连不上 Home Assistant。
home-bad-certificate = 无法与 Home Assistant 建立安全连接，请检查它的证书。
home-timed-out = Home Assistant 响应超时。
home-connection-lost = 与 Home Assistant 的连接断开了。
home-gateway-failed = Home Assistant 没有响应（HTTP { $status }）。
home-faulted = Home Assistant 报错了，原因请看它的日志。
home-token-rejected = Home Assistant 不接受这个令牌，请检查 HOME_ASSISTANT_TOKEN。
home-request-rejected = Home Assistant 拒绝了请求：没有这个服务，或者参数不全、有误。
home-not-its-api = HOME_ASSISTANT_URL 指向的不是 Home Assistant 的 API。
home-not-a-notify-service = ha 渠道需要一个 notify 服务，例如 notify.mobile_app_phone。
