"""A zone named beside a time: "9am Berlin time", "3pm EST", 北京时间."""

from collections.abc import Iterator
from contextlib import suppress
from zoneinfo import ZoneInfo

from services.base.errors import Refusal
from services.resolver.times.grammar import Needs, Piece
from services.resolver.times.lexicon import Lexicon
from services.resolver.times.text import pattern
from services.resolver.times.when import When

_MOST_NAMES = 4
_MOST_TOWNS = 256
_towns: dict[str, ZoneInfo] = {}  # those that were looked up lately


def _find(lexicon: Lexicon, name: str) -> ZoneInfo | None:
    # The index of place names is built on first use, and few sentences need it.
    from services.timing.zones import find_zone

    return find_zone(name, lexicon.places_in) or _towns.get(name)


async def look_up_towns(lexicon: Lexicon, text: str) -> None:
    """Asks the gazetteer, which is too slow to wait for while reading, about a name such as "Leeds time"."""
    for match in list(pattern(lexicon.words.long_zone).finditer(text))[:_MOST_NAMES]:
        name = match["name"]
        if name in _towns or pattern(lexicon.words.no_place).search(name) or _find(lexicon, name):
            continue
        from services.timing.gazetteer import find_place

        with suppress(Refusal):  # several towns bear the name, so the bot will ask
            if place := await find_place(name, lexicon.places_in):
                if len(_towns) >= _MOST_TOWNS:
                    del _towns[next(iter(_towns))]
                _towns[name] = place.zone


def zone_pieces(lexicon: Lexicon, text: str) -> Iterator[Piece]:
    for match in list(pattern(lexicon.words.short_zone).finditer(text))[:_MOST_NAMES]:
        zone = _find(lexicon, match[0])
        yield Piece(*match.span(), When(zone=zone) if zone else When(vague=True), Needs.COMPANY)
    for match in list(pattern(lexicon.words.long_zone).finditer(text))[:_MOST_NAMES]:
        if not pattern(lexicon.words.no_place).search(match["name"]):
            zone = _find(lexicon, match["name"])
            words = match.span("zone" if match.groupdict().get("zone") else "name")
            yield Piece(*words, When(zone=zone) if zone else When(vague=True), Needs.COMPANY)
    for match in list(pattern(lexicon.words.unspaced_zone).finditer(text))[:_MOST_NAMES]:
        for start in range(max(0, match.end() - 8), match.end() - 3):
            if zone := _find(lexicon, text[start : match.end()]):
                yield Piece(start, match.end(), When(zone=zone), Needs.COMPANY)
                break
