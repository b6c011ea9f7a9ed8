"""Adding by a sentence. What the resolver reads in it is stored as a proposal, and shown before it is applied."""

from dataclasses import replace
from datetime import timedelta

from handlers.pages import form
from handlers.pages.fields import whole_number
from handlers.pages.receipts import Receipt, applied
from handlers.pages.rendering import Screen
from handlers.pages.visit import Visit
from locales import Language
from models.database import Tx
from services.controls.acting import actor_of
from services.reminders.model.facts import Note
from services.reminders.model.reminder import find_all
from services.reminders.operations import AddItems, Set, targets_of
from services.reminders.verbs import proposals
from services.reminders.verbs.checks import checked_content
from services.reminders.verbs.proposals import Choice
from services.reminders.views.proposed import in_words
from services.resolver.dialogue.choices import ways_of
from services.resolver.dialogue.requests import naming_unused
from services.resolver.dialogue.turn import read

_ACCEPT_WITHIN = timedelta(hours=1)
_MOST_CHOICES = 6
_NO_TALK = -1  # an unused topic id, so that a sentence isn't read as the answer to a question in the chat


def _worded(text: str | Note, language: Language) -> str:
    return text if isinstance(text, str) else text.in_words(language)


async def show(visit: Visit) -> Screen:
    who, text = visit.who, visit.typed["text"]
    if not text:
        return Screen("add", {"readings": [], "remarks": [], "title": ""})
    context = visit.context(checked_content(text))
    understood = (await read(replace(context, who=replace(context.who, topic_id=_NO_TALK)))).understood
    choices = list(ways_of(understood.parts))[:_MOST_CHOICES]
    words = next((part.reading.content for part in understood.parts if part.reading and part.reading.content), text)
    said = [part.reply.text for part in understood.parts if part.reply and not part.choices]
    remarks = [*said, *(each for part in understood.parts for each in part.remarks), *naming_unused(understood.unused)]
    if not choices:
        choices = [Choice("", (AddItems((words,)),))]
        is_refused = any(part.reply and not part.reply.waiting for part in understood.parts)
        remarks = remarks if is_refused else [Note("page-no-time")] if visit.own_zone else []
    readings = []
    async with visit.app.db.write() as tx:
        proposal_id = await proposals.propose(tx, actor_of(context), choices, visit.now + _ACCEPT_WITHIN)
        for number, choice in enumerate(choices):
            named = await find_all(tx, who, [each for operation in choice.operations for each in targets_of(operation)])
            known = {each.id: each for each in named}
            is_new = len(choice.operations) == 1 and isinstance(choice.operations[0], Set)
            readings.append(
                {
                    "lines": [in_words(each, known, who, visit.now) for each in choice.operations],
                    "do": f"accept:{proposal_id}:{number}",
                    "preview": await form.preview(tx, visit, choice.operations[0]) if is_new else None,
                }
            )
    worded = [_worded(each, who.language) for each in remarks]
    return Screen("add", {"readings": readings, "remarks": worded, "title": words})


async def accept(tx: Tx, visit: Visit, argument: str) -> Receipt:
    proposal_id, _, number = argument.partition(":")
    actor = actor_of(visit.context())
    choice = (await proposals.take(tx, actor, whole_number(proposal_id), whole_number(number)))[1] or Choice("")
    receipt = await applied(tx, visit, *choice.operations)
    receipt.text += "".join(f"\n{_worded(each.text, visit.who.language)}" for each in choice.then)
    receipt.goes_to = "lists" if all(isinstance(each, AddItems) for each in choice.operations) else ""
    return receipt
