"""Text as the terms that recall matches: word stems, and for Chinese, characters and their pairs.

Terms are stored with each memory, so a change here needs a migration that indexes them afresh.
"""

import re
import unicodedata
from itertools import pairwise

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Han
_TOKEN = re.compile(rf"([{_UNSPACED}]+)|([^\W_{_UNSPACED}]{{2,40}})")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|(?<![su])s)$")
_TAIL = re.compile(r"(?<=\w{3})(?:ie|[eiy])$|(?<=(\w))\1$")

# Words that any message may hold, and so say nothing about its subject.
_COMMON_WORDS = frozenset(
    re.findall(
        r"\w+",
        """about after again all also am an and any are as at be been before but by can could did didn do does don
        for from get go going got had has have he hello her here hi him his how if in into is it its just ll me
        more much my no not now of off ok on or our out please re really remind she should so some than thanks that
        the their them then there they this to today tomorrow too up us ve very was we were what when where which
        who why will with would yes you your""",
    )
)
_PARTICLES = re.compile("提醒|今天|明天|什么|怎么|[的了吗呢吧啊呀我你他她它们是这那]")
_COMMON_CHARACTERS = frozenset("一不个也很就都还又在有要去来到说想好和给把被得着过上下么没会能点")


def terms_of(text: str) -> list[str]:
    """A text's distinct terms, in the order in which they appear."""
    found: list[str] = []
    for run, word in _TOKEN.findall(_PARTICLES.sub(" ", unicodedata.normalize("NFKC", text).casefold())):
        if word and word not in _COMMON_WORDS:
            found.append(_stem(word))
        found += [first + second for first, second in pairwise(run) if not {first, second} <= _COMMON_CHARACTERS]
        found += [character for character in run if character not in _COMMON_CHARACTERS]
    return list(dict.fromkeys(found))


def _stem(word: str) -> str:
    """A rough stem, enough to match move, moves, moved and moving."""
    return _TAIL.sub("", _ENDING.sub("", word)) if word.isalpha() else word
