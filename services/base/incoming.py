"""What reaches the bot, in a form that any platform can give. The inbox stores it as JSON."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict

from models.inbox import NewItem
from services.base.ids import platform_of
from services.base.text import fingerprint

Kind = Literal[
    "text",
    "command",
    "tap",
    "location",
    "voice",
    "document",
    "thing",  # a photo, a file or a contact, with no words
    "reaction",  # a thumb up
    "unsupported",
    "joined",
    "left",  # the person in `user_id` has left the group
    "blocked",
    "unblocked",
    "migrated",
    "stranger",  # any update from someone who isn't served
]


RESUMED = ":resumed"  # ends the key of a request that is taken up again


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Quoted(_Frozen):
    """The message that this one replies to."""

    message_id: int
    text: str
    from_bot: bool
    forwarded: bool = False


class Attachment(_Frozen):
    file_id: str
    name: str = ""
    size: int = 0
    seconds: int = 0


class Thing(_Frozen):
    """Something that was sent, in a form that can be sent again after its message is deleted."""

    kind: Literal["photo", "video", "audio", "document", "voice", "animation", "video_note", "contact", "text"]
    value: str  # a file's id, a phone number, or the text
    name: str = ""


class Incoming(_Frozen):
    """One update: a message, a tap, or news of the chat."""

    key: str  # the same for an update that is handed over twice
    kind: Kind
    chat_id: int  # negative for a group
    chat_title: str | None = None  # of a group
    topic_id: int = 0
    user_id: int
    name: str = ""
    username: str | None = None
    language_code: str | None = None
    sent_at: datetime
    message_id: int | None = None  # for a tap, the message with the button
    text: str = ""  # what was written, a command's argument, or a button's data

    command: str | None = None
    tap_id: str | None = None
    # the tapped message has no button of this kind, so the tap may be forged and must not edit it
    foreign_button: bool = False
    edited: bool = False
    written_at: datetime | None = None  # of an edit, when its message was first sent
    resumed: bool = False  # this request waited for the answer to a question, and is now taken up again
    completes: str | None = None  # the earlier request, when this is the answer to "when?"
    transcribed: bool = False  # the text is what a voice note was heard to say
    captioned: bool = False  # the text is the caption of a photo or a file
    forwarded: bool = False  # someone else wrote the text, so it is never an order
    photo: Attachment | None = None  # the message's own picture, or else that of the message it replies to
    album_id: str | None = None  # set on a part of an album until the parts are joined
    album: tuple[Attachment, ...] = ()  # the album's pictures that a model can look at
    things: tuple[Thing, ...] = ()  # the message's own files and contacts, or else those of the message it replies to
    overheard: bool = False  # a part of a group's album that doesn't address the bot; kept in case another part does
    quoted: Quoted | None = None
    mentions: dict[str, int] = {}  # people mentioned by name, who have no username
    attachment: Attachment | None = None
    location: tuple[float, float] | None = None
    old_chat_id: int | None = None  # the id that this supergroup had as a group

    @property
    def photos(self) -> list[Attachment]:
        return list(self.album) or ([self.photo] if self.photo else [])

    def for_inbox(self) -> NewItem:
        payload = self.model_dump(mode="json", exclude_defaults=True)
        ordered = self.kind != "tap"
        wording = fingerprint(self.text) if ordered and self.text else None
        origin = self.key, platform_of(self.chat_id), self.chat_id, self.user_id
        return NewItem(*origin, ordered, self.sent_at, payload, self.message_id, wording)
