"""What an approval looks like, always built from its stored row."""

import math
from dataclasses import replace
from datetime import datetime

from locales import Language, say
from models import chats, people
from models.approvals import Approval
from models.database import Tx
from services.base.buttons import ButtonData
from services.base.language import stored_or_guessed
from services.base.messages import Message, Span
from services.pipeline import outgoing


class ApproveButton(ButtonData):
    action = "approve"
    style = "success"
    approval_id: int


class DenyButton(ButtonData):
    action = "deny"
    style = "danger"
    approval_id: int


async def card(tx: Tx, approval: Approval, reader_chat: int | None = None) -> Message:
    """The question while it is open, and then its outcome, in the language of the chat that reads it."""
    language = stored_or_guessed((await chats.get(tx, reader_chat or approval.chat_id)).language, approval.summary)
    if approval.outcome is None:
        return _question(approval, language)
    owner = await people.get(tx, approval.decided_by) if approval.decided_by else None
    name = owner.name if owner and owner.name else say(language, "approval-an-owner")
    heading = say(language, f"approval-{approval.outcome}", name=name)
    return Message((Span(heading, "bold"), Span(f"\n{_subject(approval)}")))


async def show_outcome(tx: Tx, approval: Approval, card_id: int | None, now: datetime) -> None:
    """Edit the card to show the outcome. If the card hasn't been sent yet, the outcome is a message of its own."""
    outcome = replace(await card(tx, approval), replaces=card_id)
    concerned = approval.asked_by or approval.decided_by or 0
    await outgoing.post(tx, approval.chat_id, [outcome], now, topic_id=approval.topic_id, user_id=concerned)


def _subject(approval: Approval) -> str:
    return "\n".join(filter(None, (approval.summary, approval.byline)))


def _question(approval: Approval, language: Language) -> Message:
    minutes = math.ceil((approval.deadline - approval.asked_at).total_seconds() / 60)
    spans = (
        Span(say(language, "approval-needed"), "bold"),
        Span(f"\n{_subject(approval)}\n\n"),
        Span(say(language, "approval-terms", minutes=minutes), "italic"),
    )
    answers = (
        ApproveButton(approval_id=approval.id).button(say(language, "approval-button-approve")),
        DenyButton(approval_id=approval.id).button(say(language, "approval-button-deny")),
    )
    return Message(spans, (answers,))
