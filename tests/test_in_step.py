"""What is written twice must agree: settings and their docs, and messages and the code."""

import ast
import re
from pathlib import Path

import pytest

from services.config.settings import Settings, load_settings
from tests.test_locales import offered_variables

ROOT = Path(__file__).parents[1]
SETTINGS = {name.upper(): field.default for name, field in Settings.model_fields.items()}


def test_env_example_names_every_setting_and_loads_as_the_defaults():
    example = (ROOT / ".env.example").read_text()
    assert sorted(re.findall(r"^(?:# )?([A-Z_]+)=", example, re.MULTILINE)) == sorted(SETTINGS)
    defaults = load_settings()
    Path(".env").write_text(example)
    assert load_settings() == defaults


def test_the_settings_page_gives_every_setting_with_its_default():
    page = (ROOT / "docs/configuration.md").read_text(encoding="utf-8")
    documented = dict(re.findall(r"^\| `([A-Z_]+)` \| `?(.+?)`? \|", page, re.MULTILINE))
    shown = {name: getattr(default, "get_secret_value", default.__str__)() for name, default in SETTINGS.items()}
    assert documented == {
        name: text if SETTINGS[name] else "false" if text == "False" else "none" for name, text in shown.items()
    }


def literal_uses():
    """Calls that name a message outright, as (key, the variables passed)."""
    for path in (path for package in ("services", "handlers") for path in (ROOT / package).rglob("*.py")):
        for call in (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)):
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
            key = call.args[-1] if name in ("say", "Refusal") and call.args else None
            if isinstance(key, ast.Constant) and all(keyword.arg for keyword in call.keywords):
                yield key.value, {keyword.arg for keyword in call.keywords}


def test_the_code_names_only_messages_that_exist_and_fills_their_variables():
    messages = offered_variables()
    assert [key for key, passed in literal_uses() if key not in messages or messages[key] - passed] == []


def test_every_message_is_used():
    """By its whole key, by a key with one end filled in, as in f"menu-{name}", or by another message."""
    sources = (*ROOT.glob("services/**/*.py"), *ROOT.glob("handlers/**/*.py"), *ROOT.glob("handlers/**/*.html"))
    code = "".join(path.read_text("utf-8") for path in sources)
    messages = "".join(path.read_text("utf-8") for path in (ROOT / "locales/en").glob("*.ftl"))
    named = {*re.findall(r"(?<=[\"'])[\w-]+(?=[\"'])", code), *re.findall(r"{ ?([\w-]+) ?}", messages)}
    starts, ends = tuple(re.findall(r"[\"']([\w-]+-)(?:{|\" ~)", code)), tuple(re.findall(r"}(-[\w-]+)[\"']", code))
    assert [
        key for key in offered_variables() if not (key in named or key.startswith(starts) or key.endswith(ends))
    ] == []


@pytest.mark.parametrize(
    "page", ["README.md", "CHANGELOG.md", *(f"docs/{path.name}" for path in sorted(ROOT.glob("docs/*.md")))]
)
def test_the_docs_link_only_to_what_exists(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", (ROOT / page).read_text(encoding="utf-8"))
    assert [link for link in links if not ((ROOT / page).parent / link).exists()] == []
