"""A remedy as the reports for programs give it."""

from provlint.findings import Remedy, TextEdit
from provlint.reports.escaping import encodable, printable, printable_lines


def remedy_text(fix: Remedy) -> str:
    """The description, then a blank line and the snippet if there is one."""
    snippet = ["", *printable_lines(fix.snippet)] if fix.snippet else []
    return "\n".join([printable(fix.description), *snippet])


def portable_edits(fix: Remedy) -> tuple[TextEdit, ...]:
    """All of the edits, or none when one holds a byte that JSON cannot carry exactly."""
    return fix.edits if all(encodable(edit.text) == edit.text for edit in fix.edits) else ()
