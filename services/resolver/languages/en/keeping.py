"""Whole messages about lists, a person's own hours, what is overdue, and looking back."""

from services.resolver.languages.vocabulary import Role

_PLEASE = r"(?:(?:please|pls|ok|okay|oh|also|and|can you|could you)[ ,]+)*"
_THE = r"(?:(?:the|my|our) )?"
_TODO = r"to[ -]?dos?"
_NAME = r"[^\W\d][\w'-]*(?: [\w'-]+){0,2}?"
_LIST = rf"{_THE}(?:{_TODO}(?: list)?|(?:(?P<list>{_NAME}) )?list|(?P<list2>shopping|groceries))"
_WHAT_IS = r"what(?:'s| is|s| do (?:i|we) have| else is)(?: still| left)?"
_OVERDUE = r"(?:overdue|late|open|unfinished|missed)"
_NO_DATE = r"(?:no (?:date|time|deadline)(?: yet)?|some ?day|whenever|undated)"
# Two of these in a row are two things, though no comma parts them. "Olive oil" and "banana bread" are one.
_GOODS_LISTED = """
apples avocados bacon bananas batteries beans beer berries bread butter carrots cereal cheese chips coffee cookies
crackers diapers eggs flour garlic grapes ham juice ketchup lemons lettuce limes milk mushrooms napkins oats onions
oranges pasta peppers potatoes rice salt shampoo soap spinach sugar tea tissues tomatoes toothpaste wine wipes yogurt
"""
_GOODS = _GOODS_LISTED.split()
_ALSO_A_KIND = ("beer", "butter", "cheese", "coffee", "garlic", "rice", "sugar", "tea")  # "garlic bread"
_AFTER_GOODS = "|".join(f"(?<={each})" for each in _GOODS if each not in _ALSO_A_KIND)

ROLES = {
    Role.ADD_ITEMS: (
        rf"{_PLEASE}(?:(?:add|put|stick) (?P<name>.+?) (?:to|on|onto|in) {_LIST}"
        rf"|(?:{_TODO}|note down|jot down)[: ] ?(?P<name2>.+))(?:,? (?:please|pls|too|thanks))?"
    ),
    Role.LIST_HEADING: rf"{_PLEASE}(?:(?:add|put)(?: these| this)? (?:to|on) )?{_LIST}(?:(?:: ?| (?=-))(?P<name>.*))?",
    Role.HINT_OF_ITEMS: (
        rf"{_PLEASE}(?:(?:(?:we|i)(?:'re| are|'m| am|'ve| have)? )?(?:also )?"
        r"(?:need(?! to\b| help| you| longer| an? (?!new )| another)"
        r"|(?:(?:ran|run|running|almost|nearly) )?(?:out of|low on)(?! the | office| town))"
        r" (?:some |more )?(?P<name>.{1,80})"
        r"|(?P<list>(?:\w+ )?(?:\w+[^\Ws]s|\w+ to \w+|\w+s for \w+)): ?(?P<name2>.+))"
    ),
    Role.BETWEEN_ITEMS: rf",? (?:and|&) |[,;] |(?:{_AFTER_GOODS}) (?=(?:{'|'.join(_GOODS)})\b)",
    Role.SHOW_ITEMS: (
        rf"{_PLEASE}(?:{_WHAT_IS} (?:on|in) |(?:show|read|open|send)(?: me| us)? )?"
        rf"{_THE}(?:{_TODO}(?: list)?|(?P<list>{_NAME}) list)"
    ),
    Role.TO_DO: _TODO,
    Role.SHOWING: rf"^{_PLEASE}(?:{_WHAT_IS}|show)\b",
    Role.TO_THE_BOT: r"\b(?:me|you|your|yourself)\b",
    Role.TICK_ITEMS: (
        rf"{_PLEASE}(?:(?:tick|check|cross)(?:ed)? off (?P<name>.+)|(?:tick|check|cross) (?P<name2>.+) off(?: {_LIST})?"
        r"|(?:(?:i|we)(?:'ve| have)? )?(?:just )?(?:got|bought|packed|did|done|finished) (?P<name3>.+)"
        r"|(?P<name22>.+?)(?: is| are)? (?:done|packed|bought))"
    ),
    Role.REMOVE_ITEMS: rf"{_PLEASE}(?:remove|delete|take|drop|cancel) (?P<name>.+?)(?: (?:from|off)(?: of)? {_LIST})?",
    Role.ONE_MORE_ITEM: r"(?:oh,? )?(?:and|also|plus) (?!(?:i|we|it|that|what|when|then)\b)(?P<name>.{1,60}?)(?: too)?",
    Role.CLEAR_LIST: rf"{_PLEASE}(?:clear|empty|delete|remove|wipe) {_LIST}",
    Role.RENAMING: r"^(?:please )?(?:rename|change|correct)\b",
    Role.CHANGE_ITEM: (
        rf"{_PLEASE}(?:move|schedule|set|put|do|snooze|postpone|push|rename|change|correct) (?P<name>.+?)"
        r" (?:to|for|until|till) (?P<when>.+)"
    ),
    Role.NO_DATE: (
        rf"{_PLEASE}(?:{_NO_DATE}(?: for (?P<name>.+))?"
        rf"|(?:remove|clear|take) the (?:date|time) (?:from|off|of|for) (?P<name2>.+)"
        rf"|(?:move|put) (?P<name3>.+?) (?:to|on) (?:{_NO_DATE}|{_THE}{_TODO}(?: list)?))"
    ),
    Role.DROP_OVERDUE: (
        rf"{_PLEASE}(?:drop|dismiss|clear) (?:everything|all)(?: of)? {_THE}(?:(?:that)?(?:'s| is| are) )?overdue"
        r"(?: (?:reminders|tasks|ones|things|stuff|items))?(?:,? please)?"
    ),
    Role.MOVE_OVERDUE: (
        rf"{_PLEASE}(?:move|push|snooze|postpone|reschedule|bump|shift) (?:everything|all|anything|what)?(?: of)? ?"
        rf"{_THE}(?:(?:that)?(?:'s| is| are)(?: still)? )?{_OVERDUE}(?: (?:reminders|tasks|ones|things|stuff|items))?"
        r" (?:to|until|till|for) (?P<when>.+?)(?:,? please)?"
    ),
    Role.FIND: rf"{_PLEASE}(?:search(?: for)?|find (?:my )?reminders? (?:about|for|with)) (?P<name>.+)",
    Role.LOOK_BACK: (
        r"when(?: did (?:i|we) last| was the last time (?:that )?(?:i|we)) (?P<name>.+)"
        r"|when did (?:i|we) (?P<name2>.+) last(?: time)?"
        r"|(?:(?:show(?: me)?|what(?:'s| is|s)) )?my (?:(?P<name3>.+) )?(?:streaks?|history)"
    ),
    Role.OWN_MORNING: r"mornings?",
    Role.OWN_EVENING: r"evenings?|tonight|nights?",
    Role.OWN_QUIET: r"quiet(?: hours| time)?|do not disturb|don'?t (?:disturb|bother|wake) me|dnd",
    Role.MEANING: r"\b(?:means?|starts?|begins?|is|are|should be|set|make|change)\b|=",
    Role.AROUND_HOURS: (
        r"\b(?:my|for me|to me|by|i|when i say|please|usually|always|the|at|to|from|between|turn|switch|and|hours?)\b"
    ),
    Role.UNTIL_HOUR: r"[-–—~]|\b(?:to|till|until|and)\b",
    Role.OFF: r"\b(?:off|none|no more|no|stop|remove|cancel|disable)\b",
}
