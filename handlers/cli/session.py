"""What a command is given: the settings, the Profile and the app, each made only when asked for."""

from argparse import ArgumentParser
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import cached_property
from typing import Protocol

from handlers.cli.logs import start_logging
from models.database import Database
from services.app import App, Capability
from services.config.profile import Profile, load_profile
from services.config.settings import Settings, load_settings
from services.runtime import open_app
from services.upgrading import require_current

Wiring = Callable[[Settings, Profile], Sequence[Capability]]


class Commands(Protocol):
    """What `add_subparsers` returns. argparse has no public name for it."""

    def add_parser(self, name: str, *, help: str) -> ArgumentParser: ...


class Session:
    """One run of the command line."""

    def __init__(self, wiring: Wiring) -> None:
        self.wiring = wiring

    @cached_property
    def settings(self) -> Settings:
        settings = load_settings()
        start_logging(settings.secrets())
        return settings

    @cached_property
    def profile(self) -> Profile:
        return load_profile(self.settings)

    @cached_property
    def capabilities(self) -> Sequence[Capability]:
        return self.wiring(self.settings, self.profile)

    def database(self) -> Database:
        return Database(self.settings.database_url.get_secret_value())

    @asynccontextmanager
    async def open_app(self) -> AsyncIterator[App]:
        """Open the app. The database must exist and have the current format."""
        capabilities = self.capabilities
        async with self.database() as db:
            await require_current(db)
        async with open_app(self.settings, capabilities, profile=self.profile) as app:
            yield app
