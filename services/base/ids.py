"""What an id's sign and range mean. A private chat has the id of its person, and 0 is no chat and nobody."""

# Telegram's ids fit in 52 bits, so a chat id alone tells the platform.
TERMINAL_ID = LARGEST_ID = 2**53


def platform_of(chat_id: int) -> str:
    return "terminal" if chat_id == TERMINAL_ID else "telegram"


def is_group(chat_id: int) -> bool:
    return chat_id < 0


def is_person(sender_or_chat_id: int) -> bool:
    """Whether an id is a person's. A sender may be a group too: an anonymous admin writes under the group's id."""
    return sender_or_chat_id > 0


def is_chat_id(number: int) -> bool:
    return 0 < abs(number) <= LARGEST_ID


def parse_id(text: str) -> int | None:
    """A whole number that fits a database column, or None."""
    digits = text.removeprefix("-")
    return int(text) if digits.isascii() and digits.isdigit() and len(digits) <= 18 else None
