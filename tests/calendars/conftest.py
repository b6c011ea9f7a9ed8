import pytest

from tests.calendars.helpers import SECRET, calendar
from tests.harness import ALICE, OWNER
from tests.standins.site import Site


@pytest.fixture
async def site():
    async with Site() as site:
        site.publish = lambda *events, **headers: site.serve(f"/{SECRET}.ics", calendar(*events), **headers)
        yield site


@pytest.fixture
async def subscriber(new_bot, site):
    """A bot with no model that may read the site."""
    return await new_bot().start(llm_model=None, web_private_hosts=[site.host], owner_ids=[OWNER, ALICE])
