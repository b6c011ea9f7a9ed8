"""`profile`: the facts held on one person."""

import json
from argparse import ArgumentTypeError, Namespace

from handlers.cli.session import Commands, Session
from models import facts, people
from services.base.ids import parse_id
from services.memory.facts import ZONE_KEY


def add_parsers(commands: Commands) -> None:
    parser = commands.add_parser("profile", help="show the facts held on a person, from all chats")
    parser.add_argument("user_id", metavar="USER_ID", type=_user_id)
    parser.add_argument("--json", action="store_true", help="print an array of {key, value, status, source}")
    parser.set_defaults(command=show_profile)


def _user_id(text: str) -> int:
    if (number := parse_id(text)) is None or number <= 0:
        raise ArgumentTypeError(f"{text!r} is not a person's id; /id in the chat shows it")
    return number


async def show_profile(args: Namespace, session: Session) -> None:
    async with session.open_app() as app, app.db.read() as tx:
        person, known = await people.get(tx, args.user_id), await facts.in_all_chats(tx, args.user_id)
    rows = [(f"chat {fact.chat_id}", fact.key, fact.value, fact.status, fact.source) for fact in known]
    if person and person.zone:
        rows.insert(0, ("all chats", ZONE_KEY, person.zone, "confirmed", "user_confirmed"))
    if args.json:
        fields = ("key", "value", "status", "source")
        print(json.dumps([dict(zip(fields, row[1:], strict=True)) for row in rows], ensure_ascii=False))
        return
    # repr keeps a person's text from moving the cursor or starting a line of its own.
    lines = [f"{place}: {key!r} = {value!r} ({source or status})" for place, key, value, status, source in rows]
    print("\n".join(lines) or f"No facts are held on {args.user_id}.")
