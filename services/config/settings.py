"""Settings, from the environment or from `.env` in the working folder."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    JsonValue,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from models.database import parse_address
from services.base.errors import Refusal, SetupError
from services.base.ids import parse_id
from services.base.validation import first_mistake
from services.config.env_file import read_env_file
from services.timing.zones import require_zone

_WITH_THOUSANDS_POINT = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SECRET_NAME = re.compile(r"key|token$|secret|password|credential|authorization", re.IGNORECASE)
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}


def _split(value: object) -> object:
    return [part.strip() for part in re.split(r"[,，;]", value) if part.strip()] if isinstance(value, str) else value


def _ids(value: object) -> object:
    parts = _split(value)
    if isinstance(value, str) and isinstance(parts, list) and not (parts and all(map(parse_id, parts))):
        raise ValueError("must be numeric ids, separated by commas; /id tells anyone theirs")
    return parts


def _json_object(value: object) -> object:
    with suppress(ValueError):
        value = json.loads(value.replace("\N{NO-BREAK SPACE}", " ")) if isinstance(value, str) else value
    if not isinstance(value, dict):
        raise ValueError('must be a JSON object, such as {"temperature": 0.2}')
    return value


def _named_as_secret(values: Mapping[str, object]) -> list[str]:
    own = [value for name, value in values.items() if isinstance(value, str) and _SECRET_NAME.search(name)]
    return own + [secret for value in values.values() if isinstance(value, dict) for secret in _named_as_secret(value)]


def _web_address(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("must be an address that starts with http:// or https://")
    return value.rstrip("/")


Ids = Annotated[tuple[int, ...], NoDecode, BeforeValidator(_ids)]
Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)]
WebAddress = Annotated[str, AfterValidator(_web_address)]
Count = Annotated[int, Field(ge=1)]
Seconds = Annotated[float, Field(gt=0, le=7 * 86_400)]


class Settings(BaseSettings):
    """Every setting, named as in the environment but in lower case."""

    model_config = SettingsConfigDict(
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: WebAddress = "https://api.telegram.org"
    telegram_proxy: SecretStr | None = None
    database_url: SecretStr = SecretStr("sqlite:///duebot.db")
    backup_folder: Path | None = None
    backup_keep: Count = 7

    llm_model: str | None = None
    llm_api_base: WebAddress | None = None
    llm_api_key: SecretStr | None = None
    llm_options: Annotated[dict[str, JsonValue], NoDecode, BeforeValidator(_json_object), Field(repr=False)] = {}
    llm_fallback_model: str | None = None
    llm_fallback_api_base: WebAddress | None = None
    llm_fallback_api_key: SecretStr | None = None
    resolver_first: bool = False
    llm_timeout_seconds: Seconds = 30
    llm_daily_tokens: Annotated[int, Field(ge=0)] = 2_000_000
    llm_daily_tokens_per_user: Annotated[int, Field(ge=0)] = 200_000
    stt_model: str | None = None
    stt_api_base: WebAddress | None = None
    stt_api_key: SecretStr | None = None

    default_timezone: ZoneInfo | None = None
    owner_ids: Ids = ()
    allowed_ids: Ids = ()
    open_to_everyone: bool = False
    max_pending_callbacks_per_chat: Count = 200
    messages_per_minute: Count = 20
    sends_per_second: Annotated[int, Field(ge=0)] = 30

    host: str = "0.0.0.0"
    port: Annotated[int, Field(ge=1, le=65_535)] | None = None
    public_url: WebAddress | None = None
    feed_url: WebAddress | None = None

    web_private_hosts: Names = ()
    calendar_refresh_seconds: Annotated[float, Field(ge=1, le=86_400)] = 900

    profile_promotion_threshold: Count = 2
    memory_digest_idle_seconds: Seconds = 600

    job_max_attempts: Count = 3
    job_retry_seconds: Annotated[float, Field(ge=0, le=86_400)] = 30
    job_max_concurrency: Count = 4
    job_timeout_seconds: Seconds = 300
    events_token: SecretStr | None = None
    events_allowed_sources: Names = ()
    events_per_minute: Count = 60
    assistant_profile: str | None = None
    assistant_profile_text: Annotated[str | None, Field(repr=False)] = None

    home_assistant_url: WebAddress | None = None
    home_assistant_token: SecretStr | None = None

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unset(cls, given: dict[str, object]) -> dict[str, object]:
        trimmed = {
            name: value.strip() if isinstance(value, str) and "\n" not in value.strip() else value
            for name, value in given.items()
        }
        return {name: value for name, value in trimmed.items() if value != ""}

    @field_validator("telegram_bot_token")
    @classmethod
    def _token_has_its_shape(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("not a bot token; @BotFather gives one like 123456:ABC-DEF")
        return token

    @field_validator("telegram_proxy")
    @classmethod
    def _proxy_is_supported(cls, proxy: SecretStr | None) -> SecretStr | None:
        if proxy and not re.match(r"(http|socks4|socks5h?)://.+:\d+/?$", proxy.get_secret_value()):
            raise ValueError("must look like http://HOST:PORT or socks5://HOST:PORT")
        return proxy

    @field_validator("database_url")
    @classmethod
    def _database_is_supported(cls, address: SecretStr) -> SecretStr:
        parse_address(address.get_secret_value())
        return address

    @field_validator("default_timezone", mode="before")
    @classmethod
    def _zone_exists(cls, value: object) -> object:
        try:
            return require_zone(value) if isinstance(value, str) else value
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None

    @model_validator(mode="after")
    def _parts_fit_together(self) -> Self:
        for name, address in (("PUBLIC_URL", self.public_url), ("FEED_URL", self.feed_url)):
            if address and (url := urlsplit(address)).scheme == "http" and url.hostname not in _LOOPBACK:
                raise ValueError(f"{name} must start with https://, unless it is on loopback")
        if self.llm_fallback_model and not self.llm_model:
            raise ValueError("LLM_FALLBACK_MODEL answers when LLM_MODEL fails; set that too")
        if bool(self.home_assistant_url) != bool(self.home_assistant_token):
            raise ValueError("HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN go together; set both or neither")
        return self

    def secrets(self) -> list[str]:
        """Every value that must not reach a log."""
        values = [value.get_secret_value() for value in vars(self).values() if isinstance(value, SecretStr)]
        values += _named_as_secret(self.llm_options) + _named_as_secret(os.environ)
        passwords = [urlsplit(value).password for value in values if "://" in value]
        token_tails = [value.partition(":")[2] for value in values if re.match(r"\d+:", value)]
        return [secret for secret in (*token_tails, *passwords, *values) if secret and "://" not in secret]


def written_settings() -> dict[str, str]:
    """The settings as written, by lower-case name and unchecked. The environment overrules `.env`.

    The other variables in `.env` are put into the environment. litellm looks there for keys such as OPENAI_API_KEY, and
    the Profile for each `${NAME}`.
    """
    names = {name.upper() for name in Settings.model_fields}
    in_file = read_env_file(Path(".env"), names)
    in_environment = {name.upper(): value for name, value in os.environ.items() if value.strip()}
    written = {name.lower(): value for name, value in (in_file | in_environment).items() if name in names}
    for name in in_file.keys() - names:
        if name.upper() not in in_environment and "\0" not in name + in_file[name]:
            os.environ[name] = in_file[name]
    return written


def load_settings() -> Settings:
    return checked_settings(written_settings())


def checked_settings(written: Mapping[str, Any]) -> Settings:
    for name, value in written.items():
        if _WITH_THOUSANDS_POINT.fullmatch(number := value.strip()):
            raise SetupError(
                f"{name.upper()}: {number} is unclear; write {number.replace('.', '')} or {float(number):g}"
            )
    try:
        return Settings(**written)
    except ValidationError as invalid:
        name, colon, cause = first_mistake(invalid).partition(": ")
        raise SetupError(f"{name.upper() if name in Settings.model_fields else name}{colon}{cause}") from None
