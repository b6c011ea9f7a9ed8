"""Asking whoever runs a command, at a terminal or through a pipe."""

import getpass
import sys
from collections.abc import Callable

from services.base.errors import Refusal, SetupError
from services.base.text import without_controls

_LONGEST_ANSWER = 2000


def ask(question: str, check: Callable[[str], str], name: str, secret: bool = False) -> str:
    """Ask until `check` accepts the answer. Returns "" if the question is skipped."""
    while answer := _read(f"{question}: ", secret):
        try:
            if len(answer) > _LONGEST_ANSWER or without_controls(answer) != answer or "\ufffd" in answer:
                raise ValueError(f"must be UTF-8 text of at most {_LONGEST_ANSWER:,} characters")
            return check(answer)
        except (ValueError, Refusal) as error:
            tell_mistake(f"{name}: {error}")
    return ""


def tell_mistake(mistake: str) -> None:
    """Show a mistake.

    With piped input it ends the command, since asking again would use up the next question's answer.
    """
    if not sys.stdin.isatty():
        raise SetupError(f"{mistake} (nothing was written)")
    print(f"  {mistake}")


def _read(prompt: str, secret: bool) -> str:
    """Read one answer. After the end of input, every question counts as skipped."""
    try:
        line = getpass.getpass(prompt) if secret and sys.stdin.isatty() else input(prompt)
    except EOFError:
        line = ""
    if not sys.stdin.isatty():
        print()
    return line.strip("\ufeff \t\r\u3000")


def confirm(question: str, *, default: bool = False) -> bool:
    answer = ask(f"{question} {'[Y/n]' if default else '[y/N]'}", _yes_or_no, question)
    return answer == "y" if answer else default


def _yes_or_no(answer: str) -> str:
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise ValueError("answer y or n")
    return answer[0].lower()
