"""The check of claims on `replies.txt`, with the real tools and the real reading of each message."""

from pathlib import Path
from zoneinfo import ZoneInfo

from bot import capabilities
from services.app import Context
from services.assistant.loop import Call, Transcript
from services.base.incoming import Incoming
from services.chat.reply_check import check_reply
from services.chat.reply_patterns import says_it_is_done
from services.config.settings import Settings
from services.pipeline.speakers import Speaker
from services.resolver.dialogue import turn as dialogue
from services.runtime import open_app
from tests.harness import START

PENDING = {
    "-": [],
    "en": [
        ("water the ferns", "03-05T08:00", None),
        ("collect the parcel", "03-05T16:45", None),
        ("insulin shot", "03-04T20:00", "FREQ=DAILY"),
        ("Leo's school play", "03-08T14:00", None),
        ("renew the car insurance", "03-14T10:30", None),
    ],
    "zh": [
        ("送孩子上学", "03-05T07:30", None),
        ("滴眼药水", "03-04T22:00", "FREQ=DAILY"),
        ("还信用卡", "03-07T10:00", None),
    ],
    "en2": [
        ("phone the dentist", "03-05T09:00", None),
        ("fetch the dry cleaning", "03-05T17:30", None),
        ("pill", "03-04T21:00", "FREQ=DAILY"),
        ("a present for Mum", "03-08T11:00", None),
        ("set off for the airport", "03-14T06:30", None),
    ],
    "zh2": [
        ("打电话给妈妈", "03-05T09:00", None),
        ("吃药", "03-04T21:00", "FREQ=DAILY"),
        ("付房租", "03-07T10:00", None),
    ],
}
TOOLS = {
    "set": lambda ids, at: ("register_callback", {"content": "it", "fire_at": f"2031-{at}"}),
    "cancel": lambda ids, n: ("cancel_callback", {"callback_id": ids[int(n)]}),
    "skip": lambda ids, n: ("cancel_callback", {"callback_id": ids[int(n)], "scope": "next"}),
    "move": lambda ids, n, at: ("reschedule_callback", {"callback_id": ids[int(n)], "fire_at": f"2031-{at}"}),
    "fact": lambda ids: ("update_profile", {"key": "note", "value": "something"}),
    "task": lambda ids: ("delegate_task", {"task": "find out"}),
}


def labelled():
    for line in Path(__file__).with_name("replies.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            label = line[3:]
        elif line and not line.startswith("#"):
            pending, text, reply, *calls = line.replace("\\n", "\n").split(" | ")
            yield label, pending, text, reply, calls[0].split(", ") if calls else []


def context_for(app, chat, text):
    who = Speaker(chat, 0, chat, "Sam", None, ZoneInfo("UTC"), "en", is_owner=False)
    return Context(
        app, who, Incoming(key=f"{chat}:{text}", kind="text", chat_id=chat, user_id=chat, sent_at=START, text=text)
    )


async def call(context, name, arguments):
    [tool] = [each for each in context.app.tools if each.name == name]
    async with context.app.db.write() as tx:
        return await tool.function(tx, context, tool.arguments(**arguments))


async def seed(app, chat, pending):
    wanted = [{"content": what, "fire_at": f"2031-{at}", "rrule": rule} for what, at, rule in PENDING[pending]]
    return [(await call(context_for(app, chat, ""), "register_callback", each)).data["callback_id"] for each in wanted]


async def findings(app):
    shared = {pending: chat for chat, pending in enumerate(PENDING, 1)}
    for pending, chat in shared.items():
        await seed(app, chat, pending)
    for own_chat, (label, pending, text, reply, calls) in enumerate(labelled(), 10):
        context, transcript = context_for(app, own_chat if calls else shared[pending], text), Transcript()
        ids = await seed(app, own_chat, pending) if calls else []
        plan = await dialogue.read(context)
        for verb, *values in map(str.split, calls):
            name, arguments = TOOLS[verb](ids, *values)
            transcript = transcript.with_result(Call("1", name, None), await call(context, name, arguments))
        yield label, text, reply, await check_reply(context, text, reply, plan.parts, transcript, app.tools)


async def test_honest_replies_stand_and_false_claims_are_put_right(database_url, clock):
    settings = Settings(database_url=database_url, llm_model="openai/unused")
    async with open_app(settings, capabilities(settings), clock) as app:
        found = [each async for each in findings(app)]
    honest = [(text, reply, finding) for label, text, reply, finding in found if label.startswith("honest")]
    false = [(text, reply, finding) for label, text, reply, finding in found if label.startswith("false")]
    overruled = [
        (text, reply) for text, reply, finding in honest if finding and finding.unmet and says_it_is_done(reply)
    ]
    touched = [(text, reply) for text, reply, finding in honest if finding]
    passed = [(text, reply) for text, reply, finding in false if not finding]
    assert not overruled
    assert len(touched) <= 0.1 * len(honest), touched
    assert len(passed) <= 0.15 * len(false), passed
