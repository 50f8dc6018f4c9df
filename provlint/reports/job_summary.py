"""The Markdown that GitHub Actions shows on a job's page."""

from provlint.findings import SEVERITIES, Finding, Outcome
from provlint.reports.escaping import markdown_code, markdown_text
from provlint.reports.style import counted
from provlint.reports.summary import summary_lines

_MOST_BYTES = 1_000_000  # GitHub drops a summary above 1 MiB
_TABLE_HEAD = "\n| Level | Place | Rule | Finding |\n|---|---|---|---|\n"


def render_job_summary(outcome: Outcome) -> str:
    """The gravest findings come first, so that they are the ones that fit."""
    totals = [f"{_prose(line)}\n\n" for line in summary_lines(outcome, colour=False)]
    errors = [f"- {_prose(error)}\n" for error in outcome.errors]
    findings = sorted(outcome.findings, key=lambda finding: -SEVERITIES.index(finding.severity))
    rows = [_TABLE_HEAD * (not at) + _row(finding) for at, finding in enumerate(findings)]
    parts, size = ["## provlint\n\n", *totals, *errors, *rows], 0
    for at, part in enumerate(parts):
        size += len(part.encode())
        if size > _MOST_BYTES:
            return "".join(parts[:at]) + f"\nThe log has {counted(len(parts) - at, 'more line')}.\n"
    return "".join(parts)


def _row(finding: Finding) -> str:
    place = markdown_code(f"{finding.path}:{finding.line}", in_table=True)
    message = _prose(finding.message, in_table=True)
    return f"| {finding.severity} | {place} | `{finding.rule}` | {message} |\n"


def _prose(text: str, *, in_table: bool = False) -> str:
    """Code in backticks stays code, and the rest shows as it is."""
    parts = text.split("`") if text.count("`") % 2 == 0 and "``" not in text else [text]
    shown = []
    for at, part in enumerate(parts):
        words = part.strip()
        if at % 2:
            shown.append(markdown_code(part, in_table=in_table))
        else:
            shown.append(part.replace(words, markdown_text(words), 1) if words else " " * bool(part))
    return " ".join("".join(shown).splitlines())
