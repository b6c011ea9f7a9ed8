"""A turn with no model. The words are in `../languages/`, and the rest is logic.

In the order that a message passes through them:

turn            the entry point, `read`, which changes nothing
clauses         cuts the message; `wishes` reads each clause, and `references` the words that say which reminder
situation       loads the chat's reminders, questions and `focus`; `places` finds a town to look up
whole_messages  reads what needs no clauses: `items`, `own_hours`, searches and what is overdue
links           reads what is said of other people, with `rotas`, `escalations` and `recipients`
others          takes the words about other people out of a new request
answers         takes the message as the answer to a question, if it is one
candidates      reads it in each way: as orders, which `decided_clauses` fills in from each other, or as `requests`
decisions       finds a wish's `targets`, then hands it to `moves`, `snoozes`, `stops`, `edits` or `enquiries`
ranking         orders the readings, and says whether the first is sure
understanding   takes the sure one; else adds `guesses`, and has `choices` word the likeliest as a proposal
bare_words      asks about what is still unread, if it may be a task
"""
