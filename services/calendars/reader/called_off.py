"""Whether an event that is still in its calendar has been cancelled, or declined by the calendar's owner."""

import re
from contextlib import suppress

from services.calendars.identity import is_exported
from services.calendars.reader.components import Component

# Outlook leaves a cancelled meeting CONFIRMED, and puts a word in its organiser's language before the title.
_CANCELLED = re.compile(
    r"(?:cancell?ed(?: event)?|abgesagt|storniert|annulée?|cancelad[oa]|annullat[oa]|geannuleerd|inställ[td]|avbokat"
    r"|avlyst|aflyst|annulleret|peruutettu|anulowan[eo]|odwołan[eo]|zrušen[oé]|lemondva|anulat|[iİ]ptal edildi"
    r"|отменено|отменена|скасовано|ακυρώθηκε|בוטל|تم الإلغاء|dibatalkan|đã hủy"
    r"|已取消|取消済み|キャンセル(?:済み)?|취소됨)\s*[:：]",
    re.IGNORECASE,
)


def is_cancelled(event: Component) -> bool:
    is_meeting = event.name == "VEVENT" and not is_exported(event.text("UID"))
    return event.text("STATUS").upper() == "CANCELLED" or (is_meeting and bool(_CANCELLED.match(event.text("SUMMARY"))))


def is_declined(owner: str, *events: Component) -> bool:
    """Whether the owner declined.

    The first of `events` with their answer decides, so pass an occurrence before its series.
    """
    for event in events:
        with suppress(ValueError):
            for guest in event.all("ATTENDEE"):
                known_as = guest.value.rpartition(":")[2], *(guest.parameters.get(key, "") for key in ("CN", "EMAIL"))
                if owner.lower() in map(str.lower, known_as):
                    return guest.parameters.get("PARTSTAT", "").upper() == "DECLINED"
    return False
