"""The HTTP edge: one server for health checks, the webhook, events, feeds and the web page."""
