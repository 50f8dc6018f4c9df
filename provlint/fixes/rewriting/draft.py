"""A stretch of a file as it reads after some edits."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from provlint.fixes.model import Edit
from provlint.workspace.source import Source, Span


class Change(NamedTuple):
    """Like an edit, in any text."""

    start: int
    end: int
    text: str


def changed(text: str, changes: Iterable[Change], offset: int = 0) -> str:
    """`changes` are in order, and count from `offset` characters before the text."""
    pieces, position = [], 0
    for start, end, new in changes:
        pieces += [text[position : start - offset], new]
        position = end - offset
    return "".join(pieces) + text[position:]


def by_file(edits: Iterable[Edit]) -> dict[Source, list[Edit]]:
    """In order of position. Insertions at one place keep the order that they came in."""
    files: dict[Source, list[Edit]] = {}
    for edit in sorted(edits, key=lambda edit: edit.span.order):
        files.setdefault(edit.span.source, []).append(edit)
    return files


class Draft:
    def __init__(self, window: Span, edits: list[Edit]) -> None:
        """`edits` are in order, and inside the window."""
        self.window = window
        self.edits = edits
        changes = (Change(edit.span.start, edit.span.end, edit.text) for edit in edits)
        self.text = changed(window.text, changes, window.start)
        self.starts: list[int] = []  # where each edit's text is in `text`
        shift = -window.start
        for edit in edits:
            self.starts.append(edit.span.start + shift)
            shift += len(edit.text) - (edit.span.end - edit.span.start)

    def origin(self, offset: int) -> int:
        """Where a character was in the file. New text comes from the start of what it replaced."""
        index = bisect_right(self.starts, offset) - 1
        if index < 0:
            return self.window.start + offset
        edit = self.edits[index]
        beyond = offset - self.starts[index] - len(edit.text)
        return edit.span.start if beyond < 0 else edit.span.end + beyond

    def is_new(self, offset: int) -> bool:
        index = bisect_right(self.starts, offset) - 1
        return index >= 0 and offset < self.starts[index] + len(self.edits[index].text)

    def amended(self, changes: list[Change]) -> list[Edit]:
        """The file's edits that also make these changes to the draft. Those that touch become one."""
        waiting: list[tuple[int, int, Edit | Change]] = [
            (start, start + len(edit.text), edit) for start, edit in zip(self.starts, self.edits, strict=True)
        ]
        waiting += [(change.start, change.end, change) for change in changes]
        waiting.sort(key=lambda each: each[:2])
        edits: list[Edit] = []
        index, shift = 0, self.window.start
        while index < len(waiting):
            start = end = waiting[index][0]
            old_start, inside = start + shift, []
            while index < len(waiting) and waiting[index][0] <= end:
                _, last, each = waiting[index]
                if isinstance(each, Edit):
                    shift += each.span.end - each.span.start - len(each.text)
                else:
                    inside.append(each)
                index, end = index + 1, max(end, last)
            span = Span(self.window.source, old_start, end + shift)
            edits.append(Edit(span, changed(self.text[start:end], inside, start)))
        return [edit for edit in edits if edit.text != edit.span.text]
