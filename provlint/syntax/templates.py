"""From a template's flat run of text and tags to its parts, following HCL's rules for white space."""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from provlint import limits
from provlint.syntax import nodes
from provlint.syntax.nodes import Chars
from provlint.syntax.window import Window, syntax_error, too_deep
from provlint.workspace.source import Span

_QUOTED_ESCAPE = re.compile(
    r'\$\$\{|%%\{|\\[nrt"\\]|\\u[0-9a-fA-F]{4}|\\U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4}'
)
_BARE_ESCAPE = re.compile(r"\$\$\{|%%\{")
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_MEANINGS = {"$${": "${", "%%{": "%{", r"\n": "\n", r"\r": "\r", r"\t": "\t", r"\"": '"', "\\\\": "\\"}


class Tag(NamedTuple):
    span: Span
    kind: str  # "${", "if", "else", "endif", "for" or "endfor"
    expression: nodes.Expression | None
    loop_names: tuple[str, ...]
    strips_before: bool
    strips_after: bool


# What `~` and `<<-` act on: all the text between two tags in a quoted string, else one line of it.
Stretch = list[Chars]
Flat = list[Stretch | Tag]


def quoted_text(window: Window, start: int, end: int) -> Stretch:
    return _unescaped(window, start, end, _QUOTED_ESCAPE)


def bare_text(window: Window, start: int, end: int) -> Flat:
    lines = _LINE.finditer(window.text, start, end)
    return [_unescaped(window, *line.span(), _BARE_ESCAPE) for line in lines]


def assemble(flat: Flat, *, flush: bool = False) -> tuple[nodes.Part, ...]:
    """`flush` removes the common indentation, as `<<-` does."""
    for index, tag in enumerate(flat):
        if isinstance(tag, Tag):
            if tag.strips_before and index and isinstance(before := flat[index - 1], list):
                _cut_end(before)
            if tag.strips_after and index + 1 < len(flat) and isinstance(after := flat[index + 1], list):
                _cut_start(after, _indentation(after))
    if flush:
        _flush(flat)
    return _nested(iter(flat), None, 0)[0]


def _unescaped(window: Window, start: int, end: int, escape: re.Pattern[str]) -> Stretch:
    runs = []
    for found in escape.finditer(window.text, start, end):
        if start < found.start():
            runs.append(Chars(window.span(start, found.start()), window.text[start : found.start()]))
        runs.append(Chars(window.span(*found.span()), _MEANINGS.get(found[0]) or chr(int(found[0][2:], 16))))
        start = found.end()
    if start < end:
        runs.append(Chars(window.span(start, end), window.text[start:end]))
    return runs


def _text(stretch: Stretch) -> str:
    return "".join(run.text for run in stretch)


def _indentation(stretch: Stretch) -> int:
    text = _text(stretch)
    return len(text) - len(text.lstrip())


def _cut_start(stretch: Stretch, count: int) -> None:
    while stretch and count:
        span, text = stretch.pop(0)
        if count < len(text):
            stretch.insert(0, Chars(span._replace(start=span.start + count), text[count:]))
        count = max(0, count - len(text))


def _cut_end(stretch: Stretch) -> None:
    while stretch:
        span, text = stretch.pop()
        if kept := text.rstrip():
            stretch.append(Chars(span._replace(end=span.end - len(text) + len(kept)), kept))
            return


def _flush(flat: Flat) -> None:
    least, indented, starts_line = sys.maxsize, [], True
    for item in flat:
        text = _text(item) if isinstance(item, list) else ""
        is_blank_line = text.isspace() and text.endswith("\n")
        if starts_line and isinstance(item, Tag):
            return
        if starts_line and isinstance(item, list) and not is_blank_line:
            least = min(least, _indentation(item))
            indented.append(item)
        starts_line = text.endswith("\n")
    for stretch in indented:
        _cut_start(stretch, least)


def _nested(
    items: Iterator[Stretch | Tag], opener: Tag | None, depth: int
) -> tuple[tuple[nodes.Part, ...], Tag | None]:
    """The parts up to the tag that closes `opener`, and that tag."""
    parts: list[nodes.Part] = []
    closers = {"if": ("else", "endif"), "else": ("endif",), "for": ("endfor",)}[opener.kind] if opener else ()
    for item in items:
        if isinstance(item, list):
            parts += item
        elif item.kind in closers:
            return tuple(parts), item
        elif item.expression is None:
            raise syntax_error(item.span, f"This `{item.kind}` belongs to no open directive")
        elif item.kind == "${":
            parts.append(nodes.Interpolation(item.span, item.expression))
        elif depth >= limits.NESTING:
            raise too_deep(item.span)
        else:
            parts.append(_directive(item, item.expression, items, depth + 1))
    if opener:
        raise syntax_error(opener.span, f"This directive has no `%{{ {closers[-1]} }}`")
    return tuple(parts), None


def _directive(tag: Tag, subject: nodes.Expression, items: Iterator[Stretch | Tag], depth: int) -> nodes.Part:
    body, closer = _nested(items, tag, depth)
    otherwise: tuple[nodes.Part, ...] = ()
    if closer and closer.kind == "else":
        otherwise, closer = _nested(items, closer, depth)
    span = tag.span.to((closer or tag).span)
    if tag.kind == "if":
        return nodes.IfDirective(span, subject, body, otherwise)
    key_name = tag.loop_names[0] if len(tag.loop_names) == 2 else None
    return nodes.ForDirective(span, key_name, tag.loop_names[-1], subject, body)
