"""Whole messages about lists, a person's own hours, what is overdue, and looking back."""

from services.resolver.languages.vocabulary import Role

_PLEASE = r"(?:请|麻烦)?(?:帮我|给我|帮忙)?再?"
_LIST = r"(?:我的|我们的)?(?:待办(?:事项|清单|列表)?|(?P<list>[^,:\s]{1,8}?)?(?:清单|列表|单子?))(?:里面?|上|中)?"
_NO_DATE = r"(?:不定|没有|不设|不要|先不定|无)(?:日期|时间)|以后再说|待定"

ROLES = {
    Role.ADD_ITEMS: (
        rf"{_PLEASE}(?:把?(?P<name>.+?)(?:添?加|放|记|写)(?:到|进|入|在){_LIST}"
        r"|(?:记一下|记下来?|记一笔|记着|记个事儿?|待办(?=[: ]))[:, ]*(?P<name2>.+))"
    ),
    Role.LIST_HEADING: rf"{_PLEASE}[在往]?{_LIST}(?:(?:: ?|再?添?加上?(?:一[个项下])?)(?P<name>.*))?",
    Role.HINT_OF_ITEMS: (
        r"家里没有?(?P<name>[^,]{1,12})了|(?:家里的?)?(?P<name2>[^,]{1,12}?)快?用完了"
        r"|(?P<list>[要想待][^,:\s]{1,6}): ?(?P<name3>.+)"
    ),
    Role.BETWEEN_ITEMS: r"[、,;] ?|(?<=.)(?:和|跟|还有)(?=.)|(?<=[一-鿿]) (?=[一-鿿])",
    Role.SHOW_ITEMS: rf"{_PLEASE}(?:看看|看一?下|查看|显示|打开)?{_LIST}(?:还?有(?:什么|啥|哪些))?",
    Role.TO_DO: r"待办",
    Role.SHOWING: r"看|显示|有(?:什么|啥|哪些)",
    Role.TO_THE_BOT: r"你|给我|帮我|告诉我|讲个",
    Role.TICK_ITEMS: (
        r"我?(?:(?P<name>.+?)(?:已经)?(?:买|做|办|弄)[好完到]?了"
        r"|(?:已经)?买[好完到]?了(?P<name2>.+)|(?:划|勾)掉(?P<name3>.+))"
    ),
    Role.REMOVE_ITEMS: (
        rf"{_PLEASE}(?:把?(?P<name>.+?)(?:从{_LIST})?(?:删|去|拿)[掉除了]了?"
        r"|(?:删掉|删除|去掉)(?P<name2>.+))"
    ),
    Role.ONE_MORE_ITEM: r"(?:还有|再加上?)[, ]?(?!什么|啥|哪些)(?P<name>.{1,30})",
    Role.CLEAR_LIST: rf"{_PLEASE}(?:清空|删除|删掉){_LIST}",
    Role.RENAMING: r"改成|改为|改名",
    Role.CHANGE_ITEM: rf"{_PLEASE}把?(?P<name>.+?)(?:改名?[成为]|移到|改到|定在|安排在|安排到|放到|挪到)(?P<when>.+)",
    Role.NO_DATE: rf"{_PLEASE}把?(?P<name>.*?)(?:改成|先)?(?:{_NO_DATE}|的(?:日期|时间)去掉)吧?",
    Role.DROP_OVERDUE: (
        rf"{_PLEASE}把?(?:所有|全部)?的?(?:过期|逾期)了?的(?:提醒|事情?|任务)?"
        r"(?:全部|全都|都|全)(?:不做|不要|清掉|忽略)了?"
    ),
    Role.MOVE_OVERDUE: (
        rf"{_PLEASE}把?(?:所有|全部)?的?(?:过期|逾期|没做完?|没完成|未完成)了?的?(?:提醒|事情?|任务)?(?:全部|全都|都|全)?"
        r"(?:推迟|延后|推|移|挪|改|放)到(?P<when>.+)"
    ),
    Role.FIND: rf"{_PLEASE}(?:搜索|搜一?下|查找)(?P<name>.+)",
    Role.LOOK_BACK: (
        r"我?(?:上一?次|最近一次|最后一次)(?:是?(?:什么时候|哪天)(?P<name>.+?)的?|(?P<name2>.+?)是?(?:什么时候|哪天|啥时候))"
        r"|(?:看看|查看)?我的(?P<name3>.*?)(?:打卡|完成|历史)记录"
    ),
    Role.OWN_MORNING: r"早上|早晨|上午",
    Role.OWN_EVENING: r"晚上|傍晚|今晚",
    Role.OWN_QUIET: r"(?:免打扰|勿扰|安静)(?:时间|时段)?|(?:不要|别)打扰我",
    Role.MEANING: r"指的是|就是|是指|是|指|设为|设成|改成|改为|定为|算|设置",
    Role.AROUND_HOURS: r"对我来说|我说的|我的|以后|请|把|从|之间",
    Role.UNTIL_HOUR: r"到|至",
    Role.OFF: r"关闭|关掉|取消|关",
}
