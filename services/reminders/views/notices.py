"""What other people hear of an outcome, each in their own language."""

from models import chats, people
from models.database import Tx
from services.app import Context
from services.base.language import from_code
from services.base.messages import Message, Span
from services.pipeline import outgoing
from services.pipeline.speakers import in_own_chat
from services.reminders.verbs.outcome import Outcome
from services.reminders.views import cards


async def send(tx: Tx, context: Context, outcome: Outcome) -> None:
    who, now = context.who, context.app.clock.now()
    for notice in outcome.notices:
        language = from_code((await chats.get(tx, notice.chat_id)).language)
        person = await people.get(tx, notice.mention) if notice.mention else None
        opening = [Span(person.name, mention=person.user_id), Span(": ")] if person else []
        message = Message((*opening, Span(notice.note.in_words(language))), outside="titles")
        await outgoing.post(tx, notice.chat_id, [message], now)
    for effect in outcome.effects:
        if who.in_group and effect.verb == "set" and effect.reminder.job.chat_id == who.user_id:
            reader = await in_own_chat(tx, who.user_id, context.app.settings)
            card = await cards.card(tx, reader, effect.reminder, now)
            await outgoing.post(tx, who.user_id, [card], now, user_id=who.user_id)
