"""The shapes that a setting can have. Each one checks a value and describes itself as JSON Schema."""

import os
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from provlint import catalogue
from provlint.config.globs import anchor
from provlint.config.settings import ALL
from provlint.config.values import Value, shown
from provlint.errors import did_you_mean
from provlint.workspace.spelling import as_path

Schema = dict[str, Any]


class Shape(NamedTuple):
    read: Callable[[Value], Any]
    schema: Callable[[], Schema]


class Key(NamedTuple):
    shape: Shape
    about: str


def text(expected: str = "text", pattern: str = r"[^\x00]+") -> Shape:
    def read(value: Value) -> str:
        if value.spelling is None or not re.fullmatch(pattern, value.spelling):
            raise value.mismatch(expected)
        return value.spelling

    return Shape(read, lambda: {"type": ["string", "number"], "pattern": f"^{pattern}$"})


def choice(*words: str) -> Shape:
    def read(value: Value) -> str:
        if value.spelling not in words:
            hint = did_you_mean(shown(value.spelling).lower(), words) if value.spelling else ""
            raise value.mismatch("one of " + ", ".join(words), hint)
        return str(value.spelling)

    return Shape(read, lambda: {"enum": list(words)})


def rule_name(*extra: str) -> Shape:
    def read(value: Value) -> str:
        name: str = text("a rule's name").read(value)
        known = (*catalogue.rule_names(), *extra)
        if name not in known:
            raise value.error(f"There is no rule `{shown(name)}`.{did_you_mean(shown(name).lower(), known)}")
        return name

    return Shape(read, lambda: {"enum": [*catalogue.rule_names(), *extra]})


def list_of(item: Shape) -> Shape:
    def read(value: Value) -> tuple[Any, ...]:
        if not isinstance(value.data, list):
            raise value.mismatch("a list")
        return tuple(map(item.read, value.data))

    return Shape(read, lambda: {"type": "array", "items": item.schema()})


def mapping_of(key: Shape, item: Shape) -> Shape:
    def read(value: Value) -> dict[str, Any]:
        return {key.read(name): item.read(entry) for name, entry in entries(value).values()}

    return Shape(
        read, lambda: {"type": "object", "propertyNames": key.schema(), "additionalProperties": item.schema()}
    )


def record(keys: Mapping[str, Key], required: tuple[str, ...] = ()) -> Shape:
    """A mapping with known keys. A key with no value, as when its items are commented out, is not set."""

    def read(value: Value) -> dict[str, Any]:
        fields = {}
        for name, (key, entry) in entries(value).items():
            if name not in keys:
                raise key.error(f"There is no key `{shown(name)}`.{did_you_mean(shown(name).lower(), keys)}")
            if entry.data is not None:
                fields[name] = keys[name].shape.read(entry)
        for name in required:
            if name not in fields:
                raise value.error(f"The key `{name}` is missing.")
        return fields

    def describe(name: str) -> Schema:
        unset = [] if name in required else [{"type": "null"}]
        return {"description": keys[name].about, "anyOf": [keys[name].shape.schema(), *unset]}

    def schema() -> Schema:
        return {
            "type": "object",
            "properties": {name: describe(name) for name in keys},
            "required": list(required),
            "additionalProperties": False,
        }

    return Shape(read, schema)


def entries(value: Value) -> dict[str, tuple[Value, Value]]:
    if not isinstance(value.data, dict):
        raise value.mismatch("a mapping (`key: value`)")
    return value.data


def _read_switch(value: Value) -> bool:
    if not isinstance(value.data, bool):
        raise value.mismatch("true or false")
    return value.data


def _read_count(value: Value) -> int:
    if type(value.data) is not int or value.data < 1:
        raise value.mismatch("a whole number from 1")
    return value.data


def _read_rules(value: Value) -> tuple[str, ...]:
    words = [
        item._replace(spelling=word.strip())
        for item in (value.data if isinstance(value.data, list) else [value])
        for word in text("a rule's name").read(item).split(",")
    ]
    return tuple(map(rule_name(ALL).read, words))


def _rules_schema() -> Schema:
    name = rf"\s*({'|'.join((*catalogue.rule_names(), ALL))})\s*"
    joined = {"type": "string", "pattern": f"^{name}(,{name})*$"}
    return {"anyOf": [{"type": "array", "items": {"anyOf": [rule_name(ALL).schema(), joined]}}, joined]}


def _read_path(value: Value) -> str:
    return os.path.normpath(os.path.join(value.folder, as_path(_PATH.read(value))))


_PATH = text("a path")
_GLOB = text("a path pattern", r"!?[^!\x00][^\x00]*")

SWITCH = Shape(_read_switch, lambda: {"type": "boolean"})
COUNT = Shape(_read_count, lambda: {"type": "integer", "minimum": 1})
RULES = Shape(_read_rules, _rules_schema)
PATH = Shape(_read_path, _PATH.schema)
GLOBS = list_of(Shape(lambda value: anchor(as_path(_GLOB.read(value)), value.folder), _GLOB.schema))
