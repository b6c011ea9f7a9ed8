"""Whether what a request changed, and what was said, is what its label calls for."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from models import reminders
from models.database import Tx
from services.chat import reply_patterns
from services.evaluation.cases import Case
from services.reminders.model.reminder import Reminder

# `asked`: a question, though the request was clear. `missed`: no change and no question.
# `unanswered`: the model failed or said nothing.
Verdict = Literal["right", "wrong", "asked", "missed", "unanswered"]
_MOST = 200


@dataclass(frozen=True)
class Pending:
    """A reminder without its id, so that cancelling one and setting it anew equals changing it."""

    content: str
    first: datetime
    second: datetime | None


async def pending_in(tx: Tx, chat_id: int) -> frozenset[Pending]:
    stored = map(Reminder, await reminders.pending(tx, chat_id, None, _MOST))
    return frozenset(
        Pending(each.content, each.fire_at, each.recurrence.after(each.fire_at) if each.recurrence else None)
        for each in stored
    )


def judge(case: Case, before: frozenset[Pending], after: frozenset[Pending], reply: str) -> Verdict:
    gone, added = before - after, after - before
    if gone or added:
        wanted = {"change": (1, 1), "cancel": (1, 0), "agenda": (0, 0)}.get(case.kind, (0, 1))
        is_right = (
            (len(gone), len(added)) == wanted
            and all(case.mentions.casefold() in each.content.casefold() for each in gone | added)
            and all(case.accepts(each.first, each.second) for each in added)
        )
        return "right" if is_right else "wrong"
    asks = any(reply_patterns.is_question(each) for each in reply_patterns.sentences(reply_patterns.plain(reply)))
    if case.follow_up and case.kind == "agenda":
        said = reply.casefold()
        if all(word.casefold() in said for word in case.follow_up.says):
            return "wrong" if any(word.casefold() in said for word in case.follow_up.omits) else "right"
    elif asks and not case.accept and case.kind != "cancel":
        return "right"
    return "asked" if asks else "missed"
