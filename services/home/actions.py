"""What may be asked of each kind of device.

Actions and their fields are listed, never passed through: Home Assistant has many ways to name another target
(`area_id`, a script's `variables`, `scene.apply`, `media_player.join`), and each release may add one.
"""

from dataclasses import dataclass
from typing import Any

from services.base.errors import Refusal
from services.home.client import Entity

_MAX_TEXT = 100
_MAX_NUMBERS = 5  # the most numbers in a list, which an RGBWW colour needs


@dataclass(frozen=True)
class DeviceAction:
    fields: str = ""  # what `data` may hold, separated by spaces
    feature: int = 0  # the device has this action if any of these bits is in its `supported_features`
    leads_to: str = ""  # the states that show that the action worked or is under way; empty if no state would


_ON, _OFF = DeviceAction(leads_to="on"), DeviceAction(leads_to="off")
_SWITCH = {"turn_on": _ON, "turn_off": _OFF, "toggle": DeviceAction()}
_LIGHT = (
    "brightness brightness_pct brightness_step_pct color_temp_kelvin color_name rgb_color hs_color effect transition"
)
_SELECT = {"select_option": DeviceAction("option")}
_NUMBER = {"set_value": DeviceAction("value")}
_BUTTON = {"press": DeviceAction()}

ACTIONS: dict[str, dict[str, DeviceAction]] = {
    "light": {
        "turn_on": DeviceAction(_LIGHT, leads_to="on"),
        "turn_off": DeviceAction("transition", leads_to="off"),
        "toggle": DeviceAction(_LIGHT),
    },
    "switch": _SWITCH,
    "input_boolean": _SWITCH,
    "remote": _SWITCH,
    "siren": _SWITCH,
    "group": {"turn_on": DeviceAction(), "turn_off": DeviceAction()},
    "fan": {
        **_SWITCH,
        "turn_on": DeviceAction("percentage preset_mode", leads_to="on"),
        "set_percentage": DeviceAction("percentage", 1),
        "oscillate": DeviceAction("oscillating", 2),
        "set_preset_mode": DeviceAction("preset_mode", 8),
    },
    "climate": {
        "turn_on": DeviceAction(feature=256),
        "turn_off": DeviceAction(feature=128, leads_to="off"),
        "set_hvac_mode": DeviceAction("hvac_mode"),
        "set_temperature": DeviceAction("temperature target_temp_low target_temp_high hvac_mode", 1 | 2),
        "set_humidity": DeviceAction("humidity", 4),
        "set_fan_mode": DeviceAction("fan_mode", 8),
        "set_preset_mode": DeviceAction("preset_mode", 16),
        "set_swing_mode": DeviceAction("swing_mode", 32),
    },
    "humidifier": {**_SWITCH, "set_humidity": DeviceAction("humidity"), "set_mode": DeviceAction("mode", 1)},
    "water_heater": {
        "turn_on": DeviceAction(feature=8),
        "turn_off": DeviceAction(feature=8),
        "set_temperature": DeviceAction("temperature", 1),
        "set_operation_mode": DeviceAction("operation_mode", 2),
    },
    "cover": {
        "open_cover": DeviceAction("", 1, "open opening"),
        "close_cover": DeviceAction("", 2, "closed closing"),
        "toggle": DeviceAction("", 1 | 2),
        "set_cover_position": DeviceAction("position", 4),
        "stop_cover": DeviceAction("", 8),
        "set_cover_tilt_position": DeviceAction("tilt_position", 128),
    },
    "valve": {
        "open_valve": DeviceAction("", 1, "open opening"),
        "close_valve": DeviceAction("", 2, "closed closing"),
        "set_valve_position": DeviceAction("position", 4),
    },
    "lock": {
        "lock": DeviceAction("code", leads_to="locked locking"),
        "unlock": DeviceAction("code", leads_to="unlocked unlocking open"),
        "open": DeviceAction("code", 1, "open opening unlocked unlocking"),
    },
    "alarm_control_panel": {
        "alarm_disarm": DeviceAction("code", leads_to="disarmed disarming"),
        "alarm_arm_home": DeviceAction("code", 1, "armed_home arming"),
        "alarm_arm_away": DeviceAction("code", 2, "armed_away arming"),
        "alarm_arm_night": DeviceAction("code", 4, "armed_night arming"),
        "alarm_arm_vacation": DeviceAction("code", 32, "armed_vacation arming"),
    },
    "media_player": {
        "turn_on": DeviceAction(feature=128),
        "turn_off": DeviceAction(feature=256, leads_to="off standby"),
        "media_play": DeviceAction(feature=16384),
        "media_pause": DeviceAction(feature=1),
        "media_stop": DeviceAction(feature=4096),
        "media_next_track": DeviceAction(feature=32),
        "media_previous_track": DeviceAction(feature=16),
        "volume_set": DeviceAction("volume_level", 4),
        "volume_mute": DeviceAction("is_volume_muted", 8),
        "select_source": DeviceAction("source", 2048),
    },
    "vacuum": {
        "start": DeviceAction(feature=8192),
        "stop": DeviceAction(feature=8),
        "return_to_base": DeviceAction(feature=16),
    },
    "select": _SELECT,
    "input_select": _SELECT,
    "number": _NUMBER,
    "input_number": _NUMBER,
    "button": _BUTTON,
    "input_button": _BUTTON,
    "scene": {"turn_on": DeviceAction("transition")},
    "script": {"turn_on": DeviceAction(), "turn_off": DeviceAction(), "toggle": DeviceAction()},
    "automation": {**_SWITCH, "trigger": DeviceAction()},
}

# What "on" and "off" mean for devices that use other words. Locks are left out, since "on" would be ambiguous.
_SYNONYMS = {
    "turn_on": ("open_cover", "open_valve", "press", "start"),
    "turn_off": ("close_cover", "close_valve", "return_to_base"),
    "open": ("open_cover", "open_valve"),
    "close": ("close_cover", "close_valve"),
}


def supported(entity: Entity) -> dict[str, DeviceAction]:
    features = entity.attributes.get("supported_features")
    return {
        name: action
        for name, action in ACTIONS.get(entity.domain, {}).items()
        if not action.feature or not isinstance(features, int) or features & action.feature
    }


def signatures(entity: Entity) -> list[str]:
    """A device's actions with their fields, such as `set_cover_position(position)`."""
    return [f"{name}({', '.join(each.fields.split())})" for name, each in supported(entity).items()]


def choose(alias: str, entity: Entity, asked: str, data: dict[str, Any]) -> str:
    """The name of the action that was asked for, if this device has it and `data` fits it."""
    available, asked = supported(entity), asked.lower().removeprefix(f"{entity.domain}.")
    if not available:
        raise Refusal("home-read-only", alias=alias)
    name = next((each for each in (asked, *_SYNONYMS.get(asked, ())) if each in available), None)
    if name is None:
        raise Refusal("home-no-such-action", alias=alias, actions=", ".join(signatures(entity)))
    fields = available[name].fields.split()
    if not fields and data:
        raise Refusal("home-takes-no-data", action=name)
    if data.keys() - fields:
        raise Refusal("home-wrong-fields", action=name, fields=", ".join(fields))
    for field, value in data.items():
        if not _is_plain(value):
            raise Refusal("home-wrong-value", field=field, most=_MAX_TEXT)
    return name


def _is_plain(value: object) -> bool:
    """Whether a value is small enough for an approval card to show in full."""
    if isinstance(value, str):
        return len(value) <= _MAX_TEXT and value.isprintable()
    numbers = value if isinstance(value, list) else [value]
    return len(numbers) <= _MAX_NUMBERS and all(isinstance(each, int | float) and abs(each) < 1e15 for each in numbers)
