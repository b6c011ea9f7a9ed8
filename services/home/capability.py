from functools import partial

from models.database import Tx
from services.app import App, Capability, Scene, Section
from services.assistant.snapshot import as_data, render_list
from services.base.errors import Refusal, SetupError
from services.base.ids import is_person
from services.config.profile import Profile, profile_name
from services.config.settings import Settings
from services.home.approved import HomeActionProducer
from services.home.client import HomeAssistant
from services.home.guard import confirm_list
from services.home.house import House
from services.home.notifying import NotifyChannel
from services.home.tools import home_tools
from services.pipeline.speakers import Speaker

_ALIAS_TOKENS = 500


def home(settings: Settings, profile: Profile) -> Capability:
    rules = profile.home
    if not rules.require_master and not settings.allowed_ids:
        raise SetupError(f"{profile_name(settings)}: home.requireMaster: false needs ALLOWED_IDS, to say who is let in")
    try:
        confirm = confirm_list(rules.confirm_services, profile.devices.values())
    except SetupError as error:
        raise SetupError(f"{profile_name(settings)}: home.confirmServices: {error}") from None
    if not (settings.home_assistant_url and settings.home_assistant_token):
        return Capability()
    client = HomeAssistant(settings.home_assistant_url, settings.home_assistant_token.get_secret_value())
    house = House(client, profile.devices)
    family = {*rules.users, *(() if rules.require_master else settings.allowed_ids)}

    def may_use(who: Speaker) -> bool:
        """Whether someone may use the home. An anonymous admin may not: they speak under the group's id."""
        return who.is_owner or (is_person(who.user_id) and who.user_id in family)

    async def read_aliases(tx: Tx, scene: Scene) -> str:
        aliases = [as_data(device.alias) for device in house.devices if may_use(scene.who)]
        return render_list("Aliases of the home's devices", aliases, _ALIAS_TOKENS)

    return Capability(
        tools=home_tools(house, may_use, confirm),
        sections=[Section(35, read_aliases)],
        producers=[partial(HomeActionProducer, house)],
        channels=[NotifyChannel(client)],
        checks=partial(_check, house),
        on_stop=client.close,
    )


async def _check(house: House, app: App) -> list[tuple[bool, str]]:
    """The lines for `duebot doctor`. They name entity ids, which is safe since only the operator reads them."""
    try:
        entities = await house.client.entities()
    except Refusal as failure:
        return [(False, f"Home Assistant: {failure}")]
    lines = [(True, "Home Assistant: connected")]
    for device in house.devices:
        entity = entities.get(device.entity_id)
        fine = entity is not None and entity.state != "unavailable"
        state = entity.state if entity else "not in Home Assistant"
        lines.append((fine, f"Device {device.alias}: {device.entity_id} is {state}"))
    return lines
