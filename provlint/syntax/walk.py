"""Visiting the parts of an expression."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from provlint.syntax import nodes

Node = nodes.Expression | nodes.Part
_LOOPS = (nodes.For, nodes.ForDirective)
# A `match` on the class would take several times as long.
_CHILDREN: dict[type, Callable[[Any], Sequence[Node]]] = {
    nodes.Reference: lambda node: _keys(node.accessors),
    nodes.Template: lambda node: node.parts,
    nodes.Lookup: lambda node: [node.target, *_keys(node.accessors)],
    nodes.Interpolation: lambda node: [node.expression],
    nodes.Call: lambda node: node.arguments,
    nodes.ListOf: lambda node: node.items,
    nodes.ObjectOf: lambda node: [side for _, key, value in node.entries for side in (key, value)],
    nodes.Conditional: lambda node: [node.condition, node.then, node.otherwise],
    nodes.Operation: lambda node: node.operands,
    nodes.Parenthesised: lambda node: [node.inner],
    nodes.For: lambda node: [*filter(None, (node.collection, node.key, node.value, node.condition))],
    nodes.IfDirective: lambda node: [node.condition, *node.then, *node.otherwise],
    nodes.ForDirective: lambda node: [node.collection, *node.body],
}


def children(node: Node) -> Sequence[Node]:
    """The expressions and template parts directly inside a node, in source order."""
    kind = type(node)
    return () if kind is nodes.Chars or kind is nodes.Literal else _CHILDREN[kind](node)


def walk(root: Node) -> Iterator[Node]:
    """A node and all below it, in source order."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(children(node))


def always_evaluated(root: Node) -> Iterator[Node]:
    """The parts whose error is sure to be the whole expression's, in source order."""
    yield root
    inner: Sequence[Node]
    match root:
        case nodes.Call(name="try" | "can"):
            inner = ()
        case nodes.Conditional() | nodes.IfDirective() | nodes.For() | nodes.ForDirective():
            inner = children(root)[:1]  # the condition or the collection
        case nodes.Operation(operator="&&" | "||"):
            inner = root.operands[:1]  # newer versions may stop there
        case _:
            inner = children(root)
    for part in inner:
        yield from always_evaluated(part)


def calls(root: Node) -> list[nodes.Call]:
    return [node for node in walk(root) if isinstance(node, nodes.Call)]


def references(root: Node) -> list[nodes.Reference]:
    """The references in an expression, less those to its own `for` variables."""
    found: list[nodes.Reference] = []
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if type(node) is nodes.Reference:
            found.append(node)
            if nodes.Index in map(type, node.accessors):
                waiting += reversed(_keys(node.accessors))
        elif type(node) is nodes.Template:
            waiting += node.parts[::-1]
        elif isinstance(node, _LOOPS):
            collection, *inside = children(node)
            bound = (node.key_name, node.value_name)
            found += references(collection)
            found += [each for part in inside for each in references(part) if each.root not in bound]
        elif type(node) is not nodes.Chars:
            waiting += reversed(children(node))
    return found


def _keys(accessors: Sequence[nodes.Accessor]) -> list[nodes.Expression]:
    return [accessor.key for accessor in accessors if type(accessor) is nodes.Index]
