"""Checks of the host: whether its disk keeps the database, and whether a port is set where one is needed."""

import os
from collections.abc import Mapping
from pathlib import Path

from models.database import parse_address
from services.config.settings import Settings

_PLATFORMS = {
    "DYNO": "Heroku",
    "FLY_APP_NAME": "Fly",
    "FLY_MACHINE_ID": "Fly",
    "RAILWAY_PROJECT_ID": "Railway",
    "RAILWAY_ENVIRONMENT_NAME": "Railway",
    "RAILWAY_ENVIRONMENT": "Railway",
    "RENDER": "Render",
}


def wiped_disk(settings: Settings, environment: Mapping[str, str] = os.environ) -> str | None:
    """Why the bot must not start, if the database is a file on a disk that the platform wipes."""
    url = parse_address(settings.database_url.get_secret_value())
    platform = next((name for variable, name in _PLATFORMS.items() if environment.get(variable)), None)
    if platform is None or url.get_backend_name() != "sqlite":
        return None
    folders, volume = Path(url.database or "").resolve().parents, environment.get("RAILWAY_VOLUME_MOUNT_PATH")
    is_on_volume = Path(volume).resolve() in folders if volume else any(each.is_mount() for each in folders[:-1])
    if is_on_volume and platform != "Heroku":
        return None
    way_out = "Postgres" if platform == "Heroku" else "Postgres, or to a file on a volume"
    return (
        f"DATABASE_URL: the database is a SQLite file on a disk that {platform} wipes, so a restart would lose every "
        f"reminder. Set it to {way_out}"
    )


def missing_port(settings: Settings) -> str | None:
    """Why the bot can't run without PORT, if so. Settings doesn't refuse this, since other commands need no port."""
    if settings.public_url and not settings.port:
        return "PUBLIC_URL needs PORT, where the webhook listens"
    if settings.feed_url and not settings.port:
        return "FEED_URL needs PORT, where the feeds and the web page are served"
    return None
