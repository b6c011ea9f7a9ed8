"""Tools as a model meets them: their schemas, and the check of a call's arguments."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from pydantic import ConfigDict, JsonValue, TypeAdapter, ValidationError

from services.app import Arguments, Tool
from services.base.errors import Refusal
from services.base.text import shorten
from services.base.validation import mistakes

Schema = dict[str, Any]

_OBJECT = TypeAdapter(dict[str, JsonValue])
_LEFT_OUT = ("title", "default", "maxLength", "$schema", "$id", "$defs", "definitions", "$ref", "discriminator")
_ALTERNATIVES = ("anyOf", "oneOf", "allOf")
_MOST_REFERENCES = 500  # references written out in one schema, which could otherwise grow without bound


class _Passed(Arguments):
    """Arguments that another program defines and checks."""

    model_config = ConfigDict(extra="allow", str_strip_whitespace=False)


def arguments_from_schema(schema: Schema) -> type[Arguments]:
    """An arguments class for a tool that comes with its own JSON schema. `model_dump()` gives what the model sent."""

    class Described(_Passed):
        @classmethod
        def model_json_schema(cls, *args: Any, **kwargs: Any) -> Schema:
            return schema

    return Described


def schema_of(tool: Tool) -> Schema:
    """A tool's schema. It is marked as not strict, or OpenAI's models would fill in every optional argument."""
    described = {"name": tool.name, "description": tool.description, "parameters": _parameters(tool.arguments)}
    return {"type": "function", "function": described | {"strict": False}}


@lru_cache(maxsize=1024)
def _parameters(arguments: type[Arguments]) -> Schema:
    return plain_parameters(arguments.model_json_schema())


def plain_parameters(declared: Schema) -> Schema:
    plain = _plain(declared, declared, iter(range(_MOST_REFERENCES, 0, -1)))
    parameters = {"type": "object", "properties": plain.get("properties", {}), "required": plain.get("required", [])}
    takes_others = plain.get("additionalProperties") or "patternProperties" in plain or plain.keys() & _ALTERNATIVES
    return parameters | {"additionalProperties": True} if takes_others else parameters


def _plain(schema: object, root: Schema, allowed: Iterator[int], within: tuple[str, ...] = ()) -> Schema:
    """The schema in a form that every provider takes: references written out, and no choice between a type and null.

    `maxLength` is left out too, since llama.cpp can't compile a large one.
    """
    if not isinstance(schema, dict):
        return {}
    plain = {key: value for key, value in schema.items() if key not in _LEFT_OUT}
    if isinstance(plain.get("type"), list) and len(kinds := [kind for kind in plain["type"] if kind != "null"]) == 1:
        plain["type"] = kinds[0]
    if isinstance(plain.get("properties"), dict):
        plain["properties"] = {name: _plain(each, root, allowed, within) for name, each in plain["properties"].items()}
    if plain.get("type") == "array":  # OpenAI and Gemini refuse one without `items`
        plain["items"] = _plain(plain.get("items"), root, allowed, within)
    if isinstance(plain.get("additionalProperties"), dict):
        plain["additionalProperties"] = _plain(plain["additionalProperties"], root, allowed, within) or True
    for key in plain.keys() & _ALTERNATIVES:
        choices = [
            choice for each in plain.pop(key) if (choice := _plain(each, root, allowed, within)).get("type") != "null"
        ]
        plain = choices[0] | plain if len(choices) == 1 else plain | {key: choices}
    if isinstance(reference := schema.get("$ref"), str):
        if reference in within or not next(allowed, 0):
            return {"type": "object"} | plain
        return _plain(_at(reference, root), root, allowed, (*within, reference)) | plain
    return plain


def _at(reference: str, root: Schema) -> object:
    found: object = root
    for key in reference.split("/")[1:]:
        found = found.get(key) if isinstance(found, dict) else None
    return found


def parse_arguments(tool: Tool, raw: str | None) -> Arguments:
    parameters = _parameters(tool.arguments)
    try:
        given = _without_blanks(_OBJECT.validate_json((raw or "").strip() or "{}"), tool, parameters)
        problems = [f"{name}: is missing" for name in parameters["required"] if name not in given]
        unknown = [shorten(name, 40) for name in given if name not in parameters["properties"]]
        if unknown and "additionalProperties" not in parameters:
            known = ", ".join(parameters["properties"]) or "none"
            problems.append(f"{tool.name} has no argument {', '.join(unknown[:3])}. Its arguments are: {known}")
        if not problems:
            return tool.arguments.model_validate(given)
    except ValidationError as invalid:
        problems = mistakes(invalid)
    raise Refusal("tool-bad-arguments", problems=shorten("; ".join(problems), 400))


def _without_blanks(given: Mapping[str, JsonValue], tool: Tool, parameters: Schema) -> dict[str, JsonValue]:
    """Models fill the optional arguments that they don't need with a blank."""

    def is_blank(name: str, value: JsonValue) -> bool:
        if issubclass(tool.arguments, _Passed):  # to another program, an empty text or list may mean "clear it"
            return value is None or (value == "" and _excludes_empty_text(parameters["properties"].get(name, {})))
        return value in (None, [], {}) or (isinstance(value, str) and value.strip() in ("", "null"))

    return {name: value for name, value in given.items() if name in parameters["required"] or not is_blank(name, value)}


def _excludes_empty_text(schema: Schema) -> bool:
    return schema.get("type", "string") != "string" or "" not in schema.get("enum", [""])
