"""English."""

from services.resolver.languages.en.asks import ASKS, COMMAND
from services.resolver.languages.en.clock import GRAMMAR as CLOCK
from services.resolver.languages.en.courses import COURSES
from services.resolver.languages.en.dates import GRAMMAR as DATES
from services.resolver.languages.en.durations import GRAMMAR as DURATIONS
from services.resolver.languages.en.durations import bare_delay
from services.resolver.languages.en.keeping import ROLES as KEEPING
from services.resolver.languages.en.numbers import english_number
from services.resolver.languages.en.orders import ROLES, RULES
from services.resolver.languages.en.others import ROLES as OTHERS
from services.resolver.languages.en.repeats import GRAMMAR as REPEATS
from services.resolver.languages.en.verbs import word_forms
from services.resolver.languages.en.words import ROUTINES, WORDS
from services.resolver.languages.vocabulary import Language

ENGLISH = Language(
    sign="",  # in every text, since it also reads times in digits
    words=WORDS,
    asks=ASKS,
    grammars=(CLOCK, DATES, DURATIONS, REPEATS),
    bare_length=bare_delay,
    courses=COURSES,
    routines=ROUTINES,
    rules=RULES,
    roles=ROLES | KEEPING | OTHERS,
    command=COMMAND,
    number=english_number,
    word_forms=word_forms,
    as_delay="in {}",
    before_hour="at ",
    before_weekday="on ",
    before_part_of_day="in the ",
)
