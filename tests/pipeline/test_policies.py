from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handlers.telegram.platform import CHAT_LIMITS, GROUP_LIMITS
from services.pipeline.pacing import ChatPacer, OverallPacer, Pace
from services.pipeline.retries import is_declined_for_good, retry_run_at, retry_send_at
from services.pipeline.throttling import Throttling
from tests.harness import START
from tests.standins.telegram_rules import FloodControl

TELEGRAM = Pace(30, CHAT_LIMITS, GROUP_LIMITS)


@pytest.mark.parametrize("failures, wait", [(1, 30), (2, 60), (3, None)])
def test_a_runs_wait_doubles_until_it_is_dead(failures, wait):
    assert retry_run_at(failures, 3, 30, START) == (wait and START + timedelta(seconds=wait))


@pytest.mark.parametrize("failures, wait", [(1, 1), (3, 4), (50, 60), (100_000, 60)])
def test_a_sends_wait_doubles_up_to_a_minute(failures, wait):
    assert retry_send_at(failures, START) == START + timedelta(seconds=wait)


@pytest.mark.parametrize("failures, age_hours, given_up", [(1500, 25, False), (1, 500, False), (3000, 49, True)])
def test_a_muted_send_is_given_up_only_after_two_days_of_real_tries(failures, age_hours, given_up):
    assert is_declined_for_good(failures, START - timedelta(hours=age_hours), START) == given_up


def test_tries_that_may_each_be_a_copy_grow_far_apart():
    waits = [(retry_send_at(n, START, unanswered=n) - START).total_seconds() for n in range(1, 8)]
    assert waits == [3, 12, 48, 192, 768, 900, 900]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.integers(-2, 60), st.integers(1, 25)), max_size=20))
def test_no_order_of_sends_passes_telegrams_limits(bursts):
    overall, chats, telegram, now = OverallPacer(30), ChatPacer(TELEGRAM), FloodControl(), 1.0
    for chat in (chat for chat, count in bursts for _ in range(count)):
        while chat in chats.limited(now, set()).resting:
            now = chats.next_opening()
        [start] = overall.starts(now, 1)
        now = start + 1e-6
        overall.take()
        telegram.admit(chat, now)  # raises a 429
        overall.note(now, now, was_taken=True)
        chats.note(chat, now)


def test_a_429_is_for_the_whole_bot_only_if_several_chats_get_it_with_no_success_between():
    throttling, later = Throttling(), START + timedelta(seconds=30)
    for chat in (-1, -2, -3):
        throttling.note_success()
        throttling.note_refusal(chat, START, later)
    assert not throttling.paused_until(START)
    for chat in (4, 5):
        throttling.note_refusal(chat, START, later)
    assert throttling.paused_until(START) == later
    assert not throttling.paused_until(later)
