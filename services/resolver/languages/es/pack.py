"""Spanish, put together."""

from services.resolver.languages.es.asks import ASKS, WORDS
from services.resolver.languages.es.orders import ROLES, RULES
from services.resolver.languages.es.times import TIMES
from services.resolver.languages.shape import Pack

PACK = Pack(
    times=TIMES,
    asks=ASKS,
    words=WORDS,
    rules=RULES,
    roles=ROLES,
    before_hour="a las ",
    before_weekday="el ",
    before_part_of_day="por la ",
    endings="s es a o e í as os ar er ir ado ada ados adas ido ida amos ué arme arle erme irme",
    irregular={"saqué": "sac", "busqué": "busc", "puse": "pon", "puesto": "pon", "escrito": "escrib", "di": "dar"},
)
