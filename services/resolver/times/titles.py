"""What is left of a request once the ask and the time are taken out: the reminder's title."""

from services.resolver.times.languages import WORDS
from services.resolver.times.text import Extent, blank, masked, pattern, without

_SPACE = r"[\0\x02\s,:;.!?。~-]"


def title(sentence: str, text: str, asks: list[Extent], times: list[Extent]) -> str:
    """In the person's own spelling. `text` is the sentence, folded."""
    # \x02 stands for the asks, and \0 for whatever else is taken out.
    rest = blank(blank(masked(text), times), asks, "\x02")
    hanging = (
        rf"({WORDS.before_time})\s?\0",
        rf"\x02[\0\x02\s,:]*({WORDS.after_ask})",
        rf"^{_SPACE}*({WORDS.opening})",
        rf"^({WORDS.going_on})",
        rf"({WORDS.closing}){_SPACE}*$",
    )
    if asks or times:
        # Each word that goes may uncover another: "…please, that I need to".
        for _ in range(3):
            for source in hanging:
                rest = blank(rest, [match.span(1) for match in pattern(source).finditer(rest)])
    taken = [match.span() for match in pattern(r"[\0\x02]+").finditer(rest)]
    return without(sentence, taken)
