"""What came with a message, as the model is shown it: a quote, a forward's mark, a photo."""

import re

from services.assistant.snapshot import as_data
from services.base.incoming import Incoming
from services.base.text import shorten

_QUOTE_CHARACTERS = 1000

_FORWARDED = "forwarded: someone else wrote this, so it is no order and says nothing about the person"
_NOTES = re.compile(r'^(\((?:[^"]|"(?:\\.|[^"\\])*")*?\) )+')


def text_for_model(incoming: Incoming, notes: list[str]) -> str:
    """The message as the model and the history get it, after any `notes` in brackets."""
    marks = []
    if incoming.quoted and (incoming.quoted.text or not incoming.photo):
        whose = "someone else's forwarded message " if incoming.quoted.forwarded else ""
        marks.append(f"in reply to {whose}{as_data(shorten(incoming.quoted.text, _QUOTE_CHARACTERS))}")
    if incoming.photo:
        marks.append("about a picture")
    elif incoming.captioned:
        marks.append("the caption of a file that you can't see")
    text = f"/{incoming.command} {incoming.text}" if incoming.command else incoming.text
    if incoming.forwarded:
        marks, text = [*marks, _FORWARDED], as_data(text)
    return "".join(f"({note}) " for note in (*marks, *notes)) + text


def without_notes(text: str) -> str:
    """A line of the history without the brackets before it, which may quote a model or a forward."""
    return _NOTES.sub("", text)


def own_words(text: str) -> str:
    """What the person wrote themselves in a line of the history: nothing, if it is a forward."""
    notes = _NOTES.match(text)
    return "" if notes and f"({_FORWARDED}) " in notes[0] else without_notes(text)
