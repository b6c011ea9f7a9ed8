"""A calendar's events in one message, however many there are."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from services.base.messages import Span
from services.base.text import shorten
from services.calendars.entries import TITLES_KEPT, CalendarEntry, LeftOut
from services.pipeline.speakers import Speaker
from services.timing.phrasing import describe, length_of_time, moment
from services.timing.zones import zone_label

_EVENTS_SHOWN = 8
_REASONS_SHOWN = 6


def event_list(entries: Sequence[CalendarEntry], who: Speaker, now: datetime) -> list[Span]:
    spans = []
    for entry in entries[:_EVENTS_SHOWN]:
        # A repeat is shown in its own zone, since its weekdays may differ in the reader's.
        zone = entry.zone if entry.recurrence else who.known_zone or entry.zone
        due = moment(entry.fire_at, zone, who.language, now)
        spans += [Span("\n\n"), Span(shorten(entry.content, 60), "bold")]
        spans.append(Span("\n" + (due if zone == who.known_zone else f"{due} ({zone_label(zone, who.language)})")))
        if entry.recurrence:
            spans.append(Span(f"\n🔁 {shorten(describe(entry.recurrence, who.language), 100)}"))
        if any(entry.leads):
            spans.append(Span(f"\n🔔 {leads_in_words(entry.leads, who)}"))
        if entry.place:
            spans.append(Span(f"\n📍 {shorten(entry.place, 60)}"))
    if len(entries) > _EVENTS_SHOWN:
        spans.append(Span("\n\n" + who.say("ics-more", count=len(entries) - _EVENTS_SHOWN)))
    return spans


def left_out_list(left_out: Sequence[LeftOut], who: Speaker) -> list[Span]:
    """The events that were left out, grouped by reason, with a few titles for each."""
    by_reason = defaultdict(list)
    for each in left_out:
        by_reason[each.cause].append(each)
    # The cap comes first, since it is the one thing that the person must act on.
    groups = sorted(by_reason.values(), key=lambda group: (group[0].reason.key != "ics-no-room", -_count(group)))
    lines = []
    for group in groups[:_REASONS_SHOWN]:
        titles = [shorten(each.content, 30) or who.say("ics-untitled") for each in group[:TITLES_KEPT]]
        named = who.say("ics-between-titles").join(titles) + (" …" if _count(group) > TITLES_KEPT else "")
        reason = group[0].reason.text(who.language)
        lines.append(who.say("ics-left-out-for", reason=reason, count=_count(group), titles=named))
    if rest := sum(map(_count, groups[_REASONS_SHOWN:])):
        lines.append(who.say("ics-more", count=rest))
    return [Span("\n\n" + "\n".join([who.say("ics-left-out"), *lines]))] if lines else []


def leads_in_words(leads: Sequence[int], who: Speaker) -> str:
    words = []
    for lead in leads:
        length = length_of_time(timedelta(minutes=lead), who.language)
        words.append(who.say("ics-alarm", when="before" if lead > 0 else "after" if lead else "then", length=length))
    return who.say("rule-comma").join(words)


def _count(group: Sequence[LeftOut]) -> int:
    return sum(each.count for each in group)
