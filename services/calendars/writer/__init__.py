"""From reminders to the text of a calendar file. Loaded only when one is written, as icalendar is."""
