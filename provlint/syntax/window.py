"""A stretch of text that is being parsed, and where it lies in its file."""

from collections.abc import Sequence

from provlint import limits
from provlint.syntax.nodes import Comment
from provlint.workspace.source import Source, Span, UnreadableError, made


class Window:
    def __init__(self, source: Source, text: str, offsets: Sequence[int], depth: int = 0) -> None:
        """`offsets` gives the place in the file of each character of `text`, and of its end."""
        self.source = source
        self.text = text
        self.offsets = offsets
        self.depth = depth  # brackets that are open around the text
        self.brackets: list[tuple[str, int]] = []  # those open inside it: their kind and position
        self.comments: list[Comment] = []

    @classmethod
    def of(cls, span: Span) -> "Window":
        return cls(span.source, span.text, range(span.start, span.end + 1))

    def part(self, start: int, end: int) -> "Window":
        depth = self.depth + len(self.brackets) + 1
        return Window(self.source, self.text[start:end], self.offsets[start : end + 1], depth)

    def span(self, start: int, end: int) -> Span:
        return made(Span, (self.source, self.offsets[start], self.offsets[end]))


def syntax_error(span: Span, message: str) -> UnreadableError:
    return UnreadableError(span, message, "Correct the syntax. Nothing in this file is checked until then.")


def too_deep(span: Span) -> UnreadableError:
    message = f"This is nested more than {limits.NESTING} levels deep, the most that provlint reads"
    return UnreadableError(span, message, "Move inner parts into locals, or list the file under `exclude`.")
