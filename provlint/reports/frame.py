"""The code frame of a finding: its source lines, with every span marked and labelled."""

from provlint.findings import Finding, Location
from provlint.reports.escaping import printable
from provlint.reports.excerpt import lay_out
from provlint.reports.style import paint, position


class Frame:
    def __init__(self, finding: Finding, colour: bool) -> None:
        self._finding = finding
        self._colour = colour
        self._locations = list(dict.fromkeys((finding.location, *finding.related)))
        self._digits = max(len(str(location.line)) for location in self._locations)

    def lines(self) -> list[str]:
        by_file: dict[str, list[Location]] = {}
        for location in self._locations:
            by_file.setdefault(location.path, []).append(location)
        lines = []
        for path, locations in by_file.items():
            arrow = paint("-->" if path == self._finding.path else ":::", "gutter", self._colour)
            lines.append(f"{' ' * self._digits}{arrow} {position(locations[0])}")
            if rows := self._rows(locations):
                lines += [self.row(), *rows, self.row()]
        return lines

    def row(self, text: str = "", number: str = "") -> str:
        gutter = paint(f"{number:>{self._digits}} |", "gutter", self._colour)
        return f"{gutter} {text}" if text else gutter

    def _rows(self, locations: list[Location]) -> list[str]:
        rows: list[str] = []
        shown_line, shown_text = 0, ""
        for location in sorted(locations, key=lambda location: (location.line, location.column)):
            if not location.excerpt and not location.label:
                continue
            excerpt = lay_out(location.excerpt, location.column - 1, location.end_column - 1)
            if rows and location.line > shown_line + 1:
                rows.append(paint("...", "gutter", self._colour))
            if (location.line, excerpt.text) != (shown_line, shown_text):
                rows.append(self.row(excerpt.text, str(location.line)))
            shown_line, shown_text = location.line, excerpt.text
            rows.append(self.row(" " * excerpt.indent + self._marker(location, excerpt.width)))
        return rows

    def _marker(self, location: Location, width: int) -> str:
        mark, style = ("^", self._finding.severity) if location == self._finding.location else ("-", "gutter")
        return paint(f"{mark * width} {printable(location.label)}".rstrip(), style, self._colour)
