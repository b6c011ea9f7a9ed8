from dataclasses import replace

from pydantic import Field

from services.app import Arguments, Capability, Context, Result, outside_tool
from services.base.errors import Refusal
from services.base.ids import is_person
from services.config.profile import Profile
from services.web.addresses import parse_url, with_scheme
from services.web.given import given_addresses
from services.web.pages import read_page

MAX_CHARACTERS = 12_000  # of a page, for each call


class FetchArgs(Arguments):
    url: str
    start: int | None = Field(None, ge=0, description="To read on: the last result's next_start.")


def _may_fetch(context: Context) -> bool:
    """Only owners and people named in ALLOWED_IDS may fetch, or an open bot would be anyone's proxy."""
    who = context.who
    return who.is_owner or (is_person(who.user_id) and who.user_id in context.app.settings.allowed_ids)


def web(profile: Profile) -> Capability:
    async def web_fetch(context: Context, args: FetchArgs) -> Result:
        """Read a web page, feed or JSON as text. Use only an address that you were given or shown, unaltered."""
        address, start = with_scheme(args.url), args.start or 0
        parse_url(address)
        async with context.app.db.read() as tx:
            if not await given_addresses(tx, context, profile, [address]):
                raise Refusal("web-not-given")
        text, got = await read_page(address, context.app.settings)
        end = start + MAX_CHARACTERS
        told: dict[str, object] = {"text": text[start:end]}
        if len(text) > end:
            told["next_start"] = end
        elif got.shortened:
            told["note"] = "The page is too large, and the rest of it was not downloaded."
        return Result(told, from_outside=True)

    fetch = outside_tool(offered=_may_fetch, read_only=True)(web_fetch)
    if profile.web_hosts:
        hosts = ", ".join(profile.web_hosts)
        fetch = replace(fetch, description=f"{fetch.description} On these hosts you may make up your own: {hosts}.")
    return Capability(tools=[fetch])
