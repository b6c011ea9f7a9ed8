"""The memory of the bot and its child processes together, when what takes the most arrives all at once."""

import asyncio
import os
import re
from argparse import Namespace
from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta

from benchmarks.rig import Process, Rig, answer_at_once, new_chat, open_rig
from benchmarks.table import Row, run
from tests.standins.model_formats import Request, ToolCall
from tests.standins.site import Site

_LOCATIONS, _CALENDARS = 20, 6
_MOST = 450
_OWNER = 5


def _calendar(size: int = 1_000_000, notes: str = "") -> bytes:
    def event(number: int) -> str:
        start = datetime.now(UTC) + timedelta(days=1, hours=number)
        lines = f"UID:{number:06}\r\nDTSTART:{start:%Y%m%dT%H%M%SZ}\r\nSUMMARY:Call {number:06}"
        described = f"\r\nDESCRIPTION:{notes}" if notes else ""
        return f"BEGIN:VEVENT\r\n{lines}{described}\r\nEND:VEVENT\r\n"

    events = "".join(map(event, range(size // len(event(0)) - 1)))
    return f"BEGIN:VCALENDAR\r\nVERSION:2.0\r\n{events}END:VCALENDAR\r\n".encode()


async def _answer(request: Request) -> str | ToolCall:
    if request.audio:
        return "hello"
    if (address := re.search(r"read (http\S+)", request.text)) and not request.results:
        return ToolCall("web_fetch", {"url": address[1]})
    return await answer_at_once(request) if "air the attic" in request.text else "Noted."


def _locations_and_calendars(rig: Rig, calendar: bytes) -> list[int]:
    chats = [new_chat() for _ in range(_CALENDARS + _LOCATIONS)]
    for chat in chats[:_CALENDARS]:
        rig.telegram.upload(chat, calendar, "work.ics", mime_type="text/calendar")
    for number, chat in enumerate(chats[_CALENDARS:]):
        rig.telegram.say(chat, location={"latitude": 48.0, "longitude": 5.0 * number})
    return chats


def _everything_else(rig: Rig, page: str) -> list[int]:
    chats = [_OWNER]
    rig.telegram.say(_OWNER, f"read {page}")
    for town in ("Leeds", "Harrogate", "Guilin", "Tucson"):
        chats += [photo := new_chat(), voice := new_chat(), asking := new_chat()]
        rig.telegram.upload(photo, os.urandom(3 * 2**20), "scan.png", mime_type="image/png", caption="what is this?")
        rig.telegram.upload(voice, os.urandom(2 * 2**20), kind="voice")
        rig.telegram.say(asking, f"/timezone {town}")
    return chats


async def _peak(rig: Rig, bot: Process, what: str, chats: list[int]) -> Row:
    answered, peak = asyncio.gather(*map(rig.arrival, chats)), 0.0
    while not answered.done():
        peak = max(peak, bot.megabytes_with_children)
        await asyncio.sleep(0.01)
    await answered
    return Row(f"memory with child processes: {what}", f"{peak:.0f} MB", f"at most {_MOST} MB", peak <= _MOST)


async def measure(options: Namespace) -> AsyncIterator[Row]:
    async with open_rig(_answer) as rig, Site() as site:
        site.pages["/"] = "".join(f'<div><p>row {n} <a href="/{n}">link</a></p></div>' for n in range(50_000))
        bot, _ = await rig.start(
            OWNER_IDS=str(_OWNER),
            WEB_PRIVATE_HOSTS=site.host,
            LLM_OPTIONS='{"model_info": {"supports_vision": true}}',
            STT_MODEL="openai/whisper-1",
            STT_API_BASE=rig.settings["LLM_API_BASE"],
            STT_API_KEY=rig.settings["LLM_API_KEY"],
        )
        await rig.ask()  # by its end, litellm is loaded
        what = f"{_LOCATIONS} locations and {_CALENDARS} calendars of 1 MB at once"
        yield await _peak(rig, bot, what, _locations_and_calendars(rig, _calendar()))
        largest = _calendar(12_000_000, notes="x" * 900)
        chats = [*_locations_and_calendars(rig, largest), *_everything_else(rig, site.url)]
        yield await _peak(rig, bot, "with the largest calendars, photos, voice notes and page, and four towns", chats)


if __name__ == "__main__":
    run(__doc__, measure)
