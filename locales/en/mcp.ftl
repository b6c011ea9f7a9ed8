mcp-down = The server { $server } can't be reached.
mcp-slow = The server { $server } didn't answer within { $seconds } seconds.
mcp-broke-off = The connection to the server { $server } broke off.
mcp-faulted = The server { $server }, or a gateway before it, failed to answer.
mcp-too-long = The arguments must fit on the approval card, which holds { $most } characters. Send less at a time.
mcp-no-longer-listed = The Profile no longer lists that tool.

## After an approval

mcp-report-done =
    ✅ { $tool } ran:
    { $text }
mcp-report-failed =
    ⚠️ { $tool } failed:
    { $text }
mcp-outcome-unknown = The server { $server } didn't answer, so the outcome is unknown. I won't try again: please check whether it ran.
