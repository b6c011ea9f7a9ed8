"""What a command is given: the settings, the Profile and the app, each made only when asked for."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from functools import cached_property
from typing import Protocol

from handlers.cli.logs import start_logging
from services.app import App, Capability
from services.config.profile import Profile, load_profile
from services.config.settings import Settings, load_settings
from services.runtime import open_app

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

    def open_app(self) -> AbstractAsyncContextManager[App]:
        return open_app(self.settings, self.wiring(self.settings, self.profile), profile=self.profile)
