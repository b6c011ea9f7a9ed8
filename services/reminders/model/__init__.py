"""A reminder, its timeline and its occurrences."""
