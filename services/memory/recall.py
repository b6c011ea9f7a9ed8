"""Which events come to mind: a blend of relevance to the cue, importance and recency."""

import math
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from models import memories
from models.database import Tx
from models.memories import Memory
from services.app import Scene
from services.assistant.snapshot import as_data, render_list
from services.memory.terms import terms_of

RECALLED = 6
_RELEVANCE, _IMPORTANCE, _RECENCY = 3, 1, 1
_HALF_LIFE = timedelta(days=14)
_LONE_CHARACTER = 0.4  # one Chinese character says less than a word or a pair does
_SNAPSHOT_TOKENS = 800

# These keep a recall quick in a full chat.
_CUE_TERMS = 64
_INDEX_ROWS = 3000
_CANDIDATES = 40  # how many of the newest memories are ranked, and how many of the best matches


async def recall(tx: Tx, chat_id: int, cue: str, now: datetime) -> list[Memory]:
    """The memories to show for this cue, best first."""
    candidates = await memories.newest(tx, chat_id, _CANDIDATES)
    if not candidates:
        return []
    weights: dict[str, float] = {}
    if frequencies := await memories.frequencies(tx, chat_id, _ends(terms_of(cue))):
        weights = _weigh(frequencies, await memories.count(tx, chat_id))
        if len(candidates) == _CANDIDATES:
            telling = {term: weights[term] for term in _rarest(frequencies)}
            candidates += await memories.best_matches(tx, chat_id, telling, _CANDIDATES)
    return _rank(set(candidates), weights, now)[:RECALLED]


def _ends(terms: Sequence[str]) -> Sequence[str]:
    """A long cue's first and last terms. A quoted message comes first, and the person's own words last."""
    half = _CUE_TERMS // 2
    return terms if len(terms) <= _CUE_TERMS else [*terms[:half], *terms[-half:]]


def _weigh(frequencies: Mapping[str, int], total: int) -> dict[str, float]:
    """Each term's weight. The rarer a term is, the more a match on it means."""
    return {
        term: math.log(1 + total / found) * (_LONE_CHARACTER if len(term) == 1 else 1)
        for term, found in frequencies.items()
    }


def _rarest(frequencies: Mapping[str, int]) -> list[str]:
    chosen: list[str] = []
    rows = 0
    for term in sorted(frequencies, key=frequencies.__getitem__):
        if (rows := rows + frequencies[term]) > _INDEX_ROWS and chosen:
            break
        chosen.append(term)
    return chosen


def _rank(candidates: Iterable[Memory], weights: Mapping[str, float], now: datetime) -> list[Memory]:
    matched = {each: sum(weights.get(term, 0) for term in terms_of(each.summary)) for each in candidates}
    best = max(matched.values()) or 1

    def score(memory: Memory) -> float:
        recency: float = 0.5 ** max((now - memory.said_at) / _HALF_LIFE, 0)
        return _RELEVANCE * matched[memory] / best + _IMPORTANCE * (memory.importance - 1) / 4 + _RECENCY * recency

    return sorted(matched, key=lambda memory: (score(memory), memory.id), reverse=True)


async def read_section(tx: Tx, scene: Scene) -> str:
    return render_events(await recall(tx, scene.who.chat_id, scene.cue, scene.now), scene.who.zone)


def render_events(recalled: Sequence[Memory], zone: ZoneInfo) -> str:
    lines = (f"said on {each.said_at.astimezone(zone).date()}: {as_data(each.summary)}" for each in recalled)
    return render_list("From earlier conversations (use only what fits)", lines, _SNAPSHOT_TOKENS)
