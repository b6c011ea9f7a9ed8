"""Everything that docs/reminders.md offers for typing does what the page says, with no model."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/reminders.md").read_text(encoding="utf-8")
TYPED = [line for block in re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL) for line in block.splitlines()]
SHOWN = {
    "dentist": "Fri 7 Mar, 14:00",
    "pills": "08:00 and 20:30",
    "drink water": "17:00",
    "except sunday": "Sunday",
    "first monday": "Mon 7 Apr, 09:00",
    "last working day": "Mon 31 Mar, 16:00",
    "月饼": "每年农历八月十五",
    "plants": "counted from when it was done",
    "antibiotic": "every 8 hours",
    "ibuprofen": "every 6 hours, counted from when it was done",
    "tablet": "for 21 days, then 7 days off",
    "prednisone": "40 mg for 3 days, then 30 mg for 7 days",
    "lawn": "from April to October each year",
    "flight": "1 day before (Thu 18:40), 3 h before (Fri 15:40)",
    "bank": "every 30 min",
    "/today": "13:00 stretch",
    "/week": "Mon 10 Mar",
    "/agenda 7:30": "will come at 07:30",
    "/list": "1. stretch",
    "/pause monday": "Paused until Mon 10 Mar",
    "/pause 2 weeks": "Paused until Tue 18 Mar",
    "/pause": "until you resume it",
    "/resume": "Tue 4 Mar, 13:00",
    "/hours morning": "morning is 07:30",
    "/hours evening": "evening 20:00",
    "/hours quiet": "23:00–07:00",
    "/undo": "Cancelled: stretch",
}


@pytest.mark.parametrize("typed", TYPED)
async def test_an_example_does_what_the_page_says(offline, typed):
    await offline.say("remind me every day at 1pm to stretch")
    if typed == "/resume":
        await offline.say("/pause")
    answer = await offline.say(typed)
    assert next(shown for key, shown in SHOWN.items() if key in typed) in answer.text
