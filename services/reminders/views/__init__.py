"""Reminders as people and the model read them, and the mending of what was already sent."""
