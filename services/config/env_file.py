"""Reading `.env` strictly. A line that was quietly skipped could leave the bot open to everyone."""

import logging
import re
from collections.abc import Collection
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from services.base.errors import SetupError
from services.base.text_files import read_text

log = logging.getLogger(__name__)

_NEARLY_THE_SAME = 0.92
_CURLY_QUOTES = "“”‘’„«»"


def read_env_file(path: Path, settings: Collection[str]) -> dict[str, str]:
    """The values that aren't blank, as written: `$` is no variable. The names of `settings` come in upper case."""
    if not path.is_file():
        return {}
    try:
        pairs = [_name_and_value(line) for line in parse_stream(StringIO(read_text(path))) if line.key or line.error]
        values: dict[str, str] = {}
        for written, value in pairs:
            name = written.upper() if written.upper() in settings else written
            if name in values:
                log.warning("%s: %s is given twice; the last value that isn't blank counts", path, name)
            values[name] = value if value.strip() else values.get(name, "")
        for name in values.keys() - settings:
            _refuse_misspelling(name, set(settings) - values.keys())
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None
    return {name: value for name, value in values.items() if value}


def _refuse_misspelling(name: str, unset: Collection[str]) -> None:
    for meant in get_close_matches(name.upper(), unset, 1, _NEARLY_THE_SAME):
        raise SetupError(f"{name.upper()} is no setting; did you mean {meant}?")
    if (meant := name.upper().removeprefix("$ENV:")) in unset:
        log.warning(".env: %s is PowerShell's way and is not read; write %s", name, meant)


def _name_and_value(line: Binding) -> tuple[str, str]:
    name = (line.key or "").strip(_CURLY_QUOTES)
    if not name or line.value is None or not name.isascii():
        # The line itself may hold a secret. The parser counts the blank lines before it as its own.
        text = line.original.string
        number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
        raise SetupError(f"line {number} is not NAME=value; look for a missing = or an unclosed quote")
    quoted = re.fullmatch(f"[{_CURLY_QUOTES}](.*)[{_CURLY_QUOTES}]", line.value)
    if quoted or name != line.key:
        log.warning(".env: %s has curly quotes, as a word processor makes them; it is read without them", name)
    return name, quoted[1] if quoted else line.value
