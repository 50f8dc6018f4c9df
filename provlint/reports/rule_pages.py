"""What is said about a rule, and its Markdown form for SARIF help and the docs."""

import os
from typing import NamedTuple

from provlint import catalogue
from provlint.catalogue import FAMILIES, Page, Rule
from provlint.reports.escaping import markdown_block, markdown_code

_FIXES = {
    "safe": "`--fix`, where it is safe",
    "unsafe": "`--fix --unsafe-fixes`",
    "none": "by hand",
}
_LANGUAGES = {".tf": "hcl", ".tofu": "hcl", ".tfvars": "hcl", ".json": "json", ".sh": "sh"}


class Section(NamedTuple):
    title: str
    body: str
    language: str | None = None  # set when the body is code


def rules_by_family() -> dict[str, list[Rule]]:
    rules = [catalogue.rule(name) for name in catalogue.rule_names()]
    families = {family: [rule for rule in rules if rule.family == family] for family in FAMILIES}
    return {family: members for family, members in families.items() if members}


def summary(name: str) -> str:
    return " ".join(catalogue.page(name).summary.split())


def facts(rule: Rule) -> str:
    selection = f"Opt-in: `--extend-select {rule.name}`" if rule.opt_in else "On by default"
    return f"Level: {rule.level}. {selection}. Fix: {_FIXES[rule.fix]}."


def sections(page: Page, project_root: str | None = None) -> list[Section]:
    """`project_root` is the way from the page to the top of provlint's source, where there is one."""
    files = [
        Section(f"The examples' {markdown_code(path)}", text, _LANGUAGES.get(os.path.splitext(path)[1], ""))
        for path, text in page.files.items()
    ]
    every = [
        Section("Why it matters", page.why),
        Section("What it reports", page.reports),
        Section("When it stays silent", page.silent),
        Section("What to do", page.remedy),
        Section("At the earlier commit", page.before or "", "hcl"),
        Section("Bad", page.bad, "hcl"),
        Section("Good", page.good, "hcl"),
        *files,
        Section("Proof", _proof(page.proof, project_root) if page.proof else ""),
    ]
    return [section._replace(body=section.body.rstrip()) for section in every if section.body]


def rule_markdown(name: str, project_root: str | None = None) -> str:
    parts = [f"# {name}", summary(name), facts(catalogue.rule(name))]
    for title, body, language in sections(catalogue.page(name), project_root):
        parts += [f"## {title}", body if language is None else markdown_block(body, language)]
    return "\n\n".join(parts) + "\n"


def _proof(test: str, project_root: str | None) -> str:
    reference = markdown_code(test)
    if project_root:
        reference = f"[{reference}]({project_root}/{test.partition('::')[0]})"
    return f"The harm is proven with real Terraform and OpenTofu, in provlint's test\n{reference}."
