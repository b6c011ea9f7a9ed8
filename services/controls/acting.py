"""How every way in from a chat applies its operations."""

from models import inbox, questions
from models.database import Tx
from models.questions import Question
from services.app import Context, Turn
from services.base.incoming import RESUMED, Incoming
from services.base.messages import Message
from services.pipeline.access import served_by_settings
from services.reminders.operations import Operation, SetZone
from services.reminders.verbs.apply import apply, as_left_by
from services.reminders.verbs.outcome import Actor, Outcome
from services.reminders.views import card_mending, delivery_mending, notices
from services.reminders.views.confirmations import confirm


def actor_of(context: Context) -> Actor:
    """The verbs' view of this request. A request that is resumed after a question keeps its name, and so its Undo."""
    app, request = context.app, context.request
    settings = app.settings
    return Actor(
        context.who,
        request.key.removesuffix(RESUMED),
        request.sent_at,
        app.clock.now(),
        settings.max_pending_callbacks_per_chat,
        served=served_by_settings(settings),
        default_zone=settings.default_timezone,
    )


async def act(tx: Tx, context: Context, *operations: Operation) -> Outcome:
    """Apply operations, edit the sent messages that they made untrue, and send other people their notices."""
    outcome = await apply(tx, actor_of(context), operations)
    for effect in outcome.effects:
        context.who = as_left_by(effect.operation, context.who)
        if isinstance(effect.operation, SetZone):
            waited = await questions.close_about_zone(tx, context.who.user_id, context.app.clock.now())
            await inbox.add(tx, [_resumed(each).for_inbox() for each in waited if each.holds_request])
    mended = await card_mending.refresh(tx, context, outcome.changed.values())
    is_undo = any(each.verb == "undo" for each in outcome.effects)
    await delivery_mending.refresh(tx, context, outcome.answered, mended, is_undo=is_undo)
    await notices.send(tx, context, outcome)
    return outcome


async def act_and_confirm(tx: Tx, context: Context, *operations: Operation) -> Message:
    return await confirm(tx, context, await act(tx, context, *operations))


async def do_and_answer(turn: Turn, operation: Operation) -> None:
    async with turn.finish() as tx:
        await turn.send(tx, await act_and_confirm(tx, turn.context, operation))


def _resumed(question: Question) -> Incoming:
    request = Incoming.model_validate(question.request)
    return request.model_copy(update={"key": request.key + RESUMED, "resumed": True, "chat_id": question.chat_id})
