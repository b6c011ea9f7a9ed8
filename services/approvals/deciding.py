"""How a request ends: by an owner's tap, by its timer, or with the job that asked."""

from datetime import datetime

from models import approvals, jobs
from models.approvals import TIMER_SOURCE, Approval, Outcome, timer_key
from models.claims import Run
from models.database import Tx
from models.jobs import NewJob
from services.app import Turn
from services.approvals.asking import STORED_JOB
from services.approvals.cards import ApproveButton, DenyButton, card, show_outcome
from services.base.errors import Refusal
from services.pipeline import outgoing
from services.pipeline.producer import Producer


async def approve(turn: Turn, tapped: ApproveButton) -> str:
    return await _tap(turn, tapped.approval_id, "approved")


async def deny(turn: Turn, tapped: DenyButton) -> str:
    return await _tap(turn, tapped.approval_id, "denied")


async def _tap(turn: Turn, approval_id: int, wanted: Outcome) -> str:
    who = turn.who
    if not who.is_owner:
        raise Refusal("approval-owners-only")
    async with turn.finish() as tx:
        now = turn.app.clock.now()
        # Lock in the worker's order, to avoid a deadlock: the job that asked, then the timer. The timer's lock keeps a
        # tap and the expiry from racing.
        if (asked := await approvals.get(tx, approval_id)) and asked.parent_id:
            await jobs.get(tx, asked.parent_id)
        timer = await jobs.get_by_key(tx, timer_key(approval_id))
        approval = await approvals.get(tx, approval_id)
        if approval is None or approval.chat_id != who.chat_id:
            raise Refusal("button-stale")
        if now >= approval.deadline:
            decided = await _close(tx, approval, "expired", None, now)
        else:
            decided = await _close(tx, approval, wanted, who.user_id, now)
        if timer:
            await jobs.cancel(tx, [timer.id], now)
        await show_outcome(tx, decided or approval, turn.incoming.message_id, now)
    return who.say(f"approval-toast-{decided.outcome}" if decided else "approval-toast-closed")


async def withdraw_requests(tx: Tx, parent_id: int, now: datetime) -> None:
    """Close the requests that this job waits for.

    Their timers just run out, since locking them could deadlock a tap.
    """
    for approval in await approvals.open_for(tx, parent_id):
        await _close_unanswered(tx, approval, "withdrawn", now)


async def _close_unanswered(tx: Tx, approval: Approval, outcome: Outcome, now: datetime) -> None:
    if closed := await _close(tx, approval, outcome, None, now):
        await show_outcome(tx, closed, await approvals.card_id(tx, closed.id), now)


async def _close(tx: Tx, approval: Approval, outcome: Outcome, by: int | None, now: datetime) -> Approval | None:
    """Record the outcome and act on it. None if there was one already."""
    if approval.outcome:
        return None
    job = STORED_JOB.validate_python(approval.job)
    if outcome == "approved" and await _parent_is_gone(tx, job):
        outcome = "withdrawn"
    if (decided := await approvals.decide(tx, approval.id, outcome, by, now)) is None:
        return None
    if outcome == "approved":
        await jobs.add(tx, job, now)
    elif job.user_id and job.chat_id == job.user_id != approval.chat_id:  # they asked in private, and see no card
        await outgoing.post(tx, job.chat_id, [await card(tx, decided, job.chat_id)], now, user_id=job.user_id)
    if approval.on_refusal and outcome in ("denied", "expired"):
        await jobs.add(tx, NewJob(approval.on_refusal, outcome, parent_id=job.parent_id), now)
    return decided


async def _parent_is_gone(tx: Tx, job: NewJob) -> bool:
    if job.parent_id is None:
        return False
    parent = await jobs.get(tx, job.parent_id)
    return parent is None or parent.state == "cancelled"


class ExpiryProducer(Producer[None]):
    """Closes a request that nobody answered, and says so on its card."""

    source = TIMER_SOURCE
    capacity = 100

    async def record(self, tx: Tx, run: Run, prepared: None, error: Refusal | None, now: datetime) -> None:
        if approval := await approvals.get(tx, run.job.data["approval"]):
            await _close_unanswered(tx, approval, "expired", now)
