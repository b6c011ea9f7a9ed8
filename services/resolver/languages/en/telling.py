"""Words that show that a message is in English."""

SURE = """
remind reminds reminder* reminding reminded the and with about every* tomorrow tmrw tonight today yesterday morning
evening afternoon night noon midnight monday* tuesday* wednesday* thursday* friday* saturday* sunday* weekday* weekend*
week weeks weekly daily monthly month months year years day days hour hours minutes seconds next this that these it my
your you what when where which how why is are have has did does don didn at to please pls thanks thank yes yeah yep nope
done cancel delete remove move skip snooze undo pause resume change make later earlier again already until before after
from call buy pay take pick send check clean book meeting add show list help never mind forget actually meant instead
wake set hello mon tues wed thu thurs fri sat sun mins hrs january february march june july october december
weds due renew them him his she they would should could been still half need want nevermind nvm dont didnt took yet
very just got paid finished sent schedule appointment write get give bring feed walk
"""
COMMON = """
i a an in on of for me us no not do am pm all up off out one two ok okay sorry stop hi so or min minute was
may her he we be had say lol thx jan feb apr aug sep oct nov dec
"""
# Days that are named in English in the midst of another language. No pack reads them, so they must not be dropped.
DAYS = "tomorrow|tonight|today|every|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
