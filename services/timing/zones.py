"""Time zones by the names that people give them, and wall-clock times in a zone."""

import difflib
import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from babel import Locale
from babel.core import get_global

from locales import ENGLISH, Language, say
from services.base.errors import Refusal
from services.timing import places

UTC_ZONE = ZoneInfo("UTC")
_LONGEST_NAME = 64
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?([0-5][0-9])|\.(5|75))?")
_CHINESE_OFFSET = re.compile(r"([东東西])([0-9]{1,2}|十[一二]?|[一二三四五六七八九])[区區]")
_CHINESE_NUMBERS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
_SUFFIX = re.compile(
    r"(?:standard|daylight|summer|local)?time(?:zone)?$|(?:标准|当地)?(?:时间|時間|时区)$|city$|[市省]$"
)
_FIXED_ZONE = re.compile(r"Etc/GMT([+-])([1-9][0-9]?)")
_LIKELY = {
    "zh": "Asia/Shanghai", "zh-hant": "Asia/Taipei", "zh-tw": "Asia/Taipei", "zh-hk": "Asia/Hong_Kong",
    "pt": "America/Sao_Paulo", "pt-pt": "Europe/Lisbon", "en-gb": "Europe/London", "es-es": "Europe/Madrid",
    "de": "Europe/Berlin", "ru": "Europe/Moscow", "fr": "Europe/Paris", "it": "Europe/Rome", "nl": "Europe/Amsterdam",
    "pl": "Europe/Warsaw", "uk": "Europe/Kyiv", "tr": "Europe/Istanbul", "fa": "Asia/Tehran", "he": "Asia/Jerusalem",
    "ja": "Asia/Tokyo", "ko": "Asia/Seoul", "uz": "Asia/Tashkent",
}  # fmt: skip


def find_zone(text: str, language: Language = ENGLISH) -> ZoneInfo | None:
    """The zone that a name, place, abbreviation or offset stands for. Its key is always an IANA name."""
    if len(text) > _LONGEST_NAME:
        return None
    name = _plain(text)
    key = _by_offset(text) or _index().get(name) or _index().get(_SUFFIX.sub("", name))
    key = key or _index().get(_in_english(name, language))
    return ZoneInfo(key) if key else None


@lru_cache(maxsize=1024)
def stored_zone(key: str | None) -> ZoneInfo | None:
    """The zone of a stored key, by today's name if the old one was dropped. None if it no longer exists."""
    for name in (key, _canonical(key)) if key else ():
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(name)
    return None


def require_zone(text: str, language: Language = ENGLISH) -> ZoneInfo:
    """Like `find_zone`, but an unknown name is refused, with the nearest known one as a suggestion."""
    if zone := find_zone(text, language):
        return zone
    shown = text.strip()[:_LONGEST_NAME]
    name = _SUFFIX.sub("", _plain(shown))
    if choices := _choices(shown, language):
        raise Refusal("zone-ambiguous", name=shown, choices=choices)
    if near := difflib.get_close_matches(name, _index(), n=1, cutoff=0.8):
        raise Refusal("zone-unknown-near", name=shown, nearest=_index()[near[0]])
    raise Refusal("zone-unknown", name=shown)


def is_ambiguous(text: str, language: Language) -> bool:
    """Whether a text is a name, such as CST, that several zones share."""
    return bool(_choices(text, language))


def zone_label(zone: ZoneInfo, language: Language) -> str:
    """A short name for a card: "Berlin", "北京", "UTC+8"."""
    if fixed := _FIXED_ZONE.fullmatch(zone.key):
        # POSIX counts hours west of Greenwich, so the sign in these keys is the reverse of the usual one.
        return f"UTC{'+' if fixed[1] == '-' else '-'}{fixed[2]}"
    if "/" not in zone.key and zone.key.isupper():
        return zone.key
    key = _canonical(zone.key)
    return "UTC" if key == "UTC" else say(language, "zone-city", city=_city(key, language), zone=key.replace("/", "-"))


def at_wall_time(naive: datetime, zone: ZoneInfo) -> datetime:
    """The instant when a zone's clocks show this time.

    A skipped time moves on by the gap; a doubled one is the first.
    """
    return naive.replace(tzinfo=zone, fold=0).astimezone(UTC).astimezone(zone)


def _plain(text: str) -> str:
    """A name reduced to letters and digits, without case or accents. A sign before a digit stays, as in Etc/GMT-8."""
    return re.sub(r"[^\w+-]|_|[+-](?![0-9])", "", unicodedata.normalize("NFKD", text).casefold())


def _plain_list(names: str) -> list[str]:
    return [_plain(name) for name in names.split(",")]


def _choices(text: str, language: Language) -> str | None:
    name = _in_english(_SUFFIX.sub("", _plain(text)), language)
    return next((choices for names, choices in places.AMBIGUOUS.items() if name in _plain_list(names)), None)


def _by_offset(text: str) -> str | None:
    compact = _SUFFIX.sub("", "".join(unicodedata.normalize("NFKC", text).casefold().replace("−", "-").split()))
    if match := _OFFSET.fullmatch(compact.strip("()")):
        minutes = int(match[2]) * 60 + int(match[3] or 0) + round(60 * float(f"0.{match[4] or 0}"))
        east = match[1] == "+"
    elif match := _CHINESE_OFFSET.fullmatch(compact):
        minutes = 60 * (int(match[2]) if match[2].isdigit() else _CHINESE_NUMBERS.index(match[2]) + 1)
        east = match[1] != "西"
    else:
        return None
    hours, fraction = divmod(minutes if east else -minutes, 60)
    if fraction:
        return places.FRACTIONAL_OFFSETS.get(hours * 60 + fraction)
    if hours == 0:
        return "UTC"
    return f"Etc/GMT{-hours:+d}" if -12 <= hours <= 14 else None


def _canonical(key: str) -> str:
    """Today's name for a zone that has had several: Asia/Calcutta is Asia/Kolkata."""
    key = str(get_global("zone_aliases").get(key, key))
    return "UTC" if key in ("Etc/UTC", "Etc/GMT") else key


def _city(key: str, language: Language) -> str:
    return str(Locale(language).time_zones.get(key, {}).get("city") or key.rpartition("/")[2].replace("_", " "))


def _in_english(name: str, language: Language) -> str:
    return name if language in places.NAMED_FOR_EVERYONE_IN else _english_names(language).get(name, name)


@cache
def _english_names(language: Language) -> dict[str, str]:
    """The English names of countries and zones' cities, by their names in one language. Both sides are `_plain`."""
    locale, english = Locale(language), Locale(ENGLISH).territories
    names = {each["city"]: key.rpartition("/")[2] for key, each in locale.time_zones.items() if "city" in each}
    names |= {name: english[code] for code, name in locale.territories.items() if code in english}
    ordinary = _plain_list(places.ORDINARY_WORDS)
    return {_plain(local): _plain(name) for local, name in names.items() if _plain(local) not in ordinary}


@cache
def _index() -> dict[str, str]:
    """Every known name, made plain, with its zone's key. Later sources overrule earlier ones."""
    keys = available_timezones()
    regional = sorted(key for key in keys if "/" in key and not key.startswith("Etc/"))
    names = {key.rpartition("/")[2]: _canonical(key) for key in regional}
    for language in places.NAMED_FOR_EVERYONE_IN:
        names |= {_city(key, language): key for key in regional if key == _canonical(key)}
        countries = Locale(language).territories
        for code, zones in get_global("territory_zones").items():
            if len(zones) == 1 and code in countries:
                names[countries[code]] = _canonical(zones[0])
    names |= {key: _canonical(key) for key in keys}
    index = {_plain(name): key for name, key in names.items() if key in keys}
    for word in _plain_list(places.ORDINARY_WORDS):
        index.pop(word, None)
    return index | {name: key for key, others in places.OTHER_NAMES.items() for name in _plain_list(others)}


def likely_zone(language_tag: str) -> ZoneInfo | None:
    """The zone of most people whose app is in this language. English, Spanish and the like are too widespread."""
    tag = language_tag.lower().replace("_", "-")
    key = _LIKELY.get(tag, _LIKELY.get(tag.partition("-")[0]))
    return ZoneInfo(key) if key else None
