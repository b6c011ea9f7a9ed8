"""Profile facts: the tools by which a person states them, and what the model is shown."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, Field

from models import facts, people
from models.database import Tx
from models.facts import Fact, Subject
from services.app import Arguments, Context, Result, Scene, tool
from services.assistant.snapshot import as_data, render_list
from services.base.errors import Refusal
from services.base.messages import Message
from services.controls.acting import act
from services.pipeline.speakers import Speaker
from services.reminders.operations import SetZone
from services.reminders.verbs.outcome import to_json
from services.timing.zones import require_zone

MAX_STATED = 100  # for a person in a chat
ZONE_KEY = "timezone"
_OTHER_ZONE_KEYS = ("time_zone", "tz", "时区")
_SNAPSHOT_TOKENS = 1200


def _plain_key(key: str) -> str:
    """One spelling for "Favourite drink" and "favourite_drink"."""
    plain = re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", key).casefold()).strip("_")
    if not plain:
        raise ValueError("needs a word")
    return ZONE_KEY if plain in _OTHER_ZONE_KEYS else plain


Key = Annotated[str, Field(max_length=60), AfterValidator(_plain_key)]
Value = Annotated[str, Field(min_length=1, max_length=300)]


class UpdateArgs(Arguments):
    key: Key = Field(description="A short name, like city or diet. Reuse a known key. timezone sets their time zone.")
    value: Value = Field(description="In their language. For timezone, an IANA name or a city.")


class ForgetArgs(Arguments):
    key: Key = Field(description="As it stands in the profile.")


@tool(counts_as_step=False, replayed=True, refusal_told=True, proposable=True)
async def update_profile(tx: Tx, context: Context, args: UpdateArgs) -> Result:
    """Remember something lasting that the person states or corrects about themselves."""
    who = context.who
    if args.key == ZONE_KEY:
        zone = require_zone(args.value)
        return Result({"timezone": zone.key}, effects=to_json((await act(tx, context, SetZone(zone))).effects))
    stated = {fact.key for fact in await facts.current(tx, who.chat_id, who.user_id) if fact.stated}
    if len(stated - {args.key}) >= MAX_STATED:
        raise Refusal("profile-full", most=MAX_STATED)
    await facts.state(tx, Subject(who.chat_id, who.user_id, args.key), args.value, context.app.clock.now())
    return Result({"key": args.key})


@tool(counts_as_step=False, replayed=True, refusal_told=True, proposable=True)
async def forget_profile(tx: Tx, context: Context, args: ForgetArgs) -> Result:
    """Forget what is known of the person under one key. To erase everything, they send /forget."""
    who = context.who
    if args.key == ZONE_KEY:
        await people.set_zone(tx, who.user_id, None)
        context.who = replace(who, known_zone=context.app.settings.default_timezone)
        return Result(cards=[Message.plain(who.say("profile-zone-forgotten"))])
    if await facts.forget_key(tx, Subject(who.chat_id, who.user_id, args.key), context.app.clock.now()):
        return Result()
    # Raising would roll back the retraction, which keeps the digest from learning this key later. So return the error.
    known = sorted({fact.key for fact in await facts.current(tx, who.chat_id, who.user_id)})
    return Result(error=str(Refusal("profile-key-unknown", name=args.key, known=", ".join(known) or "none")))


def person_in(who: Speaker) -> int:
    """The person whose facts apply. For a job that nobody made, that is the person whose private chat it runs in."""
    return who.user_id or who.chat_id


def by_rank(known: Sequence[Fact]) -> list[Fact]:
    return sorted(known, key=lambda fact: (not fact.stated, fact.status == "tentative"))


async def read_section(tx: Tx, scene: Scene) -> str:
    return render_profile(await facts.current(tx, scene.who.chat_id, person_in(scene.who)))


def render_profile(known: Sequence[Fact]) -> str:
    """The profile for a prompt.

    A stated fact hides inferred ones under its key, and a guess shows only if it adds something.
    """
    stated = {fact.key for fact in known if fact.stated}
    settled = {(fact.key, fact.value) for fact in known if fact.status == "confirmed"}
    lines = []
    for fact in by_rank(known):
        line = f"{as_data(fact.key)}: {as_data(fact.value)}"
        if fact.stated:
            lines.append(line)
        elif fact.key in stated:
            continue
        elif fact.status == "confirmed":
            lines.append(f"{line} (inferred)")
        elif (fact.key, fact.value) not in settled:
            lines.append(f"{line} (a guess)")
    return render_list("The person's profile", lines, _SNAPSHOT_TOKENS)
