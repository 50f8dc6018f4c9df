"""Making edits in a file's bytes."""

import codecs
import re
from bisect import bisect_left

from provlint.fixes.model import Edit
from provlint.fixes.rewriting.draft import Change, changed
from provlint.workspace.source import Source


def line_end(source: Source) -> str:
    """The one that most of a file's lines have."""
    return "\r\n" if 2 * source.data.count(b"\r\n") > source.data.count(b"\n") else "\n"


def applied(source: Source, edits: list[Edit]) -> bytes:
    """The file with these edits, which are in order. Every other byte stays."""
    raw = source.data.decode("utf-8", "surrogateescape")
    mark = int(source.data.startswith(codecs.BOM_UTF8))
    returns = [found.start() - count - mark for count, found in enumerate(re.finditer("\r\n", raw))]
    ending = line_end(source)

    def in_raw(offset: int) -> int:
        return offset + mark + bisect_left(returns, offset)

    changes = [
        Change(in_raw(edit.span.start), in_raw(edit.span.end), edit.text.replace("\n", ending))
        for edit in edits
    ]
    return changed(raw, changes).encode("utf-8", "surrogateescape")
