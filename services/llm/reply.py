"""A model's text, less what was never meant for a person."""

import re

from models.schema import storable

_TAG = r"(?:think|thinking|thought|reasoning)"
_CLOSING = rf"(?:</{_TAG}>|\[/THINK\])"
# A tag after a backtick is quoted code, not the start of reasoning.
_REASONING = re.compile(rf"(?<!`)(?:<{_TAG}>|\[THINK\]).*?(?:{_CLOSING}|\Z)", re.DOTALL)
_UP_TO_CLOSING = re.compile(rf"\A.*(?<!`){_CLOSING}", re.DOTALL)  # the server's template wrote the opening tag
_STAMP = re.compile(r"^(?: *\[\d{4}-\d\d-\d\dT\d\d:[\d:.+Z-]+(?: \w+)?\]\s*)+", re.MULTILINE)


def words_for_people(content: str | None) -> str | None:
    """A reply without the reasoning that local servers leave in, or the time stamps that some models copy."""
    spoken = _UP_TO_CLOSING.sub("", _REASONING.sub("", content or ""))
    return storable(_STAMP.sub("", spoken).strip()) or None
