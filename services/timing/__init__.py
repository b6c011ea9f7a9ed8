"""Zones, repeat rules and cron: arithmetic and wording. Nothing here reads a clock, a database or a model."""
