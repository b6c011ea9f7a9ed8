"""Where a job's result goes: as files and events write it, and as a job's row holds it."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import JsonValue, model_validator

from services.base.errors import Refusal
from services.base.ids import is_chat_id, parse_id
from services.base.text import shorten
from services.config.settings import Settings
from services.config.shapes import ANY_CASE, Shape, matching, plain_key

ChannelName = Literal["im", "ha", "log", "silent"]


class Notify(Shape):
    channel: Annotated[ChannelName | None, ANY_CASE] = None
    platform: Annotated[str, ANY_CASE, matching(r"[\w-]*", "a plain name, such as telegram")] | None = None
    scene_id: str | None = None
    topic_id: str | None = None
    bot_id: str | None = None  # Zhin's files have this and `scope`; both are accepted and unused
    scope: str | None = None
    service: Annotated[str | None, ANY_CASE] = None
    target: JsonValue = None
    data: dict[str, JsonValue] | None = None

    @model_validator(mode="before")
    @classmethod
    def _scene_may_be_nested(cls, written: Any) -> Any:
        scene = _under(_under(written, "target"), "scene")
        if not isinstance(scene, dict):
            return written
        inner = {plain_key(key): value for key, value in scene.items()}
        address = {key: inner[key] for key in ("platform", "sceneid", "topicid") if key in inner}
        return {key: value for key, value in written.items() if plain_key(key) not in ("target", *address)} | address


def _under(written: Any, name: str) -> Any:
    pairs = written.items() if isinstance(written, dict) else ()
    return next((value for key, value in pairs if plain_key(key) == name), None)


@dataclass(frozen=True)
class Target:
    """The three columns of a job that say where it speaks."""

    chat_id: int = 0
    topic_id: int = 0
    notify: dict[str, Any] | None = None


def resolve_target(own: Notify | None, default: Notify | None) -> Target:
    """Where a job's result goes. Whatever the job leaves out comes from the Profile's default."""
    own, default = own or Notify(), default or Notify()
    match own.channel or ("im" if own.scene_id else "ha" if own.service else default.channel):
        case None:
            raise Refusal("job-no-target")
        case "im":
            return _chat(own, default)
        case "ha":
            return _home_service(own, default)
        case channel:
            return Target(notify={"channel": channel})


def require_reachable(notify: dict[str, Any] | None, settings: Settings) -> None:
    if notify and notify["channel"] == "ha" and not settings.home_assistant_url:
        raise Refusal("job-no-home")


class ForeignPlatform(Refusal):
    """The target is a chat on a platform that duebot doesn't speak."""


def _chat(own: Notify, default: Notify) -> Target:
    if (platform := own.platform or default.platform or "telegram") != "telegram":
        raise ForeignPlatform("job-foreign-platform", platform=shorten(platform, 40))
    scene, topic = (
        (own.scene_id, own.topic_id) if own.scene_id else (default.scene_id, own.topic_id or default.topic_id)
    )
    if not scene:
        raise Refusal("job-no-chat")
    chat_id, topic_id = parse_id(scene), parse_id(topic or "0")
    if chat_id is None or not is_chat_id(chat_id):
        raise Refusal("job-bad-chat", text=shorten(scene, 40))
    if topic_id is None or topic_id < 0:
        raise Refusal("job-bad-topic")
    return Target(chat_id, topic_id)


def _home_service(own: Notify, default: Notify) -> Target:
    service = own.service or default.service or ""
    if not re.fullmatch(r"(notify\.)?[a-z0-9_]+", service):
        raise Refusal("job-bad-service")
    usual = default if service == default.service else own
    extras = {"target": own.target or usual.target, "data": own.data or usual.data}
    address = {"channel": "ha", "service": f"notify.{service.removeprefix('notify.')}"}
    return Target(notify=address | {key: value for key, value in extras.items() if value})
