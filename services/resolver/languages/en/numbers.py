"""Numbers in digits and English words."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_SMALL_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = (
    {word: value for words in (_SMALL, _SMALL_ORDINALS) for value, word in enumerate(words.split())}
    | {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}
    | {"twentieth": 20, "thirtieth": 30, "fourty": 40, "once": 1, "twice": 2, "thrice": 3}
    | {"a": 1, "an": 1, "couple": 2, "other": 2, "alternate": 2, "last": -1, "top": 1, "bottom": -1}
)


def _any_of(words: list[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


_ONES = _any_of(_SMALL.split()[1:10])
_TWO_DIGITS = rf"(?:{_any_of([*_TENS.split(), 'fourty'])}(?:[ -]?{_ONES}(?![a-z]))?|{_any_of(_SMALL.split()[10:])})"
WORD_NUMBER = rf"(?:{_TWO_DIGITS}|{_ONES})"
MINUTE_WORDS = rf"(?:{_TWO_DIGITS}|(?:oh?|zero)[ -]{_ONES})"
NUMBER = rf"(?:(?:{_ONES}|a) hundred(?: (?:and )?{WORD_NUMBER})?|{WORD_NUMBER}|\d{{1,6}})"
ORDINAL = (
    rf"(?:\d\d? ?(?:st|nd|rd|th)|(?:twenty|thirty)[ -]?{_any_of(_SMALL_ORDINALS.split()[1:10])}"
    rf"|{_any_of([*_SMALL_ORDINALS.split()[1:], 'twentieth', 'thirtieth'])})"
)


def english_number(text: str) -> int:
    """Cardinal or ordinal: "21st", "forty five", "two thousand and six"."""
    if digits := re.match(r"\d+", text):
        return int(digits[0])
    total = 0
    for word in re.findall(r"(?:twen|thir|fou?r|fif|six|seven|eigh|nine)ty|[a-z]+", text):
        if word in ("hundred", "thousand"):
            total = (total or 1) * (100 if word == "hundred" else 1000)
        else:
            total += _WORDS.get(word, 0)
    return total
