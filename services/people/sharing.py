"""/share: a link by which one person lets another set reminders in their private chat."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from models import admissions, links, people, shown, start_links
from models.database import Tx
from models.links import Link
from models.start_links import StartLink
from services.app import Turn
from services.base.buttons import ButtonData, action_of
from services.base.errors import Refusal
from services.base.ids import TERMINAL_ID
from services.base.messages import Button, Message
from services.base.text import shorten
from services.controls.questions import put
from services.people import joining, serving
from services.people.links import LINK_LASTS, new_link
from services.pipeline import outgoing
from services.pipeline.access import is_owner, is_served
from services.pipeline.speakers import Speaker, identify_speaker, in_own_chat
from services.reminders.operations import EndLink
from services.reminders.verbs.links import standing_link
from services.reminders.verbs.proposals import Choice, Reply, Waiting
from services.reminders.views.button_data import ShareButton
from services.resolver.dialogue.links import is_plain_yes
from services.resolver.reading import written_in

MAX_LINKS = 20  # for one person, counting both directions
_LONGEST_YES = 12

Receiver = Callable[[Turn], Awaitable[None]]


class AcceptButton(ButtonData):
    action = "share-accept"
    open_to_strangers = True
    code: str


class DeclineButton(ButtonData):
    action = "share-decline"
    open_to_strangers = True


class RenameButton(ButtonData):
    action = "share-rename"
    other_id: int


class EndButton(ButtonData):
    action = "share-end"
    style = "danger"
    other_id: int
    as_sender: int


async def share_command(turn: Turn) -> None:
    """Send a new link, and then who is linked. They are two messages, so that the link can be forwarded alone."""
    who = turn.who
    if who.in_group or who.chat_id == TERMINAL_ID:
        raise Refusal("link-in-private")
    async with turn.finish() as tx:
        address = await new_link(tx, turn.app, turn.platform.username, StartLink("share", who.user_id))
        await turn.send(tx, Message.plain(who.say("share-link", link=address, days=LINK_LASTS.days)))
        if linked := await links.of(tx, who.user_id):
            lines = [
                who.say("share-sending" if each.is_sender else "share-receiving", name=_label(each)) for each in linked
            ]
            await turn.send(tx, Message.plain("\n".join(lines), *(_buttons(each, who) for each in linked)))


async def tap_share(turn: Turn, tapped: ShareButton) -> None:
    await share_command(turn)


def _label(link: Link) -> str:
    return f"{link.name} (@{link.username})" if link.username else link.name


def _buttons(link: Link, who: Speaker) -> list[Button]:
    ending = EndButton(other_id=link.other_id, as_sender=int(link.is_sender))
    renaming = RenameButton(other_id=link.other_id).button(who.say("button-rename"))
    return [ending.button(who.say("button-end-link", name=shorten(link.name, 20))), *[renaming] * link.is_sender]


async def ask_consent(tx: Tx, turn: Turn, link: StartLink) -> Message:
    who = turn.who
    if who.user_id == link.user_id:
        raise Refusal("share-own-link")
    sender = serving.label(link.user_id, await admissions.names(tx, [link.user_id]), who.language)
    accept = AcceptButton(code=turn.incoming.text).button(who.say("button-accept"))
    return Message.plain(
        who.say("share-consent", name=sender), [accept, DeclineButton().button(who.say("button-decline"))]
    )


async def tap_decline(turn: Turn, tapped: DeclineButton) -> None:
    async with turn.finish() as tx:
        await turn.edit_tapped(tx, Message.plain(turn.who.say("share-declined")))


async def tap_accept(turn: Turn, tapped: AcceptButton) -> None:
    async with turn.finish() as tx:
        await turn.edit_tapped(tx, await _accept(tx, turn, tapped.code))


def or_yes(receiver: Receiver) -> Receiver:
    """A "yes" right under the question for consent is Accept. Any other message goes to the receiver."""

    async def receive(turn: Turn) -> None:
        who, incoming = turn.who, turn.incoming
        is_yes = len(incoming.text) <= _LONGEST_YES and is_plain_yes(incoming.text)
        if is_yes and not (who.in_group or incoming.forwarded) and (asked := await _open_consent(turn)):
            message_id, code = asked
            async with turn.finish() as tx:
                await identify_speaker(tx, incoming, turn.app.settings, written_in, is_admin=False)
                await turn.send(tx, replace(await _accept(tx, turn, code), replaces=message_id))
        else:
            await receiver(turn)

    return receive


async def _open_consent(turn: Turn) -> tuple[int, str] | None:
    """The message id and link code of the bot's last message, if that message asks for consent."""
    async with turn.app.db.read() as tx:
        last = (await shown.lately(tx, turn.who.chat_id, 0, turn.app.clock.now() - LINK_LASTS))[:1]
    for mail in last:
        for button in (each for row in Message.from_json(mail.body).buttons for each in row):
            if mail.message_id and action_of(button.data) == AcceptButton.action:
                return mail.message_id, AcceptButton.unpack(button.data).code
    return None


async def _accept(tx: Tx, turn: Turn, code: str) -> Message:
    app, who, now = turn.app, turn.who, turn.app.clock.now()
    link = await start_links.take(tx, code, now)
    is_usable = link and link.purpose == "share" and link.user_id != who.user_id and not who.in_group
    if not (link and is_usable and await is_served(tx, link.user_id, link.user_id, app.settings)):
        raise Refusal("share-used")
    if any([len(await links.of(tx, each)) >= MAX_LINKS for each in (link.user_id, who.user_id)]):
        raise Refusal("share-too-many", most=MAX_LINKS)
    await links.add(tx, link.user_id, who.user_id, now)
    sender, waits = await in_own_chat(tx, link.user_id, app.settings), False
    if not await is_served(tx, who.chat_id, who.user_id, app.settings):
        if waits := not await is_owner(tx, link.user_id, app.settings):
            await joining.ask_owners(tx, turn)
        else:
            await serving.let_in(tx, app, who.user_id)
    await links.await_name(tx, link.user_id, who.user_id)
    name = serving.label(who.user_id, await admissions.names(tx, [who.user_id]), sender.language)
    news = [sender.say("share-accepted", name=name), *[sender.say("share-waits")] * waits, sender.say("share-name")]
    await outgoing.post(tx, link.user_id, [replace(Message.plain(" ".join(news)), asks=True)], now, user_id=who.user_id)
    lines = [who.say("share-linked", name=sender.name), *[who.say("share-you-wait")] * waits]
    person = await people.get(tx, who.user_id)
    if not (person and person.zone):  # with a question stored, a bare "London" is its answer
        waiting = Waiting("zone", turn.incoming.model_copy(update={"text": ""}))
        lines.append((await put(tx, turn.context, Reply(who.say("share-no-zone"), waiting=waiting))).text)
    return Message.plain("\n".join(lines))


async def tap_rename(turn: Turn, tapped: RenameButton) -> None:
    async with turn.finish() as tx:
        link = await standing_link(tx, turn.who, tapped.other_id, as_sender=True)
        await links.await_name(tx, turn.who.user_id, link.other_id)
        await turn.send(tx, replace(Message.plain(f"{_label(link)}: {turn.who.say('share-name')}"), asks=True))


async def tap_end(turn: Turn, tapped: EndButton) -> None:
    """Ask before ending a link, since there is no Undo."""
    async with turn.finish() as tx:
        link = await standing_link(tx, turn.who, tapped.other_id, as_sender=bool(tapped.as_sender))
        choice = Choice(turn.who.say("button-end-link", name=link.name), (EndLink(link.other_id, link.is_sender),))
        await turn.send(
            tx, await put(tx, turn.context, Reply(turn.who.say("share-end-question", name=link.name), (choice,)))
        )
