"""Someone on the page with a browser that runs no script: it follows links and sends forms."""

import hmac
import json
from urllib.parse import urlencode, urljoin

import aiohttp
from selectolax.lexbor import LexborHTMLParser

from tests.browser import link_for


def init_data(bot, user, age=5, token=None):
    """As Telegram signs it."""
    who = json.dumps({"id": user, "first_name": "Zoë & co"}, ensure_ascii=False)
    fields = {"user": who, "auth_date": int(bot.clock.now().timestamp()) - age, "signature": "c2ln"}
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", (token or bot.telegram.token).encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(secret, lines.encode(), "sha256").hex()})


def _label(node):
    return node.attributes.get("aria-label") or " ".join(node.text().split())


def _filled_in(form):
    for each in form.css("input, textarea, select"):
        given = each.attributes
        if each.tag == "select":
            yield given["name"], (each.css_first("[selected]") or each.css_first("option")).attributes["value"] or ""
        elif each.tag == "textarea":
            yield given["name"], each.text()
        elif given.get("type") != "checkbox" or "checked" in given:
            yield given["name"], given.get("value") or ""


class Visitor:
    def __init__(self, bot):
        self.bot, self.origin = bot, bot.app.settings.feed_url
        self.client = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def sign_in(self, person):
        await self.open(await link_for(self.bot, person))
        await self.send({})
        return self

    async def _load(self, method, address, **how):
        async with self.client.request(method, address, **how) as response:
            self.status, self.address, self.html = response.status, str(response.url), await response.text()
        assert self.status != 500
        self.page = LexborHTMLParser(self.html)
        await self.bot.settle()
        return self.text()

    def text(self, selector="main"):
        return " ".join(" ".join(each.text(separator=" ") for each in self.page.css(selector)).split())

    def value(self, name):
        return [value for form in self.page.css("form") for each, value in _filled_in(form) if each == name and value]

    async def open(self, address=""):
        return await self._load("GET", address if "://" in address else f"{self.origin}/app{address}")

    async def follow(self, label):
        link = next(each for each in self.page.css("a") if label in _label(each))
        return await self.open(urljoin(self.address, link.attributes["href"]))

    async def send(self, fields, address="", origin=None):
        headers = {"Origin": origin or self.origin}
        return await self._load("POST", urljoin(self.address, address), data=fields, headers=headers)

    async def press(self, label, nth=0, /, **typed):
        """Send the form of that button, with these values typed over."""
        found = [(form, each) for form in self.page.css("form") for each in form.css("button") if _label(each) == label]
        form, button = found[nth]
        fields = [pair for pair in _filled_in(form) if pair[0] not in typed]
        fields += [(name, str(one)) for name, v in typed.items() for one in (v if isinstance(v, list) else [v])]
        if "name" in button.attributes:
            fields.append((button.attributes["name"], button.attributes["value"] or ""))
        return await self.send(fields, button.attributes.get("formaction") or form.attributes.get("action", ""))

    async def edit(self, title):
        await self.open("/search")
        await self.follow(title)
        await self.follow("Edit")
