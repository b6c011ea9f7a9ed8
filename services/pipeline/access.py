"""Who owns the bot, and whom it serves."""

from models import admissions, moves
from models.database import Tx
from services.base.ids import TERMINAL_ID, is_group
from services.config.settings import Settings


async def owners(tx: Tx, settings: Settings) -> tuple[int, ...]:
    """The owners' ids. OWNER_IDS overrules the claim link, so whoever runs the bot can always take it back."""
    return settings.owner_ids or await admissions.owners(tx)


async def is_owner(tx: Tx, user_id: int, settings: Settings) -> bool:
    """The terminal's user always counts as an owner, since they can read the settings anyway."""
    return user_id == TERMINAL_ID or user_id in await owners(tx, settings)


def served_by_settings(settings: Settings) -> set[int] | None:
    """The ids that the settings serve, or None if the bot is open to everyone."""
    if settings.open_to_everyone and not settings.allowed_ids:
        return None
    return {*settings.owner_ids, *settings.allowed_ids, TERMINAL_ID}


async def is_served(tx: Tx, chat_id: int, user_id: int, settings: Settings) -> bool:
    """Whether to answer. A served person is served in any chat, and everyone is served in a served group."""
    named, ids = served_by_settings(settings), {chat_id, user_id}
    if named is None or named & ids or await admissions.any_let_in(tx, ids):
        return True
    # The settings may know a supergroup by the id that it had as a group.
    return is_group(chat_id) and (await moves.former_ids(tx, [chat_id])).get(chat_id) in named
