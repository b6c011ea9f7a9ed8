"""What each operation does. `apply` is the only way in. A verb knows no message, language or platform."""
