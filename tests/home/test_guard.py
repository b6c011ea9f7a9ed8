"""Which actions wait for an owner."""

import pytest

from services.base.errors import SetupError
from services.home.actions import ACTIONS
from services.home.client import Entity
from services.home.guard import confirm_list, needs_approval

DEFAULT = ("lock", "alarm_control_panel")
HOUSE = {
    entity_id: Entity(entity_id=entity_id, state="off", attributes=attributes)
    for entity_id, attributes in {
        "light.desk": {},
        "switch.relay": {},
        "lock.front": {},
        "alarm_control_panel.house": {},
        "scene.night": {},
        "script.let_in": {},
        "automation.arrival": {},
        "button.buzzer": {},
        "input_button.gate": {},
        "cover.garage": {"device_class": "garage"},
        "cover.gate": {"device_class": "gate"},
        "cover.door": {"device_class": "door"},
        "cover.unclassed": {},
        "cover.blind": {"device_class": "blind"},
        "cover.blinds": {"entity_id": ["cover.blind"]},
        "cover.mixed": {"device_class": "blind", "entity_id": ["cover.blind", "cover.gate"]},
        "group.lights": {"entity_id": ["light.desk", "light.removed", "group.lights"]},
        "group.nested": {"entity_id": ["light.desk", "group.with_script"]},
        "group.with_script": {"entity_id": ["script.let_in"]},
        "group.unreadable_member": {"entity_id": ["cover.removed"]},
        "group.unlisted": {},
        "light.zigbee": {"group_entities": ["light.desk"]},
        "switch.mqtt": {"group_entities": ["switch.relay", "lock.front"]},
    }.items()
}
HARMLESS = {"light.desk", "switch.relay", "cover.blind", "cover.blinds", "group.lights", "light.zigbee"}


def waits(entity_id, action, confirm=DEFAULT):
    return needs_approval(HOUSE[entity_id], action, (), confirm, HOUSE)


@pytest.mark.parametrize("entity_id", HOUSE)
def test_every_action_of_what_might_open_a_door_waits(entity_id):
    assert {waits(entity_id, action) for action in ACTIONS[HOUSE[entity_id].domain]} == {entity_id not in HARMLESS}


@pytest.mark.parametrize(
    "listed, entity_id, action, expected",
    [
        ("light", "light.desk", "turn_off", True),
        ("light", "group.lights", "turn_off", True),
        ("switch.relay", "switch.relay", "turn_off", True),
        ("switch.turn_on", "switch.relay", "toggle", True),
        ("switch.turn_on", "switch.relay", "turn_off", False),
        ("cover.open_cover", "cover.blind", "set_cover_position", True),
        ("lock.unlock", "lock.front", "open", True),
        ("light", "script.let_in", "turn_on", True),
        ("light", "cover.garage", "open_cover", True),
    ],
)
def test_the_profile_lists_domains_actions_or_entities(listed, entity_id, action, expected):
    assert waits(entity_id, action, [listed]) == expected


@pytest.mark.parametrize("entity_id, action", [("lock.front", "unlock"), ("alarm_control_panel.house", "alarm_disarm")])
@pytest.mark.parametrize("written", [["switch.relay"], ["switch"], ["lock.lock"], []])
def test_whatever_the_profile_lists_the_house_stays_guarded(entity_id, action, written):
    assert waits(entity_id, action, confirm_list(written, HOUSE))


@pytest.mark.parametrize(
    "listed, action, fields, expected",
    [
        ("climate.turn_on", "set_hvac_mode", ["hvac_mode"], True),
        ("climate.turn_off", "set_temperature", ["temperature", "hvac_mode"], True),
        ("climate.turn_on", "set_temperature", ["temperature"], False),
        ("climate.set_hvac_mode", "turn_on", [], True),
        ("fan.turn_on", "set_percentage", ["percentage"], True),
        ("switch.toggle", "turn_on", [], True),
        ("switch.toggle", "turn_off", [], True),
        ("valve.set_valve_position", "open_valve", [], True),
        ("valve.close_valve", "open_valve", [], False),
        ("light.turn_off", "turn_on", ["brightness_pct"], True),
        ("light.turn_off", "turn_on", [], False),
    ],
)
def test_guarding_an_action_guards_its_equivalents(listed, action, fields, expected):
    entity = Entity(entity_id=f"{listed.partition('.')[0]}.thing", state="off")
    assert needs_approval(entity, action, fields, [listed], {}) == expected


@pytest.mark.parametrize("entry", ["locks", "lock.unlok", "switch.not_a_device"])
async def test_a_slip_in_confirm_services_stops_the_start(start, entry):
    with pytest.raises(SetupError, match=f'home.confirmServices: "{entry}"'):
        await start({"confirmServices": ["lock", entry]})
