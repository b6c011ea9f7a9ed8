"""What pydantic found wrong, as a line for whoever wrote the input."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from services.base.text import shorten

_PLAIN_CAUSES = {
    "missing": "is missing",
    "model_type": "must be a set of keys and values",
    "dict_type": "must be a set of keys and values",
    "list_type": "must be a list",
    "tuple_type": "must be a list",
    "string_type": "must be text; put it in quotes",
    "string_too_short": "is empty",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "int_parsing": "must be a whole number, in digits alone",
}


def cause_of(error: ErrorDetails) -> str:
    told = error["msg"].removeprefix("Value error, ").replace("Input should", "must")
    # JSON is parsed a line at a time, and the caller knows the line's number.
    return _PLAIN_CAUSES.get(error["type"]) or told.replace("at line 1 column", "at column")


def mistakes(invalid: ValidationError) -> list[str]:
    """A line for each mistake, such as "routines.brief.everyMs: must be a whole number, in digits alone"."""
    lines = []
    for error in invalid.errors():
        key = ".".join(shorten(str(part), 60) for part in error["loc"][:8] if part != "[key]")
        lines.append(f"{key}: {cause_of(error)}" if key else cause_of(error))
    return lines


def first_mistake(invalid: ValidationError) -> str:
    return mistakes(invalid)[0]
