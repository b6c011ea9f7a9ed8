"""Parsing YAML and JSON. A key given twice is refused, though both libraries would silently keep the last."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain
from typing import Any

from services.base.errors import SetupError
from services.base.text import shorten

_MOST_UNFOLDED = 400_000
_FENCE = "remove the ``` lines around it"
# Advice for a YAML error, by a character that the faulty line contains.
_YAML_HINTS = {"```": _FENCE, "\t": "use spaces, not tabs", "*": "put a value with a *, such as a cron, in quotes"}


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cause = _json_cause(text[: error.pos].rstrip(), text[error.pos :]) or error.msg
        raise SetupError(f"line {error.lineno}, column {error.colno}: not valid JSON: {cause}") from None
    except (RecursionError, ValueError):
        raise SetupError("not valid JSON: it is nested too deeply, or a number is too long") from None


def _json_cause(before: str, after: str) -> str | None:
    if not (before or after):
        return "it is empty"
    if after.startswith("```"):
        return _FENCE
    if after.startswith(("//", "/*", "#")):
        return "remove the comment"
    if before.endswith(",") and after.startswith(("]", "}")):
        return "remove the comma before this bracket"
    return None


def parse_yaml(text: str, is_all_text: Callable[[str], bool] = lambda key: False) -> Any:
    """Parse YAML. Under a top-level key for which `is_all_text` is true, values such as `1.10` and `no` stay text."""
    import yaml

    @cache  # an alias refers to the same node, so caching measures each written node only once
    def unfolded_size(node: yaml.Node) -> int:
        if isinstance(node, yaml.ScalarNode):
            return len(node.value) + 1
        children = chain.from_iterable(node.value) if isinstance(node, yaml.MappingNode) else node.value
        return 1 + sum(map(unfolded_size, children))

    @cache
    def keep_as_text(node: yaml.Node) -> None:
        if isinstance(node, yaml.ScalarNode):
            node.tag = node.tag if node.tag.endswith(":null") else "tag:yaml.org,2002:str"
            return
        for child in node.value:
            keep_as_text(child[1] if isinstance(node, yaml.MappingNode) else child)

    class Loader(yaml.SafeLoader):
        def construct_document(self, node: yaml.Node) -> Any:
            if unfolded_size(node) > _MOST_UNFOLDED:
                raise SetupError(f"its aliases (*name) unfold to over {_MOST_UNFOLDED:,} characters")
            for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
                if is_all_text(str(key.value)):
                    keep_as_text(value)
            return super().construct_document(node)

        def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
            """Keys stay as written, so that a device called `on` or `101` keeps its name."""
            for key, _ in node.value:
                if not isinstance(key, yaml.ScalarNode):
                    raise SetupError(f"line {key.start_mark.line + 1}: a key must be plain text")
            _without_repeats((key.value, None) for key, _ in node.value)
            self.flatten_mapping(node)
            return {key.value: self.construct_object(value, deep) for key, value in node.value}

    def whole_number(loader: Loader, node: yaml.ScalarNode) -> int | str:
        """YAML 1.1 would read 042 as 34, and 8:30 as 510."""
        written = node.value.replace("_", "")
        return int(written) if written.lstrip("+-").isdecimal() else str(node.value)

    Loader.add_constructor("tag:yaml.org,2002:int", whole_number)
    Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)
    try:
        # text copied from a web page may be indented with no-break spaces
        return yaml.load(text.replace("\N{NO-BREAK SPACE}", " "), Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        written = "".join(text.split("\n")[line - 1 : line])
        hint = next((f"; {advice}" for sign, advice in _YAML_HINTS.items() if sign in written), "")
        raise SetupError(f"line {line}: not valid YAML: {error.problem}{hint}") from None
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise SetupError(f"not valid YAML: {shorten(str(error), 120)}") from None


def _without_repeats(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    read: dict[str, Any] = {}
    for key, value in pairs:
        if key in read:
            raise SetupError(f'the key "{shorten(key, 60)}" is given twice')
        read[key] = value
    return read
