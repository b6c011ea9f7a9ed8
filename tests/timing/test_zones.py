from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from services.base.errors import Refusal
from services.timing import locate, places
from services.timing.zones import at_wall_time, find_zone, require_zone, zone_label


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("asia/shanghai", "Asia/Shanghai"),
        (" AMERICA/NEW YORK ", "America/New_York"),
        ("New York City", "America/New_York"),
        ("Mexico City", "America/Mexico_City"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Berlin time", "Europe/Berlin"),
        ("munich", "Europe/Berlin"),
        ("Japan", "Asia/Tokyo"),
        ("India Standard Time", "Asia/Kolkata"),
        ("Asia/Calcutta", "Asia/Kolkata"),
        ("北京时间", "Asia/Shanghai"),
        ("深圳市", "Asia/Shanghai"),
        ("纽约", "America/New_York"),
        ("法国", "Europe/Paris"),
        ("EST", "America/New_York"),
        ("pacific time", "America/Los_Angeles"),
        ("gmt", "UTC"),
        ("UTC+0", "UTC"),
        ("UTC+8", "Etc/GMT-8"),
        ("ＵＴＣ＋８", "Etc/GMT-8"),
        ("GMT - 5", "Etc/GMT+5"),
        ("Etc/GMT-8", "Etc/GMT-8"),
        ("etc/gmt+8", "Etc/GMT+8"),
        ("+0800", "Etc/GMT-8"),
        ("+05:30", "Asia/Kolkata"),
        ("UTC+10:30", "Australia/Adelaide"),
        ("GMT-2:30", "America/St_Johns"),
        ("utc+5.75", "Asia/Kathmandu"),
        ("UTC-3:30", "America/St_Johns"),
        ("东八区", "Etc/GMT-8"),
        ("西5区", "Etc/GMT+5"),
    ],
)
def test_a_zone_is_found_as_people_type_it(typed, key):
    assert find_zone(typed).key == key


@pytest.mark.parametrize(
    "typed",
    ["", "work", "bed", "dinner time", "wake", "Christmas time", "time", "CST", "UTC+15", "+5:17", "8", "x" * 5000],
)
def test_other_words_are_no_zones(typed):
    assert find_zone(typed) is None


def test_every_regional_zone_is_found_by_its_key_and_has_a_label():
    for key in available_timezones():
        if "/" in key:
            assert zone_label(find_zone(key.lower()), "zh"), key


def test_the_listed_places_and_offsets_are_real_zones():
    for key, names in places.OTHER_NAMES.items():
        assert {find_zone(name).key for name in names.split(",")} == {key}
    for minutes, key in places.FRACTIONAL_OFFSETS.items():
        offsets = [datetime(2026, month, 1, tzinfo=ZoneInfo(key)).utcoffset() for month in (1, 7)]
        assert timedelta(minutes=minutes) in offsets


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("UTCgmt+-:.0159东西区十八 "))
def test_any_text_gives_a_storable_zone_or_none(text):
    zone = find_zone(text)
    assert zone is None or ZoneInfo(zone.key) is zone


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("Berln", "No time zone called Berln. Try Europe/Berlin."), ("cst", "Asia/Shanghai"), ("qqq", "UTC+8")],
)
def test_a_refusal_shows_the_way_out(typed, answer):
    with pytest.raises(Refusal) as refused:
        require_zone(typed)
    assert answer in refused.value.text("en")
    assert typed in refused.value.text("zh")


@pytest.mark.parametrize(
    ("key", "language", "label"),
    [
        ("America/New_York", "en", "New York"),
        ("Asia/Shanghai", "zh", "北京"),
        ("Asia/Calcutta", "zh", "加尔各答"),
        ("Etc/GMT-8", "en", "UTC+8"),
        ("Etc/GMT+10", "zh", "UTC-10"),
        ("Etc/UTC", "zh", "UTC"),
        ("UTC", "en", "UTC"),
    ],
)
def test_labels(key, language, label):
    assert zone_label(ZoneInfo(key), language) == label


def test_a_skipped_time_moves_on_and_a_doubled_one_is_the_first():
    zone = ZoneInfo("America/New_York")
    assert at_wall_time(datetime(2027, 3, 14, 2, 30), zone).isoformat() == "2027-03-14T03:30:00-04:00"
    assert at_wall_time(datetime(2027, 11, 7, 1, 30, fold=1), zone).isoformat() == "2027-11-07T01:30:00-04:00"


async def test_a_location_gives_its_zone():
    assert (await locate.zone_at(35.68, 139.69)).key == "Asia/Tokyo"
    assert await locate.zone_at(135.0, 10.0) is None


async def test_a_look_up_that_takes_too_long_gives_no_zone(monkeypatch):
    monkeypatch.setattr(locate, "_TIMEOUT_SECONDS", 0.005)
    assert await locate.zone_at(35.68, 139.69) is None
