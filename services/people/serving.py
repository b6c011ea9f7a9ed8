"""Starting and ceasing to serve a person or a group, and what follows for their jobs."""

from collections.abc import Callable, Collection

from locales import Language, say
from models import admissions, chats, held_jobs, page_keys
from models.admissions import Standing
from models.database import Tx
from services.app import App
from services.base.ids import is_group
from services.base.language import from_code
from services.base.messages import Message
from services.base.text import shorten
from services.pipeline import outgoing
from services.pipeline.access import owners, served_by_settings
from services.pipeline.blocking import tell_senders

_MOST_NAMED = 20


async def let_in(tx: Tx, app: App, chat_id: int, standing: Standing = "guest", title: str | None = None) -> None:
    await admissions.put(tx, chat_id, standing, title)
    await held_jobs.release(tx, served_by_settings(app.settings))


async def remove(tx: Tx, app: App, chat_id: int) -> None:
    await admissions.remove(tx, chat_id)
    await tell_senders(tx, chat_id, "link-removed", app.clock.now())
    await page_keys.revoke_all(tx, chat_id)
    await _hold_unserved(tx, app)


async def follow_settings(tx: Tx, app: App) -> None:
    """At each start, hold or release jobs, since the settings may now serve other people than they did."""
    if app.settings.allowed_ids or app.settings.open_to_everyone:
        # Chats carried over from a release that served everyone keep their access only until the operator says who has
        # it.
        await admissions.remove_all(tx, "known")
    await held_jobs.release(tx, served_by_settings(app.settings))
    await _hold_unserved(tx, app)


async def _hold_unserved(tx: Tx, app: App) -> None:
    if (named := served_by_settings(app.settings)) is None or not (held := await held_jobs.hold(tx, named)):
        return
    first = [chat_id for chat_id, _ in held.most_common(_MOST_NAMED)]
    names = await admissions.names(tx, first)

    def notice(language: Language) -> Message:
        lines = [f"• {label(each, names, language)}: {held[each]}" for each in first]
        more = [say(language, "and-more", count=len(held) - len(first))] if len(held) > len(first) else []
        return Message.plain("\n".join([say(language, "people-held"), *lines, *more]))

    await tell(tx, app, await owners(tx, app.settings), notice)


async def tell(tx: Tx, app: App, chat_ids: Collection[int], message: Callable[[Language], Message]) -> None:
    """Send a message to each of these chats, in that chat's language."""
    for chat_id in chat_ids:
        language = from_code((await chats.get(tx, chat_id)).language)
        await outgoing.post(tx, chat_id, [message(language)], app.clock.now())


def label(chat_id: int, names: dict[int, str], language: Language) -> str:
    """A chat's name with its id, since anyone can take any name."""
    name = shorten(" ".join(names.get(chat_id, "").split()), 60)
    return say(language, "people-group" if is_group(chat_id) else "people-person", name=name, id=str(chat_id)).strip()
