"""A server's schema in a form that no provider refuses, since a refusal would cost the whole turn."""

import json
import re
from typing import Any

from services.assistant.tools import Schema, plain_parameters
from services.base.text import shorten

_ODD_LETTER = re.compile(r"[^a-zA-Z0-9_.-]")  # characters that Anthropic refuses in a property's name
_LONGEST_NAME = 64
_MOST_CHARACTERS = 60_000
_MOST_DESCRIBED = 2000
_TYPES = ("object", "array", "string", "number", "integer", "boolean")
_ANY_ARGUMENTS = {"type": "object", "properties": {}, "additionalProperties": True}


def well_formed(schema: object) -> Schema:
    """A server's schema, mended so that its top level is an object schema, as the protocol requires."""
    given = schema if isinstance(schema, dict) else {}
    properties, required = given.get("properties"), given.get("required")
    mended: Schema = {key: value for key, value in given.items() if key not in ("$schema", "properties", "required")}
    if isinstance(properties, dict):
        mended["properties"] = {name: each if isinstance(each, dict) else {} for name, each in properties.items()}
    if isinstance(required, list):
        mended["required"] = [name for name in required if isinstance(name, str)]
    return mended | {"type": "object"}


def portable(schema: Schema) -> tuple[Schema, dict[str, str]]:
    """The schema to offer, and the server's name for each of its properties."""
    try:
        plain = plain_parameters(schema)
        properties = {name: {} for name in plain["required"]} | plain["properties"]
        aliases = _aliases(list(properties))
        offered = plain | {
            "properties": {aliases[name]: _as_taken(each) for name, each in properties.items()},
            "required": [aliases[name] for name in dict.fromkeys(plain["required"])],
        }
    except (TypeError, RecursionError):  # the schema is malformed, or refers to itself without end
        return _ANY_ARGUMENTS, {}
    if len(json.dumps(offered)) > _MOST_CHARACTERS:
        return _ANY_ARGUMENTS, {}
    return offered, {alias: name for name, alias in aliases.items()}


def _is_fit(name: str) -> bool:
    return 0 < len(name) <= _LONGEST_NAME and not _ODD_LETTER.search(name)


def _aliases(names: list[str]) -> dict[str, str]:
    """`$filter` becomes `filter`, or `filter_2` if that is taken."""
    aliases = {name: name for name in names if _is_fit(name)}
    for name in names:
        if name not in aliases:
            stem = _ODD_LETTER.sub("_", name).strip("_")[: _LONGEST_NAME - 6] or "argument"
            choices = (stem, *(f"{stem}_{number}" for number in range(2, len(names) + 2)))
            aliases[name] = next(each for each in choices if each not in aliases.values())
    return aliases


def _as_taken(schema: Schema) -> Schema:
    """A property's schema if providers will accept it.

    Otherwise a plain one, with the real schema in its description.
    """
    from jsonschema import Draft202012Validator, SchemaError

    text = json.dumps(schema, ensure_ascii=False)
    try:
        if len(text) <= _MOST_CHARACTERS // 2 and not _has_odd_parts(schema):
            Draft202012Validator.check_schema(schema)
            return schema
    except SchemaError:
        pass
    kind = {"type": schema["type"]} if schema.get("type") in _TYPES else {}
    return kind | {"description": f"Follows this JSON schema: {shorten(text, _MOST_DESCRIBED)}"}


def _has_odd_parts(part: Any) -> bool:
    """Whether a schema has a property name that providers refuse, or a `$ref` that could not be resolved."""
    if isinstance(part, dict):
        names = part["properties"] if isinstance(part.get("properties"), dict) else ()
        return "$ref" in part or not all(map(_is_fit, names)) or any(map(_has_odd_parts, part.values()))
    return isinstance(part, list) and any(map(_has_odd_parts, part))
