"""The time zone at a point on the map, looked up offline."""

import logging
from zoneinfo import ZoneInfo

from services.base.child_process import run_python
from services.timing.zones import find_zone

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 20
_LOOK_UP = "import sys, tzfpy; print(tzfpy.get_tz(float(sys.argv[1]), float(sys.argv[2])))"


async def zone_at(latitude: float, longitude: float) -> ZoneInfo | None:
    """The zone at a point, or None if the look-up fails. The map is large, so a child process loads it."""
    if not (-90 <= latitude <= 90 and -180 <= longitude <= 180):
        return None
    try:
        name = await run_python("-c", _LOOK_UP, str(longitude), str(latitude), seconds=_TIMEOUT_SECONDS)
    except OSError as error:
        log.warning("zone look-up failed: %s", type(error).__name__)
        return None
    return find_zone(name.decode().strip())
