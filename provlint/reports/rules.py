"""The output of `provlint rules` and `provlint explain`."""

import textwrap
from typing import Literal

from provlint import catalogue
from provlint.catalogue import FAMILIES, Rule
from provlint.reports.escaping import json_text
from provlint.reports.rule_pages import facts, rules_by_family, sections, summary
from provlint.reports.style import paint, table


def render_rules(format: Literal["text", "json"]) -> str:
    families = rules_by_family()
    rules = [rule for members in families.values() for rule in members]
    if format == "json":
        return json_text({"version": 1, "rules": [_as_json(rule) for rule in rules]})
    header, *rows = table([("rule", "level", "default", "fix", "summary"), *map(_row, rules)])
    row_of = dict(zip(rules, rows, strict=True))
    lines = [f"  {header}"]
    for family, members in families.items():
        lines += ["", FAMILIES[family], *(f"  {row_of[rule]}" for rule in members)]
    return "\n".join([*lines, "", "For a rule's reasons and examples, run `provlint explain RULE`."]) + "\n"


def render_explanation(name: str, colour: bool = False) -> str:
    rule = catalogue.rule(name)
    parts = [f"{paint(name, rule.level, colour)}: {summary(name)}", facts(rule)]
    for title, body, language in sections(catalogue.page(name)):
        indent = "  " if language is None else "    "
        parts.append(f"{paint(title, 'bold', colour)}\n{textwrap.indent(body, indent)}")
    return "\n\n".join(parts) + "\n"


def _row(rule: Rule) -> tuple[str, ...]:
    fix = "-" if rule.fix == "none" else rule.fix
    return rule.name, rule.level, "opt-in" if rule.opt_in else "on", fix, summary(rule.name)


def _as_json(rule: Rule) -> dict[str, object]:
    return {
        "name": rule.name,
        "family": rule.family,
        "severity": rule.level,
        "opt_in": rule.opt_in,
        "fix": rule.fix,
        "summary": summary(rule.name),
    }
