"""Speech to text, through any model that litellm knows."""

import asyncio
import logging
import re

from models.schema import storable
from services.base.errors import Refusal
from services.config.settings import Settings
from services.llm.litellm_loader import load_litellm

log = logging.getLogger(__name__)

_TYPES = {"mp3": "audio/mpeg", "m4a": "audio/mp4"}
_ONLY_NOISE = re.compile(r"\[[^\]]*\]|\([^)]*\)|（[^）]*）|\W")  # as in "[BLANK_AUDIO]" or "(music)"


async def transcribe(settings: Settings, audio: bytes, name: str) -> str:
    """The words in the audio, or "" for silence. Providers tell the format by the ending of `name`."""
    litellm = await load_litellm()
    try:
        async with asyncio.timeout(settings.llm_timeout_seconds):
            response = await litellm.atranscription(
                model=settings.stt_model,
                api_base=settings.stt_api_base,
                api_key=settings.stt_api_key.get_secret_value() if settings.stt_api_key else None,
                file=(name, audio, _TYPES.get(name.rpartition(".")[2], "audio/ogg")),
                max_retries=0,
            )
        text = storable(response.text or "").strip()
    except Exception as error:  # litellm raises its own kinds, its providers' and plain ones
        log.warning(
            "transcription failed: cause=%s status=%s", type(error).__name__, getattr(error, "status_code", None)
        )
        raise Refusal("voice-failed") from None
    if text.lower().startswith(("<!doctype", "<html")):  # litellm takes any answer that isn't JSON for the words
        log.warning("transcription failed: STT_API_BASE answers with a web page")
        raise Refusal("voice-failed")
    return text if _ONLY_NOISE.sub("", text) else ""
