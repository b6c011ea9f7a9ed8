"""Recognising a model's answer that there is nothing to report, however it has marked the word up."""

import re

_MARKED_UP = r"[*_`\"'“\[]*(?:{})[*_`\"'”\].!。！]*"
_NOTHING = r"NOTHING\\?_TO\\?_REPORT"
_NOTHING_AT_AN_END = re.compile(r"^{0}|{0}$".format(_MARKED_UP.format(_NOTHING)), re.IGNORECASE)
_ALL_WELL = re.compile(_MARKED_UP.format(rf"HEARTBEAT\\?_OK|{_NOTHING}"), re.IGNORECASE)
_SHORT_REMARK = 200  # characters that a model may put before or after a heartbeat's all-clear


def news_in(answer: str) -> str:
    """What a job's answer says besides NOTHING_TO_REPORT."""
    return _NOTHING_AT_AN_END.sub("", answer).strip()


def news_in_heartbeat(answer: str) -> str:
    """What a heartbeat's answer says besides its all-clear. A short remark next to the all-clear is not news either."""
    parts = _ALL_WELL.split(answer)
    remark = "".join(parts).strip()
    all_well = len(parts) > 1 and not (parts[0].strip() and parts[-1].strip()) and len(remark) <= _SHORT_REMARK
    return "" if all_well else remark
