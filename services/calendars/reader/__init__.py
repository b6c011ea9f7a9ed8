"""From the bytes of a calendar or contacts file to entries. Loaded only when a file is read, as icalendar is."""
