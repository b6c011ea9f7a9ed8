"""Templates, and the dates and words that they share."""

from datetime import date
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale
from babel.dates import format_date
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from locales import Language, say
from services.base.text import short_hash, shorten
from services.reminders.verbs.proposals import mark_of
from services.reminders.views import cards, words
from services.reminders.views.button_data import seconds_of
from services.timing.calendar_words import clock_words
from services.timing.phrasing import length_of_time
from services.timing.zones import zone_label

_FOLDER = Path(__file__).parent
STATIC = {path.name: path for path in (_FOLDER / "static").iterdir()}


class Screen(NamedTuple):
    template: str
    values: dict[str, Any]


@lru_cache(maxsize=512)
def _date(day: date, pattern: str, language: Language) -> str:
    return format_date(day, pattern, locale=language)


_templates = Environment(
    loader=FileSystemLoader(_FOLDER / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {
    "version": short_hash("".join(path.read_text("utf-8") for path in STATIC.values()), 8),
    "cards": cards,
    "words": words,
    "mark_of": mark_of,
    "seconds_of": seconds_of,
    "shorten": shorten,
    "length_of_time": length_of_time,
    "zone_label": zone_label,
    "say": say,
}
for _name in _templates.list_templates():  # compile them now, while this import runs in a thread
    _templates.get_template(_name)


def render(screen: Screen, language: Language, root: str, **more: object) -> str:
    return _templates.get_template(f"{screen.template}.html").render(
        **screen.values | more,
        language=language,
        locale=Locale(language),
        root=root,
        t=partial(say, language),
        clock=lambda instant, zone: clock_words(instant.astimezone(zone).time(), language),
        dated=lambda day, pattern: _date(day, pattern, language),
    )
