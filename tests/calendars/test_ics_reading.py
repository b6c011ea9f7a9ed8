from datetime import UTC, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from services.base.errors import Refusal
from services.calendars.ics import MAX_CALENDAR_BYTES, read_calendar
from services.reminders.model.details import Details
from services.reminders.verbs.events import event_details
from tests.calendars.helpers import stored

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 1, 11, tzinfo=UTC)  # a Monday, noon in Berlin


def block(name, *lines):
    return "\r\n".join([f"BEGIN:{name}", *lines, f"END:{name}"])


def event(*lines, uid="one", title="Dentist"):
    return block("VEVENT", f"UID:{uid}", f"SUMMARY:{title}", *lines)


def alarm(trigger, action="DISPLAY"):
    return block("VALARM", f"ACTION:{action}", f"TRIGGER{trigger}")


def read(*components):
    return read_calendar(block("VCALENDAR", "VERSION:2.0", *components).encode(), BERLIN, NOW)


def due_times(*entries, count=3):
    """When these would be sent."""
    instants = []
    for entry in entries:
        event = entry.as_event("key")
        details, first = event_details(event, BERLIN, NOW, Details(repeat=event.repeat))
        instants += [alert.at for alert in islice(stored(details, first).alerts(), count)]
    return ", ".join(f"{instant.astimezone(BERLIN):%m-%d %H:%M}" for instant in sorted(instants)[:count])


START = "DTSTART:20270310T100000"
ALL_DAY = "DTSTART;VALUE=DATE:20270310"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([START], "03-10 10:00"),
        (["DTSTART:20270310T100000Z"], "03-10 11:00"),
        (["DTSTART;TZID=America/New_York:20270310T100000"], "03-10 16:00"),
        (["DTSTART;TZID=China Standard Time:20270310T100000"], "03-10 03:00"),
        (["DTSTART;TZID=/example.org/2005/Asia/Tokyo:20270310T100000"], "03-10 02:00"),
        (['DTSTART;TZID="(UTC+09:00) Osaka, Sapporo, Tokyo":20270310T100000'], "03-10 02:00"),
        (['DTSTART;TZID="tzone://Microsoft/Utc":20270310T100000'], "03-10 11:00"),
        ([ALL_DAY], "03-10 09:00"),
        ([ALL_DAY, alarm(":-PT15H")], "03-09 09:00"),
        ([ALL_DAY, alarm(";RELATED=END:-PT1H")], "03-10 23:00"),
        (["DTSTART:20270310T000000", "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE"], "03-10 09:00"),
        ([START, alarm(":-P0DT0H10M0S"), alarm(":-P1D")], "03-09 10:00, 03-10 09:50"),
        ([START, alarm(":-P2W"), alarm(":-PT30M")], "03-10 09:30"),
        ([START, alarm(":-P2W")], "03-10 10:00"),
        ([START, alarm(":-P1H"), alarm(":-PT5M")], "03-10 09:55"),
        ([START, alarm(";VALUE=DATE-TIME:soon")], "03-10 10:00"),
        ([START, alarm(":-PT10M\r\nREPEAT:1\r\nDURATION:PT5M")], "03-10 09:50, 03-10 09:55"),
        ([ALL_DAY, alarm(":PT8H"), alarm(":-PT15H")], "03-09 09:00, 03-10 08:00"),
        (["DTSTART:20270328", alarm(":-PT7H")], "03-27 17:00"),
        ([START, "RRULE:FREQ=DAILY;COUNT=-1;X-APP=1;"], "03-10 10:00, 03-11 10:00, 03-12 10:00"),
        (
            [START, "RRULE:FREQ=WEEKLY", alarm(":-PT15M"), alarm(";VALUE=DATE-TIME:20270305T150000Z")],
            "03-05 16:00, 03-10 09:45, 03-17 09:45",
        ),
        ([START, "DTEND:20270310T120000", alarm(";RELATED=END:-PT5M")], "03-10 11:55"),
        ([START, "DURATION:PT1H", alarm(";RELATED=END:PT0S")], "03-10 11:00"),
        (["DTSTART:20270330T100000", alarm(";VALUE=DATE-TIME:20270305T070000Z")], "03-05 08:00"),
        ([START, alarm(";VALUE=DATE-TIME:19760401T005545Z", action="NONE")], "03-10 10:00"),
        (["DTSTART:20270328T031000", alarm(":-PT30M")], "03-28 01:40"),
        (["DTSTART:20200106T100000", "RRULE:FREQ=WEEKLY"], "03-08 10:00, 03-15 10:00, 03-22 10:00"),
        ([START, "RRULE:FREQ=DAILY;COUNT=3", "EXDATE:20270310T090000Z"], "03-11 10:00, 03-12 10:00"),
        ([START, "RRULE:FREQ=DAILY;COUNT=3", "EXDATE;VALUE=DATE:20270311,20270312"], "03-10 10:00"),
        ([START, "RRULE:FREQ=HOURLY;INTERVAL=12", "EXDATE:20270310"], "03-11 10:00, 03-11 22:00, 03-12 10:00"),
        ([START, "RDATE;VALUE=PERIOD:20270320T080000/PT1H", alarm(":-PT1H")], "03-10 09:00, 03-20 07:00"),
        (["DTSTART:20270131T100000", "RRULE:FREQ=MONTHLY"], "03-31 10:00, 05-31 10:00, 07-31 10:00"),
        ([ALL_DAY, "RRULE:FREQ=DAILY;UNTIL=20270311T000000Z"], "03-10 09:00, 03-11 09:00"),
        (["DTSTART:20260925", "RRULE:RSCALE=CHINESE;FREQ=YEARLY"], "09-15 09:00, 10-03 09:00, 09-22 09:00"),
        (
            ["DTSTART:20270401T001000", "RRULE:FREQ=MONTHLY", "EXDATE:20270501T001000", alarm(":-PT30M")],
            "03-31 23:40, 05-31 23:40, 06-30 23:40",
        ),
        ([ALL_DAY, "RRULE:FREQ=WEEKLY", "EXDATE:20270317", alarm(":-PT7H")], "03-09 17:00, 03-23 17:00, 03-30 17:00"),
        (["DTSTART:20270222T121000", "RRULE:FREQ=DAILY", alarm(":-PT30M")], "03-01 12:10, 03-02 11:40, 03-03 11:40"),
    ],
)
def test_when_an_event_is_due(lines, expected):
    assert due_times(*read(event(*lines)).entries) == expected


def test_an_event_keeps_its_own_time_its_place_and_its_link():
    notes = r"DESCRIPTION:Help: https://example.org/help\nJoin <https://us02web.zoom.us/j/123?pwd=a>."
    [entry] = read(event(START, r"LOCATION:Room 4\, upstairs", notes, alarm(":-P1W"), alarm(":-PT2H"))).entries
    assert (entry.fire_at, entry.leads) == (datetime(2027, 3, 10, 9, tzinfo=UTC), (7 * 1440, 120))
    assert (entry.place, entry.link) == ("Room 4, upstairs", "https://us02web.zoom.us/j/123?pwd=a")
    [online] = read(event(START, "LOCATION:https://meet.example.org/j/1")).entries
    assert (online.place, online.link) == (None, "https://meet.example.org/j/1")
    [in_html] = read(event(START, 'DESCRIPTION:<a href="https://zoom.us/j/1?a=1&amp;pwd=b">Join</a>')).entries
    assert in_html.link == "https://zoom.us/j/1?a=1&pwd=b"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["DTSTART:20270201T090000", "DUE:20270310T170000"], "03-10 17:00"),
        (["DTSTART:20270201T090000", "DURATION:P30D"], "03-03 09:00"),
        (["DTSTART:20270305T090000"], "03-05 09:00"),
        (["DTSTART:20270305T090000", "DUE:20270310T170000", alarm(":-PT1H")], "03-05 08:00"),
        (["DTSTART:20270305T090000", "DUE:20270310T170000", alarm(";RELATED=END:-PT1H")], "03-10 16:00"),
        (["DUE:20270310T170000", alarm(":-PT1H")], "03-10 16:00"),
        (["DUE:20270210T170000", alarm(";VALUE=DATE-TIME:20270305T070000Z")], "03-05 08:00"),
        ([alarm(";VALUE=DATE-TIME:20270305T070000Z")], "03-05 08:00"),
        (["DUE;VALUE=DATE:20270310"], "03-10 09:00"),
        (["DUE;VALUE=DATE:20270310", alarm(";RELATED=END:PT0S")], "03-10 09:00"),
        (["DUE;VALUE=DATE:20270310", alarm(":PT0S")], "03-10 09:00"),
        (["DTSTART:20270310", "DUE:20270310", alarm(":-PT0M")], "03-10 09:00"),
        (["DUE;VALUE=DATE:20270310", alarm(";VALUE=DATE-TIME:20270309T230000Z")], "03-10 09:00"),
        (["DTSTART:20270301", "DUE:20270303", "RRULE:FREQ=WEEKLY"], "03-03 09:00, 03-10 09:00, 03-17 09:00"),
        (["DTSTART:20270301T080000", "DUE:20270301T170000", "RRULE:FREQ=DAILY;COUNT=2"], "03-01 17:00, 03-02 17:00"),
    ],
)
def test_when_a_task_is_due(lines, expected):
    assert due_times(*read(block("VTODO", "UID:t", "SUMMARY:Tax", *lines)).entries) == expected


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "Europe/Berlin", "America/Los_Angeles"])
@pytest.mark.parametrize("until", ["20270312", "20270312T000000Z", "20270311T230000Z", "20270313T045959Z"])
def test_an_all_day_series_keeps_its_last_day_in_any_zone(zone, until):
    data = block("VCALENDAR", event(ALL_DAY, f"RRULE:FREQ=DAILY;UNTIL={until}")).encode()
    [entry] = read_calendar(data, ZoneInfo(zone), NOW).entries
    assert [at.astimezone(ZoneInfo(zone)).day for at in entry.recurrence.occurrences()] == [10, 11, 12]


def test_the_calendars_own_zone_counts_for_floating_times_and_repeats_in_utc():
    floating, weekly = event(START), event("DTSTART:20270310T150000Z", "RRULE:FREQ=WEEKLY", uid="two")
    entries = read("X-WR-TIMEZONE:America/New_York", floating, weekly, event(ALL_DAY, uid="day")).entries
    assert [due_times(entry, count=2) for entry in entries] == [
        "03-10 09:00",
        "03-10 16:00",
        "03-10 16:00, 03-17 15:00",
    ]


@pytest.mark.parametrize(
    "series", [["RRULE:FREQ=DAILY;COUNT=2", "EXDATE:20270311T090000Z"], ["RRULE:FREQ=DAILY;UNTIL=20270310T230000Z"]]
)
def test_an_occurrence_that_was_moved_and_then_deleted_stays_deleted(series):
    moved = event("RECURRENCE-ID:20270311T100000", "DTSTART:20270315T150000", "SEQUENCE:1")
    assert due_times(*read(event(START, *series, "SEQUENCE:2"), moved).entries) == "03-10 10:00"


def test_history_is_counted_and_only_the_soonest_are_kept():
    old = [event("DTSTART:20200101T100000", uid=f"old{n}") for n in range(300)]
    coming = [event(f"DTSTART:202704{day}T100000", uid=str(day)) for day in range(30, 10, -1)]
    contents = read_calendar(block("VCALENDAR", *old, *coming).encode(), BERLIN, NOW, most=3)
    assert [entry.uid for entry in contents.entries] == ["11", "12", "13"]
    assert len(contents.left_out) == 6 and sum(each.count for each in contents.left_out) == 317


def test_years_of_exceptions_do_not_keep_a_series_out():
    days = (datetime(2015, 1, 1, 10) + timedelta(days=n) for n in range(2500))
    exdates = [f"EXDATE:{day:%Y%m%dT%H%M%S}" for day in days]
    [entry] = read(event("DTSTART:20150101T100000", "RRULE:FREQ=DAILY", *exdates)).entries
    assert due_times(entry, count=1) == "03-02 10:00"


def test_a_moved_occurrence_is_its_own_entry_and_a_cancelled_one_is_skipped():
    contents = read(
        event("RECURRENCE-ID:20270311T090000Z", "DTSTART:20270311T150000", title=""),
        event(START, "RRULE:FREQ=DAILY;COUNT=4"),
        event("RECURRENCE-ID:20270312T100000", "DTSTART:20270312T100000", "STATUS:CANCELLED"),
    )
    series, moved = contents.entries
    assert (due_times(series), due_times(moved)) == ("03-10 10:00, 03-13 10:00", "03-11 15:00")
    assert moved.content == "Dentist" and moved.uid != series.uid


def from_then_on(original, start, *lines, title="Dentist"):
    return event(f"RECURRENCE-ID;RANGE=THISANDFUTURE:{original}", f"DTSTART:{start}", *lines, title=title)


@pytest.mark.parametrize(
    ("series", "changes", "expected"),
    [
        (
            [START, "RRULE:FREQ=WEEKLY;COUNT=4"],
            [from_then_on("20270317T100000", "20270321T080000", alarm(":-PT10M"))],
            "03-10 10:00, 03-21 07:50, 03-28 07:50, 04-04 07:50",
        ),
        (
            [START, "RRULE:FREQ=DAILY;UNTIL=20270315T090000Z", "EXDATE:20270312T100000"],
            [
                from_then_on("20270314T100000", "20270314T180000"),
                from_then_on("20270311T090000Z", "20270311T080000"),
                event("RECURRENCE-ID:20270315T100000", "DTSTART:20270315T200000"),
            ],
            "03-10 10:00, 03-11 08:00, 03-13 08:00, 03-14 18:00, 03-15 20:00",
        ),
        (
            ["DTSTART:20260105T100000", "RRULE:FREQ=WEEKLY;UNTIL=20270309T000000Z", "EXDATE:20270222T100000"],
            [from_then_on("20260601T100000", "20260610T100000")],
            "03-10 10:00, 03-17 10:00",
        ),
        (
            [START, "RRULE:FREQ=DAILY"],
            [from_then_on("20270312T100000", "20270312T100000", "STATUS:CANCELLED")],
            "03-10 10:00, 03-11 10:00",
        ),
        ([START, "RRULE:FREQ=DAILY;COUNT=2"], [from_then_on(START[8:], "20270310T110000")], "03-10 11:00, 03-11 11:00"),
        (
            [ALL_DAY, "RRULE:FREQ=WEEKLY;COUNT=3"],
            [from_then_on("20270317", "20270316")],
            "03-10 09:00, 03-16 09:00, 03-23 09:00",
        ),
    ],
    ids=["moved", "twice", "long ago", "cancelled", "from the first", "all-day"],
)
def test_a_change_to_all_following_occurrences_moves_those(series, changes, expected):
    data = block("VCALENDAR", event(*series), *changes).encode()
    for until in (None, NOW + timedelta(days=60)):
        assert due_times(*read_calendar(data, BERLIN, NOW, until=until).entries, count=9) == expected


def test_a_subscribed_occurrence_keeps_its_uid_when_all_following_are_changed():
    def titles(*changes):
        data = block("VCALENDAR", event(START, "RRULE:FREQ=WEEKLY;COUNT=2"), *changes).encode()
        return {each.uid: each.content for each in read_calendar(data, BERLIN, NOW, until=NOW.replace(month=5)).entries}

    changed = titles(from_then_on("20270317T100000", "20270318T150000", title="Doctor"))
    assert changed.keys() == titles().keys() and list(changed.values()) == ["Dentist", "Doctor"]


def test_a_zone_of_the_files_own_is_matched_by_its_clock_changes():
    def observance(name, before, after, rule):
        offsets = f"TZOFFSETFROM:{before}", f"TZOFFSETTO:{after}"
        return block(name, "DTSTART:16010101T020000", *offsets, f"RRULE:FREQ=YEARLY;{rule}")

    definition = block(
        "VTIMEZONE",
        "TZID:Customized Time Zone",
        observance("STANDARD", "-0400", "-0500", "BYDAY=1SU;BYMONTH=11"),
        observance("DAYLIGHT", "-0500", "-0400", "BYDAY=2SU;BYMONTH=3"),
    )
    [entry] = read(event("DTSTART;TZID=Customized Time Zone:20270310T100000", "RRULE:FREQ=WEEKLY"), definition).entries
    assert due_times(entry, count=4) == "03-10 16:00, 03-17 15:00, 03-24 15:00, 03-31 16:00"


@pytest.mark.parametrize(
    ("bad", "key"),
    [
        (event("DTSTART:20200101T100000"), "ics-past"),
        (event("DTSTART:20200101T100000", "RRULE:FREQ=DAILY;COUNT=5"), "ics-past"),
        (event(START, "STATUS:CANCELLED"), "ics-cancelled"),
        (block("VTODO", "DUE:20270310T100000", "STATUS:COMPLETED"), "ics-completed"),
        (block("VTODO", "DUE:20270310T100000", "COMPLETED:20270210T100000Z"), "ics-completed"),
        (event(), "ics-no-start"),
        (event(START, title=" "), "ics-no-title"),
        (event(START, title="x" * 1001), "ics-too-long"),
        (event("DTSTART;TZID=Mars/Olympus:20270310T100000"), "ics-unknown-zone"),
        (event(START, "RRULE:FREQ=SECONDLY"), "ics-rule-unsupported"),
        (event(START, "RRULE:FREQ=MINUTELY", "EXDATE:20270311,20270312"), "ics-too-many-dates"),
        (event("DTSTART:20271345T100000"), "ics-broken-event"),
        (event("DTSTART:soon").removesuffix("END:VEVENT"), "ics-broken-event"),
    ],
    ids=lambda value: value if value.startswith("ics-") else "",
)
def test_an_event_is_left_out_with_its_reason_and_the_next_is_kept(bad, key):
    contents = read(bad, event(START, uid="two", title="Kept"))
    assert [entry.content for entry in contents.entries] == ["Kept"]
    [left_out] = contents.left_out
    assert left_out.reason.key == key
    assert left_out.reason.text("en") != left_out.reason.text("zh")


def test_uids_are_stable_and_tell_events_apart():
    events = [event(START, uid=uid, title=title + uid) for uid in ("", "shared") for title in "ab"]
    uids = {entry.uid for entry in read(*events).entries}
    assert len(uids) == 4 and uids == {entry.uid for entry in read(*reversed(events), *events).entries}


def test_an_alarms_uid_is_not_its_events():
    first = block("VALARM", "UID:default-alarm", "TRIGGER:-PT5M")
    events = (block("VEVENT", first, f"UID:{n}", f"SUMMARY:{n}", f"SEQUENCE:{n}", START) for n in "12")
    assert [entry.content for entry in read(*events).entries] == ["1", "2"]


@pytest.mark.parametrize(
    ("written", "due"),
    [("1990-8-5", "08-05 09:00"), ("1990年8月15日", "08-15 09:00"), ("1990815", ""), ("1990-08", "")],
)
def test_a_birthday_without_leading_zeros_is_read_if_it_is_unambiguous(written, due):
    entries = read_calendar(block("VCARD", "FN:Al", f"BDAY:{written}").encode(), BERLIN, NOW).entries
    assert due_times(*entries, count=1) == due


def test_only_the_latest_revision_counts():
    [entry] = read(event("DTSTART:20270311T100000", "SEQUENCE:2"), event(START, "SEQUENCE:1")).entries
    assert due_times(entry) == "03-11 10:00"


SAMPLE = block("VCALENDAR", event(START, "RRULE:FREQ=WEEKLY;BYDAY=WE", alarm(":-PT5M"), title=r"看牙医\, 带医保卡"))


@pytest.mark.parametrize(
    "data",
    [
        *(SAMPLE.encode(encoding) for encoding in ("utf-8-sig", "utf-16")),
        *(SAMPLE.replace("\r\n", ending).encode() for ending in ("\n", "\r", "\r\n\r\n", " \r\n")),
        SAMPLE.lower().encode(),
        SAMPLE.encode().replace("牙".encode(), b"\xe7\r\n \x89\x99"),
    ],
    ids=lambda _: "",
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    [entry] = read_calendar(data, BERLIN, NOW).entries
    assert (entry.content, due_times(entry, count=2)) == ("看牙医, 带医保卡", "03-10 09:55, 03-17 09:55")


@pytest.mark.parametrize(("saved", "declared"), [("gbk", "GB2312"), ("utf-16-be", "UTF-16BE"), ("utf-8-sig", "latin1")])
def test_a_file_is_read_by_its_mark_or_else_as_its_server_declares(saved, declared):
    assert read_calendar(SAMPLE.encode(saved), BERLIN, NOW, charset=declared).entries[0].content == "看牙医, 带医保卡"


def card(name_line):
    return b"BEGIN:VCARD\r\n" + name_line + b"\r\nBDAY:1980-08-15\r\nEND:VCARD\r\n"


def test_each_contact_is_read_in_the_charset_that_it_declares():
    lines = [
        "FN;CHARSET=ISO-8859-1:Conceição".encode("latin1"),
        'FN;LANGUAGE=ru;charset="windows-1251":Ольга'.encode("cp1251"),
        b"FN;CHARSET=SHIFT_JIS;ENCODING=QUOTED-PRINTABLE:=8E=52=93=\r\n=63",
        "FN:Zoë".encode(),
    ]
    entries = read_calendar(b"".join(map(card, lines)), BERLIN, NOW).entries
    assert {each.content.removesuffix("'s birthday") for each in entries} == {"Conceição", "Ольга", "山田", "Zoë"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_contact_that_an_editor_saved_again_is_read_by_its_mark(encoding):
    data = card("FN;CHARSET=windows-1251:Ольга".encode()).decode().encode(encoding)
    assert read_calendar(data, BERLIN, NOW).entries[0].content == "Ольга's birthday"


@pytest.mark.parametrize("padding", ["", "a", "aa"])
def test_a_long_line_may_be_cut_within_a_character(padding):
    assert read(event(START, f"DESCRIPTION:{padding}{'长' * 5000}")).entries


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"", "ics-not-a-calendar"),
        (b"name,date\nx,1", "ics-not-a-calendar"),
        (SAMPLE.encode()[:-30], "ics-cut-short"),
        (b"x" * (MAX_CALENDAR_BYTES + 1), "ics-too-large"),
        (SAMPLE.encode("gbk"), "ics-wrong-encoding"),
        (SAMPLE.encode("utf-16-le"), "ics-wrong-encoding"),
        (card("FN:Conceição".encode("cp1252")), "ics-wrong-encoding"),
        (card(b"FN;ENCODING=QUOTED-PRINTABLE:Zo=EB"), "ics-wrong-encoding"),
    ],
    ids=["empty", "table", "cut", "large", "gbk", "unmarked", "cp1252", "quoted"],
)
def test_a_file_that_cannot_be_read_is_refused(data, key):
    with pytest.raises(Refusal) as refused:
        read_calendar(data, BERLIN, NOW)
    assert refused.value.key == key


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 6), st.text(':;=,"\\\n 019TZP-', max_size=5))
def test_a_damaged_file_is_read_or_refused(position, removed, inserted):
    damaged = SAMPLE[:position] + inserted + SAMPLE[position + removed :]
    try:
        contents = read_calendar(damaged.encode(), BERLIN, NOW)
    except Refusal as refusal:
        assert refusal.key in ("ics-not-a-calendar", "ics-cut-short")
    else:
        assert all(entry.fire_at > NOW for entry in contents.entries)
