"""Watches, and keeping quiet."""

import pytest
from aiohttp import web

from services.scheduled.watch import changed_lines
from tests.harness import OWNER
from tests.standins.model import HttpError, ToolCall


@pytest.fixture
async def watch(bot, shell, site):
    """Has `w` look at the site's front page every hour."""
    site.pages["/"] = "<h1>Kettle</h1><p>Sold out</p><a href='/cart?token=1'>Cart</a><footer>12:00</footer>"

    async def add(*arguments):
        await shell("cron", "add", "--id", "w", "--watch", site.url, "--every", 3600, "--chat", OWNER, *arguments)
        await bot.settle()

    return add


def change(site, old, new):
    site.pages["/"] = site.pages["/"].replace(old, new)


@pytest.mark.parametrize("answer", ["NOTHING_TO_REPORT", "**NOTHING\\_TO\\_REPORT**.", " nothing_to_report\n"])
async def test_any_job_may_have_nothing_to_report(bot, add, listed, answer):
    await add("--every", 3600)
    bot.script.background.append(answer)
    assert await bot.advance(hours=1) == [] and "NOTHING_TO_REPORT" in bot.model.requests[0].text
    job = (await listed())["j"]
    assert (job["last_status"], job["last_runs"][0]["status"]) == ("ok", "quiet")


async def test_news_beside_the_word_is_sent(bot, add):
    await add("--every", 3600)
    bot.script.background.append("The door is open.\nNOTHING_TO_REPORT")
    assert [sent.text for sent in await bot.advance(hours=1)] == ["The door is open."]


async def test_nothing_to_report_after_a_failed_look_is_told_once(bot, add, site):
    await add("--every", 3600, "--prompt", f"Check {site.url}/gone")
    bot.script.background.extend([ToolCall("web_fetch", {"url": f"{site.url}/gone"}), "NOTHING_TO_REPORT"] * 2)
    [told] = await bot.advance(hours=1)
    assert "404" in told.text and await bot.advance(hours=1) == []


async def test_the_model_is_asked_only_about_a_change(bot, watch, site):
    await watch("--prompt", "Tell me when it is in stock")
    change(site, "token=1", "token=2")
    change(site, "12:00", "13:00")
    await bot.restart(down_for={"hours": 1})
    assert len(site.hits) == 2 and not bot.model.requests and not bot.telegram.sent
    change(site, "Sold out", "In stock")
    bot.script.background.append("It's back!")
    [sent] = await bot.advance(hours=1)
    assert sent.text == f"It's back!\n\n{site.url}" and '"− Sold out"\n"+ In stock"' in bot.model.requests[0].text
    assert await bot.advance(hours=1) == []


@pytest.mark.parametrize("state", ["absent", "failing", "silent"])
async def test_with_no_model_to_ask_the_changed_lines_are_sent(bot, watch, site, state):
    await bot.restart(**{"llm_model": None} if state == "absent" else {})
    await watch()
    bot.script.background.append(HttpError(400, "no") if state == "failing" else "")
    change(site, "Sold out", "In *stock*")
    [sent] = await bot.advance(hours=1)
    assert "− Sold out\n+ In *stock*" in sent.text and await bot.advance(hours=1) == []


async def test_a_page_that_keeps_failing_is_reported_once_and_its_text_is_kept(bot, watch, site, shell):
    await bot.restart(job_max_attempts=1, llm_model=None)
    await watch()
    page = site.pages.pop("/")
    [told] = await bot.advance(hours=1)
    await shell("cron", "run", "w")
    assert "404" in told.text and await bot.advance(hours=1) == []
    site.pages["/"] = page.replace("Sold out", "In stock")
    assert "+ In stock" in (await bot.advance(hours=1))[0].text


async def test_a_page_that_says_it_is_unchanged_is_not_read_again(bot, watch, site, listed):
    site.pages["/"] = lambda request: web.Response(
        text="Sold out", status=304 if "If-None-Match" in request.headers else 200, headers={"ETag": '"1"'}
    )
    await watch()
    assert (
        await bot.advance(hours=1) == []
        and [run["status"] for run in (await listed())["w"]["last_runs"]] == ["quiet"] * 2
    )


async def test_another_address_starts_afresh(bot, watch, site, shell):
    await watch()
    await shell("cron", "edit", "w", "--watch", site.serve("/other", b"Toaster"))
    assert await bot.advance(hours=1) == [] and not bot.model.requests and "/other" in site.hits


def test_a_change_is_found_deep_in_a_long_page_or_a_long_line():
    lines, words = "".join(f"row {n}\n" for n in range(9000)), "word " * 500
    assert changed_lines(lines + "old", lines + "new") == ["  row 8999", "− old", "+ new"]
    assert "in stock" in changed_lines(f"{words}sold out", f"{words}in stock")[-1]
    assert len(changed_lines("", lines)) == 41


def test_a_change_at_the_top_of_a_long_page_hides_none_further_down_and_invents_none():
    lines = "".join(f"row {n}\n" for n in range(4000))
    found = changed_lines(f"12:00\n{lines}Sold out", f"13:00\nA banner\n{lines}In stock")
    assert found == ["− 12:00", "+ 13:00", "+ A banner", "  row 0", "  row 3999", "− Sold out", "+ In stock"]
