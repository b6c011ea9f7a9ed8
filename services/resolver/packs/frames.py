"""Frames: patterns that add word edges and punctuation around a pack's `<words>`, so that no pack has to."""

from services.resolver.languages.vocabulary import MOOD, Role

WHOLE = r"(?<!\w)(?:<words>)(?!\w)"  # for a role that has no frame of its own
_BEFORE = r"(?<!\w)(?:<words>) "
_AFTER = r" (?:<words>)(?!\w)"
_AS_WRITTEN = "<words>"

WORD_FRAMES = {
    "glue": rf"[\s,():-]|{WHOLE}",
    "listing": rf"[,&/+]|{WHOLE}",
    "range_to": r"-|~|<words>",
    "tail": rf"\)|\s?{WHOLE}",
    "hedge": f"^{WHOLE}",
    "offering": rf"(?:^|[^\s\w]|{WHOLE})\s*",
    "unread_before": rf"{_BEFORE}|\d[:.]",
    "unread_after": rf"\s?(?:-\s?\d+(?!\d| ?\w)|:\d|{WHOLE})",
    "boundary": (
        rf"(?:[;!?]|,(?!\d)|(?<![ap]\.m)\.(?=\s)|\s[-+&|](?=\s)"
        rf"|\s(?={_BEFORE}))[\s.!¿¡]*(?:{WHOLE}[\s,]*){{0,3}}"
    ),
    "not_asking": rf"{WHOLE}\s?",
    "never_a_note": rf"[?¿]|{WHOLE}",
    "going_on": f"{WHOLE}[ ,]*",
    "opening": rf"[¿¡]|{WHOLE}",
    "closing": rf"{WHOLE}|(?<=[\0\x02])[¿¡]",
    "bare_minutes": rf"\+|{_BEFORE}",
    "short_zone": rf"\b(?:utc|gmt)(?: ?[+-]\d\d?(?::?\d\d)?)?\b|{WHOLE}",
    "long_zone": "(?P<zone><words>)",
    "new_time_follows": _BEFORE,
    **dict.fromkeys(("range_from", "between", "cue", "label", "describing", "deadline", "subject"), _BEFORE),
    **dict.fromkeys(("before_hour", "early_task", "purpose", "also_in_tasks", "before_task", "did"), _BEFORE),
    **dict.fromkeys(("onwards", "inclusive", "unit", "owning", "not_asking_after", "after_bare_minutes"), _AFTER),
}
ROLE_FRAMES = {
    Role.OPENING: rf"{WHOLE}[\s:*-]*|\*\s*",
    Role.CLOSING: rf"{WHOLE}|\*|{MOOD}",
    Role.CORRECTING: rf"{WHOLE}|^\*|\*$",
    Role.JOINING: r"\s(?:<words>|&)\s",
    Role.PAST: f"{WHOLE}|[✅✔👍]",
    Role.POSITION: rf"#(?P<n33>\d{{1,3}})\b|{WHOLE}",
    Role.AROUND_TIME: rf"{WHOLE}|\+",
    Role.HALF: rf"{WHOLE}|(?<![a-z])[ap]\.?m\b|\b0\d:",
    Role.AFTERNOON: rf"{WHOLE}|p\.?m",
    Role.AM_OR_PM: rf"{WHOLE}|[ap]\.?m",
    Role.ABBREVIATION: r"[ap]\. ?m\.|\b[ap]\.(?= m\b)|(?<!\w)(?:<words>)\.",
    Role.ASKING_ON: r"\?\s*$",
    Role.PROPOSAL: rf"\?\s*$|{WHOLE}",
    Role.BETWEEN_ITEMS: r",? (?:<words>|&) |[,;] ",
    Role.UNTIL_HOUR: rf"[-–—~]|{WHOLE}",
    **dict.fromkeys((Role.NEW_ENTRY, Role.BEFORE_PEOPLE), _BEFORE),
    # These match a whole message or hold punctuation, so they get no word edges.
    **dict.fromkeys((Role.CONTRASTING, Role.REJECTED, Role.ADD_ITEMS, Role.LIST_HEADING), _AS_WRITTEN),
    **dict.fromkeys((Role.TICK_ITEMS, Role.REMOVE_ITEMS, Role.ONE_MORE_ITEM, Role.FIND), _AS_WRITTEN),
}
