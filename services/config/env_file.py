"""Reading `.env` strictly. python-dotenv alone would skip a line that it can't read."""

import logging
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from services.base.errors import SetupError
from services.base.text_files import read_text

logging.getLogger("dotenv").setLevel(logging.ERROR)  # what it would warn of is refused here

_NEARLY_THE_SAME = 0.92
_CURLY_QUOTES = "“”‘’„«»"  # as a word processor makes them


def read_env_file(path: Path, settings: Collection[str]) -> dict[str, str]:
    """The values that aren't blank, as written: `$` is no variable. The names of `settings` come in upper case."""
    if not path.is_file():
        return {}
    values: dict[str, str] = {}
    try:
        for written, value in _assignments(read_text(path)):
            name = written.upper() if written.upper() in settings else written
            if name in settings and value.strip() and values.get(name, value) != value:
                raise SetupError(f"{name} is given twice, with different values; keep one")
            if value.strip():
                values[name] = value
        for name, value in values.items():
            _refuse_lost_setting(name, value, settings, set(settings) - values.keys())
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None
    return values


def _assignments(text: str) -> Iterator[tuple[str, str]]:
    """A value in quotes may go on over several lines, so lines are added until it can be read."""
    lines = enumerate(re.split(r"\r\n?|\n", text), 1)
    for number, statement in lines:
        if not statement.strip() or statement.lstrip().startswith("#"):
            continue
        key = re.sub(r"^export\s+", "", statement.partition("=")[0].strip()).strip("'")
        name = key.strip(_CURLY_QUOTES)
        while (value := dotenv_values(stream=StringIO(statement), interpolate=False).get(key)) is None:
            if (following := next(lines, None)) is None or "=" not in statement:
                break
            statement += f"\n{following[1]}"
        if value is None or not name.isascii():  # the line itself may hold a secret
            raise SetupError(f"line {number} is not NAME=value; look for a missing = or an unclosed quote")
        yield name, re.sub(f"^[{_CURLY_QUOTES}](.*)[{_CURLY_QUOTES}]$", r"\1", value)


def _refuse_lost_setting(name: str, value: str, settings: Collection[str], unset: Collection[str]) -> None:
    if name not in settings:
        for meant in get_close_matches(name.upper().removeprefix("$ENV:"), unset, 1, _NEARLY_THE_SAME):
            raise SetupError(f"{name} is no setting; did you mean {meant}?")
    for swallowed in (each for each in unset if "_" in each and f"{each}=" in value):
        if name != "ASSISTANT_PROFILE_TEXT":  # which may hold another program's variables
            raise SetupError(f"{swallowed} is inside the value of {name}; look for a missing line break or quote")
