"""The Markdown that GitHub Actions shows on a job's page."""

from provlint.findings import SEVERITIES, Finding, Outcome
from provlint.reports.escaping import markdown_code, markdown_prose
from provlint.reports.style import counted
from provlint.reports.summary import summary_lines

_MOST_BYTES = 1_000_000  # GitHub drops a summary above 1 MiB
_TABLE_HEAD = "\n| Level | Place | Rule | Finding |\n|---|---|---|---|\n"


def render_job_summary(outcome: Outcome) -> str:
    """The gravest findings come first, so that they are the ones that fit."""
    totals = [f"{markdown_prose(line)}\n\n" for line in summary_lines(outcome, colour=False)]
    errors = [f"- {markdown_prose(error)}\n" for error in outcome.errors]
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
    message = markdown_prose(finding.message, in_table=True)
    return f"| {finding.severity} | {place} | `{finding.rule}` | {message} |\n"
