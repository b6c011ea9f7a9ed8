"""What the Profile, job files and events share: forgiving keys, common values, and mistakes told by key."""

import re
import unicodedata
from collections.abc import Callable
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)
from pydantic.alias_generators import to_camel

from services.base.errors import Refusal
from services.base.text import shorten
from services.timing.cron import checked_cron
from services.timing.zones import require_zone

MAX_PROMPT = 8000
MAX_MILLISECONDS = 3660 * 86_400_000
NO_UNKNOWN_KEYS = {"name_unknown_keys": True}  # a validation context

Value = TypeVar("Value")


def plain_key(key: str) -> str:
    return re.sub(r"[\s_-]", "", key).casefold()


def plain_name(name: str) -> str:
    """An alias or an id without case and spaces, for comparing."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


class Shape(BaseModel):
    """Keys are read in any case, with or without underscores. A null is the same as a key left out."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
        frozen=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, written: Any, info: ValidationInfo) -> Any:
        if not isinstance(written, dict):
            return written
        known = {plain_key(name): to_camel(name) for name in cls.model_fields}
        read = {}
        for key, value in written.items():
            if name := known.get(plain_key(key)):
                if name in read:
                    raise ValueError(f"{name} is given twice")
                read[name] = unicodedata.normalize("NFC", value) if isinstance(value, str) else value
            elif info.context == NO_UNKNOWN_KEYS:
                near = get_close_matches(plain_key(key), known, 1)
                hint = f"did you mean {known[near[0]]}?" if near else f"the keys here are {', '.join(known.values())}"
                raise ValueError(f'unknown key "{shorten(key, 60)}"; {hint}')
        return {name: value for name, value in read.items() if value is not None}


def checked_by(check: Callable[[Value], Value]) -> AfterValidator:
    """Lets a check that raises a Refusal validate a field."""

    def validate(value: Value) -> Value:
        try:
            return check(value)
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None

    return AfterValidator(validate)


def matching(pattern: str, description: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(f"must be {description}")
        return value

    return AfterValidator(check)


def checked_id(job_id: str) -> str:
    if not (0 < len(job_id) <= 100 and job_id.isprintable()):
        raise Refusal("job-bad-id")
    return job_id


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number, not true or false")
    return value


def _lowered(value: object) -> object:
    return unicodedata.normalize("NFKC", value).strip().lower() if isinstance(value, str) else value


ANY_CASE = BeforeValidator(_lowered)
Whole = Annotated[int, BeforeValidator(_no_boolean)]
Cron = Annotated[str, checked_by(checked_cron)]
JobId = Annotated[str, checked_by(checked_id)]
Name = Annotated[str, Field(min_length=1, max_length=200)]
Prompt = Annotated[str, Field(min_length=1, max_length=MAX_PROMPT)]
Milliseconds = Annotated[Whole, Field(ge=1000, le=MAX_MILLISECONDS)]
ZoneName = Annotated[str, checked_by(lambda name: require_zone(name).key)]


def _agent_name(written: object) -> object:
    """Any value as an agent's name. Other programs use this key freely, so no value may fail a whole event or file."""
    return shorten(str(written or ""), 200) or None


class NamesAgent(Shape):
    """A job, routine or event that may name one of the Profile's bindings, as `agent` or as `binding`."""

    agent: Annotated[str | None, BeforeValidator(_agent_name)] = Field(None, exclude=True)
    binding: Annotated[str | None, BeforeValidator(_agent_name)] = Field(None, exclude=True)

    @property
    def agent_name(self) -> str | None:
        return self.agent or self.binding
