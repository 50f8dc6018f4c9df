"""Visiting the parts of an expression."""

from collections.abc import Iterator, Sequence

from provlint.syntax import nodes

Node = nodes.Expression | nodes.Part
_LOOPS = (nodes.For, nodes.ForDirective)


def children(node: Node) -> Sequence[Node]:
    """The expressions and template parts directly inside a node, in source order."""
    match node:
        case nodes.Chars() | nodes.Literal():
            return ()
        case nodes.Template():
            return node.parts
        case nodes.Reference():
            return _keys(node.steps)
        case nodes.Lookup():
            return [node.target, *_keys(node.steps)]
        case nodes.Interpolation():
            return [node.expression]
        case nodes.Call():
            return node.arguments
        case nodes.ListOf():
            return node.items
        case nodes.ObjectOf():
            return [side for entry in node.entries for side in (entry.key, entry.value)]
        case nodes.Conditional():
            return [node.condition, node.then, node.otherwise]
        case nodes.Operation():
            return node.operands
        case nodes.Parenthesised():
            return [node.inner]
        case nodes.For():
            return [part for part in (node.collection, node.key, node.value, node.condition) if part]
        case nodes.IfDirective():
            return [node.condition, *node.then, *node.otherwise]
        case nodes.ForDirective():
            return [node.collection, *node.body]


def walk(root: Node) -> Iterator[Node]:
    """A node and all below it, in source order."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(children(node))


def references(root: Node) -> Iterator[nodes.Reference]:
    """The references in an expression, less those to its own `for` variables."""
    waiting: list[tuple[Node, frozenset[str | None]]] = [(root, frozenset())]
    while waiting:
        node, bound = waiting.pop()
        inside = children(node)
        if isinstance(node, _LOOPS):
            in_loop = bound | {node.key_name, node.value_name}
            waiting += [(child, in_loop) for child in reversed(inside[1:])]
            inside = inside[:1]
        elif isinstance(node, nodes.Reference) and node.root not in bound:
            yield node
        if inside:
            waiting += [(child, bound) for child in reversed(inside) if type(child) is not nodes.Chars]


def _keys(steps: Sequence[nodes.Step]) -> list[nodes.Expression]:
    return [step.key for step in steps if isinstance(step, nodes.Index)]
