"""The Profile's keys, and reading it. A mistake is told with the file, the key and the cause."""

import re
from collections.abc import Collection
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, JsonValue, ValidationError, field_validator, model_validator

from services.base.errors import Refusal, SetupError
from services.base.text import shorten
from services.base.text_files import read_text
from services.base.validation import first_mistake
from services.config.documents import parse_json, parse_yaml
from services.config.settings import Settings
from services.config.shapes import (
    ANY_CASE,
    MAX_PROMPT,
    NO_UNKNOWN_KEYS,
    Cron,
    JobId,
    Milliseconds,
    Name,
    NamesAgent,
    Prompt,
    Shape,
    Whole,
    ZoneName,
    matching,
    plain_key,
    plain_name,
)
from services.config.targets import Notify, Target, require_reachable, resolve_target

DEFAULT_FILE = "assistant.profile.yml"
HEARTBEAT = "heartbeat"
_MAX_CHARACTERS = 200_000


Notes = Annotated[str, Field(max_length=MAX_PROMPT)]
EntityId = Annotated[str, ANY_CASE, matching(r"[a-z0-9_]+\.[a-z0-9_]+", "an entity id, such as light.living_room")]
Guarded = Annotated[str, ANY_CASE, matching(r"[a-z0-9_]+(\.[a-z0-9_]+)?", "a domain or service, such as lock.unlock")]
WebHost = Annotated[str, ANY_CASE, matching(r"[\w.-]+(:\d{1,5})?", "a host alone, such as api.open-meteo.com")]
PageAddress = Annotated[str, matching(r"(?i:https?)://\S{1,1990}", "an address that starts with http:// or https://")]
ServerName = Annotated[str, matching(r"[A-Za-z][A-Za-z0-9_-]{0,29}", "up to 30 English letters, digits, _ and -")]
# An MCP server's variable or argument. JSON's `"DEBUG": true` is accepted as the text "true".
Variable = Annotated[str, BeforeValidator(lambda value: str(value).lower() if isinstance(value, bool) else value)]


class Persona(Shape):
    soul: Notes = ""


class Defaults(Shape):
    notify: Notify | None = None
    notify_on_failure: bool = True

    def tells_of_failure(self, own_choice: bool | None) -> bool:
        return self.notify_on_failure if own_choice is None else own_choice


class EventFilter(Shape):
    source: Name | None = None
    type: Name | None = None


class Routine(NamesAgent):
    enabled: bool = True
    label: Name | None = None
    cron: Cron | None = None
    tz: ZoneName | None = None
    every_ms: Milliseconds | None = None
    event: EventFilter | None = None
    prompt: Prompt | None = None
    watch: PageAddress | None = None
    handler: Name | None = None
    args: dict[str, JsonValue] = Field(default_factory=dict)
    notify: Notify | None = None
    notify_on_failure: bool | None = None
    require_approval: bool = False
    max_late_ms: Milliseconds | None = None


class Home(Shape):
    require_master: bool = True
    users: tuple[Whole, ...] = ()
    confirm_services: tuple[Guarded, ...] = ()


class McpServer(Shape):
    """A program to start, or an address to call, and which of its tools the model gets."""

    # accepted and unused, so that an entry can be copied from another MCP client's file
    type: Literal["stdio", "http", "streamable-http"] | None = None
    command: Annotated[str, Field(min_length=1)] | None = None
    args: tuple[Variable, ...] = ()
    env: dict[str, Variable] = Field(default_factory=dict, repr=False)
    url: PageAddress | None = Field(None, repr=False)
    headers: dict[str, Variable] = Field(default_factory=dict, repr=False)
    tools: Annotated[tuple[Name, ...], Field(min_length=1)]
    read_only: tuple[Name, ...] = ()
    timeout_seconds: Annotated[float, Field(gt=0, le=240)] = 30

    @model_validator(mode="after")
    def _parts_fit_together(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("needs exactly one of command and url")
        if self.headers if self.command else self.args or self.env:
            raise ValueError("args and env go with command, and headers with url")
        if unlisted := [name for name in self.read_only if name not in self.tools]:
            raise ValueError(f'readOnly has "{unlisted[0]}", which is not in tools')
        return self


def mcp_tool_name(server: str, tool: str) -> str:
    """The tool's name for the model, limited to the characters and length that every provider accepts."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", f"{server}__{tool}")[:64]


class Binding(Shape):
    """A named agent: the tools of the jobs that name it, and perhaps their model and further instructions."""

    tools: tuple[Name, ...] | None = None  # tool names, where * is a wildcard; None means the usual tools
    model: Name | None = None
    prompt: Notes = ""

    @model_validator(mode="before")
    @classmethod
    def _tools_are_not_blank(cls, written: Any) -> Any:
        """Commenting out the last of its tools must not give an agent all of them."""
        if isinstance(written, dict) and any(plain_key(key) == "tools" and written[key] is None for key in written):
            raise ValueError("tools is blank; write [] for no tools, or leave the key out for the usual ones")
        return written

    def allows(self, tool: str) -> bool:
        return self.tools is None or any(fnmatchcase(tool, pattern) for pattern in self.tools)

    def unmatched(self, tools: Collection[str]) -> list[str]:
        return [pattern for pattern in self.tools or () if not any(fnmatchcase(tool, pattern) for tool in tools)]


class Profile(Shape):
    """The operator's file: persona, default target, routines, devices, and what the model may look things up with."""

    version: Whole = 1
    persona: Persona = Field(default_factory=Persona)
    agents: Notes = ""
    tools: Notes = ""
    defaults: Defaults = Field(default_factory=Defaults)
    routines: dict[JobId, Routine] = Field(default_factory=dict)
    devices: dict[Name, EntityId] = Field(default_factory=dict)
    home: Home = Field(default_factory=Home)
    web_hosts: tuple[WebHost, ...] = ()
    mcp_servers: dict[ServerName, McpServer] = Field(default_factory=dict)
    bindings: dict[Name, Binding] = Field(default_factory=dict)

    def require_binding(self, name: str) -> str:
        """The binding's name as the Profile spells it. Refuses an unknown one."""
        for known in self.bindings:
            if plain_name(known) == plain_name(name):
                return known
        raise Refusal("job-no-agent", name=shorten(name, 60), known=", ".join(self.bindings) or "none")

    @field_validator("devices", "routines", "bindings", "mcp_servers", mode="before")
    @classmethod
    def _names_differ(cls, named: Any) -> Any:
        seen: dict[str, str] = {}
        for name in named if isinstance(named, dict) else ():
            other = seen.setdefault(plain_name(name), name)
            if other != name:
                raise ValueError(f'"{other}" and "{name}" differ only in case or spacing; rename one')
        return named

    @field_validator("routines")
    @classmethod
    def _heartbeat_in_any_case(cls, routines: dict[str, Routine]) -> dict[str, Routine]:
        return {HEARTBEAT if name.lower() == HEARTBEAT else name: routine for name, routine in routines.items()}

    @model_validator(mode="after")
    def _version_is_known(self) -> Self:
        if self.version != 1:
            raise ValueError("version: must be 1")
        return self


NO_PROFILE = Profile()


def profile_name(settings: Settings) -> str:
    """The Profile's name for an error message: its file or its setting."""
    return "ASSISTANT_PROFILE_TEXT" if settings.assistant_profile_text else settings.assistant_profile or DEFAULT_FILE


def load_profile(settings: Settings) -> Profile:
    """Read and check the Profile. Returns NO_PROFILE if none is configured."""
    if settings.assistant_profile and settings.assistant_profile_text:
        raise SetupError("ASSISTANT_PROFILE and ASSISTANT_PROFILE_TEXT are both set; keep one")
    name = profile_name(settings)
    if not (settings.assistant_profile or settings.assistant_profile_text or Path(name).exists()):
        return NO_PROFILE
    try:
        document = _parse(settings.assistant_profile_text or read_text(Path(name).expanduser()), name)
        profile = Profile.model_validate({} if document is None else document, context=NO_UNKNOWN_KEYS)
        _check_against(settings, profile)
    except ValidationError as invalid:
        raise SetupError(f"{name}: {first_mistake(invalid)}") from None
    except SetupError as error:
        setting = "ASSISTANT_PROFILE: " if settings.assistant_profile and not Path(name).expanduser().is_file() else ""
        raise SetupError(f"{setting}{name}: {error}") from None
    return profile


def _parse(text: str, name: str) -> Any:
    if len(text) > _MAX_CHARACTERS:
        raise SetupError(f"over {_MAX_CHARACTERS:,} characters")
    try:
        return parse_json(text)
    except SetupError:
        if name.lower().endswith(".json"):
            raise
    # values under mcpServers go to other programs, so they stay as written
    return parse_yaml(text, lambda key: plain_key(key) == "mcpservers")


def _check_against(settings: Settings, profile: Profile) -> None:
    default = profile.defaults.notify
    # a default that names no chat or service leaves that to each job, and can't be checked here
    if default and (default.scene_id or default.service):
        _target("defaults", default, default, settings)
    offered = [mcp_tool_name(name, tool) for name, server in profile.mcp_servers.items() for tool in {*server.tools}]
    if twice := [name for name in offered if offered.count(name) > 1]:
        raise SetupError(f'mcpServers: two tools would both be called "{twice[0]}"; list only one')
    for name in profile.routines:
        routine_target(settings, profile, name)


def routine_target(settings: Settings, profile: Profile, name: str) -> Target | None:
    """Check a routine and return its target. A disabled routine may be incomplete, and then has none."""
    routine, key = profile.routines[name], f"routines.{name}"
    counts = {
        "cron, everyMs and event": sum(each is not None for each in (routine.cron, routine.every_ms, routine.event)),
        "prompt and handler": sum(each is not None for each in (routine.prompt or routine.watch, routine.handler)),
    }
    lacking = [keys for keys, count in counts.items() if not count and name != HEARTBEAT]
    for keys, count in counts.items():
        if count > 1 or (routine.enabled and keys in lacking):
            raise SetupError(f"{key}: needs exactly one of {keys}")
    if routine.args and not routine.handler:
        raise SetupError(f"{key}.args: only a handler takes them")
    if routine.agent_name and routine.handler:
        raise SetupError(f"{key}.agent: only a prompt takes one")
    try:
        if routine.cron and not (routine.tz or settings.default_timezone):
            raise SetupError(f"{key}.tz: {Refusal('job-no-zone')}")
        return None if lacking else _target(key, routine.notify, profile.defaults.notify, settings)
    except SetupError:
        if routine.enabled:
            raise
        return None


def _target(key: str, own: Notify | None, default: Notify | None, settings: Settings) -> Target:
    try:
        target = resolve_target(own, default)
        require_reachable(target.notify, settings)
    except Refusal as refusal:
        raise SetupError(f"{key}.notify: {refusal}") from None
    return target
