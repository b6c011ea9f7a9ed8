"""Every word that is read. Each language is one `Language`, made in its own folder.

words           the roles that words play around a time
asks            the ways to ask for a reminder
clock, dates, durations, repeats
                the rules that each read one piece of a time
orders          the ways to change or ask about a reminder, and the roles that words play around them
"""

from services.resolver.languages.en import ENGLISH
from services.resolver.languages.others import OTHER_WORDS
from services.resolver.languages.zh import CHINESE
from services.resolver.times.lexicon import Lexicon

LANGUAGES = (CHINESE, ENGLISH)  # where two read the same words, the earlier one wins
LEXICON = Lexicon(LANGUAGES, OTHER_WORDS)
BARE_REQUEST = ENGLISH.command[""]  # is read beside the words of any language
