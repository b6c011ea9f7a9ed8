"""/export, and importing a file through its preview."""

import pytest

from tests.calendars.helpers import calendar, event, send
from tests.harness import ALICE, BOB, GROUP


async def export(bot, chat=ALICE, **how):
    await bot.say("/export", chat, **how)
    return bot.telegram.documents[-1].content


async def test_a_file_is_previewed_and_imported_after_a_restart(offline):
    weekly = event("standup", "20310305T090000Z", "RRULE:FREQ=WEEKLY")
    preview = await send(offline, calendar(event("dentist"), weekly, event("party", "20200101T090000Z")))
    assert preview.text == (
        "📅 2 events to import:\n\nstandup\nWed 5 Mar, 09:00\n🔁 every Wednesday\n\n"
        "dentist\nMon 10 Mar, 09:00\n\nLeft out:\n• already past (1): party"
    )
    assert "No reminders" in (await offline.say("/list")).text
    await offline.restart()
    await offline.tap(preview, "Import")
    assert preview.text.startswith("📅 Imported 2 reminders") and not preview.buttons
    assert [sent.text for sent in await offline.advance(hours=21)] == ["⏰ Reminder: standup"]
    assert "Wed 12 Mar" in (await offline.say("/list")).text


async def test_an_invitation_warns_ahead_and_says_where(offline):
    alarms = [f"BEGIN:VALARM\r\nTRIGGER:{each}\r\nEND:VALARM" for each in ("-P1D", "-PT10M")]
    where = "LOCATION:Room 4", "URL:https://meet.example.org/j/1"
    preview = await send(offline, calendar(event("interview", "20310310T090000Z", *where, *alarms)))
    assert "Mon 10 Mar, 09:00\n🔔 1 day before, 10 min before\n📍 Room 4" in preview.text
    await offline.tap(preview, "Import")
    for wait in ({"days": 4, "hours": 21}, {"hours": 23, "minutes": 50}):
        [warning] = await offline.advance(**wait)
        assert all(each in warning.text for each in ("09:00", "Room 4", "https://meet.example.org/j/1"))


async def test_contacts_bring_their_birthdays(offline):
    cards = [
        "FN:Kim\nBDAY:1990-08-15",
        "N:Lee;Sam;;;\nitem1.BDAY;X-APPLE-OMIT-YEAR=1604:1604-02-29",
        "FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=E7=8E=8B=\n=E8=8A=B3\nBDAY:--0401",
        "FN:Plumber\nTEL:123",
        "FN:Old friend\nBDAY;VALUE=text:in spring",
    ]
    file = "".join(f"BEGIN:VCARD\n{card}\nEND:VCARD\n" for card in cards).encode()
    preview = await send(offline, file, name="contacts.vcf")
    assert "王芳's birthday\nTue 1 Apr, 09:00" in preview.text and "Sam Lee's birthday\nSun 29 Feb 2032" in preview.text
    assert "no birthday (1): Plumber" in preview.text and "can't read (1): Old friend" in preview.text
    await offline.tap(preview, "Import")
    assert "every year on 15 August" in (await offline.say("/list")).text
    assert "already set here (3)" in (await send(offline, file, name="contacts.vcf")).text


async def test_nothing_is_imported_twice(offline):
    first, second = [await send(offline, calendar(event("dentist"))) for _ in range(2)]
    data = first.buttons["Import"]
    await offline.tap(first, data)
    assert "used already" in await offline.tap(first, data)
    await offline.tap(second, "Import")
    assert "Nothing was imported" in second.text and "already set here (1)" in second.text
    moved = await send(offline, calendar(event("dentist", "20310311T090000Z")))
    assert "with another time or title" in moved.text and not moved.buttons
    assert (await offline.say("/list")).text.count("dentist") == 1


async def test_a_cancelled_import_can_be_imported_again(offline):
    await offline.tap(await send(offline, calendar(event("dentist"))), "Import")
    await offline.say("cancel the dentist one")
    await offline.tap(await send(offline, calendar(event("dentist"))), "Import")
    assert "dentist" in (await offline.say("/list")).text


async def test_an_export_moves_to_another_chat_and_adds_nothing_to_its_own(offline):
    assert "No reminders" in (await offline.say("/export")).text
    await offline.say("remind me every Monday at 9am Berlin time to plan")
    await offline.say("remind me tomorrow at 8am to run")
    file = await export(offline)
    await offline.tap(await send(offline, file, BOB), "Import")
    assert (await offline.say("/list", BOB)).text == (await offline.say("/list")).text
    await offline.say("move the run one to 10am")
    assert not (await send(offline, file)).buttons
    assert "already set here (1): plan" in (await send(offline, await export(offline, BOB))).text


async def test_an_export_holds_every_topic(offline):
    await offline.say("/remind tomorrow at 8am to run", GROUP, user=ALICE, topic=7)
    assert b"SUMMARY:run" in await export(offline, GROUP, user=BOB, topic=8)


async def test_the_soonest_fit_within_the_cap_and_the_rest_are_named(new_bot):
    bot = await new_bot().start(llm_model=None, max_pending_callbacks_per_chat=2)
    preview = await send(bot, calendar(*(event(f"day {day}", f"203103{day}T090000Z") for day in (13, 12, 11))))
    assert "limit of 2 reminders (1): day 13" in preview.text
    await bot.say("remind me tomorrow at 8am to run")
    await bot.tap(preview, "Import")
    assert "Imported one" in preview.text and "limit of 2 reminders (2): day 12; day 13" in preview.text


async def test_a_long_file_gets_one_short_message(offline):
    coming = (event(f"{n} {'🎉' * 300}") for n in range(350))
    odd = (event(f"odd {n}").replace("DTSTART:", f"DTSTART;TZID=Nowhere{n}:").replace("0Z", "0") for n in range(200))
    await send(offline, calendar(*coming, *odd))
    [preview] = offline.telegram.sent
    assert "200 events" in preview.text and "limit of 200 reminders (150)" in preview.text


async def test_what_passes_before_the_tap_is_left_out_and_a_preview_expires(offline):
    soon = calendar(event("call", "20310304T130000Z"), event("pills", "20310304T130000Z", "RRULE:FREQ=DAILY"))
    preview, forgotten = await send(offline, soon), await send(offline, calendar(event("dentist")))
    await offline.advance(hours=2)
    await offline.tap(preview, "Import")
    assert "pills\nWed 5 Mar, 13:00" in preview.text and "already past (1): call" in preview.text
    await offline.advance(hours=22)
    assert "expired" in await offline.tap(forgotten, "Import")


async def test_in_a_group_only_the_sender_or_an_admin_imports(offline):
    mention = f"@{offline.telegram.username}"
    preview = await send(offline, calendar(event("dentist")), GROUP, user=ALICE, topic=7, caption=mention)
    assert "Only whoever sent" in await offline.tap(preview, "Import", BOB)
    assert "used already" in await offline.tap(await offline.say("/id", BOB), preview.buttons["Import"])
    offline.telegram.admins.add(BOB)
    await offline.tap(preview, "Import", BOB)
    [delivery] = await offline.advance(days=6)
    assert delivery.topic == 7 and f"Person{ALICE}" in delivery.text


async def test_with_an_unknown_zone_floating_and_all_day_events_wait_for_it(new_bot):
    bot = await new_bot().start(llm_model=None, default_timezone=None)
    question = await send(bot, calendar(event("fixed"), event("floating", "20310304T080000"), event("day", "20310311")))
    assert "Which zone are you in?" in question.text
    assert "(UTC)" in bot.telegram.sent[0].text and "I need your time zone (2)" in bot.telegram.sent[0].text
    preview = await bot.say("Los Angeles")
    assert "3 events" in preview.text and "floating\nTue 4 Mar, 08:00" in preview.text


@pytest.mark.parametrize(
    "name, content, answer",
    [
        ("big.ics", b"x" * 13_000_000, "over 12 MB"),
        ("big.txt", b"x" * 13_000_000, "When should I"),
        ("table.ics", b"name,date", "not a calendar"),
        ("me@gmail.com.ical.zip", b"PK", "Unpack it"),
        ("cut.ics", calendar(event("dentist"))[:-30], "stops before its end"),
        ("empty.ics", calendar(), "no events"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_file_that_is_no_use_gets_a_clear_answer(offline, name, content, answer):
    assert answer in (await send(offline, content, name=name)).text
