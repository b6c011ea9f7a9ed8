"""A turn with no model. The words are in `../languages/`, and the rest is logic.

In the order that a message passes through them:

turn            the entry point, `read`, which changes nothing
clauses         cuts the message; `wishes` reads each clause, and `references` the words that say which reminder
situation       loads the chat's reminders, questions and `focus`
answers         takes the message as the answer to a question, if it is one
understanding   weighs the clauses together, after `borrowing` has filled in what each leaves out
deciding        finds a wish's `targets`, then hands it to `moving`, `stopping`, `pausing`, `editing` or `enquiries`
requests        sets new reminders
choices         asks, with buttons, where it isn't sure
"""
