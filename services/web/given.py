"""Which addresses a model may fetch. If it could make one up, a hostile page could have it put a chat's data in it."""

from collections.abc import Iterable

from models import history
from models.database import Tx
from services.app import Context
from services.assistant.attached import without_notes
from services.assistant.links import is_written_in
from services.base.errors import Refusal
from services.chat.persona import operator_words
from services.config.profile import Profile
from services.web.addresses import is_listed, parse_url, with_scheme

_HISTORY_LINES = 30


async def given_addresses(tx: Tx, context: Context, profile: Profile, addresses: Iterable[str]) -> list[str]:
    """The addresses, among these, that a person, the job or the Profile gave, or that a tool's result showed."""
    who = context.who
    lines = await history.newest_first(tx, who.chat_id, who.topic_id, _HISTORY_LINES) if who.chat_id else []
    texts = [
        *context.seen.links,
        context.binding.prompt if context.binding else "",
        *(without_notes(line.text) for line in lines if line.role == "user"),
        operator_words(profile),
    ]
    return [each for each in addresses if _is_on_web_host(each, profile) or is_written_in(each, texts)]


def _is_on_web_host(address: str, profile: Profile) -> bool:
    try:
        return is_listed(parse_url(with_scheme(address)), profile.web_hosts)
    except Refusal:
        return False
