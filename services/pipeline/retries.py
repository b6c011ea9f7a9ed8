"""When to try again."""

from datetime import datetime, timedelta

_KEEP_OFFERING = timedelta(days=2)
_LONGEST_SEND_WAIT = 60
_LONGEST_WAIT_IN_DOUBT = 900
_LONGEST_RUN_WAIT = 86_400


def backoff_seconds(failures: int, first: float, longest: float, factor: int = 2) -> float:
    return float(min(first * factor ** min(failures - 1, 20), longest))


def retry_run_at(failures: int, max_attempts: int, first_wait: float, now: datetime) -> datetime | None:
    """When to retry a failed run, or None if it has used up its attempts."""
    if failures >= max_attempts:
        return None
    return now + timedelta(seconds=backoff_seconds(failures, first_wait, _LONGEST_RUN_WAIT))


def is_declined_for_good(failures: int, queued_at: datetime, now: datetime) -> bool:
    """Whether to give up on a declined message.

    It must be old and often tried, since the bot itself may have been down.
    """
    return now - queued_at > _KEEP_OFFERING and failures * _LONGEST_SEND_WAIT > 86_400


def retry_send_at(failures: int, now: datetime, unanswered: int = 0) -> datetime:
    """When to retry a send. `unanswered` counts the tries that got no answer, and is 0 if the last one did.

    Each unanswered try may have put another copy in the chat, so those are spaced much further apart.
    """
    if unanswered:
        return now + timedelta(seconds=backoff_seconds(unanswered, 3, _LONGEST_WAIT_IN_DOUBT, factor=4))
    return now + timedelta(seconds=backoff_seconds(failures, 1, _LONGEST_SEND_WAIT))
