"""The operator's Markdown files in the working folder."""

from pathlib import Path

from services.base.errors import SetupError
from services.base.text_files import read_text
from services.config.shapes import MAX_PROMPT


def read_notes(name: str) -> str:
    """The text of a file, or "" if it doesn't exist."""
    if not Path(name).exists():
        return ""
    try:
        text = read_text(Path(name)).strip()
    except SetupError as error:
        raise SetupError(f"{name}: {error}") from None
    if len(text) > MAX_PROMPT:
        raise SetupError(f"{name}: it has {len(text):,} characters; shorten it to {MAX_PROMPT:,}")
    return text
