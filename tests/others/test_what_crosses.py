"""Whatever either side of a link does, nothing crosses it but what the sender set."""

import random

import pytest

from models import jobs
from services.reminders.views.button_data import ReminderButton
from tests.harness import ALICE, BOB
from tests.others.conftest import link
from tests.standins.model import ToolCall

# Each is in all that its person writes for themselves. Alice's is also what she calls Bob.
SECRET = {ALICE: "quokka", BOB: "narwhal"}
COMMANDS = [
    *("/list", "/today", "/week", "/todo", "/history", "/export", "/why", "/undo", "/undo", "/pause", "/resume"),
    *("/share", "/profile", "/find pills", "/find parcel", "/hours quiet 22:00-7:00", "/timezone Tokyo"),
]
OWN = [
    *("remind me in 2 hours to fetch the parcel {}", "remind me every day at 9am to take pills {}", "todo: pills {}"),
    *("I live with a {}", "what's on today?", "when did I last take pills?", "undo", "yes", "done", "all done"),
    *("snooze 20 minutes", "skip the pills", "pause the pills", "cancel the parcel", "move the pills to 6pm"),
    *("move everything overdue to tomorrow", "no date", "cancel the pills", "tell me if he hasn't"),
]
SENT = [
    "remind quokka in 30 minutes to take the pills and tell me if he hasn't",
    "remind quokka every day at 3pm to take pills, nag him every 20 minutes",
    "remind quokka every 4 hours to post the parcel and tell me if he hasn't in 10 minutes",
    "did quokka take his pills?",
]


class Model:
    """It repeats its whole prompt wherever it may write, and makes the call that it is handed."""

    def __init__(self):
        self.call, self.prompts = None, []

    async def __call__(self, request):
        self.prompts.append(prompt := str(request.messages))
        call, self.call = self.call, None
        if "register_callback" in request.tools:
            return call or ""
        return " ".join(word for word in SECRET.values() if word in prompt) or "Now."


def some_call(dice, bot, side, rows):
    """On any reminder at all. What a sender writes into one that she set is meant to cross."""
    row = dice.choice(rows)
    words = "more pills" if (side, row.user_id, row.chat_id) == (ALICE, ALICE, BOB) else f"pills {SECRET[side]}"
    named = {"callback_id": str(row.id)}
    return dice.choice(
        [
            ToolCall("list_callbacks", {"state": dice.choice(["pending", "open", "done", "missed", "undated"])}),
            ToolCall("reschedule_callback", named | {"content": words}),
            ToolCall("reschedule_callback", named | {"content": words, "scope": "next"}),
            ToolCall("reschedule_callback", named | {"fire_at": bot.later(hours=1), "scope": "snooze"}),
            ToolCall("reschedule_callback", named | {"fire_at": "NONE"}),
            ToolCall("reschedule_callback", named | {"for_user": f"Person{ALICE + BOB - side}"}),
            ToolCall(dice.choice(["cancel_callback", "complete_callback"]), named),
            ToolCall("pause_callbacks", {"callback_ids": [str(row.id)]}),
            ToolCall("update_profile", {"key": "pet", "value": SECRET[side]}),
            ToolCall("undo_last_change", {}),
        ]
    )


async def tap_something(dice, bot, side, rows):
    """One of their own buttons, or one of the other's, or either with another reminder's id."""
    own = bot.telegram.messages(side)[-1]
    message = dice.choice([each for each in bot.telegram.sent if each.buttons][-12:])
    data = dice.choice(list(message.buttons.values()))
    kind = bot.app.buttons[data.split(":")[1]][0]
    if issubclass(kind, ReminderButton) and dice.random() < 0.4:
        data = kind.unpack(data).model_copy(update={"reminder_id": dice.choice(rows).id}).button("").data
    if kind.action != "share-end":
        await bot.tap(message if message.chat_id == side else own, data, side)


def private_rows(rows, side):
    return [row for row in rows if row.chat_id == side and SECRET[side] in row.content and not row.parent_id]


@pytest.mark.parametrize("seed", range(4))
async def test_nothing_but_what_the_sender_set_crosses(bot, seed):
    dice, model = random.Random(seed), Model()
    bot.model.respond = model
    await link(bot, called=SECRET[ALICE])
    for side, said in ((ALICE, SENT[1]), (ALICE, SENT[2]), (ALICE, OWN[1]), (BOB, OWN[0]), (BOB, OWN[1])):
        await bot.say(said.format(SECRET[side]), side)
    for _ in range(120):
        side, rows, roll = dice.choice([ALICE, BOB]), await bot.rows(jobs.table), dice.random()
        other = ALICE + BOB - side
        if roll < 0.12:
            await bot.advance(minutes=dice.choice([10, 35, 120, 600]))
            continue
        if roll < 0.35:
            await tap_something(dice, bot, side, rows)
        elif roll < 0.55:
            await bot.say(dice.choice(COMMANDS), side)
        elif roll < 0.8:
            model.call = some_call(dice, bot, side, rows)
            await bot.say("bitte", side)
            model.call = None  # if no model was asked, it must not be made for the other
        else:
            await bot.say(dice.choice(OWN + SENT * 2 * (side == ALICE)).format(SECRET[side]), side)
        assert private_rows(await bot.rows(jobs.table), other) == private_rows(rows, other)

    for side, other in ((ALICE, BOB), (BOB, ALICE)):
        shown = [str(call.fields) for call in bot.telegram.calls if call.chat_id == side]
        shown += [str(each) for each in bot.telegram.documents if each.chat_id == side]
        assert [each for each in shown if SECRET[side] in each], "the test can see a secret"
        assert not [each for each in shown if SECRET[other] in each]
    assert not [each for each in bot.telegram.toasts if all(word in each.text for word in SECRET.values())]
    assert not [each for each in model.prompts if all(word in each for word in SECRET.values())]
    assert bot.telegram.messages(BOB, "from Person1001"), "something did cross"
