"""What is read from an update."""

from datetime import timedelta
from types import SimpleNamespace

import pytest

from handlers.telegram.service import running_on_telegram
from handlers.telegram.updates import UpdateReader
from services.base.errors import SetupError
from tests.harness import ALICE, GROUP, START
from tests.standins.telegram_people import BOT, message_json, user_json

FORWARDED = {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}}
PHOTO = [
    {"file_id": str(side), "file_unique_id": "u", "width": side, "height": 90, "file_size": side}
    for side in (320, 1280, 2560)
]


def message(chat=ALICE, **fields):
    return message_json(1, chat, None, START.timestamp(), user_json(ALICE)) | fields


def read(chat=ALICE, update="message", **fields):
    reader = UpdateReader(SimpleNamespace(id=BOT["id"], username=BOT["username"]), ["list"])
    return reader.read({"update_id": 1, update: message(chat, **fields)}, START)


def link(offset, length, url):
    return {"type": "text_link", "offset": offset, "length": length, "url": url}


def test_a_link_behind_words_is_kept():
    links = [link(8, 4, "https://a.example/1"), link(17, 4, "https://b.example/2")]
    expected = "🎟 read this (https://a.example/1) and that (https://b.example/2) at 5"
    assert read(text="🎟 read this and that at 5", entities=links).text == expected
    quoted = message(caption="🎟 read this and that at 5", caption_entities=links, photo=PHOTO)
    assert read(text="remind me", reply_to_message=quoted).quoted.text == expected


def test_a_link_that_shows_its_address_is_not_doubled():
    assert read(text="https://a.example", entities=[link(0, 17, "https://a.example/")]).text == "https://a.example"


def test_a_rich_message_is_read_as_its_text():
    paragraph = lambda text: {"type": "paragraph", "text": text}  # noqa: E731
    linked = ["at 5 ", {"type": "bold", "text": {"type": "url", "text": "ship", "url": "https://a.example"}}]
    items = [{"label": "•", "blocks": [paragraph(text)]} for text in (linked, "at 6 rest")]
    incoming = read(rich_message={"blocks": [paragraph("remind me"), {"type": "list", "items": items}]})
    assert (incoming.kind, incoming.text) == ("text", "remind me\nat 5 ship (https://a.example)\nat 6 rest")


def test_a_forward_is_marked_and_is_no_command():
    incoming = read(text="/forget", **FORWARDED)
    assert (incoming.kind, incoming.forwarded) == ("text", True)
    assert read(location={"latitude": 1, "longitude": 2}, **FORWARDED).kind == "unsupported"
    assert read(GROUP, text=f"@{BOT['username']} cancel everything", **FORWARDED) is None


def test_other_bots_are_ignored_but_an_anonymous_admin_is_not():
    by_bot = {"text": "/list", "from": {"id": 5, "is_bot": True, "first_name": "Other"}}
    assert read(GROUP, **by_bot) is None
    assert read(GROUP, sender_chat={"id": GROUP, "type": "supergroup"}, **by_bot).user_id == GROUP


def test_an_edit_counts_from_its_own_time():
    edited_at = START + timedelta(hours=1)
    assert read(update="edited_message", text="hi", edit_date=int(edited_at.timestamp())).sent_at == edited_at


@pytest.mark.parametrize(
    "fields",
    [{"caption": "remind me", "photo": PHOTO}, {"text": "remind me", "reply_to_message": message(photo=PHOTO)}],
)
def test_a_photo_comes_in_a_size_that_can_be_read(fields):
    assert read(**fields).photo.file_id == "1280"


async def test_a_polling_start_removes_another_copys_webhook_only_when_told_to(offline):
    await offline.stop()
    offline.telegram.webhook = theirs = {"url": "https://elsewhere.example/hidden-path"}
    with pytest.raises(SetupError, match=r"elsewhere\.example, .*--take-over"):
        await offline.start()
    assert offline.telegram.webhook == theirs
    async with running_on_telegram(offline.app, offline.telegram.token, take_over=True):
        assert offline.telegram.webhook is None
