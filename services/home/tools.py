"""What the model can do in a home."""

import json
from collections.abc import Callable, Collection
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from services.app import Arguments, Context, Result, Tool, outside_tool
from services.base.errors import Refusal
from services.home import actions, approved, guard
from services.home.house import House
from services.pipeline.speakers import Speaker


def _decoded(value: object) -> object:
    """Parse `data` if it came as JSON text, which is the only way that some models can fill an open-ended object."""
    return json.loads(value or "null") if isinstance(value, str) else value


class DeviceArgs(Arguments):
    alias: str = Field(description="The device's alias")


class CallArgs(DeviceArgs):
    action: str = Field(description="One of the device's actions, such as set_temperature or unlock")
    data: Annotated[dict[str, Any] | None, BeforeValidator(_decoded)] = Field(
        None, description='The action\'s fields, such as {"brightness_pct": 40}'
    )


def home_tools(house: House, may_use: Callable[[Speaker], bool], confirm: Collection[str]) -> list[Tool]:
    reading = outside_tool(offered=lambda context: may_use(context.who), read_only=True)
    acting = outside_tool(offered=lambda context: may_use(context.who), guards_itself=True)

    @reading
    async def home_list(context: Context, args: Arguments) -> Result:
        """List the home's devices, each with its state and its actions."""
        if not house.devices:
            raise Refusal("home-no-devices")
        entities = await house.client.entities()
        listed = [
            house.summarize(device, entity)
            if (entity := entities.get(device.entity_id))
            else {"alias": device.alias, "error": str(Refusal("home-entity-missing", alias=device.alias))}
            for device in house.devices
        ]
        return Result({"devices": listed})

    @reading
    async def home_get_state(context: Context, args: DeviceArgs) -> Result:
        """Read one device's state and details."""
        device = house.find(args.alias)
        return Result(house.describe(device, await house.read(device)))

    @acting
    async def home_turn_on(context: Context, args: DeviceArgs) -> Result:
        """Turn a device on, open a cover, or start a scene or script, now."""
        return await act(context, args.alias, "turn_on", {})

    @acting
    async def home_turn_off(context: Context, args: DeviceArgs) -> Result:
        """Turn a device off or close a cover, now."""
        return await act(context, args.alias, "turn_off", {})

    @acting
    async def home_call(context: Context, args: CallArgs) -> Result:
        """Run one of a device's actions now: brightness, temperature, lock, unlock, position. Some wait for an
        owner's approval, which this asks for. Report only what the result says."""
        return await act(context, args.alias, args.action, args.data or {})

    async def act(context: Context, alias: str, asked: str, data: dict[str, Any]) -> Result:
        device = house.find(alias)
        entity = await house.read(device)
        action = actions.choose(device.alias, entity, asked, data)
        others = await house.client.entities() if guard.members(entity) else {}
        guarded = guard.needs_approval(entity, action, data, confirm, others)
        if guarded or guard.may_be_dictated(context, device):
            return await approved.request(context, device, action, data)
        return Result(house.describe(device, await house.operate(device, action, data)))

    return [home_list, home_get_state, home_turn_on, home_turn_off, home_call]
