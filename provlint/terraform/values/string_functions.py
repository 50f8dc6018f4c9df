"""Terraform's string functions, on text that may have holes."""

import re
from collections.abc import Callable, Iterator

from provlint import limits
from provlint.terraform.values.model import (
    NONE,
    Function,
    Items,
    Text,
    Value,
    apply,
    as_items,
    as_text,
    joined,
    unknown,
)
from provlint.terraform.values.pieces import HOLE
from provlint.workspace.source import Span

_VERB = re.compile(r"%%|%(?:\[(\d{1,3})\])?([-+# 0-9.]*)(?:\[(\d{1,3})\])?([a-zA-Z])")


def _tostring(arguments: list[Value], _span: Span) -> Value:
    text = as_text(arguments[0])
    return text if text.is_null else Text(text.pieces, "string", text.influences)


def _join(arguments: list[Value], _span: Span) -> Value:
    separator, *lists = arguments
    items = [item for values in lists for item in as_items(values).items]
    parts = [part for item in items for part in (separator, item)][1:]
    return joined(parts).influenced(NONE.union(*(values.influences for values in lists)))


def _trimming(start: bool, characters: str | None) -> Function:
    def trim(arguments: list[Value], _span: Span) -> Value:
        text = as_text(arguments[0])
        skipped = len(text.string) - len(text.string.lstrip(characters)) if start else 0
        return text.slice(skipped, len(text.string.rstrip(characters))).influenced(text.influences)

    return trim


def _recasing(change: Callable[[str], str]) -> Function:
    def recase(arguments: list[Value], _span: Span) -> Value:
        text = as_text(arguments[0])
        return text.rebuilt(lambda piece: piece._replace(text=change(piece.text)), text.influences)

    return recase


def _split_at(text: Text, separator: Value) -> Iterator[Text]:
    start = 0
    for found in re.finditer(re.escape(as_text(separator).string), text.string):
        yield text.slice(start, found.start())
        start = found.end()
    yield text.slice(start, len(text.string))


def _can_split(text: Text, separator: Value, growth: int = 0) -> bool:
    mark = as_text(separator)
    if not (mark.is_known and mark.string and text.string.strip(HOLE)):
        return False
    return text.string.count(mark.string) * (growth + mark.size) <= limits.VALUE_SIZE


def _replace(arguments: list[Value], _span: Span) -> Value | None:
    if len(arguments) != 3:
        return None
    text, old, new = map(as_text, arguments)
    is_pattern = len(old.string) > 1 and old.string[0] == old.string[-1] == "/"
    if is_pattern or not _can_split(text, old, new.size):
        return None
    return joined([part for kept in _split_at(text, old) for part in (new, kept)][1:]).influenced(old.origins)


def _split(arguments: list[Value], _span: Span) -> Value | None:
    text = as_text(arguments[-1])
    if len(arguments) != 2 or not _can_split(text, arguments[0]):
        return None
    return Items(_split_at(text, arguments[0]), text.is_known, arguments[0].origins)


def _format(arguments: list[Value], span: Span) -> Value | None:
    layout, values = as_text(arguments[0]), arguments[1:]
    parts: list[Value] = []
    start = position = size = 0
    for verb in _VERB.finditer(layout.string):
        parts.append(layout.slice(start, verb.start() + (verb[0] == "%%")))
        start = verb.end()
        if verb[0] != "%%":
            position = int(verb[1] or verb[3] or position + 1)
            if (
                not 0 < position <= len(values)
                or (size := size + values[position - 1].size) > limits.VALUE_SIZE
            ):
                return None
            value = values[position - 1]
            quote = [Text([layout.pieces[0]._replace(text='"')])] if verb[4] == "q" else []
            parts += [*quote, value if verb[4] in "svdtq" and not verb[2] else unknown(span, value), *quote]
    if values and not position:
        return None
    return joined([*parts, layout.slice(start, len(layout.string))])


def _formatlist(arguments: list[Value], span: Span) -> Value:
    lists = [argument for argument in arguments if isinstance(argument, Items)]
    count = min((len(items.items) for items in lists), default=1)
    rows = [
        [each.items[row] if isinstance(each, Items) else each for each in arguments] for row in range(count)
    ]
    is_exact = bool(lists) and all(items.is_exact for items in lists)
    influences = NONE.union(*(items.influences for items in lists))
    return Items([apply(_format, row, span) for row in rows], is_exact, influences)


FUNCTIONS: dict[str, Function] = {
    "chomp": _trimming(False, "\r\n"),
    "format": _format,
    "formatlist": _formatlist,
    "join": _join,
    "lower": _recasing(str.lower),
    "replace": _replace,
    "split": _split,
    "tostring": _tostring,
    "trimspace": _trimming(True, None),
    "upper": _recasing(str.upper),
}
