"""Storing a request and putting its card before an owner."""

from dataclasses import replace
from datetime import timedelta

from pydantic import TypeAdapter

from models import approvals, jobs
from models.approvals import TIMER_SOURCE, NewApproval, timer_key
from models.database import Tx
from models.jobs import NewJob
from services.app import App
from services.approvals.cards import card
from services.base.errors import Refusal
from services.base.ids import TERMINAL_ID, is_group
from services.config.settings import Settings
from services.pipeline import outgoing
from services.pipeline.access import owners

STORED_JOB = TypeAdapter(NewJob)


async def chat_to_ask(tx: Tx, chat_id: int, settings: Settings) -> int:
    """Where to ask for approval: in that chat if an owner could tap there, else in the first owner's."""
    owner_ids = await owners(tx, settings)
    if chat_id in (*owner_ids, TERMINAL_ID) or (is_group(chat_id) and owner_ids):
        return chat_id
    if owner_ids:
        return owner_ids[0]
    if not settings.telegram_bot_token:
        return TERMINAL_ID
    raise Refusal("approval-no-owner")


async def ask_approval(
    tx: Tx,
    app: App,
    *,
    chat_id: int,
    topic_id: int,
    summary: str,
    job: NewJob,
    byline: str = "",
    on_refusal: str | None = None,
    within: timedelta = timedelta(minutes=5),
) -> None:
    """Add `job` once an owner approves. A job with a key is asked about once, however often this is called."""
    now, asked_in = app.clock.now(), await chat_to_ask(tx, chat_id, app.settings)
    topic_id = topic_id if asked_in == chat_id else 0
    stored = STORED_JOB.dump_python(job, mode="json")
    request = NewApproval(
        key=job.key,
        chat_id=asked_in,
        topic_id=topic_id,
        summary=summary,
        byline=byline,
        job=stored,
        parent_id=job.parent_id,
        on_refusal=on_refusal,
        asked_by=job.user_id,
        asked_at=now,
        deadline=now + within,
    )
    approval = await approvals.add(tx, request)
    if approval is None:
        return
    timer = NewJob(TIMER_SOURCE, "", approval.deadline, key=timer_key(approval.id), data={"approval": approval.id})
    # Filed under its timer, the card can be found and edited when the time is up.
    question = replace(await card(tx, approval), job_id=(await jobs.add(tx, timer, now)).id)
    await outgoing.post(tx, asked_in, [question], now, topic_id=topic_id, user_id=job.user_id)
