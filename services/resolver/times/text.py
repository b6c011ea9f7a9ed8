"""The form of a sentence that patterns are matched against, and the way back to the person's own words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

LONGEST_SENTENCE = 4096
Extent = tuple[int, int]

# Pairs of a traditional character and its simplified form.
_CHARACTERS = (
    "點点時时鐘钟週周禮礼後后個个號号兩两這这裡里裏里間间農农曆历歷历陰阴節节閏闰臘腊幾几過过記记彆别別别幫帮請请煩烦設设"
    "鬧闹務务據据為为換换遲迟刪删鍾钟現现紙纸們们聖圣誕诞勞劳慶庆陽阳雙双從从開开準准嗎吗會会麼么還还聽听晝昼兒儿來来內内"
    "續续復复銷销暫暂複复錯错對对說说沒没條条項项標标題题稱称買买喫吃藥药辦办經经將将關关閉闭繼继啟启劃划計计於于順顺謝谢"
    "鈴铃訂订創创給给發发連连當当飯饭覺觉備备況况員员讓让總总數数無无見见"
)
# Latin letters without their accents, and е for ё, since people leave those out.
_UNACCENTED = {
    code: ord(base)
    for code in range(0xC0, 0x180)
    if (base := unicodedata.normalize("NFD", chr(code))[0].lower()).isascii()
} | str.maketrans("ёЁ", "ее")
_FOLDED = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | {code: ord(chr(code - 0xFEE0).lower()) for code in range(0xFF21, 0xFF3B)}
    | {code: ord(lower) for code in range(0x2000) if len(lower := chr(code).lower()) == 1 and ord(lower) != code}
    | _UNACCENTED
    | str.maketrans(_CHARACTERS[::2] + "’‘–—\u3000\u00a0\u202f\t\r\n", _CHARACTERS[1::2] + "''--      ")
)
_EDGE = " \t\r\n\u3000,，.。!！?？;；:：、~～¿¡"

# Letters beyond ASCII. The ranges are narrow because the time to compile a pattern grows with them.
_LATIN = "\u00c0-\u024f\u1ea0-\u1ef9"
_LETTERS = "\u00c0-\u052f\u1ea0-\u1ef9"
_ESCAPE_OR_SET = re.compile(r"\\.|\[(?:\\.|[^]\\])+]")
_WIDENED = {
    r"\b": rf"(?:(?u:\b)|\b(?<!(?=.?[{_LATIN}]).))",  # Unicode's edge, or ASCII's with no accented letter beside it
    r"\w": rf"[\w{_LETTERS}]",
    r"\W": rf"[^\w{_LETTERS}]",
}

_VERBATIM = (
    r"(?:[a-z]{3,8}://|www\.)[!-~]+|(?<![\w.+-])[\w.+-]{1,64}@[a-z][\w-]{0,63}\.[\w.]+"
    r"|(?<![\w.-])[\w.-]{1,80}\."
    r"(?:com|org|net|io|cn|dev|edu|gov|pdf|docx?|xlsx?|pptx?|txt|csv|md|zip|png|jpg)\b(?:/[!-~]*)?"
    r"|(?<!\w)#[a-z][\w-]*|`[^`]{1,80}`|《[^《》]{1,40}》|「[^「」]{1,40}」|“[^“”]{1,80}”|„[^„“]{1,80}“|«[^«»]{1,80}»|"
    r"\"[^\"]{1,80}\""
)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Compiled on first use, which keeps the import cheap.

    `\\b` is the edge of a word in any script, and `\\w` takes Latin, Greek and Cyrillic letters. Python's own count
    Chinese as letters too, so that the English word of 提醒我call妈妈 would have no edges.
    Accents are dropped, as in `fold`.
    """
    return re.compile(_ESCAPE_OR_SET.sub(_in_any_script, source.translate(_UNACCENTED)), re.ASCII)


def _in_any_script(match: re.Match[str]) -> str:
    return match[0].replace(r"\w", rf"\w{_LETTERS}") if match[0][0] == "[" else _WIDENED.get(match[0], match[0])


def squeeze(sentence: str) -> str:
    """The part of a sentence that is read. Long runs of blanks are shortened, as they would make patterns crawl."""
    return re.sub(r"(\s{4})\s+", r"\1", sentence[:LONGEST_SENTENCE])


@lru_cache(maxsize=32)  # each rule asks for the same few
def fold(sentence: str) -> str:
    """Lower case, half width, simplified, no accents: character for character, so that positions carry over."""
    folded = sentence.translate(_FOLDED)
    # @José is no username, and mustn't look like one.
    for name in re.finditer(r"@[a-zA-Z0-9_]*[\xc0-\u017f]", sentence):
        folded = folded[: name.end() - 1] + name[0][-1].lower()[0] + folded[name.end() :]
    return folded


@lru_cache(maxsize=32)
def masked(text: str) -> str:
    """Covers links, addresses, file names and quotations, since no word in them is meant for the bot."""
    return pattern(_VERBATIM).sub(lambda match: "\1" * len(match[0]), text)


def prose(sentence: str) -> str:
    """The sentence in lower case and with its accents, but without links, quotations, commands and mentions."""
    kept = (own if seen != "\1" else " " for own, seen in zip(sentence, masked(fold(sentence)), strict=True))
    return pattern(r"(?<!\S)[/@]\w+").sub(" ", "".join(kept)).lower()


def has_chinese(text: str) -> bool:
    return bool(pattern("[\u4e00-\u9fff]").search(text))


def overlaps(extent: Extent, others: Iterable[Extent]) -> bool:
    return any(start < extent[1] and extent[0] < end for start, end in others)


def blank(text: str, extents: Iterable[Extent], filler: str = "\0") -> str:
    characters = list(text)
    for start, end in extents:
        characters[start:end] = filler * (end - start)
    return "".join(characters)


def without(sentence: str, extents: Iterable[Extent]) -> str:
    """What is left of the sentence, closed up where words were taken out."""
    result = pause = ""
    for part in blank(sentence, extents).split("\0"):
        if not part.strip(_EDGE).strip():
            pause = pause or ("，" if "，" in part or "。" in part else ", " if pattern(r"[,.;]").search(part) else "")
            continue
        spaced = result[-1:].isspace() or part[0].isspace()
        result, part = result.rstrip(), part.lstrip()
        if part[0] in _EDGE or pause:
            result, spaced = result.rstrip(_EDGE) + pause * (part[0] not in _EDGE), False
        result, pause = result + " " * spaced + part, ""
    return pattern("^[-–—] | [-–—]$").sub("", result.strip(_EDGE))
