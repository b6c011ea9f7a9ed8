"""Every word that is read, one folder for each language.

A pack is a folder with `telling.py` and `pack.py`, whose shape is in `shape.py`. It is loaded when someone uses it.
English and Chinese are always loaded, and bring rules of their own:

words           the roles that words play around a time
asks            the ways to ask for a reminder
clock, dates, durations, repeats
                the rules that each read one piece of a time
orders          the ways to change or ask about a reminder, and the roles that words play around them
"""

from services.resolver.languages.en import ENGLISH
from services.resolver.languages.vocabulary import Vocabulary
from services.resolver.languages.zh import CHINESE

LANGUAGES = (CHINESE, ENGLISH)  # where two read the same words, the earlier one wins
LEXICON = Vocabulary(LANGUAGES)
BARE_REQUEST = "/remind"  # asks in every language
