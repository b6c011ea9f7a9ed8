"""A turn with no model. The words are in `../languages/`, and the rest is logic.

In the order that a message passes through them:

turn            the entry point, `read`, which changes nothing
clauses         cuts the message; `wishes` reads each clause, and `references` the words that say which reminder
situation       loads the chat's reminders, questions and `focus`
whole_messages  reads what needs no clauses: `items`, `own_hours`, `overdue` and `looking_back`
answers         takes the message as the answer to a question, if it is one
candidates      reads it in each way: as orders, once `borrowing` has filled in what clauses leave out, or as `requests`
deciding        finds a wish's `targets`, then hands it to `moving`, `stopping`, `pausing`, `editing` or `enquiries`
ranking         orders the readings, and says whether the first is sure
understanding   takes the sure one; else adds `guesses`, and has `choices` word the likeliest as a proposal
"""
