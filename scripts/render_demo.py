"""Draw docs/demo.svg from provlint's real, coloured report on the example project."""

import html
import os
import re
from pathlib import Path

from provlint.config.load import load_settings
from provlint.engine.run import run
from provlint.reports import render

CHECKOUT = Path(__file__).resolve().parent.parent
PICTURE = CHECKOUT / "docs" / "demo.svg"
RULES = "ignored-check-failure,missing-triggers"

_COLOURS = {"31": "#ff7b72", "32": "#7ee787", "33": "#e3b341", "34": "#79c0ff", "36": "#56d4dd"}
_STYLED = re.compile(r"\x1b\[([\d;]+)m(.*?)\x1b\[0m")
_COLUMN, _ROW, _MARGIN = 8.45, 19, 16


def _span(styled: re.Match[str]) -> str:
    codes = styled[1].split(";")
    weight = ' font-weight="bold"' if "1" in codes else ""
    fill = f' fill="{_COLOURS[codes[-1]]}"' if codes[-1] in _COLOURS else ""
    return f"<tspan{weight}{fill}>{styled[2]}</tspan>"


def picture() -> str:
    """Call it with the checkout as the working directory."""
    outcome = run(["examples"], load_settings(str(CHECKOUT), None, select=RULES))
    report = render(outcome, "text", colour=True, root=str(CHECKOUT))
    lines = [f"$ provlint check examples --select {RULES}", *report.splitlines()]
    width = round(max(len(_STYLED.sub(r"\2", line)) for line in lines) * _COLUMN) + 2 * _MARGIN
    height = len(lines) * _ROW + 2 * _MARGIN
    rows = [
        f'<text x="{_MARGIN}" y="{_MARGIN + number * _ROW - 5}" xml:space="preserve">'
        f"{_STYLED.sub(_span, html.escape(line))}</text>\n"
        for number, line in enumerate(lines, 1)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"\n'
        '  font-size="14" font-family="monospace" fill="#e6edf3">\n'
        f'<rect width="100%" height="100%" rx="8" fill="#0d1117"/>\n{"".join(rows)}</svg>\n'
    )


if __name__ == "__main__":
    os.chdir(CHECKOUT)
    PICTURE.write_text(picture(), "utf-8", newline="\n")
