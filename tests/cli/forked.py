"""Runs `duebot` in a process of its own, forked from one that has done the imports, which take seconds."""

import os
import sys
import time
from datetime import UTC, datetime

import alembic.command  # noqa: F401

import bot
import handlers.telegram.service  # noqa: F401
from services.llm.litellm_loader import start_loading
from services.resolver.reading import resolve

start_loading().result()
resolve("明天8点 remind me", datetime.now(UTC))


def run(arguments, environment, folder, streams):
    """`streams` are the paths of standard input, output and error."""
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    time.tzset()
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR), number)
    sys.stdin = os.fdopen(0, closefd=False)
    sys.argv = [bot.__file__, *arguments]
    bot.main()
