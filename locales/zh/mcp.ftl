mcp-down = 连不上服务器 { $server }。
mcp-slow = 服务器 { $server } 在 { $seconds } 秒内没有响应。
mcp-broke-off = 与服务器 { $server } 的连接中断了。
mcp-faulted = 服务器 { $server } 或它前面的网关出错了，没有给出答复。
mcp-too-long = 参数必须能完整显示在批准卡片上，最多 { $most } 个字符。请分几次发送。
mcp-no-longer-listed = Profile 里已经没有这个工具了。

## After an approval

mcp-report-done =
    ✅ { $tool } 已执行：
    { $text }
mcp-report-failed =
    ⚠️ { $tool } 执行失败：
    { $text }
mcp-outcome-unknown = 服务器 { $server } 没有响应，不确定有没有生效。我不会重试，请确认一下。
