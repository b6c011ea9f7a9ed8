"""Takes docs/page.png of the real page in Chromium: `python -m docs.draw_page`. The chat and its past are made up."""

import asyncio
import base64
import random
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, chdir
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.async_api import Browser, Page

from models import occurrences, reminders
from models.occurrences import NEVER, Record
from services.reminders.model.reminder import Reminder
from tests.browser import PHONE, chromium, link_for, on_loopback
from tests.calendars.helpers import calendar, event
from tests.harness import ALICE, Bot, FakeClock, Script
from tests.standins.model import ModelStandIn
from tests.standins.site import Site
from tests.standins.telegram import TelegramStandIn

PICTURE = Path(__file__).with_name("page.png")
START = datetime(2026, 3, 3, 6, tzinfo=UTC)  # a Tuesday
SAID = """
/timezone London
remind me every day at 7:30 to take my vitamins
remind me every day at 9pm to read for twenty minutes
remind me every Tuesday, Thursday and Saturday at 6pm to go for a run
remind me every weekday at 12:45 to practise Spanish
remind me every Tuesday at 8am to put the bins out
remind me every Sunday at 10am to water the plants
remind me on the 28th of every month at 9am to pay the rent
remind me today at 9:15 to ring the plumber about the boiler
remind me today at 4pm to pick up the parcel
remind me tomorrow at 11am to send the invoice to Priya
my flight to Lisbon is on 13 March at 18:40, remind me a day and 3 hours before
remind me on Friday at 3pm about the dentist
remind me every year on 19 March at 9am about Mum's birthday
remind me on 24 March at 10am to renew the car insurance
remind me on Saturday at 11am to take the bike in for a service
add oat milk, lemons, coffee beans, basil and washing-up liquid to the shopping list
add passport, chargers and sun cream to the packing list
add fix the gate and descale the kettle to the house list
"""
EVENTS = {"Design review": "0303T1400", "Parents' evening": "0305T1730", "Book club": "0310T1930", "Match": "0321T1500"}
_WEEKS_BACK = 30


async def _invent_a_past(bot: Bot) -> None:
    chance = random.Random(4)
    async with bot.app.db.write() as tx:
        for each in map(Reminder, await reminders.pending(tx, ALICE, None, 100)):
            week = [at for _, at in zip(range(7), each.timeline.events(START), strict=False) if (at - START).days < 7]
            for at in (at - timedelta(weeks=n) for at in week for n in range(1, _WEEKS_BACK) if each.recurrence):
                is_done = chance.random() < 0.87 or (START - at).days < 9
                record = Record(each.id, at, ALICE, at, NEVER if is_done else at, at if is_done else None)
                await occurrences.save(tx, record)


@asynccontextmanager
async def full_chat() -> AsyncIterator[Bot]:
    clock = FakeClock(START)
    async with (
        TelegramStandIn(clock=lambda: clock.now().timestamp()) as telegram,
        ModelStandIn(Script()) as model,
        Site() as site,
    ):
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            bot = Bot(telegram, model, clock, f"sqlite:///{folder}/duebot.db")
            await bot.start(llm_model=None, owner_ids=[ALICE], web_private_hosts=[site.host], **on_loopback())
            events = (event(title, f"2026{at}00Z") for title, at in EVENTS.items())
            site.serve("/work.ics", calendar(*events))
            for text in [*SAID.strip().splitlines(), f"/calendar {site.url}/work.ics"]:
                await bot.say(text)
            await bot.tap(telegram.sent[-1], next(iter(telegram.sent[-1].buttons)))
            await _invent_a_past(bot)
            await bot.tap((await bot.advance(minutes=95))[-1], "Done")
            await bot.advance(minutes=30)
            await bot.advance(minutes=80)
            try:
                yield bot
            finally:
                await bot.stop()


async def signed_in(bot: Bot, browser: Browser, **device: object) -> Page:
    page = await browser.new_page(**device)
    await page.goto(await link_for(bot, ALICE))
    await page.get_by_role("button").click()
    await page.get_by_role("navigation").wait_for()
    return page


async def draw() -> None:
    async with full_chat() as bot, chromium() as browser:
        phone, shots = await signed_in(bot, browser, **PHONE, device_scale_factor=2), []
        for screen, scheme in (("", "light"), ("/month", "light"), ("/history", "dark")):
            await phone.emulate_media(color_scheme=scheme)
            await phone.goto(f"{bot.app.settings.feed_url}/app{screen}", wait_until="networkidle")
            shots.append(base64.b64encode(await phone.screenshot()).decode())
        sheet = await browser.new_page(viewport={"width": 1176, "height": 788}, device_scale_factor=1.5)
        look = "width: 360px; border-radius: 22px; box-shadow: 0 0 0 1px #8884, 0 4px 14px #0002"
        images = "".join(f'<img style="{look}" src="data:image/png;base64,{each}">' for each in shots)
        await sheet.set_content(f'<body style="display: flex; gap: 24px; margin: 24px">{images}')
        await sheet.screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    asyncio.run(draw())
