"""Labelled requests, one JSON object to a line."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator, model_validator

from services.base.errors import Refusal, SetupError
from services.base.language import is_chinese, is_foreign
from services.base.text_files import read_lines
from services.base.validation import first_mistake
from services.timing.iso_time import read_time
from services.timing.zones import require_zone

BUILT_IN = Path(__file__).with_name("requests.jsonl")
_TOLERANCE = timedelta(minutes=1)


def _read_time(written: Any, as_pydantic_does: ValidatorFunctionWrapHandler) -> datetime:
    try:
        time: datetime = as_pydantic_does(written)
    except ValidationError:
        try:
            time = read_time(str(written))
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None
    if not 1971 <= time.year <= 2999:
        raise ValueError("the year must be from 1971 to 2999")
    return time


Time = Annotated[datetime, WrapValidator(_read_time)]


class _AnyCase(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, row: Any) -> Any:
        return {key.strip().lower(): value for key, value in row.items()} if isinstance(row, dict) else row


class FollowUp(_AnyCase, extra="forbid"):
    """What makes a sentence a follow-up to earlier ones."""

    kind: Literal["change", "cancel", "agenda"]
    after: list[str] = Field(min_length=1)  # the earlier requests, each of which sets a reminder
    says: list[str] = []  # words that the answer must hold
    omits: list[str] = []  # words that the answer must not hold


class Case(_AnyCase, extra="allow"):
    """One labelled request. A time without an offset is in the case's zone."""

    sentence: str = Field(min_length=1)
    now: Time
    timezone: str = ""
    accept: list[Time] = []  # the right times; none means that the bot should ask
    then: Time | None = None  # for a repeat, its second occurrence
    mentions: str = ""  # a word of the reminder that is to be set, changed or cancelled
    follow_up: FollowUp | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> "Case":
        if "accept" not in self.model_fields_set and self.kind not in ("cancel", "agenda"):
            raise ValueError("accept: is missing")
        self.timezone = require_zone(self.timezone).key if "timezone" in self.model_fields_set else ""
        return self

    @property
    def kind(self) -> str:
        return (
            self.follow_up.kind if self.follow_up else "repeat" if self.then else "once" if self.accept else "unclear"
        )

    @property
    def language(self) -> str:
        return "zh" if is_chinese(self.sentence) else "other" if is_foreign(self.sentence) else "en"

    def instant(self, time: datetime) -> datetime:
        return (time if time.tzinfo else time.replace(tzinfo=ZoneInfo(self.timezone))).astimezone(UTC)

    def accepts(self, first: datetime, second: datetime | None) -> bool:
        return any(self._same(first, time) for time in self.accept) and self._same(second, self.then)

    def _same(self, found: datetime | None, label: datetime | None) -> bool:
        return abs(found - self.instant(label)) < _TOLERANCE if found and label else found is label


def read_cases(path: Path, default_zone: ZoneInfo) -> list[Case]:
    try:
        cases = [_case(number, line, default_zone) for number, line in enumerate(read_lines(path), 1) if line.strip()]
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None
    if not cases:
        raise SetupError(f"{path}: it holds no requests")
    return cases


def _case(number: int, line: str, default_zone: ZoneInfo) -> Case:
    try:
        case = Case.model_validate_json(line.strip())
    except Refusal as refusal:
        raise SetupError(f"line {number}: timezone: {refusal}") from None
    except ValidationError as invalid:
        raise SetupError(f"line {number}: {first_mistake(invalid)}") from None
    return case if case.timezone else case.model_copy(update={"timezone": default_zone.key})


def spread(cases: Sequence[Case]) -> list[Case]:
    """Reorder the cases so that any first N have every kind early, and kinds and languages in the set's proportions."""
    waiting: dict[tuple[str, str], list[Case]] = {}
    for case in reversed(cases):
        waiting.setdefault((case.kind, case.language), []).append(case)
    sizes = Counter(trait for case in cases for trait in (case.kind, case.language))
    taken: Counter[str] = Counter()
    order: list[Case] = []
    groups = list(dict.fromkeys((case.kind, case.language) for case in cases))
    while len(order) < len(cases):
        group = min((each for each in groups if waiting[each]), key=lambda each: [taken[t] / sizes[t] for t in each])
        order.append(waiting[group].pop())
        taken.update(group)
    return order
