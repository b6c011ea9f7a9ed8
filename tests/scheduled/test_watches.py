"""Watches, and keeping quiet."""

import json

import pytest
from aiohttp import web

from models import watched_pages
from services.scheduled import page_changes
from services.web.page_text import readable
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


def changed_lines(*pages, kind="text/plain"):
    texts = (readable(page, "https://shop.example/", kind, to_compare=True) for page in pages)
    return page_changes.changed_lines(*(json.loads(text)["outline"] for text in texts))


def test_a_change_is_found_deep_in_a_long_page_or_a_long_line():
    lines, words = "".join(f"row {n}\n" for n in range(9000)), "word " * 500
    assert changed_lines(lines + "old", lines + "new") == ["  row 8999", "− old", "+ new"]
    assert "in stock" in changed_lines(f"{words}sold out", f"{words}in stock")[-1]
    assert len(changed_lines("-", lines)) == 41


def test_a_change_at_the_top_of_a_long_page_hides_none_further_down_and_invents_none():
    lines = "".join(f"row {n}\n" for n in range(4000))
    found = changed_lines(f"12:00\n{lines}Sold out", f"13:00\nA banner\n{lines}In stock")
    assert found == ["− 12:00", "+ 13:00", "+ A banner", "  row 0", "  row 3999", "− Sold out", "+ In stock"]


def card(name, stock):
    return f"<a href='/{name}'><div>{name}</div><div>{stock}</div></a>"


def stock(**counts):
    return json.dumps({"items": [{"kind": "tool", "name": name, "left": left} for name, left in counts.items()]})


def feed(*titles):
    items = "".join(f"<item><title>{each}</title><description>On {each}</description></item>" for each in titles)
    return f'<rss version="2.0"><channel>{items}</channel></rss>'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("<li>Baker<li>Driver<li>Welder", "<li>Welder<li>Baker<li>Driver"),
        ("<table><tr><td>a<td>1<tr><td>b<td>2</table>", "<table><tr><td>b<td>2<tr><td>a<td>1</table>"),
        (card("Kettle", "In") + card("Pan", "Out"), card("Pan", "Out") + card("Kettle", "In")),
        ("<h2>a</h2>1<h2>b</h2>2", "<h2>b</h2>2<h2>a</h2>1"),
        ('{"a": 1, "b": {"c": [1, 2], "d": 3}}', '{"b": {"d": 3, "c": [2, 1]}, "a": 1}'),
        (stock(saw=0, axe=3), stock(axe=3, saw=0)),
        (feed("a", "b"), feed("b", "a")),
        ("Updated 3 minutes ago", "Updated about an hour ago"),
        ("Updated just now.", "Updated 1 hr 5 min ago."),
        ("Posted 23h ago", "Posted yesterday"),
        ("<li>a, 5m ago<li>b, a few seconds ago", "<li>b, 2 days ago<li>a, 3w ago"),
        ('{"seen": "less than a minute ago"}', '{"seen": "2 minutes ago"}'),
        ("更新于刚刚", "更新于 3 分钟前"),
        ("半小时前更新", "1小时20分钟前更新"),
        ("发布于两个月前", "发布于昨天"),
        ("vor 3 Minuten", "vor einer Stunde"),
        ("5 минут назад", "час назад"),
    ],
)
def test_another_order_or_age_is_no_change(before, after):
    assert changed_lines(before, after, kind="text/html") == []


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [
        ("<button disabled>Buy</button>", "<button>Buy</button>", "− Buy 🚫"),
        ("<button aria-disabled=true><b>Buy</b></button>", "<button aria-disabled=false>Buy</button>", "+ Buy"),
        ("<a class='btn disabled'>Buy</a>", "<a class=btn>Buy</a>", "+ Buy"),
        ("<input type=submit value=Buy disabled>", "<input type=submit value=Buy>", "+ Buy"),
        ("<select><option disabled>S<option>M</select>", "<select><option>S<option disabled>M</select>", "+ S"),
        ("<input id=m disabled><label for=m>M</label>", "<input id=m><label for=m>M</label>", "+ M"),
        ("<label><input disabled>M</label><p>L", "<label><input>M</label><p>L", "+ M"),
        ("<fieldset disabled><button>Buy</button></fieldset>", "<fieldset><button>Buy</button></fieldset>", "+ Buy"),
        ("<fieldset disabled><button disabled>Buy</button></fieldset>", "<button>Buy</button>", "− Buy 🚫"),
        (card("Kettle", "Out") + card("Pan", "In"), card("Kettle", "In") + card("Pan", "Out"), "+ In"),
        ("<h2>a</h2><p>1<h2>b</h2><p>2", "<h2>a</h2><p>2<h2>b</h2><p>1", "+ 2"),
        ("<dl><dt>a<dd>1<dt>b<dd>2</dl>", "<dl><dt>a<dd>2<dt>b<dd>1</dl>", "+ 2"),
        (stock(saw=0, axe=3), stock(saw=3, axe=0), "+ items.left: 3"),
        ("<li>a<li>b", "<li>b<li>a<li>a", "+ a"),
        ("Ships in 3 days", "Ships in 9 days", "+ Ships in 9 days"),
        ("Arrives today", "Arrives yesterday", "+ Arrives yesterday"),
        ("3 left, 5 min ago", "2 left, 6 min ago", "+ 2 left, 6 min ago"),
        ("请在3天前预订", "请在5天前预订", "+ 请在5天前预订"),
        ("截止：2027年前", "截止：2028年前", "+ 截止：2028年前"),
    ],
)
def test_what_looks_like_those_is_a_change(before, after, line):
    assert line in changed_lines(before, after, kind="text/html")


def test_only_the_new_item_of_a_shuffled_list_is_told():
    found = changed_lines("<li>a<li>b<li>c<li>d", "<li>d<li>c<li>new<li>a<li>b", kind="text/html")
    assert [line for line in found if line[0] != " "] == ["+ new"]


@pytest.mark.parametrize("meanwhile", ["Sold out", "Soon"])
async def test_a_page_that_release_1_1_stored_is_compared_as_it_was_read(bot, watch, site, meanwhile):
    await bot.restart(llm_model=None)
    site.pages["/"] = "<h1>Kettle</h1><p>Sold out</p><button disabled>Buy <b>now</b></button>"
    await watch()
    async with bot.app.db.write() as tx:
        await tx.execute(watched_pages.table.update().values(text="Kettle\nSold out\nBuy now"))
    change(site, "Sold out", meanwhile)
    assert ["+ Soon" in sent.text for sent in await bot.advance(hours=1)] == [True] * (meanwhile == "Soon")
    change(site, " disabled", "")
    assert "+ Buy now" in (await bot.advance(hours=1))[0].text
