"""Buttons that are already in people's chats must go on meaning what they meant."""

import pytest

from bot import capabilities
from services.app import App
from services.base.buttons import action_of
from services.base.errors import Refusal
from services.config.settings import Settings
from services.reminders.views.button_data import SnoozeButton

SENT_BY_A_RELEASE = {
    "1:cancel:7": {"reminder_id": 7},
    "1:done:7:1930000000": {"reminder_id": 7, "at": 1930000000},
    "1:stop:7": {"reminder_id": 7},
    "1:skip:7:1930000000": {"reminder_id": 7, "due": 1930000000},
    "1:move:7:1930000000": {"reminder_id": 7, "to": 1930000000},
    "1:snooze:7:10:1930000000": {"reminder_id": 7, "minutes": 10, "at": 1930000000},
    "1:unlist:7:2": {"reminder_id": 7, "page": 2},
    "1:page:2": {"page": 2},
    "1:rezone:42": {"user_id": 42},
    "1:approve:3": {"approval_id": 3},
    "1:deny:3": {"approval_id": 3},
    "1:import:3": {"preview_id": 3},
    "1:language:zh": {"language": "zh"},
    "1:retry:9:2": {"mail_id": 9, "attempts": 2},
    "1:job:remove:5": {"verb": "remove", "row_id": 5},
    "1:job:run:5:0": {"verb": "run", "row_id": 5, "page": 0},
    "1:jobs:1": {"page": 1},
    "1:profile-page:42:1": {"user_id": 42, "page": 1},
    "1:profile-confirm:42:1:0a1b": {"user_id": 42, "page": 1, "mark": "0a1b"},
    "1:profile-forget:42:1:0123": {"user_id": 42, "page": 1, "mark": "0123"},
    "1:forget-erase:42": {"user_id": 42},
    "1:forget-keep:42": {"user_id": 42},
}


@pytest.mark.parametrize("data, fields", SENT_BY_A_RELEASE.items())
def test_an_old_button_is_read_and_written_the_same(data, fields):
    settings = Settings()
    kind, _ = App(settings, None, None, None, capabilities(settings)).buttons[action_of(data)]
    tapped = kind.unpack(data)
    assert tapped.model_dump(exclude_unset=True) == fields
    assert tapped.button("label").data == data


@pytest.mark.parametrize("data", ["1:snooze:7:10", "1:snooze:x:10:1", f"1:snooze:{10**19}:10:1"])
def test_malformed_data_is_a_stale_button(data):
    with pytest.raises(Refusal):
        SnoozeButton.unpack(data)
