"""What a button carries, as typed fields."""

from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from services.base.errors import Refusal
from services.base.ids import parse_id
from services.base.messages import Button, ButtonStyle

_VERSION = "1"
_MOST_BYTES = 64  # Telegram's limit


class ButtonData(BaseModel):
    """Subclass it for each kind of button. On the wire it is `1:action:field:field`.

    Sent buttons outlive releases, so an action and the order of its fields never change; a new field goes last, with
    a default. A client can send any data, so a handler still checks the chat and the person.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)
    action: ClassVar[str]
    style: ClassVar[ButtonStyle | None] = None
    open_to_strangers: ClassVar[bool] = False

    def button(self, label: str) -> Button:
        data = ":".join([_VERSION, self.action, *[str(value) for value in vars(self).values() if value is not None]])
        if len(data.encode()) > _MOST_BYTES:
            raise ValueError(f"the data of the {self.action} button is over {_MOST_BYTES} bytes")
        return Button(label, data, self.style)

    @classmethod
    def unpack(cls, data: str) -> Self:
        try:
            unpacked = cls.model_validate(dict(zip(cls.model_fields, data.split(":")[2:], strict=False)))
        except ValidationError:
            raise Refusal("button-stale") from None
        # a forged number could be too large for a database column
        if any(type(value) is int and parse_id(str(value)) is None for _, value in unpacked):
            raise Refusal("button-stale")
        return unpacked


def action_of(data: str) -> str | None:
    match data.split(":"):
        case [version, action, *_] if version == _VERSION:
            return action
    return None
