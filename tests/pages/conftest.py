import pytest

from tests.browser import on_loopback
from tests.harness import ALICE
from tests.pages.visitor import Visitor


@pytest.fixture
async def bot(new_bot):
    return await new_bot().start(llm_model=None, **on_loopback())


@pytest.fixture
async def new_visitor(bot):
    made = []

    async def make(person=None):
        made.append(Visitor(bot))
        return await made[-1].sign_in(person) if person else made[-1]

    yield make
    for each in made:
        await each.client.close()


@pytest.fixture
async def alice(new_visitor):
    return await new_visitor(ALICE)
