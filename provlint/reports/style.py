"""Colour and wording that the reports for people share."""

from provlint.findings import Location
from provlint.reports.escaping import printable

_ANSI = {
    "error": "1;31",
    "warning": "1;33",
    "note": "1;36",
    "help": "1;32",
    "gutter": "1;34",
    "bold": "1",
    "added": "32",
    "removed": "31",
}


def paint(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{_ANSI[style]}m{text}\x1b[0m" if colour and text else text


def paint_diff_line(line: str, colour: bool) -> str:
    style = {"+": "added", "-": "removed", "@": "bold"}.get(line[:1])
    return paint(line, style, colour) if style else line


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def position(location: Location) -> str:
    return f"{printable(location.path)}:{location.line}:{location.column}"


def table(rows: list[tuple[str, ...]]) -> list[str]:
    """Lines whose columns line up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
