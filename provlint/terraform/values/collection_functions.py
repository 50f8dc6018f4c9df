"""Terraform's list and map functions, on values that may have holes."""

from provlint.terraform.values import lookups
from provlint.terraform.values.model import (
    NONE,
    Fields,
    Function,
    Items,
    Text,
    Value,
    as_items,
    as_text,
    combine,
    derived,
    one_of,
)
from provlint.terraform.values.operators import constant
from provlint.terraform.values.pieces import HOLE
from provlint.workspace.source import Span


def _toset(arguments: list[Value], _span: Span) -> Value:
    items = as_items(arguments[0])
    texts = {item.string: item for item in items.items if isinstance(item, Text) and item.is_known}
    if sum(isinstance(item, Text) and item.is_known and item.type == "string" for item in items.items) == len(
        items.items
    ):
        return Items([texts[key] for key in sorted(texts)], items.is_exact, items.influences)
    return Items(items.items, False, items.influences)


def _concat(arguments: list[Value], _span: Span) -> Value:
    lists = [as_items(argument) for argument in arguments]
    influences = NONE.union(*(items.influences for items in lists))
    return Items(
        [item for items in lists for item in items.items], all(items.is_exact for items in lists), influences
    )


def _compact(arguments: list[Value], _span: Span) -> Value:
    items = as_items(arguments[0])

    def build(options: list[Value]) -> Value:
        kept = [option for option in options if as_text(option).string]
        is_exact = items.is_exact and all(as_text(option).string.strip(HOLE) for option in kept)
        return Items(kept, is_exact, items.influences.union(*(option.influences for option in options)))

    return combine(items.items, build)


def _flatten(arguments: list[Value], span: Span) -> Value:
    def flat(option: Value) -> Value:
        if isinstance(option, Items):
            inner = [one_of(map(flat, item.options)) for item in option.items]
            marker = Items((), option.is_exact, option.influences)
            return combine([marker, *inner], lambda lists: _concat(lists, span))
        return Items([option], not (isinstance(option, Text) and option.type == "unknown"))

    return flat(arguments[0])


def _merge(arguments: list[Value], _span: Span) -> Value:
    merged: dict[str, Value] = {}
    others: list[Value] = []
    for argument in arguments:
        if isinstance(argument, Fields):
            merged |= argument.entries
            others += argument.others
        elif not as_text(argument).is_null:
            others.append(argument)
    return Fields(merged, others, NONE.union(*(argument.influences for argument in arguments)))


def _lookup(arguments: list[Value], span: Span) -> Value | None:
    if len(arguments) < 2:
        return None
    table, key, *default = arguments
    if isinstance(table, Fields) and isinstance(key, Text) and key.is_constant:
        if key.string in table.entries:
            default = []
        elif default and not table.others:
            return default[0].influenced(table.influences)
    return one_of([lookups.element(table, key, span), *default])


def _element(arguments: list[Value], span: Span) -> Value:
    items, index = as_items(arguments[0]), arguments[-1]
    if isinstance(index, Text) and index.is_constant and index.string.isdecimal() and items.items:
        index = constant(int(index.string[:18]) % len(items.items), span)
    return lookups.element(items, index, span)


def _values(arguments: list[Value], span: Span) -> Value:
    pairs, is_exact = lookups.entries(arguments[0], span)
    return Items([value for _, value in pairs], is_exact, arguments[0].influences)


def _length(arguments: list[Value], span: Span) -> Value:
    items = arguments[0]
    if isinstance(items, Items) and items.is_exact and not items.origins:
        return constant(len(items.items), span)
    return derived(span, items, type="number")


FUNCTIONS: dict[str, Function] = {
    "compact": _compact,
    "concat": _concat,
    "element": _element,
    "flatten": _flatten,
    "length": _length,
    "lookup": _lookup,
    "merge": _merge,
    "toset": _toset,
    "values": _values,
}
