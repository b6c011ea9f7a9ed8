"""What people do in Telegram, as the updates that a bot gets for it."""

import itertools
import re
from dataclasses import dataclass, field

from tests.standins.telegram_rules import units

BOT = {"id": 424242, "is_bot": True, "first_name": "Duebot", "username": "duebot_test_bot"}
_ENTITY = re.compile(r"(?<![\w/])/\w+(@\w+)?|(?<!\w)@\w+", re.ASCII)


def user_json(user_id, language="en", username=None):
    user = {"id": user_id, "is_bot": False, "first_name": f"Person{user_id}"}
    return user | _present(language_code=language, username=username)


def chat_json(chat_id, topic=None):
    """Positive ids are people, negative ones groups, and those from -100… on (or with topics) supergroups."""
    if chat_id > 0:
        return {"id": chat_id, "type": "private", "first_name": f"Person{chat_id}"}
    kind = "supergroup" if topic or chat_id <= -(10**12) else "group"
    return {"id": chat_id, "type": kind, "title": f"Group{-chat_id}"} | _present(is_forum=bool(topic))


def message_json(message_id, chat_id, topic, date, sender, **fields):
    message = {"message_id": message_id, "date": int(date), "chat": chat_json(chat_id, topic), "from": sender}
    return message | _present(message_thread_id=topic, is_topic_message=bool(topic), **fields)


def _present(**fields):
    return {name: value for name, value in fields.items() if value}


def _entities(text):
    return [
        {
            "type": "bot_command" if found[0].startswith("/") else "mention",
            "offset": units(text[: found.start()]),
            "length": len(found[0]),
        }
        for found in _ENTITY.finditer(text)
    ]


@dataclass
class Sent:
    """A message from the bot as it now stands. `edits` holds the (text, buttons) that it had before each edit."""

    id: int
    chat_id: int
    topic: int | None
    text: str
    entities: list
    markup: dict
    reply_to: int | None
    at: float
    fields: dict = field(repr=False)
    edits: list = field(default_factory=list)

    @property
    def buttons(self):
        """The inline keyboard, as callback data by label."""
        rows = self.markup.get("inline_keyboard", [])
        return {button["text"]: button.get("callback_data") for row in rows for button in row}

    @property
    def force_reply(self):
        return bool(self.markup.get("force_reply"))

    def json(self):
        keyboard = self.markup if self.markup.get("inline_keyboard") else None
        shown = {"text": self.text, "entities": self.entities, "reply_markup": keyboard}
        return message_json(self.id, self.chat_id, self.topic, self.at, BOT, **shown)


class People:
    """The people's side of `TelegramStandIn`. Each action queues an update for the bot and returns it."""

    def __init__(self, clock):
        self.clock = clock
        self.blocked = set()
        self.files = {}
        self._ids = itertools.count(1)
        self._update_ids = itertools.count(1000)
        self._existing = set()
        self._open_queries = set()

    def repeat(self, update):
        """Hand an update to the bot, again if it has had it already."""
        raise NotImplementedError

    def push(self, **content):
        return self.repeat({"update_id": next(self._update_ids), **content})

    def say(
        self, chat, text="", *, user=None, topic=None, language="en", date=None, username=None, reply_to=None, **extra
    ):
        """Write in a chat. `reply_to` is a `Sent` or an earlier update; `extra` goes into the message as it is."""
        if chat < 0 and user is None:
            raise ValueError("Say who speaks in a group: user=...")
        if reply_to:
            quoted = reply_to.json() if isinstance(reply_to, Sent) else reply_to["message"]
            topic = topic or quoted.get("message_thread_id")
            extra["reply_to_message"] = quoted
        elif topic:
            # Telegram presents every other message in a topic as a reply to the one that opened it.
            opened = {"name": f"Topic{topic}", "icon_color": 0x6FB9F0}
            opener = message_json(topic, chat, topic, self.clock(), user_json(1), forum_topic_created=opened)
            extra.setdefault("reply_to_message", opener)
        sender = user_json(user or chat, language, username)
        date = self.clock() if date is None else date
        message = message_json(next(self._ids), chat, topic, date, sender, text=text, entities=_entities(text))
        self._existing.add((chat, message["message_id"]))
        return self.push(message=message | extra)

    def edit(self, update, text):
        changes = {"text": text, "entities": _entities(text), "edit_date": int(self.clock())}
        return self.push(edited_message=update["message"] | changes)

    def react(self, message, emoji, user=None):
        reactions = {"old_reaction": [], "new_reaction": [{"type": "emoji", "emoji": emoji}]}
        place = {"chat": chat_json(message.chat_id), "message_id": message.id, "date": int(self.clock())}
        return self.push(message_reaction=place | reactions | {"user": user_json(user or message.chat_id)})

    def delete(self, chat, message_id):
        """Remove a message; Telegram tells a bot nothing of it."""
        self._existing.remove((chat, message_id))

    def tap(self, message, label_or_data, user=None, *, language="en"):
        """Press the button with this label, else the first whose label holds it, else send it as the data."""
        if message.chat_id < 0 and user is None:
            raise ValueError("Say who taps in a group: user=...")
        similar = (data for label, data in message.buttons.items() if label_or_data in label)
        data = message.buttons.get(label_or_data) or next(similar, label_or_data)
        query = {"id": str(next(self._ids)), "from": user_json(user or message.chat_id, language), "data": data}
        self._open_queries.add(query["id"])
        return self.push(callback_query=query | {"chat_instance": str(message.chat_id), "message": message.json()})

    def upload(self, chat, content, name="file", *, kind="document", mime_type=None, **how):
        """Send a `document` or a `voice` note; `how` is as for `say`."""
        file_id = f"file-{next(self._ids)}"
        self.files[file_id] = content
        details = {"duration": 3} if kind == "voice" else {"file_name": name}
        file = {"file_id": file_id, "file_unique_id": file_id, "file_size": len(content), **details}
        return self.say(chat, **{kind: file | _present(mime_type=mime_type)}, **how)

    def added_to_group(self, chat, user, *, language="en"):
        self.blocked.discard(chat)
        return self._membership(chat, user_json(user, language), "left", "member")

    def block(self, user):
        self.blocked.add(user)
        return self._membership(user, user_json(user), "member", "kicked")

    def unblock(self, user):
        self.blocked.discard(user)
        return self._membership(user, user_json(user), "kicked", "member")

    def _membership(self, chat, actor, old, new):
        change = {"chat": chat_json(chat), "from": actor, "date": int(self.clock())}
        for name, status in (("old_chat_member", old), ("new_chat_member", new)):
            change[name] = {"user": BOT, "status": status} | ({"until_date": 0} if status == "kicked" else {})
        return self.push(my_chat_member=change)
