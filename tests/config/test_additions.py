"""What a project adds to the tables changes its findings, and the manual lists every table."""

import re

import pytest

from provlint.config.schema import KEYS, table_keys
from tests.support import CHECKOUT

MANUAL = (CHECKOUT / "docs/configuration.md").read_text(encoding="utf-8")


def resource(command, type="terraform_data", extra=""):
    return f'resource "{type}" "a" {{\nprovisioner "local-exec" {{\ncommand = "{command}"\n{extra}\n}}\n}}\n'


@pytest.mark.parametrize(
    ("addition", "rule", "main"),
    [
        (
            "validators: [acme audit]",
            "ignored-check-failure",
            resource("acme audit", extra="on_failure = continue"),
        ),
        ("must-succeed: [acme frob]", "masked-failure", resource("acme frob; echo done")),
        ('stateful-resources: ["acme_led*"]', "taints-stateful-resource", resource("make", "acme_ledger")),
        ("secret-attributes: [acme_user.pin]", "secret-in-command", resource("acme ${acme_user.me.pin}")),
    ],
)
def test_an_addition_brings_a_finding(repo, addition, rule, main):
    assert repo.check(main, rule=rule) == []
    repo.write(".provlint.yaml", addition)
    assert [finding.rule for finding in repo.check(rule=rule)] == [rule]


@pytest.mark.parametrize(
    ("command", "is_validator"),
    [
        ("ledgerctl audit --strict", True),
        ("sudo /opt/bin/ledgerctl -C books reconcile -s", True),
        ("ledgerctl audit", False),
        ("ledgerctl audit --strict --repair", False),
        ("ledgerctl publish --strict", False),
    ],
)
def test_the_manuals_validator_matches_as_it_says(repo, command, is_validator):
    repo.write(".provlint.yaml", re.search(r"```yaml\n(validators:[^`]*)", MANUAL)[1])
    found = repo.check(resource(command, extra="on_failure = continue"), rule="ignored-check-failure")
    assert bool(found) == is_validator


def test_the_manual_has_a_row_for_every_key():
    cells = " ".join(re.findall(r"(?m)^\| ([^|]*)\|", MANUAL))
    assert [key for key in KEYS | table_keys() if f"`{key}`" not in cells] == []
