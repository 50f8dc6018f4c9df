import re
import subprocess
import sys

import pytest

from provlint.findings import BaselineKey, Location, Outcome, Remedy
from provlint.reports import render
from provlint.reports.excerpt import lay_out
from provlint.reports.statistics import render_statistics
from tests.reports.samples import HEADER, finding, outcome, span

POINTER = "For the reasons behind a rule, run `provlint explain prefer-terraform-data`.\n"


def text(*findings, **totals):
    return render(outcome(*findings, **totals), "text", root="/")


def test_frame_with_related_spans_a_snippet_and_notes_first():
    related = (
        span('  command = "x"', '"x"', 12, "runs this"),
        span('variable "n" {}', '"n"', 1, "set here", "vars.tf"),
        span(HEADER, '"scale"', 9, "its name"),
        span("# before", "before", 8),
    )
    fix = Remedy("suggestion", "Add this:", "a = {\n  b = 1\n\n}\n")
    warning = finding(span(HEADER, '"null_resource"', 9, "here"), related=related, fix=fix)
    expected = """\
main.tf:3:10: note[prefer-terraform-data] It is old.

warning[prefer-terraform-data]: It is old.
  --> main.tf:9:10
   |
 8 | # before
   |   ------
 9 | resource "null_resource" "scale" {
   |          ^^^^^^^^^^^^^^^ here
   |                          ------- its name
...
12 |   command = "x"
   |             --- runs this
   |
  ::: vars.tf:1:10
   |
 1 | variable "n" {}
   |          --- set here
   |
help: Add this:
   | a = {
   |   b = 1
   |
   | }

Checked 2 files in 1 module: 1 warning, 1 note.
"""
    assert text(warning, finding(severity="note")) == expected + POINTER


def test_a_preview_takes_the_place_of_the_snippet():
    fix = Remedy("safe", "Rename it.", "unused", preview=("@main.tf", " a", "-b", "+c"))
    expected = """\
error[prefer-terraform-data]: It is old.
 --> main.tf:1:1
help: Rename it.
  | @ main.tf
  |   a
  | - b
  | + c
fix: `--fix` applies this.

Checked 2 files in 1 module: 1 error.
`--fix` would fix 1 finding.
"""
    assert text(finding(Location("main.tf", 1, 1, 1, 1), severity="error", fix=fix)) == expected + POINTER


def test_a_single_line_past_the_cap_is_shown():
    report = text(finding(fix=Remedy("safe", "Do.", preview=tuple(f"+{n}" for n in range(1, 22)))))
    assert "  | + 21\nfix:" in report


def test_a_long_preview_is_capped():
    report = text(finding(fix=Remedy("unsafe", "Do.", preview=tuple(f"+{n}" for n in range(1, 26)))))
    assert (
        "  | + 20\n  | ... 5 more lines; `--diff --unsafe-fixes` shows the whole change\n"
        "fix: `--fix --unsafe-fixes` applies this, which changes behaviour.\n"
    ) in report


def test_help_is_wrapped_and_the_headline_is_not():
    words = " ".join(["word"] * 25)
    lines = text(finding(message=words, fix=Remedy("suggestion", words))).splitlines()
    assert lines[0] == f"warning[prefer-terraform-data]: {words}"
    assert lines[lines.index("help:" + " word" * 19) + 1] == " " + " word" * 6


@pytest.mark.parametrize(
    ("before", "shown", "columns"),
    [
        ("\t\ta", "        a", 9),
        ("日本語", "日本語", 6),
        ("🚀", "🚀", 2),
        ("e\u0301", "e\u0301", 1),
        ("\u1112\u1161\u11ab", "\u1112\u1161\u11ab", 2),
        ("👩🏽\u200d💻", "👩💻", 4),
        ("\x1b\udce9\u202e", r"\x1b\xe9\u202e", 14),
        ("##[", "##\\[", 4),
    ],
)
def test_carets_line_up(before, shown, columns):
    lines = text(finding(span(before + "X界;\r", "X界"))).splitlines()
    assert lines[3:5] == [f"3 | {shown}X界;", f"  | {' ' * columns}^^^"]


def test_long_lines_are_windowed_round_the_span():
    line = "a" * 5000 + "HERE" + "b" * 5000
    assert lay_out(line, 5000, 5004) == ("..." + "a" * 30 + "HERE" + "b" * 86 + "...", 33, 4)
    assert lay_out(line, 2, 9000) == ("a" * 120 + "...", 2, 118)
    assert lay_out(line, len(line), len(line)) == ("..." + "b" * 30, 33, 1)


def test_concise_report_and_full_summary():
    findings = finding(fix=Remedy("safe", "a")), finding(severity="error", fix=Remedy("unsafe", "b"))
    expected = """\
main.tf:3:10: warning[prefer-terraform-data] It is old.
main.tf:3:10: error[prefer-terraform-data] It is old.
Checked 2 files in 1 module: 1 error, 1 warning.
Fixed 4 findings.
Hidden: 1 finding by ignore comments, 3 findings by the baseline.
`--fix` would fix 1 finding; `--fix --unsafe-fixes` would fix 2 findings.
"""
    run = outcome(*findings, ignored=1, baselined=(BaselineKey("/", "", "rule"),) * 3, fixed=("rule",) * 4)
    assert render(run, "concise", root="/") == expected + POINTER


def test_only_a_complete_run_is_called_clean():
    assert text() == "Checked 2 files in 1 module: no findings.\n"
    assert render(Outcome(), "text", root="/") == "No Terraform or OpenTofu files to check.\n"
    assert text(incomplete=True) == (
        "Checked 2 files in 1 module.\nThe check is incomplete: some input could not be checked.\n"
    )


@pytest.mark.parametrize("format", ["text", "concise"])
def test_colour_adds_only_ansi_codes(format):
    run = outcome(finding(fix=Remedy("safe", "a", preview=("-b", "+c"))), finding(severity="note"))
    coloured = render(run, format, colour=True, root="/")
    assert "\x1b[1;33mwarning[prefer-terraform-data]\x1b[0m" in coloured
    assert re.sub("\x1b\\[[0-9;]+m", "", coloured) == render(run, format, root="/")


def test_statistics():
    run = outcome(finding(severity="error"), finding(fix=Remedy("safe", "a")), finding())
    assert render_statistics(run).splitlines()[:4] == [
        "count  rule                   level    fixable",
        "    2  prefer-terraform-data  warning  1 safe",
        "    1  prefer-terraform-data  error    -",
        "",
    ]
    assert render_statistics(outcome()) == text()


def test_a_clean_text_report_imports_nothing_heavy():
    program = """
import sys
from provlint.findings import Outcome
before = set(sys.modules)
from provlint.reports import render
render(Outcome(), "text", root="/")
print(*set(sys.modules) - before)
"""
    imported = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "provlint.reports.text" in imported
    assert not imported & {"yaml", "json", "rich", "sarif_om", "attrs", "textwrap", "pathlib"}
