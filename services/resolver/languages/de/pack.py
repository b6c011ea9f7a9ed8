"""German, put together."""

from services.resolver.languages.de.asks import ASKS, WORDS
from services.resolver.languages.de.orders import ROLES, RULES
from services.resolver.languages.de.times import TIMES
from services.resolver.languages.shape import Pack

_PARTICLES = ("", "ab", "an", "auf", "aus", "ein", "mit", "raus", "runter", "weg", "zurück")
_PARTICIPLES = (
    "genommen:nehm eingenommen:nehm gegossen:giess gebracht:bring rausgebracht:bring weggebracht:bring gegessen:ess "
    "getrunken:trink geschrieben:schreib überwiesen:überweis gegangen:geh geschlossen:schliess"
)

PACK = Pack(
    times=TIMES,
    asks=ASKS,
    words=WORDS,
    rules=RULES,
    roles=ROLES,
    spellings={"ä": "(?:ae?)", "ö": "(?:oe?)", "ü": "(?:ue?)", "ß": "(?:ß|ss)"},
    before_hour="um ",
    before_weekday="am ",
    before_part_of_day="am ",
    endings="e n s t en er es et te termin stermin",
    prefixes=" ".join(particle + infix for particle in _PARTICLES for infix in ("", "ge", "zu")),  # an-ge-rufen
    irregular=dict(pair.split(":") for pair in _PARTICIPLES.split()),
)
