"""Long forms of a script are read as one, and that costs no finding."""

import pytest

from provlint import limits
from provlint.shell.extraction import scripts_of

PADDING = "# " + "-" * limits.TWIN_SIZE
MODULE = """
variable "on" {{}}
variable "plain" {{
  type = number
}}
variable "name" {{}}
variable "token" {{
  sensitive = true
}}
resource "random_string" "password" {{
  length = 8
}}
resource "terraform_data" "a" {{
  triggers_replace = [var.plain]
  provisioner "{kind}" {{
    {argument}
  }}
}}
"""
ARMS = [
    "var.name",
    "var.token",
    "random_string.password.result",
    "tls_self_signed_cert.a.cert_pem",
    "azurerm_storage_account.a.primary_connection_string",
    "data.aws_iam_policy_document.a.json",
    "jsonencode({ a = var.name })",
    "yamlencode(var.name)",
    "path.cwd",
]
LINES = [
    ("mysql --password={0}", "local-exec"),
    ('deploy \\"{0}\\"', "remote-exec"),
    ("cat > a.conf <<END\\n{0}\\nEND", "remote-exec"),
]


def module(arm, line="deploy {0}", kind="local-exec"):
    filled = line.format(f"${{var.on ? var.plain : {arm}}}")
    text = f'"{PADDING}\\n{filled}"'
    return MODULE.format(
        kind=kind, argument=f"command = {text}" if kind == "local-exec" else f"inline = [{text}]"
    )


@pytest.mark.parametrize(("arm", "count"), [("var.name", 1), ("var.token", 2), ("path.cwd", 2), ('"web"', 2)])
def test_only_plain_unknown_values_are_read_together(repo, arm, count):
    assert len(scripts_of(repo.module(module(arm)).provisioners[0])) == count


@pytest.mark.parametrize(("line", "kind"), LINES)
@pytest.mark.parametrize("arm", ARMS)
def test_the_findings_are_those_of_the_forms_read_apart(repo, monkeypatch, arm, line, kind):
    def findings():
        found = repo.check(module(arm, line, kind), rule="all")
        return [(each.rule, each.severity, each.location, each.message, each.fix) for each in found]

    together = findings()
    monkeypatch.setattr(limits, "TWIN_SIZE", 10 * limits.TWIN_SIZE)
    assert together == findings()
    assert "unreadable-file" not in {rule for rule, *_ in together}
