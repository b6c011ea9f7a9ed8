"""The commands that Telegram lists beside the text field."""

from tests.browser import free_port
from tests.harness import OWNER


async def test_the_command_menu_is_registered_in_both_languages(bot):
    menus = lambda: [call.fields for call in bot.telegram.calls if call.method == "setMyCommands"]  # noqa: E731
    await bot.telegram.until(lambda: len(menus()) == 4)
    assert [menu.get("language_code") for menu in menus()] == [None, "zh"] * 2
    assert [menu.get("scope", {}).get("chat_id") for menu in menus()] == [None, None, OWNER, OWNER]
    assert "status" in [each["command"] for each in menus()[2]["commands"]]
    names = [each["command"] for each in menus()[0]["commands"]]
    assert "list" in names and "status" not in names and len(names) <= 6 and set(names) <= bot.app.commands.keys()


async def test_the_menu_button_opens_the_page_where_that_is_on_https(new_bot):
    bot = await new_bot().start(port=free_port(), feed_url="https://127.0.0.1:8443")
    [call] = await bot.telegram.until(lambda: [each for each in bot.telegram.calls if "MenuButton" in each.method])
    assert call.fields["menu_button"]["web_app"] == {"url": "https://127.0.0.1:8443/app"}
