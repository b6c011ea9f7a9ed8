"""A calendar's address. Whoever has it can read the calendar, so it is kept from prompts, history and logs."""

import re
from urllib.parse import urlsplit

from services.base.incoming import Incoming

# Chinese puts no space after an address, so non-ASCII letters count as part of one only if `.ics` follows them.
_ADDRESS = re.compile(r"(?:webcals?|https?)://(?:[\w!#-;=?-~]{1,2000}?\.ics[!#-;=?-~]*|[!#-;=?-~]+)", re.IGNORECASE)
_CALENDAR_PATH = re.compile(
    r"\.(?:ics|ical)(?:$|[?#&])"
    r"|[?&]export(?:$|[#&]|=(?:1|true)?(?:$|[#&]))|/remote\.php/(?:cal)?dav/(?:public-)?calendars/"  # Nextcloud
    r"|/apps/calendar/(?:p|embed)/|\.icloud\.com/published/|[?&]\w+=(?:ics|ical|icalendar)(?:$|[#&])"
    r"|/calendar/export_execute\.php|/(?:ics|ical|icalendar)/?\?",  # Moodle, and feeds with a token in the query
    re.IGNORECASE,
)
_TRAILING = ".,;:!?)'"


def web_addresses_in(text: str) -> list[str]:
    """Every web address in the text, without the punctuation that follows it."""
    return [match[0].rstrip(_TRAILING) for match in _ADDRESS.finditer(text)]


def is_calendar_address(address: str) -> bool:
    return address.lower().startswith("webcal") or bool(_CALENDAR_PATH.search(address))


def host_of(address: str) -> str:
    """An address's host, which is the only part of it that is ever shown."""
    try:
        return urlsplit(address).hostname or ""
    except ValueError:
        return ""


def divert_calendar_address(incoming: Incoming) -> Incoming:
    """Turn a message with a calendar's address into `/calendar`, so that the address reaches no model or history.

    In another command or in a quoted message, the address is cut down to its host.
    """
    if quoted := incoming.quoted:
        incoming = incoming.model_copy(update={"quoted": quoted.model_copy(update={"text": _cut_short(quoted.text)})})
    is_conversation = incoming.kind == "text" or incoming.command == "remind"
    if is_conversation and any(map(is_calendar_address, web_addresses_in(incoming.text))):
        return incoming.model_copy(update={"kind": "command", "command": "calendar"})
    if incoming.kind == "command" and incoming.command != "calendar":
        return incoming.model_copy(update={"text": _cut_short(incoming.text)})
    return incoming


def _cut_short(text: str) -> str:
    for address in web_addresses_in(text):
        if is_calendar_address(address) or text.lower().startswith("/calendar"):
            text = text.replace(address, f"{host_of(address)}/…")
    return text
