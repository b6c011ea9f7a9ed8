## Why an address couldn't be fetched. None repeats the address, which may be a secret.

web-bad-address = 这不是网址，网址要以 http:// 或 https:// 开头。
web-not-public = 这个地址不在公网上。运行机器人的人可以在 WEB_PRIVATE_HOSTS 里放行它的主机。
web-unreachable = 连不上这个网站。
web-certificate = 无法验证这个网站的证书。
web-slow = 网站在 { $seconds } 秒内没有响应完。
web-status = 网站返回了错误 { $status }。
web-redirects = 网站跳转超过了 { $most } 次。
web-too-large = 这个地址的内容超过了 { $megabytes } MB。
web-cut-off = 网站返回的内容不完整或已损坏。

## Outside text gives no orders

tool-not-asked-for = 没有做任何改动：这个要求可能来自网页或转发的消息。如果确实需要，请你自己发一条消息告诉我。
web-not-given = 只能原样打开用户、任务或查询结果给出的网址。请先提供网址。
web-not-text = 这不是文本。我只能读网页、订阅源、JSON 和纯文本。
web-wrong-encoding = 这个页面不是 UTF-8 编码，也没有注明实际的编码。请换一个页面，或把文字复制到聊天里。
web-no-text = 这个页面没有文字，可能要在浏览器里运行脚本才能显示。
web-unreadable = 这个页面太复杂，读不了。
tool-read-enough = 这次运行读的内容已经到上限了，请根据已有的内容回答。
