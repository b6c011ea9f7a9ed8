"""/people: who is served, with Invite and Remove."""

from models import admissions
from models.database import Tx
from models.start_links import StartLink
from services.app import Turn
from services.base.buttons import ButtonData
from services.base.errors import Refusal
from services.base.ids import TERMINAL_ID
from services.base.messages import Message, in_rows
from services.people import serving
from services.people.joining import LetInButton, require_owner
from services.people.links import LINK_LASTS, new_link
from services.pipeline.access import is_owner, is_served, owners, served_by_settings

_PAGE_SIZE = 20


class InviteButton(ButtonData):
    action = "people-invite"


class PageButton(ButtonData):
    action = "people-page"
    page: int


class RemoveButton(ButtonData):
    action = "people-remove"
    style = "danger"
    chat_id: int


async def people_command(turn: Turn) -> None:
    require_owner(turn)
    async with turn.finish() as tx:
        await turn.send(tx, await _page(tx, turn, 0))


async def tap_page(turn: Turn, tapped: PageButton) -> None:
    require_owner(turn)
    async with turn.finish() as tx:
        await turn.edit_tapped(tx, await _page(tx, turn, tapped.page))


async def _page(tx: Tx, turn: Turn, number: int) -> Message:
    who, settings = turn.who, turn.app.settings
    is_open = served_by_settings(settings) is None
    fixed = dict.fromkeys(settings.allowed_ids, "people-by-settings")
    fixed = (owner_marks := dict.fromkeys(await owners(tx, settings), "people-owner")) | fixed | owner_marks
    everyone = [*fixed, *(each for each in await admissions.let_in(tx) if each not in fixed)]
    pages = range(0, len(everyone) or 1, _PAGE_SIZE)
    first = pages[number % len(pages)]
    shown = everyone[first : first + _PAGE_SIZE]
    names = await admissions.names(tx, shown)
    lines, removing = [who.say("people-open" if is_open else "people-list")], []
    for place, chat_id in enumerate(shown, first + 1):
        name = serving.label(chat_id, names, who.language)
        lines.append(f"{place}. {who.say(fixed[chat_id], who=name) if chat_id in fixed else name}")
        if chat_id not in fixed and not is_open:
            removing.append(RemoveButton(chat_id=chat_id).button(f"{who.say('people-button-remove')} {place}"))
    last_row = [InviteButton().button(who.say("people-button-invite"))]
    if len(pages) > 1:
        last_row.append(PageButton(page=(number + 1) % len(pages)).button(who.say("people-button-more")))
    return Message.plain("\n".join(lines), *in_rows(removing, 3), last_row)


async def tap_invite(turn: Turn, tapped: InviteButton) -> None:
    require_owner(turn)
    if turn.who.chat_id == TERMINAL_ID:  # the terminal has no bot name, so its link would lead to another bot
        raise Refusal("people-invite-on-telegram")
    async with turn.finish() as tx:
        link = await new_link(tx, turn.app, turn.platform.username, StartLink("invite", turn.who.user_id))
        await turn.send(tx, Message.plain(turn.who.say("people-invitation", link=link, days=LINK_LASTS.days)))


async def tap_remove(turn: Turn, tapped: RemoveButton) -> None:
    """Stop serving a chat. No confirmation is asked for, since nothing is deleted and Undo lets them in again."""
    require_owner(turn)
    app, who, chat_id = turn.app, turn.who, tapped.chat_id
    async with turn.finish() as tx:
        name = serving.label(chat_id, await admissions.names(tx, [chat_id]), who.language)
        if await is_owner(tx, chat_id, app.settings):
            raise Refusal("people-served-by-settings")
        await serving.remove(tx, app, chat_id)
        if await is_served(tx, chat_id, chat_id, app.settings):
            raise Refusal("people-served-by-settings")
        await turn.edit_tapped(tx, await _page(tx, turn, 0))
        undo = LetInButton(chat_id=chat_id).button(who.say("people-button-undo"))
        await turn.send(tx, Message.plain(who.say("people-removed", who=name), [undo]))
