"""A guarded action: the request for approval, and the job that carries it out at most once."""

from typing import Any

from locales import Language, say
from models.jobs import Job
from services.app import App, Context, Result
from services.approvals.calls import ApprovedCallProducer, ask_to_call
from services.base.errors import Refusal
from services.home.client import Entity
from services.home.house import Device, House
from services.home.wording import action_line, state_words

SOURCE = "home_action"

# These domains' state is only the time of last use, or whether they are running, so it isn't worth reporting.
_STATELESS = {"scene", "script", "automation", "button", "input_button"}


async def request(context: Context, device: Device, action: str, data: dict[str, Any]) -> Result:
    return await ask_to_call(
        context,
        source=SOURCE,
        content=device.alias,
        data={"entity_id": device.entity_id, "action": action, "fields": data},
        # the identity is stored as a hash, from which a short code could be guessed
        identity=[device.entity_id, action, _without_code(data)],
        summary=lambda language: action_line(language, device.alias, action, data),
    )


def _without_code(data: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in data.items() if name != "code"}


class HomeActionProducer(ApprovedCallProducer[Entity]):
    """Operates a device once an owner has approved, and reports the state that it reads back."""

    source = SOURCE

    def __init__(self, house: House, app: App) -> None:
        super().__init__(app)
        self._house = house

    async def check(self, job: Job) -> None:
        if _device(job) not in self._house.devices:
            raise Refusal("home-alias-changed")
        await self._house.read(_device(job))

    async def call(self, job: Job) -> Entity:
        return await self._house.operate(_device(job), job.data["action"], job.data["fields"])

    def report(self, job: Job, answer: Entity, language: Language) -> str:
        line = self.describe(job, language)
        if answer.domain in _STATELESS:
            return say(language, "home-report-accepted", line=line)
        state = state_words(language, self._house.without_entity_ids(answer.state))
        return say(language, "home-report-state", line=line, state=state)

    def describe(self, job: Job, language: Language) -> str:
        return action_line(language, job.content, job.data["action"], _without_code(job.data["fields"]))

    def data_to_keep(self, job: Job) -> dict[str, Any]:
        return job.data | {"fields": _without_code(job.data["fields"])}


def _device(job: Job) -> Device:
    return Device(job.content, job.data["entity_id"])
