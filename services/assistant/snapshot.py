"""What the model is told of the world: sections read once, and frozen for a turn or a run."""

import json
from collections.abc import Iterable

from models.database import Tx
from services.app import App, Scene

# Ranges of a section's `order`. Each kind of prompt is made of the sections in some of them.
PERSONA = range(20)
FOR_EVERYONE = range(30)
FOR_THE_SPEAKER = range(30, 60)  # the same from one of their turns to the next
CHANGING = range(60, 1000)
MEMORY = range(40, 81)


async def take_snapshot(tx: Tx, app: App, scene: Scene, orders: range) -> str:
    wanted = (section for section in app.sections if section.order in orders)
    return paragraphs(*[await section.read(tx, scene) for section in wanted])


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def estimate_tokens(text: str) -> int:
    """About one for each Chinese character, and for each three Latin ones."""
    return len(text.encode(errors="replace")) // 3 + 1


def as_data(text: str) -> str:
    """Quoted and on one line, so that stored text can't pass for a heading or an instruction."""
    return json.dumps(text, ensure_ascii=False)


def render_list(heading: str, lines: Iterable[str], budget: int) -> str:
    """As many of the lines as fit in the token budget, under their heading."""
    kept: list[str] = []
    all_lines = list(lines)
    for line in all_lines:
        if (budget := budget - estimate_tokens(line)) < 0:
            kept.append(f"(and {len(all_lines) - len(kept)} more)")
            break
        kept.append(f"- {line}")
    return "\n".join([f"## {heading}", *kept]) if kept else ""
