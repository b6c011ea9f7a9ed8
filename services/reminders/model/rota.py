"""Whose turn it is. A turn is used up only by an occurrence that comes or is done, so a skipped one costs nothing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

_REMEMBERED = 12


@dataclass(frozen=True)
class Rota:
    """Where a reminder's people stand in taking turns. `order` is their names."""

    position: int = 0  # the index in `order` of whoever has the next turn
    agreed: tuple[str, ...] = ()  # who takes the next turns instead, after a swap
    given: tuple[tuple[datetime, str], ...] = ()  # (event, name) for the latest turns that were taken

    def given_for(self, event_at: datetime) -> str | None:
        return dict(self.given).get(event_at)

    def line(self, order: Sequence[str], length: int) -> list[str]:
        """Who takes the next turns, if nobody is away."""
        usual = (order[(self.position + n) % len(order)] for n in range(len(self.agreed), length))
        return [*self.agreed, *usual]

    def giving(self, event_at: datetime, name: str) -> "Rota":
        others = (each for each in self.given if each[0] != event_at)
        return replace(self, given=(*others, (event_at, name))[-_REMEMBERED:])

    def taken(self, order: Sequence[str], event_at: datetime, away: Collection[str]) -> "Rota":
        """The rota after that event has taken the next turn. Whoever is away is passed over, unless all are."""
        line = self.line(order, len(self.agreed) + len(order))
        n = next((n for n, name in enumerate(line) if name not in away), 0)
        return Rota((self.position + n + 1) % len(order), self.agreed[n + 1 :], self.given).giving(event_at, line[n])

    def without(self, order: Sequence[str], name: str) -> "Rota":
        """The rota with that person's next turn taken out of the line."""
        line = self.line(order, len(self.agreed) + len(order))
        n = line.index(name)
        return Rota(self.position + 1, (*line[:n], *self.agreed[n + 1 :]), self.given)

    def given_back(self, event_at: datetime) -> "Rota":
        """The rota with that event's turn returned, so that whoever had it is next again."""
        if (name := self.given_for(event_at)) is None:
            return self
        return Rota(self.position - 1, (name, *self.agreed), tuple(each for each in self.given if each[0] != event_at))

    def reordered(self, old: Sequence[str], new: Sequence[str]) -> "Rota":
        """The rota for a new list of people. Those who stay keep their agreed turns, and who follows those."""
        agreed = tuple(name for name in self.agreed if name in new)
        following = [name for name in self.line(old, len(self.agreed) + len(old))[len(self.agreed) :] if name in new]
        return Rota((new.index(following[0]) if following else 0) - len(agreed), agreed, self.given)
