"""Actions and states in a reader's language."""

import json
from typing import Any

from locales import Language, say


def action_line(language: Language, alias: str, action: str, data: dict[str, Any]) -> str:
    """An action in words, with all its fields. A code is masked."""
    words = say(language, "home-action", action=action, plain=action.replace("_", " "))
    line = say(language, "home-action-line", alias=alias, action=words)
    fields = ", ".join(
        f"{name}: {'••••' if name == 'code' else json.dumps(value, ensure_ascii=False)}" for name, value in data.items()
    )
    return f"{line} ({fields})" if fields else line


def state_words(language: Language, state: str) -> str:
    return say(language, "home-state", state=state, plain=state.replace("_", " "))
