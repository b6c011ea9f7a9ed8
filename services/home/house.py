"""The Profile's devices: found by alias, read, described and operated."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from locales import Language, say
from services.base.errors import NoAnswer, Refusal
from services.base.text import shorten
from services.config.shapes import plain_name
from services.home.actions import ACTIONS, signatures
from services.home.client import Entity, HomeAssistant
from services.home.wording import state_words

# Many devices report a moment after Home Assistant has answered.
READ_BACK_WAITS = (0.2, 0.5, 1.0, 2.0)

# Only these attributes reach the model. Others can hold entity ids, access tokens and coordinates.
_SHOWN_ATTRIBUTES = """
    device_class unit_of_measurement brightness color_temp_kelvin rgb_color effect effect_list percentage oscillating
    preset_mode preset_modes current_temperature temperature target_temp_low target_temp_high min_temp max_temp
    temperature_unit hvac_action hvac_modes fan_mode fan_modes swing_mode swing_modes current_humidity humidity mode
    available_modes operation_mode operation_list current_position current_tilt_position volume_level is_volume_muted
    source source_list media_title media_artist battery_level options min max step
"""
_ENTITY_ID = re.compile(r"[a-z_]{3,}\.[a-z0-9_]+")
_MAX_TEXT, _MAX_ITEMS = 255, 30


@dataclass(frozen=True)
class Device:
    """An alias in the Profile, and the entity that it stands for."""

    alias: str
    entity_id: str


class Unconfirmed(NoAnswer):
    """The command went out, but nothing shows that it worked."""

    def text(self, language: Language) -> str:
        values = dict(self.values)
        if isinstance(cause := values.get("cause"), Refusal):
            values["cause"] = cause.text(language)
        if "state" in values:
            values["state"] = state_words(language, str(values["state"]))
        return say(language, self.key, **values)


class House:
    """The devices that the Profile names. No others can be reached."""

    def __init__(self, client: HomeAssistant, devices: Mapping[str, str]) -> None:
        self.client = client
        self.devices = [Device(alias, entity_id) for alias, entity_id in devices.items()]
        self._by_spelling = {plain_name(device.alias): device for device in self.devices}

    def find(self, alias: str) -> Device:
        """The device with this alias.

        A refusal doesn't repeat the alias, which may be a model's guess at an entity id.
        """
        if device := self._by_spelling.get(plain_name(alias)):
            return device
        if not self.devices:
            raise Refusal("home-no-devices")
        raise Refusal("home-unknown-alias", known=", ".join(each.alias for each in self.devices))

    async def read(self, device: Device) -> Entity:
        entity = await self.client.entity(device.entity_id)
        if entity is None:
            raise Refusal("home-entity-missing", alias=device.alias)
        if entity.state == "unavailable":
            raise Refusal("home-entity-unavailable", alias=device.alias)
        return entity

    async def operate(self, device: Device, action: str, data: dict[str, Any]) -> Entity:
        """Send a checked action once, and return the state that is read back."""
        domain = device.entity_id.partition(".")[0]
        try:
            # A group has no services of its own.
            service_domain = "homeassistant" if domain == "group" else domain
            await self.client.call(service_domain, action, data | {"entity_id": device.entity_id})
        except NoAnswer as silence:
            raise Unconfirmed("home-outcome-unknown", cause=silence) from None
        try:
            return await self._read_back(device, _expected(domain, action, data))
        except Unconfirmed:
            raise
        except Refusal as refusal:
            raise Unconfirmed("home-not-read-back", cause=refusal) from None

    async def _read_back(self, device: Device, expected: list[str]) -> Entity:
        for wait in READ_BACK_WAITS:
            await asyncio.sleep(wait)
            entity = await self.read(device)
            if not expected or entity.state in expected:
                return entity
        raise Unconfirmed("home-state-unchanged", alias=device.alias, state=self.without_entity_ids(entity.state))

    def describe(self, device: Device, entity: Entity) -> dict[str, Any]:
        """All that the model is told of a device."""
        shown = {name: self.without_entity_ids(entity.attributes.get(name)) for name in _SHOWN_ATTRIBUTES.split()}
        attributes = {name: value for name, value in shown.items() if value is not None}
        return self.summarize(device, entity) | ({"attributes": attributes} if attributes else {})

    def summarize(self, device: Device, entity: Entity) -> dict[str, Any]:
        state = self.without_entity_ids(entity.state)
        return {"alias": device.alias, "kind": entity.domain, "state": state, "actions": signatures(entity)}

    def without_entity_ids(self, value: object) -> Any:
        """A value cut to length, with each entity id replaced by its alias, or by "…" if it has none."""
        if isinstance(value, str):
            aliases = {device.entity_id: device.alias for device in self.devices}
            return shorten(_ENTITY_ID.sub(lambda found: aliases.get(found[0], "…"), value[:1000]), _MAX_TEXT)
        if isinstance(value, list):
            return [self.without_entity_ids(each) for each in value[:_MAX_ITEMS]]
        return value if isinstance(value, int | float) else None


def _expected(domain: str, action: str, data: dict[str, Any]) -> list[str]:
    # Dimming a light or slowing a fan far enough turns it off, so no particular state can be expected.
    if action == "turn_on" and any(
        value == 0 or "step" in name for name, value in data.items() if name != "transition"
    ):
        return []
    return ACTIONS[domain][action].leads_to.split()
