"""Other people: reminding them, hearing if something isn't done, taking turns, and being away."""

from services.resolver.languages.vocabulary import Role

_ONE = r"(?:我|@[a-z0-9_]+|[^\s,。@我]{1,8}?)"
_LENGTH = r"[\d半一两二三四五六七八九十个]+ ?(?:分钟|个?小时|个?钟头|天|点半?)"
_SUBJECT = r"[^,。;\d半一两二三四五六七八九十没不未]{0,12}?"
_TURN = r"(?:这|下)?一?(?:次|回|轮|班)"

ROLES = {
    Role.PLAIN_YES: r"是的?|对的?",
    Role.AROUND_YES: r"谢谢你?|[啊呀]",
    Role.BEING_TOLD: r"(?:告诉|通知|提醒|吵)我|警报|通知",
    Role.BEFORE_PEOPLE: r"(?<!提醒我)(?<![把将])(?:提醒|催)(?:一下)? ?",
    # In 提醒我跟奶奶视频 the word means "with", and she is part of the task.
    Role.BETWEEN_PEOPLE: r" ?(?:、|(?<!提醒我)[和跟与]|[和跟与](?= ?@)|,(?= ?[@我])|还有) ?| (?=@)",
    Role.ONESELF: r"我(?!们)",
    Role.THIRD_PERSON: r"[他她](?!们)",
    Role.POSSESSIVE: r"的|生日",
    Role.BEFORE_OWNER: r"给",
    Role.KIN: (r"爸爸|妈妈|老爸|老妈|爷爷|奶奶|外公|外婆|姥姥|姥爷|老公|老婆|儿子|女儿|哥哥|姐姐|弟弟|妹妹|室友|爸|妈"),
    Role.TELL_IF_UNDONE: (
        rf"(?:^|[,。; ]|(?=如果|要是))(?:如果|要是|若|万一)?{_SUBJECT}(?:过了|超过)?"
        rf"(?:(?P<when>{_LENGTH})[之以]?[内后前]?)?"
        rf"{_SUBJECT}(?:没|不|未|忘)[^,。;]{{0,8}}?,? ?(?:(?P<when2>{_LENGTH})[之以]?后)?(?:那?就|请)*"
        rf"(?:(?:告诉|通知) ?(?P<name>{_ONE})|[跟和] ?(?P<name2>{_ONE}) ?说)(?:一[声下])?(?=[,。;!]|$)"
    ),
    Role.TELL_NOBODY: rf"(?:没做也)?(?:不用|不要|别)再?(?:告诉|通知) ?{_ONE}了",
    Role.PRIVATELY: r"(?:私下|私聊|私信|悄悄|单独)(?=提醒我|叫我)",
    Role.TAKING_TURNS: r"轮流|轮着|轮值",
    Role.SWAP_TURNS: (
        rf"(?P<about>[^@我]*?)(?P<giver>我|@[a-z0-9_]+)? ?[和跟与] ?(?P<taker>{_ONE}) ?(?:对调|对换|交换|换)"
        r"(?:一下|个?班|一次)?(?P<about2>.*)"
    ),
    Role.HAND_TURN_ON: (
        rf"(?P<about>[^@我]*?)(?:(?P<taker>{_ONE}) ?[替代帮] ?(?P<giver>我|@[a-z0-9_]+) ?(?:做?{_TURN})?(?P<about2>.*)"
        rf"|把?(?P<giver2>我)?的?{_TURN}(?:让|交|转)给 ?(?P<taker2>{_ONE}))"
    ),
    Role.WHOSE_TURN: r"(?P<about>.*?)(?:轮到|该)谁(?P<about2>.*)",
    Role.AROUND_TURN: r"这一?[次回]|现在|[了吧呢的]|^[由让把]|[由让]$",
    Role.BEING_AWAY: (
        r"(?P<name>我|@[a-z0-9_]+) ?(?P<when>[^,。]*?)[要会都]?"
        r"(?:休假|请假|出差|旅游|旅行|外出|不在家?)(?P<when2>[^,。]*)"
    ),
    Role.BEING_BACK: r"(?P<name>我|@[a-z0-9_]+) ?(?:已经|提前)?回来[了啦]",
    Role.CALLING: r"^(?:我?就?叫[他她]|[他她这]是我?的?|就?叫)",
    Role.ENDING_LINK: r"(?:解除|取消|断开)(?:[和跟与] ?(?P<name>.+?) ?的)?(?:关联|绑定)",
    Role.LIVING_IN: r"(?P<name>.+?) ?(?:住?在|的时区是) ?(?P<about>.+)",
    Role.ASKING_IF_DONE: r"了(?:吗|没有?)$",
}
