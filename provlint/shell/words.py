"""A shell word, with its quoting removed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from provlint.terraform.values.model import Text
from provlint.terraform.values.pieces import HOLE

if TYPE_CHECKING:
    from tree_sitter import Node

_PLAIN = re.compile(r"[\w./=-]+")
_BARE_ESCAPE = re.compile(r"\\\n|\\(?=(.))", re.DOTALL)
_QUOTED_ESCAPE = re.compile(r'\\\n|\\(?=(["$`\\]))')
_HEREDOC_ESCAPE = re.compile(r"\\\n|\\(?=([$`\\]))")
_EXPANDING = frozenset(
    {"expansion", "simple_expansion", "command_substitution", "process_substitution", "arithmetic_expansion"}
)

Range = tuple[int, int]


class Word:
    """`text` keeps `$NAME` and `$(...)` as written, and has `HOLE` for each Terraform value."""

    def __init__(self, script: Text, start: int, end: int, kept: list[Range], expands: bool = False) -> None:
        self._script = script
        self._kept = kept
        self.start = start
        self.end = end
        self.expands = expands  # the shell puts a variable or a command's output into it
        self.text = "".join([script.string[first:last] for first, last in kept])

    def __repr__(self) -> str:
        return f"Word({self.text!r})"

    @property
    def is_literal(self) -> bool:
        return not self.expands and HOLE not in self.text

    @property
    def written(self) -> Text:
        """As it stands in the script, quotes included."""
        return self._script.slice(self.start, self.end)

    @cached_property
    def value(self) -> Text:
        """`text`, with every piece in its place."""
        return Text([piece for first, last in self._kept for piece in self._script.slice(first, last).pieces])

    def after(self, count: int) -> Word:
        """Without its first characters: the value in `--output=x` or `-ox`."""
        kept = []
        for first, last in self._kept:
            if count < last - first:
                kept.append((first + count, last))
            count = max(0, count - (last - first))
        return Word(self._script, kept[0][0] if kept else self.end, self.end, kept, self.expands)

    def followed_by(self, other: Word) -> Word:
        return Word(
            self._script, self.start, other.end, self._kept + other._kept, self.expands or other.expands
        )


def word_of(node: Node, script: Text) -> Word:
    start, end = node.start_byte, node.end_byte
    if node.type in ("word", "command_name") and _PLAIN.fullmatch(script.string, start, end):
        return Word(script, start, end, [(start, end)])
    expands = any(part.type in _EXPANDING for part in _parts(node))
    return Word(script, start, end, list(_unquoted(node, script.string)), expands)


def is_quoted(marker: str) -> bool:
    """Whether a heredoc's marker, as written, keeps the shell from expanding the body."""
    return any(mark in marker for mark in "'\"\\")


def heredoc_body(script: Text, start: int, end: int, marker: Word) -> Word:
    if is_quoted(marker.written.string):
        return Word(script, start, end, [(start, end)])
    expands = re.search(r"(?<!\\)[$`]", script.string[start:end]) is not None
    return Word(script, start, end, list(_without(_HEREDOC_ESCAPE, script.string, start, end)), expands)


def _parts(node: Node) -> Iterator[Node]:
    yield node
    if node.type in ("concatenation", "string", "command_name"):
        for child in node.named_children:
            yield from _parts(child)


def _unquoted(node: Node, text: str) -> Iterator[Range]:
    start, end = node.start_byte, node.end_byte
    if node.type in ("concatenation", "command_name", "variable_assignment"):
        for child in node.children:
            yield from _unquoted(child, text)
    elif node.type in ("raw_string", "ansi_c_string"):
        yield text.index("'", start) + 1, end - 1
    elif node.type == "string":
        yield from _without(_QUOTED_ESCAPE, text, start + 1, end - 1)
    elif node.type == "word":
        yield from _without(_BARE_ESCAPE, text, start, end)
    else:
        yield start, end


def _without(escape: re.Pattern[str], text: str, start: int, end: int) -> Iterator[Range]:
    position = start
    while found := escape.search(text, position, end):
        yield start, found.start()
        start = found.end()
        position = start + bool(found[1])
    yield start, end
