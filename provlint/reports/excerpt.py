"""Lays a source line out in terminal columns, so that carets land under the right characters."""

from typing import NamedTuple
from unicodedata import category, east_asian_width

from provlint.reports.escaping import printable

MAX_COLUMNS = 120
_LEAD_COLUMNS = 30  # shown before the span when the start of the line is cut
_CUT = "..."
# Terminals disagree on the width of emoji built with joiners, selectors and skin tones,
# and agree on the width of their parts.
_REDRAWN = {
    "\t": "    ",
    **dict.fromkeys("\u200d\ufe0e\ufe0f\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff", ""),
}


class Excerpt(NamedTuple):
    text: str
    indent: int  # terminal columns before the span
    width: int  # terminal columns of the span, at least 1


def lay_out(line: str, start: int = 0, end: int = 0) -> Excerpt:
    """The part of `line` to show for the span `line[start:end]`."""
    line = line.rstrip("\r\n")
    start = min(max(start, 0), len(line))
    end = min(max(end, start), len(line))
    if len(line) <= MAX_COLUMNS and line.isascii() and line.isprintable() and "##[" not in line:
        return Excerpt(line.rstrip(" "), start, max(1, end - start))
    first = 0
    cells = _cells(line, range(len(line)), MAX_COLUMNS)
    if len(cells) < min(max(end, start + 1), len(line)):
        first = start - len(_cells(line, range(start - 1, -1, -1), _LEAD_COLUMNS))
        cells = _cells(line, range(first, len(line)), MAX_COLUMNS)
    lead = _CUT if first else ""
    tail = _CUT if first + len(cells) < len(line) else ""
    return Excerpt(
        text=(lead + "".join(cells) + tail).rstrip(" "),
        indent=len(lead) + _width("".join(cells[: start - first])),
        width=max(1, _width("".join(cells[start - first : end - first]))),
    )


def _cells(line: str, indexes: range, columns: int) -> list[str]:
    """What to print for each of these characters, for as many as fit."""
    cells = []
    for index in indexes:
        cell = _cell(line, index)
        columns -= max(1, _width(cell))
        if columns < 0:
            break
        cells.append(cell)
    return cells


def _cell(line: str, index: int) -> str:
    char = line[index]
    if char == "[" and line.endswith("##", 0, index):
        return "\\["  # as `log_line` writes it, but early enough to be measured
    return _REDRAWN[char] if char in _REDRAWN else printable(char)


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_character_width, text))


def _character_width(char: str) -> int:
    joins_hangul_syllable = "\u1160" <= char <= "\u11ff"
    if joins_hangul_syllable or category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if east_asian_width(char) in ("W", "F") else 1
