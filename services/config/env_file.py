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

# the lines that python-dotenv would warn of are refused here instead
logging.getLogger("dotenv").setLevel(logging.ERROR)

_NEARLY_THE_SAME = 0.92
_CURLY_QUOTES = "“”‘’„«»"  # a word processor turns straight quotes into these


def read_env_file(path: Path, settings: Collection[str]) -> dict[str, str]:
    """The file's non-blank values, with no `$` expansion. Names that are among `settings` are put in upper case."""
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
    """Each name and value. A quoted value may span lines, so lines are added to a statement until it can be read."""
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
        # the error gives only the line's number, since the line may hold a secret
        if value is None or not name.isascii():
            raise SetupError(f"line {number} is not NAME=value; look for a missing = or an unclosed quote")
        yield name, re.sub(f"^[{_CURLY_QUOTES}](.*)[{_CURLY_QUOTES}]$", r"\1", value)


def _refuse_lost_setting(name: str, value: str, settings: Collection[str], unset: Collection[str]) -> None:
    if name not in settings:
        for meant in get_close_matches(name.upper().removeprefix("$ENV:"), unset, 1, _NEARLY_THE_SAME):
            raise SetupError(f"{name} is no setting; did you mean {meant}?")
    for swallowed in (each for each in unset if "_" in each and f"{each}=" in value):
        if name != "ASSISTANT_PROFILE_TEXT":  # the Profile's text may rightly contain an MCP server's variables
            raise SetupError(f"{swallowed} is inside the value of {name}; look for a missing line break or quote")
