"""A zone named beside a time: "9am Berlin time", "3pm EST", 北京时间."""

from collections.abc import Iterator
from contextlib import suppress
from zoneinfo import ZoneInfo

from services.base.errors import Refusal
from services.resolver.times.grammar import Needs, Piece
from services.resolver.times.text import pattern
from services.resolver.times.when import When

_SHORT = r"\b(?:(?:utc|gmt)(?: ?[+-]\d\d?(?::?\d\d)?)?|[ecmp][sd]?t|cest|cet|bst|ist|jst|kst|sgt|hkt|ae[sd]t|msk)\b"
_AFTER_CLOCK = r"(?:\d|[\d ][ap]\.?m\.?|noon|night|clock|day|morrow) \(?"
_LONG = (
    rf"{_AFTER_CLOCK}(?:in )?(?P<name>(?:[a-z.]{{1,20}} ){{1,3}}?time\b|eastern|pacific|[a-z]{{4,10}}/[a-z_]{{3,20}})"
)
_NO_PLACE = r"\b(?:to|that|about|the|a|it'?s|is|on|in|at|for|my|our|local|this|same|next|lunch|dinner|bed|of|every)\b"
_MOST_NAMES = 4
_MOST_TOWNS = 256
_towns: dict[str, ZoneInfo] = {}  # those that were looked up lately


def _find(name: str) -> ZoneInfo | None:
    # The index of place names is built on first use, and few sentences need it.
    from services.timing.zones import find_zone

    return find_zone(name) or _towns.get(name)


async def look_up_towns(text: str) -> None:
    """Asks the gazetteer, which is too slow to wait for while reading, about a name such as "Leeds time"."""
    for match in list(pattern(_LONG).finditer(text))[:_MOST_NAMES]:
        name = match["name"]
        if name in _towns or pattern(_NO_PLACE).search(name) or _find(name):
            continue
        from services.timing.gazetteer import find_place

        with suppress(Refusal):  # several towns bear the name, so the bot will ask
            if place := await find_place(name):
                if len(_towns) >= _MOST_TOWNS:
                    del _towns[next(iter(_towns))]
                _towns[name] = place.zone


def zone_pieces(text: str) -> Iterator[Piece]:
    for match in list(pattern(_SHORT).finditer(text))[:_MOST_NAMES]:
        zone = _find(match[0])
        yield Piece(*match.span(), When(zone=zone) if zone else When(vague=True), Needs.COMPANY)
    for match in list(pattern(_LONG).finditer(text))[:_MOST_NAMES]:
        if not pattern(_NO_PLACE).search(match["name"]):
            zone = _find(match["name"])
            yield Piece(*match.span("name"), When(zone=zone) if zone else When(vague=True), Needs.COMPANY)
    for match in list(pattern("[\u4e00-\u9fff]{2,6}?时间").finditer(text))[:_MOST_NAMES]:
        for start in range(max(0, match.end() - 8), match.end() - 3):
            if zone := _find(text[start : match.end()]):
                yield Piece(start, match.end(), When(zone=zone), Needs.COMPANY)
                break
