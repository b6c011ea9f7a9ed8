"""Words that show that a message is in English."""

SURE = """
remind reminds reminder* reminding reminded the and with about every* tomorrow tmrw tonight today yesterday morning
evening afternoon night noon midnight monday* tuesday* wednesday* thursday* friday* saturday* sunday* weekday* weekend*
week weeks weekly daily monthly month months year years day days hour hours minutes seconds next this that these it my
your you what when where which how why is are have has did does don didn at to please pls thanks thank yes yeah yep nope
done cancel delete remove move skip snooze undo pause resume change make later earlier again already until before after
from call buy pay take pick send check clean book meeting add show list help never mind forget actually meant instead
wake set hello
"""
COMMON = "i a an in on of for me us no not do am pm all up off out one two ok okay sorry stop hi so or min minute was"
