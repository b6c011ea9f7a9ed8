"""Who is served: claiming the bot, invitations, asking to join, and removing someone."""
