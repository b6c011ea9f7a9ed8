"""What the members of a group add to a message there: their names, and their time zones."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mode
from zoneinfo import ZoneInfo

from models import people
from models.database import Tx
from services.pipeline.speakers import Speaker
from services.timing.zones import stored_zone


async def member_names(tx: Tx, who: Speaker) -> dict[int, str]:
    """The group's members' names by id. Empty in a private chat, where no reminder needs its setter named."""
    return {each.user_id: each.name for each in await people.in_group(tx, who.chat_id)} if who.in_group else {}


async def zones_here(tx: Tx, who: Speaker) -> list[ZoneInfo]:
    """The known time zones of the speaker, and then of each member."""
    members = await people.in_group(tx, who.chat_id) if who.in_group else []
    return [zone for zone in (who.known_zone, *(stored_zone(each.zone) for each in members)) if zone]


def with_usual_zone(who: Speaker, zones: Sequence[ZoneInfo]) -> Speaker:
    """The speaker with the group's commonest zone, if they have named none.

    Use it to show times, never to read them.
    """
    return replace(who, known_zone=mode(zones)) if zones and not who.known_zone else who


async def as_viewer(tx: Tx, who: Speaker) -> Speaker:
    return who if who.known_zone else with_usual_zone(who, await zones_here(tx, who))
