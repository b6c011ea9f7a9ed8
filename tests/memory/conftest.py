from functools import partial

import pytest

from models import facts
from tests.harness import ALICE

IDLE = 600


class Memory:
    """The bot's digest, and what it has learned."""

    def __init__(self, bot):
        self.bot = bot

    async def digest(self, *passages):
        """Let the chat go quiet. The model makes one list of calls for each passage; return what it was asked."""
        script, before = self.bot.script, len(self.bot.model.requests)
        for calls in passages:
            script.background.extend([calls, "Noted."] if calls else ["Nothing."])
        assert not await self.bot.advance(seconds=IDLE), "a digest is silent"
        assert not script.background, "the digest asked less than the test expected"
        return self.bot.model.requests[before:]

    async def learn(self, *calls, **how):
        await self.bot.turn("OK.", **how)
        return await self.digest(list(calls))

    async def facts(self, user=ALICE):
        return [(row.value, row.status, row.source) for row in await self.bot.rows(facts.table) if row.user_id == user]

    async def snapshot(self, **how):
        await self.bot.turn("OK.", **how)
        return self.bot.model.requests[-1].system


@pytest.fixture
async def bot(new_bot):
    bot = new_bot()
    bot.turn = partial(bot.turn, text="it was a long day")  # a mere greeting gets no digest
    return await bot.start(memory_digest_idle_seconds=IDLE)


@pytest.fixture
def memory(bot):
    return Memory(bot)
