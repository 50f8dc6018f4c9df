"""The JSON form of a configuration, turned into the nodes of the native one."""

from collections.abc import Iterator

from provlint.syntax import nodes
from provlint.syntax.builder import CONSTANTS, number
from provlint.syntax.json_values import Array, Json, Object, Scalar, String, read_json
from provlint.syntax.native import parse_expression, parse_template
from provlint.syntax.window import syntax_error
from provlint.workspace.source import Source

# JSON does not tell blocks from attributes. These are the blocks inside each kind, with their labels.
_MANAGED = {"provisioner": 1, "connection": 0, "lifecycle": 0, "dynamic": 1}
_BLOCKS = {
    "": {"resource": 2, "data": 2, "ephemeral": 2, "variable": 1, "output": 1, "module": 1}
    | {"locals": 0, "terraform": 0, "moved": 0, "removed": 0, "import": 0},
    "resource": _MANAGED,
    "data": _MANAGED,
    "removed": _MANAGED,
    "provisioner": {"connection": 0},
    "variable": {"validation": 0},
}
# Attributes whose strings hold an expression, not a template.
_ADDRESSES = {
    "resource": ("depends_on", "provider"),
    "data": ("depends_on", "provider"),
    "module": ("depends_on",),
    "output": ("depends_on",),
    "lifecycle": ("ignore_changes", "replace_triggered_by"),
    "provisioner": ("when", "on_failure"),
    "variable": ("type",),
    "moved": ("from", "to"),
    "removed": ("from",),
}


def parse_json(source: Source, *, holds_variables: bool) -> nodes.File:
    root = read_json(source)
    if not isinstance(root, Object):
        raise syntax_error(root.span, "A Terraform JSON file must hold one object")
    reader = _Reader()
    body = reader.block("tfvars" if holds_variables else "", [], root)
    return nodes.File(source, body, tuple(reader.comments))


class _Reader:
    def __init__(self) -> None:
        self.comments: list[nodes.Comment] = []

    def block(self, kind: str, keys: list[String], body: Object) -> nodes.Block:
        """`keys` are the block's type and labels. A block's place is its last key, on one line."""
        header = keys[-1].span if keys else body.span._replace(end=body.span.start)
        span = header.to(body.span)
        attributes: dict[str, nodes.Attribute] = {}
        blocks: list[nodes.Block] = []
        for key, value in body.members:
            if key.text == "//":
                text = value.text if isinstance(value, String) else ""
                self.comments.append(nodes.Comment(value.span, text, span))
            elif key.text in _BLOCKS.get(kind, ()):
                blocks += self._blocks([key], value, _BLOCKS[kind][key.text])
            else:
                expression = _expression(value, _reading(kind, key.text))
                attributes[key.text] = nodes.Attribute(
                    key.span.to(value.span), key.text, key.span, expression
                )
        labels = keys[1:]
        names, spans = tuple(key.text for key in labels), tuple(key.span for key in labels)
        return nodes.Block(span, kind, names, header, attributes, tuple(blocks), spans)

    def _blocks(self, keys: list[String], value: Json, labels_left: int) -> Iterator[nodes.Block]:
        if isinstance(value, Array):
            for item in value.items:
                yield from self._blocks(keys, item, labels_left)
        elif isinstance(value, Object) and labels_left:
            for key, inner in value.members:
                if key.text != "//":
                    yield from self._blocks([*keys, key], inner, labels_left - 1)
        elif isinstance(value, Object):
            yield self.block(keys[0].text, keys, value)
        elif value.span.text != "null":
            raise syntax_error(value.span, f"`{keys[0].text}` needs an object here")


def _reading(kind: str, name: str) -> str:
    if name in _ADDRESSES.get(kind, ()):
        return "expression"
    return "text" if kind in ("tfvars", "variable", "terraform") or name == "description" else "template"


def _expression(value: Json, reading: str) -> nodes.Expression:
    span = value.span
    match value:
        case Scalar():
            return nodes.Literal(span, CONSTANTS[span.text] if span.text in CONSTANTS else number(span.text))
        case Array():
            return nodes.ListOf(span, tuple(_expression(item, reading) for item in value.items))
        case Object():
            entries = [
                nodes.Entry(key.span.to(item.span), _expression(key, reading), _expression(item, reading))
                for key, item in value.members
            ]
            return nodes.ObjectOf(span, tuple(entries))
    window = value.window()
    if reading == "expression" and "${" not in value.text:
        return parse_expression(window)
    if reading == "text":
        return nodes.Template(span, (nodes.Chars(window.span(0, len(value.text)), value.text),))
    return nodes.Template(span, parse_template(window))
