"""Readers for the rules of any language whose group `span` is a length of time. Each is handed how to read that."""

from collections.abc import Callable

from services.resolver.times.grammar import Reader
from services.resolver.times.when import Duration, When, every_span


def lasting(read_duration: Callable[[str], Duration]) -> Reader:
    return lambda match: When(lasting=read_duration(match["span"]))


def after_done(read_duration: Callable[[str], Duration]) -> Reader:
    return lambda match: every_span(read_duration(match["span"])).overlaid(When(after_done=True))
