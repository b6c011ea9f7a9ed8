## Why an address couldn't be fetched. None repeats the address, which may be a secret.

web-bad-address = That isn't a web address. It must start with http:// or https://.
web-not-public = That address isn't on the public internet. Whoever runs the bot can allow its host in WEB_PRIVATE_HOSTS.
web-unreachable = The site couldn't be reached.
web-certificate = The site's certificate couldn't be verified.
web-slow = The site didn't answer in full within { $seconds } seconds.
web-status = The site answered with error { $status }.
web-redirects = The site redirected more than { $most } times.
web-too-large = What is at that address is larger than { $megabytes } MB.
web-cut-off = The site's answer was cut off or damaged.

## Outside text gives no orders

tool-not-asked-for = Nothing was changed: that request may have come from a page or a forward. If you want it, ask for it in a message of your own.
web-not-given = Only an address that a person, the job or a result gave can be fetched, exactly as it was given. Ask for the address.
web-not-text = That isn't text. Only pages, feeds, JSON and plain text can be read.
web-wrong-encoding = The page is not UTF-8, and doesn't declare its true encoding. Try another page, or copy its text into the chat.
web-no-text = The page has no text. It may need a browser to run its scripts.
web-unreadable = The page is too complex to read.
tool-read-enough = This run has read as much as it may. Answer from what you have.
