"""Which actions wait for an owner's tap. Any action that can't be shown to be harmless does."""

from collections.abc import Collection, Mapping

from services.app import Context
from services.base.errors import SetupError
from services.config.shapes import plain_name
from services.home.actions import ACTIONS
from services.home.client import Entity
from services.home.house import Device

_CAN_DO_ANYTHING = {"scene", "script", "automation", "button", "input_button"}
_KEEP_PEOPLE_OUT = {"lock", "alarm_control_panel"}
_NO_DOOR = ("awning", "blind", "curtain", "damper", "shade", "shutter", "window")

# The actions that can turn a device on, and off. Guarding one of them guards the others in its group too.
_EITHER_WAY = "toggle set_cover_position set_valve_position set_percentage set_hvac_mode set_operation_mode"
_WAYS_TO = {
    "on": f"{_EITHER_WAY} turn_on open_cover open_valve unlock open set_preset_mode set_mode media_play select_source",
    "off": f"{_EITHER_WAY} turn_off close_cover close_valve",
}
# With one of these fields, an action such as `turn_on` or `set_temperature` can switch a device either way.
_SWITCHING_FIELDS = ("brightness", "percentage", "hvac_mode")


def confirm_list(written: Collection[str], devices: Collection[str]) -> set[str]:
    """What needs approval: locks, alarm panels and the Profile's `confirmServices`, whose entries are checked here."""
    actions = {f"{domain}.{name}" for domain, named in ACTIONS.items() for name in named}
    known = {*ACTIONS, *actions, *devices, *(entity_id.partition(".")[0] for entity_id in devices)}
    for entry in written:
        if entry not in known:
            raise SetupError(f'"{entry}" is no domain (lock), action (lock.unlock) or entity in devices')
    return {*written, *_KEEP_PEOPLE_OUT}


def members(entity: Entity) -> list[str]:
    """A group's member entities. Helper groups list them in `entity_id`, and MQTT, ZHA and Hue in `group_entities`."""
    lists = (entity.attributes.get(name) for name in ("entity_id", "group_entities"))
    return [str(member) for listed in lists if isinstance(listed, list) for member in listed]


def needs_approval(
    entity: Entity,
    action: str,
    fields: Collection[str],
    confirm: Collection[str],
    house: Mapping[str, Entity],
) -> bool:
    """Whether the action is guarded on this entity or on any member of it.

    `confirm` holds domains, `domain.action`s and entity ids. `house` has the states of a group's members.
    """
    names = _same_end(action, fields)
    seen, waiting = {entity.entity_id}, [entity]
    while waiting:
        each = waiting.pop()
        if _is_guarded(each, names, confirm):
            return True
        for member in set(members(each)) - seen:
            seen.add(member)
            waiting.append(house.get(member) or Entity(entity_id=member, state="unknown"))
    return False


def may_be_dictated(context: Context, device: Device) -> bool:
    """Whether outside text may have caused an action, which then needs approval.

    If the only outside text is an event's payload, a device that the job's own prompt names is trusted.
    """
    if context.seen.outside != "payload":
        return context.seen.outside is not None
    return plain_name(device.alias) not in plain_name(context.prompt)


def _same_end(action: str, fields: Collection[str]) -> set[str]:
    """The action, and every other that could have been used in its place."""
    either_way = any(field.startswith(_SWITCHING_FIELDS) for field in fields)
    ends = [ways for ways in map(str.split, _WAYS_TO.values()) if either_way or action in ways]
    return {action}.union(*ends)


def _is_guarded(entity: Entity, names: Collection[str], confirm: Collection[str]) -> bool:
    domain = entity.domain
    if {domain, entity.entity_id, *(f"{domain}.{name}" for name in names)} & set(confirm):
        return True
    if domain == "cover":
        kind = entity.attributes.get("device_class")
        # A group of covers has no class of its own, and is judged by its members.
        return kind not in _NO_DOOR if kind else not any(each.startswith("cover.") for each in members(entity))
    if domain == "group":
        return not members(entity)
    return domain in _CAN_DO_ANYTHING
