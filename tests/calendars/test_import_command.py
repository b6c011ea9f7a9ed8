"""`duebot import` with repeats and zones."""

import json

import pytest

from services.base.errors import SetupError
from services.controls.importing import import_reminders
from tests.calendars.helpers import exported_alerts
from tests.harness import ALICE


def row(**more):
    return json.dumps({"chat_id": ALICE, "user_id": ALICE, "content": "rent", "fire_at": "2030-11-07T08:00"} | more)


async def test_a_repeat_in_a_named_zone_goes_on_from_now(offline):
    lines = [row(rrule="FREQ=MONTHLY", timezone="Asia/Shanghai")]
    assert [await import_reminders(offline.app, lines) for _ in range(2)] == [(1, 0), (0, 1)]
    assert await exported_alerts(offline) == {"rent": "03-07 00:00, 04-07 00:00, 05-07 00:00, 06-07 00:00"}


async def test_an_unknown_key_is_refused_by_name_and_a_blank_is_no_rule(offline):
    with pytest.raises(SetupError, match=r'line 2: .*unknown key "repeats"'):
        await import_reminders(offline.app, [row(rrule=" ", timezone=""), row(repeats="daily")])
    assert await import_reminders(offline.app, [row(rrule=" ", timezone="")]) == (1, 0)


@pytest.mark.parametrize(("bad", "cause"), [({"rrule": "daily"}, "not a repeat rule"), ({"timezone": "Mars"}, "Mars")])
async def test_a_bad_rule_or_zone_fails_by_line(offline, bad, cause):
    with pytest.raises(SetupError, match=f"line 1: .*{cause}"):
        await import_reminders(offline.app, [row(**bad)])
