import pytest

from services.base.incoming import Incoming, Quoted
from services.calendars.addresses import divert_calendar_address, web_addresses_in
from tests.harness import ALICE, START


def message(text, **more):
    return Incoming(key="1", kind="text", chat_id=ALICE, user_id=ALICE, sent_at=START, text=text, **more)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("my calendar (https://example.org/a/basic.ics).", "https://example.org/a/basic.ics"),
        ("订阅https://example.org/课表.ics?key=1谢谢", "https://example.org/课表.ics?key=1"),
        ("WEBCAL://example.org/published/2/abc", "WEBCAL://example.org/published/2/abc"),
        *(
            (f"see {address}", address)
            for address in (
                "https://cloud.example.org/remote.php/dav/public-calendars/AbC?export",
                "https://p12-caldav.icloud.com/published/2/abc",
                "https://example.org/feed?token=abc&format=ical",
            )
        ),
    ],
)
def test_a_message_with_a_calendars_address_becomes_the_command(text, address):
    assert divert_calendar_address(message(text)).command == "calendar"
    assert web_addresses_in(text) == [address]


def test_another_link_stays_in_the_conversation():
    assert divert_calendar_address(message("read https://example.ics.org/physics at 5")).kind == "text"


def test_an_address_after_another_command_is_cut_to_its_host():
    command = message("https://example.org/secret.ics").model_copy(update={"kind": "command", "command": "timezone"})
    assert divert_calendar_address(command).text == "example.org/…"


def test_an_address_that_is_replied_to_is_cut_to_its_host():
    quoted = Quoted(message_id=1, text="/calendar https://example.org/secret", from_bot=False)
    assert divert_calendar_address(message("what is this?", quoted=quoted)).quoted.text == "/calendar example.org/…"
