"""Which language to speak."""

import re
import unicodedata
from statistics import mode

from locales import ENGLISH, LANGUAGES, Language, in_every_language

_HAN = re.compile(r"[\u4e00-\u9fff]")
_KANA = re.compile(r"[\u3040-\u30fa\uff66-\uff9d]")
_WORD = re.compile(r"[^\W\d_]+")
_NOT_PROSE = re.compile(r"(?<!\S)\S*[@/]\S*")  # mentions, commands and links; the look-behind keeps the search linear
# Words that are frequent in English, and not frequent in any other language.
_ENGLISH = re.compile(
    r"\b(the|to|and|at|it|my|you|your|that|this|for|with|about|what|when|how|can|please|thanks|remind\w*|call|"
    r"cancel|make|set|don|every\w*|next|to(morrow|night)|\w*days?|hours?|weeks?|morning|evening|pm)\b",
    re.IGNORECASE,
)
_QUOTED = re.compile(r'["“„«][^"“”„«»]*["”“»]')
_FEWEST_WORDS = 3  # fewer words, such as "ok" or "thank you", are typed by speakers of any language
_LATIN_WORD = re.compile(r"[A-Za-z]+")


def is_chinese(text: str) -> bool:
    """Whether a text is mainly Chinese. A Chinese name in an English sentence doesn't count, and nor does Japanese."""
    han = len(_HAN.findall(text))
    return han > 0 and han >= len(_LATIN_WORD.findall(text)) and not _is_japanese(text)


def _is_japanese(text: str) -> bool:
    """Whether a text has kana, or characters such as 駅 that neither simplified nor traditional Chinese uses."""
    han = "".join(_HAN.findall(text))

    def fits(character_set: str) -> bool:
        return han.encode(character_set, "ignore").decode(character_set) == han

    return bool(_KANA.search(text)) or (fits("shift_jis") and not fits("gb2312") and not fits("big5"))


def is_foreign(text: str) -> bool:
    """Whether a text is neither English nor Chinese, as far as a short message can show."""
    prose = _NOT_PROSE.sub("", text)
    if is_chinese(prose) or _ENGLISH.search(prose):
        return False
    words = _WORD.findall(prose)
    return len(words) >= 3 or not all(word.isascii() for word in words)


def own_words(text: str) -> str:
    """A message without its names, titles and quotations, which may be in any language. Empty if too little is left."""
    if is_chinese(text):
        return text
    words = _QUOTED.sub("", _NOT_PROSE.sub("", text)).split()
    starts_with_name = len(words) > 1 and words[1].istitle()
    kept = [word for at, word in enumerate(words) if not word.istitle() or word == "I" or not (at or starts_with_name)]
    return " ".join(kept) if len(kept) >= _FEWEST_WORDS else ""


def from_code(code: str | None) -> Language:
    """The language of a tag such as pt-br or de_DE.UTF-8. English stands in for one that the bot doesn't speak."""
    language = re.split("[-_.]", (code or "").lower())[0]
    return language if language in LANGUAGES else ENGLISH


def stored_or_guessed(stored: str | None, text: str) -> Language:
    """A chat's stored language. A chat that has none yet, such as an imported one, gets the language of `text`."""
    if stored:
        return from_code(stored)
    if is_chinese(text):
        return "zh"
    # Pick the first language whose own name is in the text's script. For Latin letters, that is English.
    script, names = _script(text), in_every_language("language-name").items()
    return next((language for language, name in names if script == _script(name) != "CJK"), ENGLISH)


def _script(text: str) -> str:
    """The script of most of a text's letters, as their Unicode names begin: LATIN, CYRILLIC."""
    return mode([unicodedata.name(each, "?").split()[0] for each in text if each.isalpha()] or [""])
