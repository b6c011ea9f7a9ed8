"""The web page: one more way in, as a Mini App and by a one-time link."""
