"""Findings to render."""

from provlint.findings import Finding, Location, Outcome, Remedy

RULE = "prefer-terraform-data"
HEADER = 'resource "null_resource" "scale" {'
SUGGESTION = Remedy("suggestion", "Change it.")
HOSTILE = "a\x1b[2J\r\n::error::b ##[error]c \u202ed \udce9 \x9b\x85\u2028 [e](1) {0} \\"


def span(excerpt, part, line=3, label="", path="main.tf"):
    column = excerpt.index(part) + 1
    return Location(path, line, column, line, column + len(part), label, excerpt)


def finding(location=None, *, severity="warning", message="It is old.", related=(), fix=SUGGESTION):
    location = location or span(HEADER, '"null_resource"')
    return Finding(RULE, severity, message, location, "null_resource.scale", related, fix)


def outcome(*findings, **totals):
    return Outcome(findings, **{"files": 2, "modules": 1, **totals})


def hostile_outcome(path="  ::error::x\x1b\n##[error]\udce9,%.tf"):
    here = span(HOSTILE, "b", label=HOSTILE, path=path)
    related = (here._replace(path=f"other/{path}"),)
    snippet = Remedy("suggestion", HOSTILE, HOSTILE)
    preview = Remedy("safe", "x " * 46 + "::error::wrapped", preview=(f"@{path}", f"+{HOSTILE}"))
    return outcome(
        finding(here, message=HOSTILE, related=related, fix=snippet)._replace(address=HOSTILE),
        finding(here, severity="error", message="x" * 99 + " ::error::wrapped", fix=preview),
        finding(here, severity="note", message=HOSTILE),
        errors=(HOSTILE,),
    )
