"""The ways in to reminders: tools, buttons, slash commands and sentences. Each makes operations."""
