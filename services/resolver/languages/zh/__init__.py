"""Chinese."""

from services.resolver.languages.vocabulary import Language
from services.resolver.languages.zh.asks import ASKS
from services.resolver.languages.zh.clock import GRAMMAR as CLOCK
from services.resolver.languages.zh.courses import COURSES
from services.resolver.languages.zh.dates import GRAMMAR as DATES
from services.resolver.languages.zh.durations import GRAMMAR as DURATIONS
from services.resolver.languages.zh.durations import bare_delay
from services.resolver.languages.zh.keeping import ROLES as KEEPING
from services.resolver.languages.zh.numbers import chinese_number
from services.resolver.languages.zh.orders import ROLES, RULES, SAME_DEEDS
from services.resolver.languages.zh.others import ROLES as OTHERS
from services.resolver.languages.zh.repeats import GRAMMAR as REPEATS
from services.resolver.languages.zh.words import ROUTINES, WORDS

CHINESE = Language(
    sign="[\u3400-\u9fff]",
    has_spaces=False,
    verb_comes_last=True,
    words=WORDS,
    asks=ASKS,
    grammars=(CLOCK, DATES, DURATIONS, REPEATS),
    bare_length=bare_delay,
    courses=COURSES,
    routines=ROUTINES,
    rules=RULES,
    roles=ROLES | KEEPING | OTHERS,
    number=chinese_number,
    same_characters=SAME_DEEDS,
    as_delay="{}后",
    comma="，",
    list_comma="、",
)
