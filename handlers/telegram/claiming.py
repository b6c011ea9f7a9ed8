"""Setting up a new bot: checking its token, and finding its owner by a link that only they have."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from telegram import User
from telegram.error import InvalidToken, TelegramError

from handlers.telegram.transport import make_bot
from locales import say
from services.base.errors import SetupError, TokenRejected
from services.base.language import from_code

CLAIM_SECONDS = 300
_LOOK_EVERY = 0.5


class NewBot:
    """A bot that isn't running yet. Any failure at Telegram is raised as a SetupError."""

    def __init__(self, token: str, api_url: str, proxy: str | None) -> None:
        self._bot = make_bot(token, api_url, proxy)
        self._code = secrets.token_urlsafe(16)

    async def check_token(self) -> str:
        """Returns the bot's username."""
        async with self._calling():
            return (await self._bot.get_me()).username or ""

    @property
    def claim_link(self) -> str:
        return f"{self._bot.link}?start={self._code}"

    async def wait_for_owner(self) -> User:
        """The first person to open the claim link.

        No update is confirmed, so the bot still gets them all when it starts.
        """
        async with self._calling(), asyncio.timeout(CLAIM_SECONDS):
            while not (owner := await self._who_opened_the_link()):  # noqa: ASYNC110
                await asyncio.sleep(_LOOK_EVERY)
            with suppress(TelegramError):
                await owner.send_message(say(from_code(owner.language_code), "claimed"))
            return owner

    async def _who_opened_the_link(self) -> User | None:
        messages = (update.message for update in await self._bot.get_updates())
        return next((each.from_user for each in messages if each and each.text == f"/start {self._code}"), None)

    @asynccontextmanager
    async def _calling(self) -> AsyncIterator[None]:
        try:
            yield
        except InvalidToken:
            raise TokenRejected from None
        except TelegramError as error:
            raise SetupError(f"Telegram didn't answer as it should: {error}") from None
        except TimeoutError:
            raise SetupError(f"nobody opened the link within {CLAIM_SECONDS // 60} minutes") from None
        finally:
            await self._bot.request.shutdown()
