"""Russian, put together."""

from services.resolver.languages.ru.asks import ASKS, WORDS
from services.resolver.languages.ru.orders import ROLES, RULES
from services.resolver.languages.ru.times import TIMES
from services.resolver.languages.shape import Pack

# Each verb, and the words that report it done or name it in its other aspect.
_SAME_DEEDS = {
    "пить": "выпить выпил выпила попил попила принять принимать принял приняла",
    "платить": "оплатить оплатил оплатила оплачен оплачено заплатить заплатил заплатила",
    "вынести": "вынес вынесла выносить выкинул выкинула выбросил выбросила",
    "звонить": "созвонился созвонилась дозвонился дозвонилась",
}

PACK = Pack(
    times=TIMES,
    asks=ASKS,
    words=WORDS,
    rules=RULES,
    roles=ROLES,
    before_hour="в ",
    before_weekday="в ",
    endings=(
        "а я у ю е и ы о ь й ом ем ой ей ам ям ах ях ов ами ый ий ая ое ую ые ого ому ых ок ка ки ку ке "
        "ть л ла ли ться лся лась вать ять ить ти ен ено ена лен лено лена"
    ),
    list_names={"покупок": "Покупки", "покупки": "Покупки", "покупках": "Покупки", "продуктов": "Продукты"},
    name_endings={"ия": "ии", "а": "е", "я": "е", "й": "ю", "ь": "ю", "": "у"},
    prefixes="по вы",
    irregular={word: verb for verb, words in _SAME_DEEDS.items() for word in words.split()},
)
