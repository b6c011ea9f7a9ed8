"""Portuguese, put together."""

from services.resolver.languages.pt.asks import ASKS, WORDS
from services.resolver.languages.pt.orders import ROLES, RULES
from services.resolver.languages.pt.times import TIMES
from services.resolver.languages.shape import Pack

PACK = Pack(
    times=TIMES,
    asks=ASKS,
    words=WORDS,
    rules=RULES,
    roles=ROLES,
    before_hour="às ",
    before_weekday="na ",
    before_part_of_day="de ",
    endings="s es a o e i as os ar er ir ei uei ou eu iu ado ada ados adas ido ida amos emos ão ões",
    irregular={"busquei": "busc", "marquei": "marc", "troquei": "troc", "coloquei": "coloc", "dei": "dar", "li": "ler"},
)
