"""A patch for people to read, and what `--diff` says beside it."""

from provlint.findings import Outcome
from provlint.reports.concise import concise_line
from provlint.reports.escaping import log_line, printable_lines
from provlint.reports.style import counted, paint_diff_line
from provlint.reports.summary import count_fixes


def harmless_patch(patch: str, colour: bool) -> str:
    """For a terminal, where control characters would act as commands."""
    lines = map(log_line, printable_lines(patch)) if patch else []
    return "".join(f"{paint_diff_line(line, colour)}\n" for line in lines)


def patch_remarks(outcome: Outcome, has_unsafe_fixes: bool) -> list[str]:
    """The files that could not be read, since no report shows them, and what the patch leaves out."""
    lines = [concise_line(each, False) for each in outcome.findings if each.rule == "unreadable-file"]
    if not outcome.patch:
        lines.append("Nothing to fix.")
    if not has_unsafe_fixes and (unsafe := count_fixes(outcome, "unsafe")):
        lines.append(f"`--unsafe-fixes` would add the fixes for {counted(unsafe, 'finding')}.")
    return lines


def without_commands(patch: str) -> str:
    """For a CI log. Only a line that the runner would obey changes, so other patches still apply."""
    return "".join(map(log_line, patch.splitlines(keepends=True)))
