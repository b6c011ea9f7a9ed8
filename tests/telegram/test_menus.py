"""The commands that Telegram lists beside the text field, and the bot's descriptions."""

import pytest

from handlers.telegram import service
from locales import LANGUAGES, say
from tests.browser import free_port
from tests.harness import OWNER

CODES = [None, *LANGUAGES[1:]]


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(service, "PROFILE_WAITS_SECONDS", 0)


async def test_the_command_menu_is_registered_in_every_language(bot):
    menus = lambda: [call.fields for call in bot.telegram.calls if call.method == "setMyCommands"]  # noqa: E731
    await bot.telegram.until(lambda: len(menus()) == 2 * len(CODES))
    assert [menu.get("language_code") for menu in menus()] == CODES * 2
    assert [menu.get("scope", {}).get("chat_id") for menu in menus()] == [None] * len(CODES) + [OWNER] * len(CODES)
    assert "status" in [each["command"] for each in menus()[-1]["commands"]]
    assert len({menu["commands"][0]["description"] for menu in menus()}) == len(CODES)
    names = [each["command"] for each in menus()[0]["commands"]]
    assert "list" in names and "status" not in names and len(names) <= 6 and set(names) <= bot.app.commands.keys()


async def test_the_menu_button_opens_the_page_where_that_is_on_https(new_bot):
    bot = await new_bot().start(port=free_port(), feed_url="https://127.0.0.1:8443")
    [call] = await bot.telegram.until(lambda: [each for each in bot.telegram.calls if "MenuButton" in each.method])
    assert call.fields["menu_button"]["web_app"] == {"url": "https://127.0.0.1:8443/app"}


async def test_the_bot_describes_itself_in_every_language_until_its_owner_does(bot):
    telegram = bot.telegram
    await telegram.until(lambda: len(telegram.short_descriptions) == len(CODES))
    assert list(telegram.descriptions) == CODES and telegram.descriptions["zh"] == say("zh", "bot-description")
    await bot.stop()
    telegram.descriptions[None], telegram.short_descriptions["zh"] = "The Smiths' bot", "史密斯家"
    telegram.calls.clear()
    await bot.start()
    await telegram.until(lambda: sum(call.method == "getMyShortDescription" for call in telegram.calls) > len(CODES))
    assert {code: text for code, text in telegram.descriptions.items() if text} == {None: "The Smiths' bot"}
    assert telegram.short_descriptions["zh"] == "史密斯家" and all(telegram.short_descriptions.values())
