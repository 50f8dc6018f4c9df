"""The rules as `rules/<name>.yaml` describes them."""

import os
from functools import cache
from typing import Any, Literal, NamedTuple

from provlint.about import RULES_FOLDER
from provlint.errors import ProvlintError, did_you_mean
from provlint.findings import Severity
from provlint.precompiled import precompiled

FAMILIES = {
    "alternatives": "Something else does the job",
    "triggers": "Triggers",
    "failures": "Failures that pass, and steps that fail",
    "order": "Order and races",
    "destroy": "Destroy time",
    "security": "Secrets and trust",
    "validity": "Wrong before it starts",
    "engine": "Reported by the engine",
}
COMPARING_RULES = ("edit-never-runs", "deleted-teardown", "destroy-key-not-in-state")  # they need `--since`
SHELLCHECK = "shellcheck"  # the rule that needs another program, and so is not among `all`

Need = Literal["carrier", "destroy-step", "local-step", "remote-step"]


class Rule(NamedTuple):
    """The head of a rule's file, up to the first blank line: all that a run needs."""

    name: str
    family: str
    level: Severity
    opt_in: bool = False
    needs: Need | None = None  # what a module must have for the rule to find anything
    fix: Literal["safe", "unsafe", "none"] = "none"  # the best that its fix can be
    security_severity: str | None = None  # GitHub's score, for security rules only


class Page(NamedTuple):
    """The rest of a rule's file, in Markdown. It is read only to be shown."""

    summary: str
    why: str
    reports: str
    silent: str
    remedy: str
    bad: str
    good: str
    files: dict[str, str]  # other files that the examples need
    before: str | None = None  # the example at the earlier commit, for a rule that compares
    proof: str | None = None  # the test that shows the harm with real Terraform


@cache
def rule_names() -> tuple[str, ...]:
    files = os.listdir(RULES_FOLDER)
    return tuple(sorted(file.removesuffix(".yaml") for file in files if file.endswith(".yaml")))


def require_rule(name: str) -> str:
    if name not in rule_names():
        raise ProvlintError(f"There is no rule `{name}`.{did_you_mean(name, rule_names())}")
    return name


@cache
def rule(name: str) -> Rule:
    head = load_yaml(sections(name)[0])
    return Rule(name, **{key.replace("-", "_"): value for key, value in head.items()})


@cache
def page(name: str) -> Page:
    prose = load_yaml(sections(name)[1])
    prose["bad"] = prose["bad"].replace(" # expect\n", "\n")
    return Page(**{"files": {}, **prose})


def load_yaml(text: str) -> Any:
    """Parse one of provlint's own files."""
    return precompiled(text, parse_yaml)


def parse_yaml(text: str) -> Any:
    import yaml

    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def rule_file(name: str) -> str:
    return os.path.join(RULES_FOLDER, f"{require_rule(name)}.yaml")


def sections(name: str) -> list[str]:
    with open(rule_file(name), encoding="utf-8") as file:
        return file.read().split("\n\n", 1)
