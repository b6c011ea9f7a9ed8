"""The verbs that tasks begin with. They tell a note to self from talk, and "at 8 buy eggs" from "at 8 shops"."""

_VERBS = """
add apply ask attend backup bake book bring brush buy call cancel change charge check clean clear close collect confirm
cook defrost deposit do download drink drop eat email empty exercise feed fetch file fill find finish fix flip follow
get give go grab hang head invoice iron join leave let lock log look mail make meditate meet message move mow open
order pack pay phone pick plan post practice practise prep prepare print publish put read refill register renew reply
return review ring run schedule see sell send set ship shop sign start stop stretch study submit switch take tell text
tidy transfer turn unload update upload vacuum visit vote walk wash watch water wish work wrap write
"""
TASK_VERB = f"(?:{'|'.join(_VERBS.split())})"
