"""A person's zone, hours and language."""

from functools import cache
from zoneinfo import available_timezones

from handlers.pages.fields import Fields
from handlers.pages.receipts import Receipt, applied
from handlers.pages.rendering import Screen
from handlers.pages.visit import Visit
from locales import in_every_language, say
from models import chats, page_keys
from models.database import Tx
from services.base.errors import Refusal
from services.base.language import from_code
from services.reminders.operations import Rezone, SetHours, SetZone
from services.timing.hours import EVENING, MORNING, Quiet
from services.timing.zones import require_zone


@cache
def zone_names() -> list[str]:
    return ["UTC", *sorted(key for key in available_timezones() if "/" in key and not key.startswith("Etc/"))]


def _as_they_stand(visit: Visit) -> Fields:
    who, quiet = visit.who, visit.who.hours.quiet
    clocks = {"morning": who.hours.morning or MORNING, "evening": who.hours.evening or EVENING}
    clocks |= {"quiet_start": quiet.start, "quiet_end": quiet.end} if quiet else {}
    blank = Fields.of(zone=visit.own_zone and visit.own_zone.key, quiet_start=None, quiet_end=None)
    return blank | Fields.of(**{name: f"{clock:%H:%M}" for name, clock in clocks.items()})


def _changes(visit: Visit) -> Fields:
    """The fields that the person typed over. Refused if any of them was changed in the chat meanwhile."""
    shown = Fields.from_json(visit.typed["shown"])
    changes = (shown | visit.typed).changes_from(shown)
    if changes.values.keys() & _as_they_stand(visit).changes_from(shown).values.keys():
        raise Refusal("page-settings-changed")
    return changes


async def show(visit: Visit) -> Screen:
    standing = _as_they_stand(visit)
    shown = Fields.from_json(visit.typed["shown"] or "{}")
    fields = standing | (shown | visit.typed).changes_from(shown)
    names = in_every_language("language-name")
    return Screen("settings", {"fields": fields, "shown": standing, "zones": zone_names(), "languages": names})


async def set_zone(tx: Tx, visit: Visit, back_to: str) -> Receipt:
    """Set the person's zone. The undo log doesn't cover zones, so the Undo button sets the old zone, as `back_to`."""
    if not back_to:
        _changes(visit)
    old, new = visit.own_zone, require_zone(back_to or visit.typed["zone"], visit.who.language)
    receipt = await applied(tx, visit, SetZone(new))
    if old and old != new and not back_to:
        receipt.buttons.insert(0, (visit.who.say("button-undo"), f"zone:{old.key}"))
    return receipt


async def rezone(tx: Tx, visit: Visit, _: str) -> Receipt:
    return await applied(tx, visit, Rezone())


async def set_hours(tx: Tx, visit: Visit, no_quiet: str) -> Receipt:
    changes = _changes(visit) | (Fields.of(quiet_start=None, quiet_end=None) if no_quiet else Fields())
    start, end = map((_as_they_stand(visit) | changes).clock, ("quiet_start", "quiet_end"))
    if bool(start) != bool(end):
        raise Refusal("page-quiet-needs-both")
    morning, evening = changes.clock("morning"), changes.clock("evening")
    if not changes.values.keys() & {"quiet_start", "quiet_end"}:
        return await applied(tx, visit, SetHours(morning, evening))
    return await applied(tx, visit, SetHours(morning, evening, Quiet(start=start, end=end) if start and end else "off"))


async def set_language(tx: Tx, visit: Visit, code: str) -> Receipt:
    """Set the person's own language, even while they are looking at a group."""
    old, new = visit.who.language, from_code(code)
    await chats.set_language(tx, visit.who.user_id, new, chosen=True)
    return Receipt(say(new, "language-set"), [(say(new, "button-undo"), f"language:{old}")] if old != new else [])


async def sign_out(tx: Tx, visit: Visit, _: str) -> Receipt:
    await page_keys.revoke_all(tx, visit.who.user_id)
    return Receipt("", goes_to="")
