"""Work that needs much memory for a moment, done in a child process so that the memory comes back."""

import asyncio
import os
import sys
from contextlib import suppress

from services.base.memory_room import heavy_work

# What Python needs to start and find its packages. A child reads other people's files, so it gets no secret.
_PASSED_ON = ("PATH", "HOME", "APPDATA", "SYSTEMROOT", "LANG", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH")


async def run_python(*arguments: str, stdin: bytes = b"", seconds: float = 20) -> bytes:
    """Run Python with these arguments, and return what it printed.

    Raises an OSError if the child fails, or runs for longer than `seconds`. Waiting for room doesn't count.
    """
    async with heavy_work():
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", *arguments),
            env={name: os.environ[name] for name in _PASSED_ON if name in os.environ},
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
        )
        try:
            output, _ = await asyncio.wait_for(child.communicate(stdin), seconds)
        finally:
            if child.returncode is None:
                with suppress(ProcessLookupError):
                    child.kill()
                await child.wait()
    if child.returncode:
        raise ChildProcessError(f"exit status {child.returncode}")
    return output
