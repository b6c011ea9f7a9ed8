"""For any course or season, the scanner, a calendar app that reads the export, and a count of the days all agree."""

from datetime import UTC, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from hypothesis import Phase, assume, example, given, reject, settings
from hypothesis import strategies as st

from services.base.errors import Refusal
from services.reminders.model.timeline import PausePeriod
from services.timing.recurrence import Recurrence
from tests.calendars.helpers import app_alerts
from tests.calendars.test_ics_writing import exported, repeating
from tests.timing.test_recurrence_properties import starts

DAY = timedelta(days=1)
PUSHED_OVER_MIDNIGHT = datetime(2027, 3, 21, 23, 15, tzinfo=ZoneInfo("America/Nuuk"))  # on its seventh day
PAUSED_AFTER_A_WARNING = datetime(2027, 4, 2, 23, 15, tzinfo=ZoneInfo("America/Santiago"))
LENGTHS = st.sampled_from([1, 2, 3, 5, 7, 21, 84])
BASES = [
    "FREQ=DAILY",
    "FREQ=DAILY",
    "FREQ=DAILY;BYTIME=02:30,20:15",
    "FREQ=WEEKLY;BYDAY=MO,TH",
    "FREQ=DAILY;INTERVAL=2",
]
SEASONS = ["BYMONTH=4,5,6,7,8,9,10", "BYMONTH=11,12,1,2", "SEASON=1115-0315", "SEASON=0229-0410"]


@st.composite
def courses(draw):
    if (kind := draw(st.sampled_from(["cycle", "steps", "season"]))) == "season":
        return draw(st.sampled_from(SEASONS))
    if kind == "cycle":
        return f"CYCLE={draw(LENGTHS)},{draw(LENGTHS)}off" + draw(st.sampled_from(["", "", ";ROUNDS=3"]))
    steps = [
        f"{draw(LENGTHS)}{draw(st.sampled_from(['', '', '/2', '@1']))}:{n} mg" for n in range(draw(st.integers(1, 3)))
    ]
    return "STEPS=" + ",".join(steps + draw(st.sampled_from([[], ["*:last"], ["3off", "5:more"]])))


def scanned(reminder, until):
    """By title, as the scanner goes from each run to the next."""
    sent, at = {}, reminder.job.fire_at
    while at and at <= until:
        sent.setdefault(reminder.content_at(reminder.due(at).occurrence), []).append(at)
        at = reminder.timeline.next_run(at)
    return sent


@settings(derandomize=True, deadline=None, max_examples=60, phases=[Phase.explicit, Phase.generate])
@given(
    starts(),
    st.sampled_from(BASES),
    courses(),
    st.sampled_from([0, 0, 4, 40]),
    st.sampled_from([(0,), (0,), (30, 0)]),
    st.sets(st.integers(0, 8), max_size=2),
    st.none() | st.integers(1, 20),
)
@example(PUSHED_OVER_MIDNIGHT, "FREQ=DAILY", "STEPS=7:0 mg,3off,5:more", 4, (30, 0), set(), None)
@example(PAUSED_AFTER_A_WARNING, "FREQ=DAILY;BYTIME=02:30,20:15", "CYCLE=3,3off", 0, (30, 0), set(), 1)
def test_an_export_alerts_when_the_scanner_sends_and_with_the_same_words(
    first, base, course, days_in, leads, skips, paused
):
    now = first.astimezone(UTC) - timedelta(hours=2, seconds=1) + days_in * DAY
    try:
        series = Recurrence.build(f"{base};{course}", first, first.tzinfo)
    except Refusal:  # none of its weekdays falls in a step
        reject()
    series = series.without(*(at for n, at in enumerate(islice(series.occurrences(now), 9)) if n in skips))
    pause = paused and PausePeriod(now + 2 * DAY, now + (2 + paused) * DAY)
    assume(series.after(pause.until if pause else now))
    reminder, until = repeating(series, now, leads=leads, pause=pause), now + 380 * DAY
    assert app_alerts(exported(reminder, now), now, until) == scanned(reminder, until)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(starts(), LENGTHS, LENGTHS, st.integers(0, 200))
def test_a_cycle_keeps_its_days_when_its_time_is_changed(first, on, off, changed_after):
    first = first.replace(hour=9)
    series = Recurrence.build(f"FREQ=DAILY;CYCLE={on},{off}off", first, first.tzinfo)
    coming = series.after(first + changed_after * DAY).astimezone(first.tzinfo)
    moved = Recurrence.from_json(series.restarted(coming.replace(hour=18), coming).to_json())
    days = (first.date() + n * DAY for n in range(20_000) if n % (on + off) < on)
    wanted = (datetime.combine(day, moved.start.time(), first.tzinfo) for day in days if day >= coming.date())
    assert list(islice(moved.occurrences(), 100)) == list(islice(wanted, 100))
