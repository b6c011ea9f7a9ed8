"""The operator's Markdown files in the working folder."""

import logging
from pathlib import Path

from services.base.errors import SetupError
from services.base.text_files import read_text
from services.config.shapes import MAX_PROMPT

log = logging.getLogger(__name__)


def read_notes(name: str) -> str:
    """As much of a file in the working folder as a prompt takes; nothing if it isn't there."""
    if not Path(name).exists():
        return ""
    try:
        text = read_text(Path(name))
    except SetupError as error:
        raise SetupError(f"{name}: {error}") from None
    if len(text) > MAX_PROMPT:
        log.warning("%s is too long: only its first %d characters reach the model", name, MAX_PROMPT)
    return text[:MAX_PROMPT].strip()
