"""The time zone of any city or state: "Leeds", "Austin, TX", 桂林.

A look-up may take a second, so await it outside transactions.
"""

import json
import logging
import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from locales import ENGLISH, Language
from services.base.child_process import run_python
from services.base.errors import Refusal
from services.timing import places, towns
from services.timing.towns import Town
from services.timing.zones import find_zone, is_ambiguous, require_zone, zone_label

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 20
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ ,，.'’-]){1,47}")
_MOST_WORDS = 5
_SHORTEST_LOOSE_NAME = 6  # a shorter name with no capital is too often an ordinary word
_CLEAR_MAJORITY = 3  # a zone wins a shared name if it has this many times the people of any rival
_ORDINARY = {word.casefold() for word in places.TOWNS_THAT_ARE_WORDS.split()}


@dataclass(frozen=True)
class Place:
    """A zone, with the name that it was asked for by."""

    zone: ZoneInfo
    name: str

    def label(self, language: Language) -> str:
        """For a confirmation: the person's own word for a place, and the usual label for a key or an offset."""
        if re.search(r"[/\d]", self.name) or (self.name.isascii() and len(self.name) < 4):
            return zone_label(self.zone, language)
        return self.name.title() if self.name.islower() else self.name


async def find_place(text: str, language: Language = ENGLISH) -> Place | None:
    """The place that a text names, if it is one. Words such as "Nice" and "Reading" count only if a region follows.

    Refuses a name that several zones share, and lists them.
    """
    return await _find(text, language, is_a_place=False)


async def require_place(text: str, language: Language = ENGLISH) -> Place:
    """The place for a text that is meant as one. Refuses an unknown name, and suggests the nearest known one."""
    return await _find(text, language, is_a_place=True) or Place(require_zone(text, language), text.strip())


async def _find(text: str, language: Language, *, is_a_place: bool) -> Place | None:
    name = text.strip(" \n.!。！")
    if zone := find_zone(name, language):
        return Place(zone, name)
    bare = re.sub(r"(?i) time(?: ?zone)?$|时间$|时区$", "", name)
    if not _NAME.fullmatch(bare) or len(bare.split()) > _MOST_WORDS:
        return None
    if is_ambiguous(bare, language) and (is_a_place or not bare.islower() or len(bare) > 2):
        require_zone(bare, language)  # refuses it, with the choices
    if not is_a_place and (bare.casefold() in _ORDINARY or (bare.isascii() and len(bare) < 4)):
        return None
    pairs = _town_and_region(bare)
    found = await _look_up([bare, *(part for pair in pairs for part in pair)])
    people = _people_by_zone([each for each in found.get(bare, []) if each.named != "loose"])
    for town, region in pairs:
        people = people or _in_region(town, region, found, language, is_a_place=is_a_place)
    may_be_one = is_a_place or bare[0].isupper() or len(bare) >= _SHORTEST_LOOSE_NAME
    if not people and may_be_one and (alike := [each for each in found.get(bare, []) if each.named == "loose"]):
        people, name = _people_by_zone(alike), max(alike, key=lambda each: each.population).spelling
    if not people:
        return None
    (key, most), *rivals = people.most_common(3)
    if rivals and most < _CLEAR_MAJORITY * rivals[0][1]:
        raise Refusal("zone-ambiguous", name=name, choices=", ".join([key, *(key for key, _ in rivals)]))
    return Place(find_zone(key) or ZoneInfo(key), name)


def _town_and_region(name: str) -> list[tuple[str, str]]:
    """Each way to split a name into a town and a region. Chinese puts the region first."""
    if len(parts := re.split(r"\s*[,，]\s*", name)) > 1:
        return [(parts[0], parts[1]), (parts[1], parts[0])]
    if words := name.split()[1:] and name.split():
        return [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    return [] if name.isascii() else [(name[cut:], name[:cut]) for cut in range(2, len(name) - 1)]


def _in_region(
    town: str, region: str, found: dict[str, list[Town]], language: Language, *, is_a_place: bool
) -> Counter[str]:
    there = [each for each in found.get(region, []) if each.named == "region"]
    namesakes = [each for each in found.get(town, []) if each.named != "region"]
    ids = {each.geonames_id for each in there}
    if matching := [each for each in namesakes if each.geonames_id in ids]:
        return _people_by_zone(matching)
    zone = find_zone(places.PROVINCE_CODES.get(region.upper(), region), language)
    if zone and (is_a_place or any(_clocks(each.zone) == _clocks(zone.key) for each in namesakes)):
        return Counter({zone.key: 1})
    # An unlisted town takes the zone of its state, if both are capitalised as names. "Wake me" is not Wake, Maine.
    is_written_as_one = town[0].isupper() and (region.isupper() or (len(region) > 3 and region[0].isupper()))
    return _people_by_zone(there) if is_a_place or is_written_as_one else Counter()


def _people_by_zone(found: list[Town]) -> Counter[str]:
    """The population of these towns by zone. If the name is also a state's or country's, only that counts.

    Zones whose clocks agree count as one, under the key of the largest town.
    """
    found = [each for each in found if each.named == "region"] or found
    keys: dict[tuple[timedelta | None, ...], str] = {}
    people: Counter[str] = Counter()
    for town in sorted(found, key=lambda each: -each.population):
        people[keys.setdefault(_clocks(town.zone), town.zone)] += town.population
    return people


def _clocks(key: str) -> tuple[timedelta | None, ...]:
    """The offsets in winter and summer, in a year later than any change that the database knows of."""
    return tuple(ZoneInfo(key).utcoffset(datetime(2100, month, 1)) for month in (1, 7))


async def _look_up(names: list[str]) -> dict[str, list[Town]]:
    try:
        output = await run_python(towns.__file__, stdin=json.dumps(names).encode(), seconds=_TIMEOUT_SECONDS)
    except OSError as error:  # includes TimeoutError
        log.warning("place look-up failed: %s", type(error).__name__)
        return {}
    return {name: [Town(*each) for each in found] for name, found in json.loads(output).items()}
