"""Who is served and who is linked: claiming the bot, invitations, asking to join, removing someone, and /share."""
