"""The verbs of tasks, and the forms in which people report them done."""

# Tasks begin with these. They tell a note to self from talk, and "at 8 buy eggs" from "at 8 shops".
_VERBS = """
add apply ask attend backup bake book bring brush buy call cancel change charge check clean clear close collect confirm
cook defrost deposit do download drink drop eat email empty exercise feed fetch file fill find finish fix flip follow
get give go grab hang head invoice iron join leave let lock log look mail make meditate meet message move mow open
order pack pay phone pick plan post practice practise prep prepare print publish put read refill register renew reply
return review ring run schedule see sell send set ship shop sign start stop stretch study submit switch take tell text
tidy transfer turn unload update upload vacuum visit vote walk wash watch water wish work wrap write
"""
TASK_VERB = f"(?:{'|'.join(_VERBS.split())})"

IRREGULAR = {
    "ate": "eat",
    "eaten": "eat",
    "bought": "buy",
    "brought": "bring",
    "built": "build",
    "caught": "catch",
    "drank": "drink",
    "drunk": "drink",
    "drove": "drive",
    "fed": "feed",
    "found": "find",
    "gave": "give",
    "given": "give",
    "went": "go",
    "gone": "go",
    "got": "get",
    "hung": "hang",
    "left": "leave",
    "made": "make",
    "met": "meet",
    "paid": "pay",
    "ran": "run",
    "rang": "ring",
    "saw": "see",
    "seen": "see",
    "sent": "send",
    "sold": "sell",
    "spoke": "speak",
    "spoken": "speak",
    "swam": "swim",
    "swept": "sweep",
    "took": "take",
    "taken": "take",
    "threw": "throw",
    "told": "tell",
    "woke": "wake",
    "wrote": "write",
    "written": "write",
    "did": "do",
    "put": "put",
    "read": "read",
    "cut": "cut",
    "shut": "shut",
    "let": "let",
    "set": "set",
    "slept": "sleep",
}

# A task may be reported as done with another verb than its own: "picked up the cake", for "collect the cake".
_SAME_DEEDS = {
    **dict.fromkeys(
        ("picked", "collected", "fetched", "grabbed", "got"), ("pick", "collect", "fetch", "grab", "get", "buy")
    ),
    **dict.fromkeys(("rang", "phoned", "called", "talked", "spoke", "spoken"), ("ring", "call", "phone", "talk")),
    **dict.fromkeys(("sent", "mailed", "posted", "submitted", "emailed"), ("send", "submit", "file", "mail", "post")),
    **dict.fromkeys(("texted", "messaged", "replied", "answered"), ("text", "message", "reply", "answer")),
    **dict.fromkeys(("washed", "cleaned", "tidied"), ("wash", "clean", "tidy")),
    **dict.fromkeys(("filled", "refilled", "topped"), ("fill", "refill", "top")),
    **dict.fromkeys(("booked", "scheduled", "reserved"), ("book", "schedule", "reserve")),
    **dict.fromkeys(("cooked", "made", "prepped", "prepared"), ("cook", "make", "prep", "prepare")),
}
_SAME_THINGS = {
    **dict.fromkeys(("meds", "medicine", "medication", "pills", "tablets"), ("pills",)),
    **dict.fromkeys(("trash", "garbage", "rubbish", "bins"), ("trash",)),
    **dict.fromkeys(("mom", "mum", "mother"), ("mom",)),
}


def word_forms(word: str) -> list[str]:
    """The word, with its stem and the stems of those that it may stand for."""
    import snowballstemmer  # slow to load, and only titles need it

    stemmer = snowballstemmer.stemmer("english")  # it keeps state, so threads can't share one
    same = (*_SAME_DEEDS.get(word, ()), *_SAME_THINGS.get(word, ()))
    return [word, *stemmer.stemWords([word, IRREGULAR.get(word, word), *same])]
