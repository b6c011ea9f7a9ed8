"""The page's address, its link, and the Chromium that is on PATH."""

import re
import shutil
import socket
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
_OFFLINE = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def on_loopback():
    """The settings that serve the page."""
    port = free_port()
    return {"port": port, "feed_url": f"http://127.0.0.1:{port}"}


async def link_for(bot, person):
    return re.search(r"http\S+", (await bot.say("/app", person)).text)[0]


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE.split())
        yield browser
        await browser.close()
