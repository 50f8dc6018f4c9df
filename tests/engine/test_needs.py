"""A rule's `needs` only saves time."""

import subprocess
import sys
from collections import defaultdict

import provlint
from provlint import catalogue
from provlint.engine import registry
from tests.support import CHECKOUT

REMOTE_ONLY = """
resource "aws_instance" "web" {
  provisioner "remote-exec" {
    inline = ["true"]
  }
}
"""


def test_it_hides_no_finding_of_any_case(monkeypatch):
    rules = [name for name in catalogue.rule_names() if catalogue.rule(name).needs]
    found = provlint.check(CHECKOUT / "tests/cases", select=rules)
    monkeypatch.setattr(registry, "_present_in", lambda _: defaultdict(lambda: True))
    monkeypatch.setattr("provlint.engine.run._MOST_JOBS", 1)
    assert provlint.check(CHECKOUT / "tests/cases", select=rules) == found
    assert {each.rule for each in found} >= set(rules)


def test_a_rule_with_nothing_to_look_at_is_not_loaded(repo):
    repo.write("main.tf", REMOTE_ONLY)
    code = "import provlint, sys; provlint.check('.'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "provlint.checks.validity.missing_sudo" in loaded
    assert "provlint.checks.triggers.missing_triggers" not in loaded
