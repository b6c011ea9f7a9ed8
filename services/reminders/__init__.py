"""Reminders: `verbs` apply `operations` to the `model`, and `views` word the outcome."""
