"""How long something that is tried again and again has been failing."""

from datetime import datetime, timedelta

from services.base.clock import Clock

_TOO_LONG = timedelta(minutes=1)
# longer than any wait between retries, so a failure this old is no longer being retried
_FORGOTTEN_AFTER = timedelta(minutes=20)


class Outage:
    """Tells the health check whether polling or sending has been failing for long."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # the times of the first and the latest failure since the last success
        self._failures: tuple[datetime, datetime] | None = None

    def note(self, *, failed: bool) -> None:
        now = self._clock.now()
        self._failures = (self._began() or now, now) if failed else None

    @property
    def is_long(self) -> bool:
        began = self._began()
        return began is not None and self._clock.now() - began >= _TOO_LONG

    def _began(self) -> datetime | None:
        if self._failures and self._clock.now() - self._failures[1] < _FORGOTTEN_AFTER:
            return self._failures[0]
        return None
