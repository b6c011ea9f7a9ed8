"""The proof of who opened a Mini App, which Telegram signs with the bot's token."""

import hmac
from datetime import datetime, timedelta
from urllib.parse import parse_qsl

from pydantic import BaseModel, Json, ValidationError

_GOOD_FOR = timedelta(days=1)
_CLOCKS_DIFFER = timedelta(minutes=5)


class User(BaseModel):
    id: int
    first_name: str = ""
    username: str | None = None
    language_code: str | None = None


class _Launch(BaseModel):
    user: Json[User]
    auth_date: datetime


def signed_user(init_data: str, token: str, now: datetime) -> User | None:
    """The user whom Telegram vouches for. None if the data is altered, too old, or signed for another bot."""
    fields = dict(parse_qsl(init_data, keep_blank_values=True))
    given = fields.pop("hash", "")
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    if not hmac.compare_digest(hmac.digest(secret, lines.encode(), "sha256").hex().encode(), given.encode()):
        return None
    try:
        launch = _Launch.model_validate(fields)
    except ValidationError:
        return None
    return launch.user if -_CLOCKS_DIFFER <= now - launch.auth_date <= _GOOD_FOR else None
