from pathlib import Path

import pytest

from services.base.errors import SetupError
from services.config.profile import Profile, load_profile
from services.config.settings import Settings
from services.config.shapes import MAX_PROMPT
from services.config.targets import Notify, Target, resolve_target

EXAMPLE = Path(__file__).parents[2] / "assistant.profile.example.yml"
LOG = "notify: {channel: log}"


def load(text, encoding="utf-8", **settings):
    Path("assistant.profile.yml").write_text(text, encoding=encoding)
    return load_profile(Settings(**settings))


def test_no_file_and_an_empty_one_are_the_empty_profile():
    assert load_profile(Settings()) == load("# later\n") == Profile()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_example_reads_the_same_however_it_is_saved(encoding):
    text = EXAMPLE.read_text()
    saved = text.replace("\n", "\r\n").replace("everyMs: ", "every_ms:\xa0").replace("channel: im", "Channel: IM")
    clean = load_profile(Settings(assistant_profile_text=text))
    assert load(saved, encoding) == clean and clean.devices["front door"] == "lock.front_door"


def test_yaml_does_not_reinterpret_names_and_numbers():
    profile = load("devices: {on: light.a, 101: light.b}\nhome: {users: [042]}")
    assert (list(profile.devices), profile.home.users) == (["on", "101"], (42,))


def test_a_servers_arguments_and_variables_stay_as_written():
    text = "mcpServers: {n: {command: x, args: [3.10, no], env: {PIN: 0123}, tools: [r], timeoutSeconds: 5}}"
    server = load(text).mcp_servers["n"]
    assert (server.args, server.env, server.timeout_seconds) == (("3.10", "no"), {"PIN": "0123"}, 5)


@pytest.mark.parametrize(
    "text, told",
    [
        ("rutines: {}", 'unknown key "rutines"; did you mean routines'),
        ("bindings:\n  reader:\n    tools:\n    # - web_fetch", "bindings.reader: tools is blank"),
        ("version: 2", "version: must be 1"),
        ("```yaml\nversion: 1\n```", "line 1: .*remove the ``` lines"),
        ("- a", "must be a set of keys"),
        ("tools: a\ntools: b", '"tools" is given twice'),
        ("persona:\n\tsoul: x", "line 2: .*tabs"),
        ("routines:\n  a:\n    cron: */5 * * * *", "line 3: .*quotes"),
        (f"routines: {{a: {{cron: often, prompt: x, {LOG}}}}}", "routines.a.cron: .*often"),
        (f"routines: {{a: {{cron: 0 8 * * *, prompt: x, {LOG}}}}}", "routines.a.tz: .*time zone"),
        (f"routines: {{a: {{everyMs: 30, prompt: x, {LOG}}}}}", "routines.a.everyMs: .*1000"),
        (f"routines: {{a: {{prompt: x, {LOG}}}}}", "routines.a: .*cron, everyMs"),
        ("routines: {a: {everyMs: 1000, prompt: x}}", "routines.a.notify: .*no notify target"),
        ("defaults: {notify: {channel: im, sceneId: me}}", "defaults.notify: .*no chat id"),
        ("defaults: {notify: {channel: ha, service: notify.x}}", "defaults.notify: .*HOME_ASSISTANT_URL"),
        ("devices: {lamp: kitchen}", "devices.lamp: .*entity id"),
        ("devices: {Front door: lock.a, frontdoor: lock.b}", "devices: .*case or spacing"),
        (f"agents: {'x' * (MAX_PROMPT + 1)}", "agents: .*at most"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_told_by_file_key_and_cause(text, told):
    with pytest.raises(SetupError, match=f"^assistant.profile.yml: .*{told}"):
        load(text)


def test_a_named_file_must_exist():
    with pytest.raises(SetupError, match=r"ASSISTANT_PROFILE: absent\.yml"):
        load_profile(Settings(assistant_profile="absent.yml"))


@pytest.mark.parametrize(
    "own, target",
    [
        (None, Target(5, 9)),
        ({"channel": "im"}, Target(5, 9)),
        ({"sceneId": 6}, Target(6)),
        ({"channel": "log"}, Target(notify={"channel": "log"})),
        ({"channel": "ha", "service": "phone"}, Target(notify={"channel": "ha", "service": "notify.phone"})),
    ],
)
def test_a_target_comes_from_the_job_else_the_default(own, target):
    default = Notify.model_validate({"channel": "im", "sceneId": 5, "topicId": 9})
    assert resolve_target(own and Notify.model_validate(own), default) == target


@pytest.mark.parametrize("profile", ["", "persona: {soul: p1}\nagents: p2\ntools: p3"])
async def test_the_profiles_text_opens_the_prompt_and_the_files_follow_within_bounds(new_bot, profile):
    for name, text in {"SOUL.md": "f1", "AGENTS.md": "f2", "TOOLS.md": "f3"}.items():
        Path(name).write_text(text, encoding="utf-8-sig")
    bot = await new_bot().start(assistant_profile_text=profile or None)
    await bot.turn("Hello.")
    system = bot.model.requests[0].system
    assert system.startswith(("p1\n\np2\n\np3\n\n" if profile else "") + "f1\n\nf2\n\nf3")
    Path("TOOLS.md").write_text("x" * (MAX_PROMPT + 1))
    with pytest.raises(SetupError, match=r"TOOLS\.md: .*shorten"):
        await bot.restart()
