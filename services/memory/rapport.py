"""Relationship and mood. They reach only the prompt, so they can colour words and never hold back a reminder."""

from datetime import datetime, timedelta

from models import rapport
from models.database import Tx
from models.rapport import Mood, Relationship
from services.app import Scene
from services.assistant.snapshot import as_data, render_list
from services.memory.facts import person_in

MOOD_HALF_LIFE = timedelta(hours=8)
MOOD_KEPT = 3 * MOOD_HALF_LIFE  # by then even the strongest mood has faded to neutral
_DEGREES = ("", "a little ", "rather ", "very ")
_FAMILIARITY = ((rapport.MAX_DAYS, "You know each other well."), (5, "You have talked on a number of days."))
_SNAPSHOT_TOKENS = 150


async def read_relationship(tx: Tx, scene: Scene) -> str:
    return render_relationship(await rapport.relationship(tx, scene.who.chat_id, person_in(scene.who)))


def render_relationship(known: Relationship | None) -> str:
    if known is None:
        return ""
    lines = [next((text for days, text in _FAMILIARITY if known.days >= days), "You have only just met.")]
    if known.address:
        lines.append(f"They like to be addressed as {as_data(known.address)}.")
    return render_list("You and the person (for your tone only)", lines, _SNAPSHOT_TOKENS)


async def read_mood(tx: Tx, scene: Scene) -> str:
    return render_mood(await rapport.mood(tx, scene.who.chat_id), scene.now)


def render_mood(mood: Mood | None, now: datetime) -> str:
    """The mood for a prompt.

    Its strength is rounded, so that the text stays the same between turns and can be cached.
    """
    if mood is None or mood.name == "neutral":
        return ""
    degree = round(mood.strength * 0.5 ** max((now - mood.felt_at) / MOOD_HALF_LIFE, 0))
    lines = [f"Lately {_DEGREES[degree]}{mood.name}."] if degree else []
    return render_list("The chat's mood (for your tone only)", lines, _SNAPSHOT_TOKENS)
