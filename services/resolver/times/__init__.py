"""Times, repeats and requests in a sentence, without a model.

No word is written here: each entry point is handed a `Lexicon`. In the order that a message passes through them:

splitting       cuts a message into requests
request_words   finds the ask, and whom it is for
pieces          runs the grammar's rules, which each read one piece of a time into a `When`
phrases         joins neighbouring pieces
choice          picks the reminder's time, by where each phrase stands (`layout`)
schedules       sets it against the calendar (`days`, `instants`, `lists`, `repeats`)
parsing         keeps the rest as the title
requests        makes a `Reading` of it all
"""
