"""Cutting a file between its top-level blocks, so that one variable costs one block and not a whole file.

The cuts are a guess from the layout. A section counts only if it parses alone.
"""

import re

from provlint.syntax import nodes
from provlint.syntax.window import Window
from provlint.workspace.source import Source, Span, UnreadableError

_HEADER = r'(?:resource|data|variable|output|module|provider) +"|(?:locals|terraform|moved|import) +\{'
_CUT = re.compile(rf"\n(?={_HEADER})")  # several times quicker to search for alone
_LANDMARK = re.compile(rf"{_CUT.pattern}|<<-?([\w-]+)(?=\n)|/\*")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_LONGEST_LINE = 2000


def sections(source: Source) -> list[Span]:
    """A section starts at each unindented top-level header outside heredocs and comments."""
    text, cuts, position = source.text, [0], 0
    landmark = _LANDMARK if "<<" in text or "/*" in text else _CUT
    while found := landmark.search(text, position):
        position = found.end()
        if found[0][0] == "\n":
            cuts.append(position)
        elif _is_code(text, found.start()):
            closer = rf"\n[^\S\n]*{re.escape(found[1])}[^\S\n]*(?=\n)" if found[1] else r"\*/"
            closed = re.compile(closer).search(text, position)
            position = closed.end() if closed else len(text)
    return [Span(source, start, end) for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def parse_section(section: Span) -> nodes.File | None:
    """A file with only this section's blocks. None means that the whole file has to be parsed."""
    from provlint.syntax.native import parse_native

    try:
        return parse_native(Window.of(section))
    except UnreadableError:
        return None


def _is_code(text: str, position: int) -> bool:
    """Whether a place is outside the strings and comments of its line."""
    before = text[max(0, position - _LONGEST_LINE) : position].rpartition("\n")[2]
    return not re.search(r'"|#|//', _STRING.sub("", before))
