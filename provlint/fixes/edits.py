"""Common edits to native HCL. Checks need not align `=` or comments: that is done for every fix."""

import textwrap

from provlint.fixes.model import Edit
from provlint.syntax import nodes
from provlint.workspace.source import Span


def replace(span: Span, text: str) -> Edit:
    return Edit(span, text)


def insert_before(span: Span, text: str) -> Edit:
    return Edit(span._replace(end=span.start), text)


def insert_after(span: Span, text: str) -> Edit:
    return Edit(span._replace(start=span.end), text)


def indentation(span: Span) -> str:
    """That of the line on which a span starts."""
    line = span.source.line_at(span.start).text
    return line[: len(line) - len(line.lstrip())]


def remove(item: nodes.Attribute | nodes.Block) -> Edit:
    """Take out an attribute or a block with its lines."""
    source, start, end = item.span
    return Edit(Span(source, source.line_at(start).start, source.line_at(end).end + 1), "")


def add_after(item: nodes.Attribute | nodes.Block, text: str) -> Edit:
    """Put unindented lines below an attribute or a block. Start `text` with `\\n` for a blank line."""
    line = item.span.source.line_at(item.span.end)
    return insert_after(line, "\n" + textwrap.indent(text, indentation(item.span)))


def add_before(item: nodes.Attribute | nodes.Block, text: str) -> Edit:
    """Put unindented lines above an attribute or a block, and above the comments that lead it."""
    line = item.span.source.line_at(item.span.start)
    return insert_before(line, textwrap.indent(text, indentation(item.span)) + "\n")


def quoted(text: str) -> str:
    """An HCL string with exactly this text."""
    for plain, escaped in (("\\", "\\\\"), ('"', '\\"'), ("\n", "\\n"), ("${", "$${"), ("%{", "%%{")):
        text = text.replace(plain, escaped)
    return f'"{text}"'
