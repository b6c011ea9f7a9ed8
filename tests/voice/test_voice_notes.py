"""Voice notes."""

import pytest

from models import jobs
from services.voice.notes import MAX_SECONDS
from tests.harness import ALICE, Gate
from tests.standins.model import HttpError, ToolCall


@pytest.fixture
def listening(new_bot, model):
    speech = {"stt_model": "openai/whisper-1", "stt_api_base": f"{model.url}/v1", "stt_api_key": "stand-in-key"}
    return lambda **settings: new_bot().start(**speech | settings)


async def speak(bot, heard, audio=b"OggS note"):
    bot.script.transcript = heard
    bot.telegram.upload(ALICE, audio, kind="voice")
    await bot.settle()
    return bot.telegram.sent[-1]


def transcriptions(bot):
    return [request.audio for request in bot.model.requests if request.audio]


async def test_a_note_spoken_in_chinese_gets_a_chinese_card_that_shows_what_was_heard(listening):
    bot = await listening(llm_model=None)
    card = await speak(bot, "半小时后提醒我关火。")
    assert card.text.startswith("🎙 “半小时后提醒我关火。”\n\n⏰ 关火") and "取消" in card.buttons
    assert transcriptions(bot) == [b"OggS note"]
    assert "关火" in (await bot.advance(minutes=30))[0].text


@pytest.mark.parametrize("heard", ["", " ... ", "[BLANK_AUDIO]"])
async def test_silence_is_called_that(listening, heard):
    assert "heard no words" in (await speak(await listening(), heard)).text


async def test_a_failing_service_is_asked_once_and_nothing_is_set(listening):
    bot = await listening()
    assert "nothing is set" in (await speak(bot, HttpError(500))).text
    assert len(transcriptions(bot)) == 1


async def test_a_web_page_is_not_taken_for_what_was_said(listening):
    assert "nothing is set" in (await speak(await listening(), "<!DOCTYPE html><p>Sign in")).text


async def test_a_note_is_named_after_its_format(listening):
    bot = await listening(llm_model=None)
    bot.script.transcript = "hello"
    bot.telegram.upload(ALICE, b"ID3", kind="voice", mime_type="audio/mpeg")
    await bot.settle()
    assert bot.model.requests[0].body == {"file": "voice.mp3"}


async def test_a_service_that_hangs_is_given_up(listening):
    bot = await listening(llm_timeout_seconds=0.05)
    assert "can't listen" in (await speak(bot, Gate("too late"))).text


@pytest.mark.parametrize("measures", [{"duration": MAX_SECONDS + 1}, {"duration": 3, "file_size": 3_000_000}])
async def test_a_note_past_a_limit_is_refused_unfetched(listening, measures):
    bot = await listening()
    answer = await bot.say("", voice={"file_id": "long", "file_unique_id": "long"} | measures)
    assert "up to 120 seconds and 2 MB" in answer.text
    assert not [call for call in bot.telegram.calls if call.method == "getFile"]


async def test_notes_count_against_the_budget(listening):
    bot = await listening(llm_model=None, llm_daily_tokens_per_user=300)
    await speak(bot, "remind me in 5 minutes to stretch")
    assert "budget" in (await speak(bot, "remind me in 9 minutes to drink")).text
    assert len(transcriptions(bot)) == 1


async def test_a_turn_cut_short_goes_on_with_the_words_that_were_first_heard(listening):
    bot = await listening()
    cut = Gate("never said")
    bot.script.transcript = "Is it late? Remind me in 20 minutes about tea"
    bot.script.turns += [
        ToolCall("register_callback", {"content": "tea", "fire_at": bot.later(minutes=20)}),
        cut,
        "OK.",
    ]
    bot.telegram.upload(ALICE, b"OggS note", kind="voice")
    await cut.reached.wait()
    bot.script.transcript = "something else"
    await bot.restart()
    assert "about tea”" in bot.telegram.sent[-1].text
    assert len(transcriptions(bot)) == 1
    assert [job.content for job in await bot.rows(jobs.table) if job.source == "user_reminder"] == ["tea"]


async def test_without_a_speech_model_a_note_is_kept_to_come_back(bot):
    assert (await speak(bot, "unheard")).text.startswith("When should I remind you")
