"""A long list, shown a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from locales import Language, say
from services.base.buttons import ButtonData
from services.base.messages import Button

Row = TypeVar("Row")

_LAST_PAGE = 10_000  # bounds the page number, since a forged button can carry any


@dataclass(frozen=True)
class Page(Generic[Row]):
    number: int  # from 0
    rows: list[tuple[int, Row]]  # each with its place in the whole list, from 1
    has_next: bool

    def turning_buttons(self, language: Language, to_page: Callable[[int], ButtonData]) -> list[Button]:
        ways = (("button-previous", -1, self.number > 0), ("button-next", 1, self.has_next))
        return [to_page(self.number + step).button(say(language, key)) for key, step, exists in ways if exists]


def rows_needed(number: int, size: int) -> int:
    """How many rows to load for that page, with one more to tell whether another follows."""
    return (min(max(number, 0), _LAST_PAGE) + 1) * size + 1


def page_of(rows: Sequence[Row], number: int, size: int) -> Page[Row]:
    """One page of the rows. A number past the end, as after removing the last row, gives the last page."""
    number = max(min(number, (len(rows) - 1) // size), 0)
    start = number * size
    return Page(number, list(enumerate(rows[start : start + size], start + 1)), len(rows) > start + size)
