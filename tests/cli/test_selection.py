"""Which rules are selected changes neither what is hidden nor which files a finding touches."""

import json

import pytest

USES = {
    "run by its path": 'provisioner "local-exec" {\n command = "${path.module}/step.sh"\n }',
    "a template": 'provisioner "local-exec" {\n command = templatefile("step.sh", {})\n }',
    "run on destroy": 'provisioner "local-exec" {\n when = destroy\n command = "sh ./step.sh"\n }',
    "uploaded": 'provisioner "remote-exec" {\n script = "step.sh"\n }',
    "a trigger": 'triggers = { a = filemd5("step.sh") }\n provisioner "local-exec" {\n command = "date"\n }',
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_a_script_argument_brings_the_resources_that_use_it(repo, use):
    repo.write("step.sh", "date\n")
    unrelated = 'provisioner "local-exec" {\n command = file("")\n }'
    repo.write(
        "main.tf",
        f'resource "null_resource" "a" {{\n {use}\n}}\nresource "null_resource" "b" {{\n {unrelated}\n}}\n',
    )
    found = repo.check(paths="step.sh", rule="prefer-terraform-data")
    assert [finding.address for finding in found] == ["null_resource.a"]
    listed = json.loads(repo.cli("inventory", "step.sh", "--format", "json").stdout)["provisioners"]
    assert [item["address"] for item in listed] == ["null_resource.a"]


@pytest.mark.parametrize(
    "use",
    [
        'provisioner "local-exec" {\n command = "mysql -p${local.login} -e 1"\n }',
        'provisioner "local-exec" {\n command = "date"\n environment = { DB_PASSWORD = local.login }\n }',
        "triggers = { password = local.login }",
    ],
)
def test_a_secret_that_only_its_use_gives_away_is_hidden_under_any_selection(repo, use):
    repo.write(
        "main.tf", f'locals {{\n login = "hunter2zebra"\n}}\nresource "null_resource" "a" {{\n {use}\n}}\n'
    )
    patch = repo.cli("check", "--diff", "--unsafe-fixes", "--select", "prefer-terraform-data").stdout
    assert ' login = "************"' in patch
