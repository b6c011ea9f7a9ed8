"""Which language to speak."""

import re

from locales import ENGLISH, LANGUAGES, Language

_HAN = re.compile(r"[\u4e00-\u9fff]")
_KANA = re.compile(r"[\u3040-\u30fa\uff66-\uff9d]")
_WORD = re.compile(r"[^\W\d_]+")
_NOT_PROSE = re.compile(r"(?<!\S)\S*[@/]\S*")  # mentions, commands and links; tried once for each word
# Frequent in English, and no frequent word of another language.
_ENGLISH = re.compile(
    r"\b(the|to|and|at|it|my|you|your|that|this|for|with|about|what|when|how|can|please|thanks|remind\w*|call|"
    r"cancel|make|set|don|every\w*|next|to(morrow|night)|\w*days?|hours?|weeks?|morning|evening|pm)\b",
    re.IGNORECASE,
)
_LATIN_WORD = re.compile(r"[A-Za-z]+")


def is_chinese(text: str) -> bool:
    """A Chinese name in an English sentence doesn't count, and neither does Japanese."""
    han = len(_HAN.findall(text))
    return han > 0 and han >= len(_LATIN_WORD.findall(text)) and not _is_japanese(text)


def _is_japanese(text: str) -> bool:
    """Without kana it still shows by forms, such as 駅 or 会議, that neither way of writing Chinese has."""
    han = "".join(_HAN.findall(text))

    def fits(character_set: str) -> bool:
        return han.encode(character_set, "ignore").decode(character_set) == han

    return bool(_KANA.search(text)) or (fits("shift_jis") and not fits("gb2312") and not fits("big5"))


def is_foreign(text: str) -> bool:
    """Neither English nor Chinese, as far as a short message shows."""
    prose = _NOT_PROSE.sub("", text)
    if is_chinese(prose) or _ENGLISH.search(prose):
        return False
    words = _WORD.findall(prose)
    return len(words) >= 3 or not all(word.isascii() for word in words)


def is_other_language(text: str) -> bool:
    """More than the "ok" or the city name that a writer of Chinese may type too."""
    return not is_chinese(text) and len(text.split()) >= 3


def from_code(code: str | None) -> Language:
    """The language of a tag such as pt-br or de_DE.UTF-8. English stands in for one that the bot doesn't speak."""
    language = re.split("[-_.]", (code or "").lower())[0]
    return language if language in LANGUAGES else ENGLISH


def stored_or_guessed(stored: str | None, text: str) -> Language:
    """For a chat that has never spoken, such as an imported one, go by the text at hand."""
    return from_code(stored) if stored else "zh" if is_chinese(text) else "en"
