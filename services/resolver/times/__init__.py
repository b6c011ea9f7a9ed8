"""Reminders from English and Chinese sentences, without a model.

The words are in `english/` and `chinese/`, and the rest is logic. In the order that a message passes through them:

splitting       cuts a message into requests
request_words   finds the ask, and whom it is for
pieces          runs the grammar's rules, which each read one piece of a time into a `When`
phrases         joins neighbouring pieces
choice          picks the reminder's time, by where each phrase stands (`layout`)
schedules       sets it against the calendar (`days`, `instants`, `lists`, `repeats`)
titles          keeps the rest as the title
"""
