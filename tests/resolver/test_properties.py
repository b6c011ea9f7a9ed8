"""What holds for any text, and over clock changes."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st

from services.resolver.reading import complete, find_times, read_requests, resolve, revise
from services.timing.zones import at_wall_time

seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)
CHANGES = [
    datetime(2027, 3, 14, 7, tzinfo=UTC).astimezone(ZoneInfo("America/New_York")),
    datetime(2027, 11, 7, 6, tzinfo=UTC).astimezone(ZoneInfo("America/New_York")),
    datetime(2027, 10, 31, 1, tzinfo=UTC).astimezone(ZoneInfo("Europe/Berlin")),
    datetime(2027, 10, 2, 15, 30, tzinfo=UTC).astimezone(ZoneInfo("Australia/Lord_Howe")),
]
near_a_change = st.builds(
    lambda change, minutes: (change.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(change.tzinfo),
    st.sampled_from(CHANGES),
    st.integers(-1800, 120),
)
WORDS = (
    "remind me|at|in|every|next|last|until|before|for|0|5|12|31|999999|2/29|9:30|pm|half|years|days|min|friday|feb|"
    "tomorrow|night|the 5th|easter|times|提醒我|每|下|周|三|十|点|半|月|号|年|后|前|农历|闰|初|工作日|除夕|小时|"
    "and|,|\n|from|to|hour|call|except|sunday|starting|a day before|twice a day|和|到|提前|连续|开始"
)
text = st.text(max_size=60) | st.builds(
    str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(WORDS.split("|")), max_size=8)
)


@seeded
@given(text, text, near_a_change)
def test_any_text_gives_a_future_time_or_a_doubt(sentence, answer, now):
    assert all(0 <= each.start < each.end <= len(sentence) for each in find_times(sentence, now))
    for reading in (*read_requests(sentence, now), complete(sentence, answer, now), revise(answer, now, now)):
        assert (reading.fire_at is None) == (reading.doubt is not None)
        for moment in filter(None, (reading.fire_at, reading.alternative)):
            assert moment.timestamp() > now.timestamp() and moment.tzinfo is now.tzinfo


@seeded
@given(near_a_change, st.integers(1, 3000), st.sampled_from(["in {} minutes", "{}分钟后"]))
def test_a_duration_is_elapsed_time(now, minutes, phrase):
    assert resolve(phrase.format(minutes), now).fire_at.timestamp() - now.timestamp() == minutes * 60


@seeded
@given(near_a_change, st.integers(0, 23), st.integers(0, 59))
def test_a_clock_time_is_wall_time(now, hour, minute):
    wall = (now + timedelta(1)).replace(hour=hour, minute=minute, tzinfo=None)
    due = resolve(f"{wall:%Y-%m-%d at %I:%M %p}", now).fire_at
    assert due.timestamp() == at_wall_time(wall, now.tzinfo).timestamp()


@seeded
@given(
    st.text("bcfgjkpqvxzQZ<>&*_", min_size=1, max_size=20), st.sampled_from(["remind me at 5pm to {}", "5秒后提醒我{}"])
)
def test_content_is_kept_as_written(content, request_words):
    assert resolve(request_words.format(f"zq{content}"), CHANGES[0]).content == f"zq{content}"
