"""/hours, its tool and its buttons."""

from pydantic import Field

from locales import ENGLISH
from models.database import Tx
from services.app import Arguments, Context, Result, Turn, tool
from services.base.errors import Refusal
from services.base.messages import Message
from services.base.text import shorten
from services.controls.acting import act_and_confirm
from services.controls.card_buttons import on_card
from services.controls.questions import ask
from services.controls.tools import do
from services.reminders.model.reminder import find
from services.reminders.operations import Change, Edit, SetHours
from services.reminders.verbs.hours import as_notes
from services.reminders.views import cards
from services.reminders.views.button_data import QuietNightsButton, RingAtNightButton
from services.resolver.choosing import in_language
from services.resolver.dialogue.own_hours import read_hours
from services.timing.hours import NIGHT


class HoursArgs(Arguments):
    morning: str | None = Field(None, description="HH:MM")
    evening: str | None = None
    quiet: str | None = Field(None, description="Like 23:00-07:00, or off.")


@tool(counts_as_step=False, refusal_told=True, guards_itself=True)
async def set_hours(tx: Tx, context: Context, args: HoursArgs) -> Result:
    """Set what the speaker means by morning and evening, or their quiet hours."""
    return await do(tx, context, _read(" ".join(f"{name} {value}" for name, value in args if value)))


def _read(text: str) -> SetHours:
    asked = read_hours(text, is_command=True)
    with in_language(ENGLISH):  # the command's and the tool's own words work in every chat
        asked = asked or read_hours(text, is_command=True)
    if asked is None:
        raise Refusal("hours-unreadable", text=shorten(text, 40))
    return asked


async def hours_command(turn: Turn) -> None:
    who, text = turn.who, turn.incoming.text.strip()
    asked = _read(text) if text else None
    async with turn.finish() as tx:
        if asked and asked.quiet not in (None, "off") and not who.known_zone:
            await turn.send(tx, await ask(tx, turn.context, "zone", "hours-zone-question"))
        elif asked:
            await turn.send(tx, await act_and_confirm(tx, turn.context, asked))
        else:
            said = [each.in_words(who.language) for each in as_notes(who.hours)]
            await turn.send(tx, Message.plain("\n".join([*said, "", who.say("hours-usage")])))


async def ring_at_night(turn: Turn, tapped: RingAtNightButton) -> str:
    exempting = Change(tapped.reminder_id, Edit(rings_at_night=True))
    if tapped.on_card:
        return await on_card(turn, tapped, exempting, "toast-changed")
    async with turn.finish() as tx:  # answer below, so that the other repeats' buttons stay
        await turn.send(tx, await act_and_confirm(tx, turn.context, exempting))
    return turn.who.say("toast-changed")


async def quiet_nights(turn: Turn, tapped: QuietNightsButton) -> None:
    async with turn.finish() as tx:
        if (await find(tx, turn.who, tapped.reminder_id)).job.user_id != turn.who.user_id:
            raise Refusal("button-not-yours")
        await turn.send(tx, await act_and_confirm(tx, turn.context, SetHours(quiet=turn.who.hours.quiet or NIGHT)))
        reminder = await find(tx, turn.who, tapped.reminder_id)
        await turn.edit_tapped(tx, await cards.card(tx, turn.who, reminder, turn.app.clock.now()))
