"""The languages that the grammar reads, put together. A sentence may mix them."""

from services.resolver.times.chinese import asks as chinese_asks
from services.resolver.times.chinese import clock as chinese_clock
from services.resolver.times.chinese import dates as chinese_dates
from services.resolver.times.chinese import durations as chinese_durations
from services.resolver.times.chinese import repeats as chinese_repeats
from services.resolver.times.chinese import words as chinese_words
from services.resolver.times.english import asks, clock, dates, durations, repeats, words
from services.resolver.times.grammar import Grammar
from services.resolver.times.text import has_chinese
from services.resolver.times.when import Duration
from services.resolver.times.words import Ask, Words

WORDS = Words(
    **{role: f"(?:{getattr(chinese_words.WORDS, role)}|{source})" for role, source in vars(words.WORDS).items()}
)
ROUTINES = words.ROUTINES | chinese_words.ROUTINES


def grammars_for(text: str) -> list[Grammar]:
    """English always, since it also reads times in digits. Where both read the same words, the first wins."""
    chinese = [chinese_clock, chinese_dates, chinese_durations, chinese_repeats] if has_chinese(text) else []
    return [module.GRAMMAR for module in (*chinese, clock, dates, durations, repeats)]


def asks_for(text: str) -> list[Ask]:
    return asks.ASKS + chinese_asks.ASKS if has_chinese(text) else asks.ASKS


def bare_length(text: str) -> tuple[int, int, Duration] | None:
    """The first length of time that nothing marks as a delay, with its extent: "10 more minutes", 半小时."""
    return (chinese_durations.bare_delay(text) if has_chinese(text) else None) or durations.bare_delay(text)
