"""Where an event is, and the link to join it by."""

import re
from collections.abc import Callable

from services.base.text import shorten, without_controls
from services.calendars.addresses import web_addresses_in

_CONFERENCE = ("CONFERENCE", "X-GOOGLE-CONFERENCE", "X-MICROSOFT-SKYPETEAMSMEETINGURL")
PLACE_PROPERTIES = (*_CONFERENCE, "LOCATION", "DESCRIPTION", "URL")

# An invitation's text also links to help pages and dial-in numbers, so only a meeting's own kind of address counts.
_MEETING = re.compile(
    r"https://(?:[\w-]+\.)*(?:zoom(?:gov)?\.(?:us|com)/(?:j|w|my)/|teams\.[\w.]+/(?:l/meetup-join|meet)/|webex\.com/"
    r"|meet\.[\w.-]+/.|whereby\.com/|(?:voov)?meeting\.[\w.]+/.|vc\.(?:feishu|larksuite)\.|facetime\.apple\.com/)",
    re.IGNORECASE,
)
_LONGEST_PLACE = 200
_LONGEST_LINK = 1_000


def place_and_link(text_of: Callable[[str], str]) -> tuple[str | None, str | None]:
    """`text_of` gives an event's property by name."""
    place = without_controls(text_of("LOCATION"))
    notes = text_of("DESCRIPTION").replace("&amp;", "&")  # Google Calendar writes them as HTML
    links = [
        *(link for name in (*_CONFERENCE, "LOCATION") for link in web_addresses_in(text_of(name))),
        *filter(_MEETING.match, web_addresses_in(notes)),
        *web_addresses_in(text_of("URL")),
    ]
    link = next((each for each in links if len(each) <= _LONGEST_LINK), None)
    return shorten(place.replace(link or "\0", "").strip(" ,;"), _LONGEST_PLACE) or None, link
