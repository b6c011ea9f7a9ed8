"""The values of a form or an address. A value that can't be read is refused, and quoted in the refusal."""

from collections.abc import Callable
from datetime import date, datetime, time
from itertools import zip_longest
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from models.schema import storable
from services.base.errors import Refusal
from services.base.ids import parse_id
from services.base.text import shorten

_YEARS = range(1971, 2200)
_AS_JSON = TypeAdapter(dict[str, list[str]])

Value = TypeVar("Value")


class Fields:
    """Each name has a list of texts, as a browser sends them. A missing one reads as blank."""

    def __init__(self, values: dict[str, list[str]] | None = None) -> None:
        self.values = {
            name: [storable(each).replace("\r\n", "\n").strip() for each in texts]
            for name, texts in (values or {}).items()
        }

    @classmethod
    def of(cls, **values: object) -> "Fields":
        """Fields from Python values. A value that is None, false or empty is left blank."""
        lists = {name: value if isinstance(value, list) else [value or ""] for name, value in values.items()}
        return cls({name: list(map(str, each)) for name, each in lists.items()})

    @classmethod
    def from_json(cls, text: str) -> "Fields":
        try:
            return cls(_AS_JSON.validate_json(text))
        except ValidationError:
            raise Refusal("button-stale") from None

    def to_json(self) -> str:
        return _AS_JSON.dump_json(self.values).decode()

    def __getitem__(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def __or__(self, other: "Fields") -> "Fields":
        return Fields(self.values | other.values)

    def all(self, name: str) -> list[str]:
        return [each for each in self.values.get(name, []) if each]

    def rows(self, *columns: str) -> list[tuple[str, ...]]:
        """The rows of a table whose columns have these names, without the blank rows."""
        return list(filter(any, zip_longest(*(self.values.get(name, []) for name in columns), fillvalue="")))

    def changes_from(self, shown: "Fields") -> "Fields":
        changed = (name for name in shown.values if self._compared(name) != shown._compared(name))
        return Fields({name: self.values.get(name, []) for name in changed})

    def _compared(self, name: str) -> object:
        """A field's values in a form to compare. Order counts only in a table's column, whose name has a dot."""
        return "\n".join(self.values.get(name, [])).rstrip() if "." in name else sorted(self.all(name))

    def number(self, name: str) -> int | None:
        return whole_number(self[name]) if self[name] else None

    def day(self, name: str) -> date | None:
        return wall_time(self[name]).date() if self[name] else None

    def clock(self, name: str) -> time | None:
        return _read(time.fromisoformat, self[name]).replace(tzinfo=None) if self[name] else None


def whole_number(text: str) -> int:
    if (number := parse_id(text)) is None:
        raise _unreadable(text)
    return number


def wall_time(text: str) -> datetime:
    if (found := _read(datetime.fromisoformat, text)).year not in _YEARS:
        raise _unreadable(text)
    return found.replace(tzinfo=None)


def _read(parse: Callable[[str], Value], text: str) -> Value:
    try:
        return parse(text)
    except ValueError:
        raise _unreadable(text) from None


def _unreadable(text: str) -> Refusal:
    return Refusal("page-unreadable", text=shorten(text, 40)) if text else Refusal("page-needs-time")
