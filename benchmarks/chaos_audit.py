"""The verdict on a chaos run, from what reached Telegram alone. The bot's database is never consulted."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from benchmarks.chaos_faults import Weather
from benchmarks.chaos_people import TAG, Crowd, Wish
from benchmarks.chaos_verbs import Stories
from locales import LANGUAGES, say
from services.base.buttons import action_of
from services.reminders.views.button_data import ReminderButton
from tests.standins.telegram import Call

_IN_FLIGHT = 1  # seconds; a send that had begun when a cancel was committed can't be called back
_EXAMPLES = 5

UNANSWERED = "lost: messages and taps never answered"
UNDELIVERED = "lost: confirmed reminders never delivered"
DUPLICATED = "duplicate reminders"
EARLY = "delivered early"
AFTER_CANCEL = "delivered after a confirmed cancel"
UNEXPLAINED = "doubled with no known cause"
_FAILURES = (UNANSWERED, UNDELIVERED, DUPLICATED, EARLY, AFTER_CANCEL, UNEXPLAINED)
_DROP, _CRASH, _OUTAGE = "a drop after accepting", "kill -9", "a database outage"


@dataclass
class Trace:
    """The calls about one reminder that Telegram accepted."""

    cards: list[Call] = field(default_factory=list)
    deliveries: list[Call] = field(default_factory=list)
    other_answers: list[Call] = field(default_factory=list)
    edits: list[Call] = field(default_factory=list)
    job_ids: set[int] = field(default_factory=set)

    def add(self, call: Call) -> None:
        rows = call.fields.get("reply_markup", {}).get("inline_keyboard", [])
        data = [button["callback_data"] for row in rows for button in row]
        self.job_ids.update(ReminderButton.unpack(each).reminder_id for each in data)
        names = set(map(action_of, data))
        if call.method == "editMessageText":
            self.edits.append(call)
        elif "done" in names:
            self.deliveries.append(call)
        else:
            (self.cards if "cancel" in names else self.other_answers).append(call)


class Audit:
    def __init__(self, crowd: Crowd, stories: Stories, weather: Weather) -> None:
        self._crowd, self._stories, self._weather = crowd, stories, weather
        self._failures: dict[str, list[Wish]] = {name: [] for name in _FAILURES}
        self._outcomes, self._doubled = Counter[str](), Counter[tuple[str, str]]()
        self._toasts: dict[str, Call] = {}
        self._lateness: list[float] = []
        traces = defaultdict[str, Trace](Trace)
        for call in crowd.telegram.calls:
            if call.status != 200 and not (call.status is None and id(call) in weather.dropped_after):
                continue
            if call.method == "answerCallbackQuery":
                self._toasts[call.fields["callback_query_id"]] = call
            for tag in set(TAG.findall(call.fields.get("text", ""))):
                traces[tag].add(call)
        for wish in crowd.wishes.values():
            self._judge(wish, traces[wish.tag])

    @property
    def lost(self) -> bool:
        return bool(self._failures[UNANSWERED] or self._failures[UNDELIVERED] or self._stories.unfinished)

    @property
    def passed(self) -> bool:
        return not (any(self._failures.values()) or self._other_failures)

    @property
    def _other_failures(self) -> list[str]:
        return [*self._weather.bad_exits, *self._stories.wrong, *self._stories.unfinished]

    def _judge(self, wish: Wish, trace: Trace) -> None:
        cancelled_at = self._cancelled_at(wish, trace)
        missed = any(_says(call, "time-missed", wish) for call in trace.other_answers)
        confirmed = wish.asked_at is None or bool(trace.cards)
        broken = {
            UNANSWERED: not (confirmed or trace.other_answers) or bool(wish.tap and not trace.edits),
            UNDELIVERED: (confirmed or (trace.other_answers and not missed)) and not (trace.deliveries or cancelled_at),
            DUPLICATED: len(trace.job_ids) > 1,
            EARLY: any(call.at < wish.due for call in trace.deliveries),
            AFTER_CANCEL: cancelled_at and any(call.at > cancelled_at for call in trace.deliveries),
        }
        if len(trace.job_ids) == 1:
            causes = [*self._explain("deliveries", trace.deliveries), *self._explain("cards", trace.cards)]
            broken[UNEXPLAINED] = None in causes
        for name in (name for name, happened in broken.items() if happened):
            self._failures[name].append(wish)
        self._outcomes.update(
            {
                "imported": wish.asked_at is None,
                "set through the model": wish.set_by_model,
                "set offline, or the model failed after its call": bool(trace.cards) and not wish.set_by_model,
                "answered as missed, having waited past their time": missed,
                "delivered": bool(trace.deliveries),
                "cancelled": bool(cancelled_at),
                "tapped too late to cancel": bool(wish.tap and trace.edits and not cancelled_at),
            }
        )
        self._lateness += [call.at - wish.due for call in trace.deliveries[:1]]

    def _cancelled_at(self, wish: Wish, trace: Trace) -> float | None:
        """When the person was first told so, by the card or by the notice that answers the tap."""
        told = [call.at for call in trace.edits if _says(call, "card-cancelled", wish)]
        toast = self._toasts.get(wish.tap[0]) if wish.tap else None
        if toast and _says(toast, "toast-cancelled", wish):
            told.append(toast.at + _IN_FLIGHT)
        return min(told, default=None)

    def _explain(self, kind: str, copies: Sequence[Call]) -> list[str | None]:
        causes = [self._cause(first, second) for first, second in itertools.pairwise(copies)]
        self._doubled.update((kind, cause) for cause in causes if cause)
        return causes

    def _cause(self, first: Call, second: Call) -> str | None:
        """Why the bot may never have learnt, or recorded, that the first copy arrived."""
        weather = self._weather
        if id(first) in weather.dropped_after:
            return _DROP
        if any(first.at - _IN_FLIGHT < killed < second.at for killed in weather.kills):
            return _CRASH
        return _OUTAGE if weather.database_was_away(first.at, first.at + _IN_FLIGHT) else None

    def report(self) -> str:
        late = sorted(self._lateness) or [0]
        rows = [
            ("reminders", len(self._crowd.wishes)),
            *self._outcomes.items(),
            ("lateness in seconds: median, most", f"{late[len(late) // 2]:.1f}, {late[-1]:.1f}"),
            *sorted(self._weather.counts.items()),
            ("Telegram: repeated updates", self._crowd.repeats),
            *(
                (f"{kind} doubled by {cause}", self._doubled[kind, cause])
                for kind in ("deliveries", "cards")
                for cause in (_DROP, _CRASH, _OUTAGE)
            ),
            *((f"**{name}**", len(cases)) for name, cases in self._failures.items()),
            ("stories of undo, done, snooze, skip, pause and escalation", self._stories.count),
            ("**lost: stories with a step never answered**", len(self._stories.unfinished)),
            ("**stories that ended wrong**", len(self._stories.wrong)),
            ("**processes that ended badly**", len(self._weather.bad_exits)),
        ]
        examples = [
            f"\n{name}: {_story(wish, self._crowd.telegram.calls)}"
            for name, wishes in self._failures.items()
            for wish in wishes[:_EXAMPLES]
        ] + [f"\n{how}" for how in self._other_failures[:_EXAMPLES]]
        return "\n".join(["| what | count |", "|---|---|", *(f"| {name} | {n} |" for name, n in rows), *examples])


def _says(call: Call, key: str, wish: Wish) -> bool:
    """Whether the text holds that message, up to any time in it, in either language."""
    wordings = (say(language, key, content=wish.content, when="\0") for language in LANGUAGES)
    return any(wording.partition("\0")[0] in call.fields.get("text", "") for wording in wordings)


def _story(wish: Wish, calls: Sequence[Call]) -> str:
    """Every text sent to its chat, accepted or not, but for those about other reminders."""
    texts = ((call, call.fields["text"]) for call in calls if call.chat_id == wish.chat and "text" in call.fields)
    about = ((call, text) for call, text in texts if wish.tag in text or not TAG.search(text))
    return "\n".join([str(wish), *(f"  {call.at:.3f} {call.method} {call.status} {text!r}" for call, text in about)])
