"""What is sent with no words is asked "When?", and comes back itself."""

import pytest

from tests.harness import ALICE

FORWARD = {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}}


def file(bot, name, **more):
    bot.telegram.files[name] = b"content"
    return {"file_id": name, "file_unique_id": name, **more}


def photo(bot, name="large"):
    return [file(bot, "small", width=90, height=90), file(bot, name, width=2560, height=2560)]


@pytest.mark.parametrize(
    "kind, make, title, value",
    [
        ("photo", photo, "Photo", "large"),
        ("document", lambda bot: file(bot, "f", file_name="ticket.pdf"), "ticket.pdf", "f"),
        ("document", lambda bot: file(bot, "f", file_name="notes.txt"), "notes.txt", "f"),
        ("voice", lambda bot: file(bot, "f", duration=3), "Voice note", "f"),
        ("contact", lambda bot: {"phone_number": "+15550100", "first_name": "Plumber"}, "Plumber", "+15550100"),
    ],
)
async def test_it_comes_back_though_its_message_is_deleted_and_no_model_is_asked(bot, kind, make, title, value):
    question = await bot.say("", **{kind: make(bot)})
    assert "No date" in question.buttons
    bot.telegram.delete(ALICE, bot.last_update["message"]["message_id"])
    assert title in (await bot.say("in 2 hours")).text
    await bot.restart()
    [delivery] = await bot.advance(hours=2)
    assert title in delivery.text and bot.telegram.sent_again == [(ALICE, ((kind, value),))]


async def test_a_link_is_asked_about_unless_it_answers_the_model(bot):
    assert "No date" in (await bot.say("https://example.org/a")).buttons
    assert "https://example.org/a" in (await bot.say("tomorrow")).text
    await bot.turn("Which page?")
    assert (await bot.turn("Thanks.", text="https://example.org/b")).text == "Thanks."


async def test_a_captioned_photo_comes_back_once_and_not_with_each_nag(offline):
    await offline.say("", photo=photo(offline), caption="remind me about this at 1pm and nag me every hour")
    for _ in range(3):
        await offline.advance(hours=1)
    assert len(offline.deliveries("Photo")) == 3 and len(offline.telegram.sent_again) == 1


async def test_a_run_of_forwards_gets_one_question_and_comes_back_whole(offline):
    await offline.say("The trip is on", **FORWARD)
    await offline.say("Bring boots", **FORWARD)
    for name in ("map", "ticket"):
        await offline.say("", photo=photo(offline, name), **FORWARD)
    [question] = offline.telegram.sent
    await offline.tap(question, "In 1 hour")
    [delivery] = await offline.advance(hours=1)
    assert delivery.text == "⏰ Reminder: The trip is on\n\nBring boots"
    assert offline.telegram.sent_again == [(ALICE, (("photo", "map"), ("photo", "ticket")))]


async def test_a_file_that_telegram_no_longer_takes_holds_up_no_reminder(offline):
    await offline.tap(await offline.say("", photo=photo(offline)), "In 1 hour")
    offline.telegram.files.clear()
    assert len(await offline.advance(hours=1)) == 1


async def test_one_kept_with_no_date_is_shown_with_its_card(offline):
    await offline.tap(await offline.say("", photo=photo(offline)), "No date")
    await offline.tap(await offline.say("/find photo"), "More 1")
    assert offline.telegram.sent_again == [(ALICE, (("photo", "large"),))]
