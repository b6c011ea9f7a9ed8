"""Calendars: files in and out, subscriptions by address, and a chat's own feed."""
