"""From a voice note to the conversation."""

from models import inbox, spend
from services.app import Context, Turn
from services.base.errors import Refusal
from services.base.incoming import Attachment
from services.base.memory_room import into_memory
from services.chat.conversation import converse
from services.llm.cost import Cost
from services.llm.model import ModelUnavailable
from services.pipeline.speakers import identify_speaker
from services.resolver.reading import written_in
from services.voice.speech import transcribe

MAX_SECONDS = 120
MAX_MEGABYTES = 2
TOKENS_PER_SECOND = 100  # what a note counts for in the daily budgets
_MAX_BYTES = MAX_MEGABYTES * 1024**2


async def receive_voice(turn: Turn) -> None:
    app, note = turn.app, turn.incoming.attachment
    if note is None:
        raise Refusal("file-unavailable")
    text = await _listen(turn, note)
    heard = turn.incoming.model_copy(
        update={"kind": "text", "text": text, "transcribed": True, "attachment": None, "things": ()}
    )
    async with app.db.write() as tx:
        now = app.clock.now()
        tokens = max(note.seconds, 1) * TOKENS_PER_SECOND
        cost = Cost(calls=1, tokens=tokens, counted=tokens, unpriced=tokens)
        await spend.add(tx, turn.who.user_id, "voice", "", cost, now)
        if text:
            # Store the transcript, so that a turn which is resumed after a crash has the same words that the model
            # acted on.
            await inbox.replace_payload(tx, turn.item, heard.for_inbox().payload)
            who = await identify_speaker(tx, heard, app.settings, written_in, is_admin=turn.who.is_admin)
            turn.context = Context(app, who, heard)
    if not text:
        raise Refusal("voice-silent")
    await converse(turn)


async def _listen(turn: Turn, note: Attachment) -> str:
    if note.seconds > MAX_SECONDS or note.size > _MAX_BYTES:
        raise Refusal("voice-too-long", seconds=MAX_SECONDS, megabytes=MAX_MEGABYTES)
    try:
        await turn.app.model.require_budget(turn.who.user_id)
    except ModelUnavailable:
        raise Refusal("voice-over-budget") from None
    async with turn.typing():
        audio = await into_memory(await turn.platform.download(note.file_id, _MAX_BYTES))
        return await transcribe(turn.app.settings, audio, note.name or "voice.ogg")
