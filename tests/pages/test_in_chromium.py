"""The main jobs in a real browser, by link and as a Mini App."""

import json
from urllib.parse import quote, urlencode

import pytest
from playwright.async_api import expect

from tests.browser import CHROMIUM, PHONE, chromium, link_for
from tests.harness import ALICE
from tests.pages.visitor import init_data

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the web page in a browser: there is no chromium on PATH")
expect.set_options(timeout=30_000)

_TELEGRAM = "window.told = []; window.TelegramWebviewProxy = {postEvent: (name) => told.push(name)}"
_DARK = {"bg_color": "#17212b", "secondary_bg_color": "#0e1621", "text_color": "#f5f5f5"}


@pytest.fixture
async def page(bot):
    """No request may leave the bot's address, and no script may fail."""
    trouble = []
    async with chromium() as browser:
        page = await browser.new_page(**PHONE)
        await page.route(lambda url: not url.startswith(bot.app.settings.feed_url), lambda route: route.abort())
        page.on("requestfailed", lambda request: "ABORTED" in request.failure or trouble.append(request.url))
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
        yield page
    assert trouble == []


async def by_link(bot, page):
    await page.goto(await link_for(bot, ALICE))
    await page.get_by_role("button", name="Open").click()


async def as_mini_app(bot, page):
    await page.add_init_script(_TELEGRAM)
    launch = {"tgWebAppData": init_data(bot, ALICE), "tgWebAppThemeParams": json.dumps(_DARK)}
    await page.goto(f"{bot.app.settings.feed_url}/app#{urlencode(launch, quote_via=quote)}")


@pytest.mark.parametrize("enter", [by_link, as_mini_app])
async def test_the_main_jobs(bot, page, enter):
    async def press(name, then):
        await page.get_by_role("button", name=name, exact=True).first.click()
        await expect(page.get_by_text(then).first).to_be_visible()
        await bot.settle()

    async def follow(name, heading):
        await page.get_by_role("link", name=name).first.click()
        await expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        assert await page.evaluate("document.documentElement.scrollWidth") <= 360

    await bot.say(f"remind me in 5 minutes to feed <i>Tom</i> {'Donaudampfschiff' * 6}")
    [delivery] = await bot.advance(minutes=5)
    await enter(bot, page)
    await page.get_by_label("Tick off “feed <i>Tom</i>").click()
    await press("Undo", then="is open again")
    await page.get_by_label("Later").click()
    await press("+10 min", then="snoozed")
    assert delivery.edits[1][0].startswith("✅")

    await page.get_by_label("A new reminder").fill("yoga every Wednesday at 7pm")
    await press("Add", then="Is this right?")
    await press("Save", then="every Wednesday")
    await follow("Calendar", "Week")
    await follow("Month", "March")
    await page.go_back()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Week")
    await follow("yoga", "Reminder")
    await press("Skip this time", then="Skipped")
    await follow("Edit", "Edit")
    await page.get_by_label("Fri").check()
    await expect(page.locator("#preview")).to_contain_text("Fri 14 Mar")
    await press("Save", then="every Wednesday and Friday")
    assert "Wednesday and Friday" in (await bot.say("/list")).text

    await follow("Lists", "Lists")
    await page.get_by_label("Things, one to a line").fill("milk")
    await press("Add", then="To do")
    await follow("Search", "Search")
    await page.get_by_role("searchbox").fill("milk")
    await press("Search", then="No date")
    await follow("History", "History")
    await page.reload()
    await follow("Settings", "Settings")
    await press("中文", then="时区")


async def test_a_mini_app_needs_no_cookie_and_follows_telegrams_theme(bot, page):
    await as_mini_app(bot, page)
    await expect(page.get_by_text("Type your first reminder")).to_be_visible()
    await expect(page.locator("html")).to_have_css("background-color", "rgb(14, 22, 33)")
    await page.evaluate("Telegram.WebView.receiveEvent('theme_changed', {theme_params: {bg_color: '#ffffff'}})")
    await expect(page.locator("html")).to_have_css("color-scheme", "light")
    assert "web_app_ready" in await page.evaluate("told")
    assert await page.context.cookies() == [] and page.url.endswith("/app")


async def test_a_form_outlives_its_session(bot, page):
    await by_link(bot, page)
    await page.get_by_label("A new reminder").fill("stretch at 5pm")
    await bot.advance(hours=25)
    await page.get_by_role("button", name="Add").click()
    await expect(page.get_by_role("alert")).to_contain_text("not signed in")
    await expect(page.get_by_label("A new reminder")).to_have_value("stretch at 5pm")
