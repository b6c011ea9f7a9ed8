"""Settings, and `.env` as people write it."""

import logging
import os
from pathlib import Path
from unittest.mock import patch

import pytest

from handlers.cli.logs import RedactingFormatter
from services.base.errors import SetupError
from services.config.documents import parse_yaml
from services.config.settings import Settings, load_settings


@pytest.fixture(autouse=True)
def own_environment():
    with patch.dict(os.environ):
        yield


def loaded(text):
    Path(".env").write_text(text, encoding="utf-8")
    return load_settings()


@pytest.mark.parametrize(
    "line",
    [
        "DEFAULT_TIMEZONE=Mars/Olympus",
        "OWNER_IDS=@me",
        "OWNER_IDS=42 43",
        "ALLOWED_IDS=,",
        "ALLOWED_ID=42",
        "PORT=http",
        "LLM_DAILY_TOKENS=200.000",
        "JOB_TIMEOUT_SECONDS=1.800",
        "OWNER_IDS=1\nowner_ids=2",
        "BACKUP_KEEP=0",
        "LLM_OPTIONS=temperature=hunter2",
        "LLM_FALLBACK_MODEL=openai/second",
        "FEED_URL=http://example.org",
        "TELEGRAM_BOT_TOKEN=hunter2",
        "DATABASE_URL=mysql://me:hunter2@host/db",
        "PUBLIC_URL=http://example.org",
        "HOME_ASSISTANT_TOKEN=hunter2",
    ],
)
def test_a_wrong_setting_is_named(line):
    Path(".env").write_text(line)
    with pytest.raises(SetupError, match=line.partition("=")[0]) as refused:
        load_settings()
    assert "hunter2" not in str(refused.value)


def test_a_file_in_another_encoding_is_refused_by_its_line():
    Path(".env").write_bytes("PORT=1\r\n# Conceição\r\n".encode("cp1252"))
    with pytest.raises(SetupError, match=r"\.env: line 2: not UTF-8 text; save it as UTF-8"):
        load_settings()


def test_dot_env_reads_as_windows_saves_it():
    Path(".env").write_bytes(b"\xef\xbb\xbfowner_ids = 1, 2\r\n\r\nPORT=\r\nDEFAULT_TIMEZONE='asia/tokyo'\r\n")
    settings = load_settings()
    assert (settings.owner_ids, settings.port, settings.default_timezone.key) == ((1, 2), None, "Asia/Tokyo")


@pytest.mark.parametrize("line", ["ALLOWED_IDS: 42", "ALLOWED_IDS＝42", "LLM_API_KEY='hunter2", "ALLOWED_IDS"])
def test_a_line_of_dot_env_that_cannot_be_read_is_refused_by_number(line):
    Path(".env").write_text(f"# Mine\n\n{line}\n", encoding="utf-8")
    with pytest.raises(SetupError, match=r"\.env: line 3 is not NAME=value"):
        load_settings()


def test_dot_env_is_taken_as_written_and_the_environment_overrules_it(monkeypatch):
    Path(".env").write_text('LLM_API_KEY=ab${x}cd\nEVENTS_TOKEN=" "\nPORT=1\nSOME_OTHER_PROGRAM=1\n', encoding="utf-16")
    monkeypatch.setenv("PORT", "2")
    settings = load_settings()
    assert (settings.llm_api_key.get_secret_value(), settings.events_token, settings.port) == ("ab${x}cd", None, 2)


def test_no_secret_reaches_a_log():
    settings = Settings(
        telegram_bot_token="12:tail-of-token",
        llm_api_key="sk-model-key",
        database_url="postgres://me:db-password@host/db",
    )
    record = logging.makeLogRecord({"msg": "/bot12%3Atail-of-token/ sk-model-key db-password"})
    assert RedactingFormatter(settings.secrets()).format(record).endswith("/bot[secret]/ [secret] [secret]")


@pytest.mark.parametrize(
    "text", ["ALLOWED_IDS=7\n\nALLOWED_IDS=\n", "ALLOWED_IDS=\nallowed_ids=7", "ALLOWED_IDS=7\nALLOWED_IDS=' '"]
)
def test_a_blank_never_overrides_a_value(text, monkeypatch):
    monkeypatch.setenv("ALLOWED_IDS", "")
    assert loaded(text).allowed_ids == (7,)


@pytest.mark.parametrize("name", ["$env:ALLOWED_IDS", "ALLOWED_ID", "ALOWED_IDS"])
def test_a_name_that_is_nearly_a_settings_stops_the_start(name):
    with pytest.raises(SetupError, match="did you mean ALLOWED_IDS"):
        loaded(f'{name} = "7"\nALLOWED_IDS=\n')


def test_a_value_in_quotes_may_span_lines():
    settings = loaded('export ASSISTANT_PROFILE_TEXT="version: 1\r\n\r\n# mine\r\nagents: a=b" # note\r\nPORT=1')
    assert (settings.assistant_profile_text, settings.port) == ("version: 1\n\n# mine\nagents: a=b", 1)


@pytest.mark.parametrize("text", ["LLM_API_KEY=hunter2ALLOWED_IDS=7", 'LLM_API_KEY="hunter2\nALLOWED_IDS=7\nA=b"'])
def test_an_allow_list_that_another_value_swallowed_stops_the_start(text):
    with pytest.raises(SetupError, match="ALLOWED_IDS is inside the value of LLM_API_KEY") as told:
        loaded(text)
    assert "hunter2" not in str(told.value)


def test_options_copied_from_a_web_page_are_read():
    assert loaded('LLM_OPTIONS={"temperature":\xa00.2}').llm_options == {"temperature": 0.2}


def test_another_programs_variables_stop_nothing():
    assert loaded("ALLOWED_HOSTS=example.org\nCORS_ALLOWED_ORIGINS=*").allowed_ids == ()


@pytest.mark.parametrize("line", ["LLM_API_KEY=“hunter2”", "“LLM_API_KEY”=hunter2"])
def test_curly_quotes_are_left_out(line):
    assert loaded(line).llm_api_key.get_secret_value() == "hunter2"


def test_a_providers_own_variables_work_from_the_file_and_stay_out_of_logs(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setenv("AWS_REGION_NAME", "from-the-shell")
    options = """LLM_OPTIONS={"extra_headers": {"Authorization": "Bearer abcdefg"}}"""
    settings = loaded(f"OPENAI_API_KEY=sk-from-file\nAWS_REGION_NAME=from-the-file\n{options}")
    assert (os.environ["OPENAI_API_KEY"], os.environ["AWS_REGION_NAME"]) == ("sk-from-file", "from-the-shell")
    assert RedactingFormatter(settings.secrets()).redact("sk-from-file Bearer abcdefg") == "[secret] [secret]"


@pytest.mark.parametrize("level", ["[{}]", "{{<<: [{}]}}"])
def test_yaml_aliases_that_unfold_without_end_are_refused(level):
    nested = "".join(f"l{n}: &l{n} {level.format(', '.join([f'*l{n - 1}'] * 9))}\n" for n in range(1, 12))
    with pytest.raises(SetupError, match="aliases"):
        parse_yaml("l0: &l0 {a: 1}\n" + nested)


def test_ordinary_yaml_aliases_work_and_one_that_holds_itself_is_refused():
    assert parse_yaml("a: &x {b: 1}\nc: {<<: *x}")["c"] == {"b": 1}
    with pytest.raises(SetupError, match="not valid YAML"):
        parse_yaml("a: &x [*x]")
