import json

import pytest

from provlint.config.settings import Settings
from provlint.engine import inventory

STEP = 'provisioner "local-exec" { command = "make" }'
TEARDOWN = 'provisioner "local-exec" {\nwhen = destroy\ncommand = "make clean"\n}'
TWO = """
    resource "null_resource" "a" {
      triggers = { id = var.id }
      provisioner "local-exec" {
        command = "make"
      }
      provisioner "local-exec" {
        command = "sleep 60"
      }
    }
"""
SELECT = ("--select", "prefer-terraform-data,fixed-sleep")


def listed(repo, *arguments):
    done = repo.cli("inventory", "--format", "json", *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    report = json.loads(done.stdout)
    assert report["version"] == 1
    return report["provisioners"]


def test_the_table_gives_each_provisioner_its_own_and_the_resources_findings(repo):
    repo.write("main.tf", TWO)
    repo.write("other/main.tf", f'resource "aws_instance" "a" {{\n{TEARDOWN}\n}}\n')
    assert [line.split() for line in repo.cli("inventory", *SELECT).stdout.splitlines()[1:]] == [
        line.split()
        for line in (
            "main.tf:3 null_resource.a local-exec create triggers prefer-terraform-data",
            "main.tf:6 null_resource.a local-exec create triggers prefer-terraform-data, fixed-sleep",
            "other/main.tf:2 aws_instance.a local-exec destroy replacement of the resource -",
            "",
            "3 provisioners: 1 at destroy time, 2 with findings.",
        )
    ]


def test_what_reruns_a_provisioner(repo):
    cases = {
        f"{STEP}": [],
        f"triggers_replace = null\n{STEP}": [],
        f"triggers_replace = [var.x]\n{STEP}": ["triggers"],
        f"triggers_replace = [timestamp()]\n{STEP}": ["every_apply"],
        f"triggers_replace = [timestamp()]\nlifecycle {{ ignore_changes = all }}\n{STEP}": [],
        f"lifecycle {{ replace_triggered_by = [aws_instance.x] }}\n{STEP}": ["replace_triggered_by"],
        f"triggers_replace = var.x\n{TEARDOWN}": ["triggers"],
        f"triggers_replace = var.x\nlifecycle {{ create_before_destroy = true }}\n{TEARDOWN}": [],
    }
    blocks = [f'resource "terraform_data" "r{number}" {{\n{body}\n}}\n' for number, body in enumerate(cases)]
    repo.write("main.tf", "".join(blocks) + f"removed {{\nfrom = aws_instance.old\n{TEARDOWN}\n}}\n")
    assert [item["reruns_on"] for item in listed(repo, *SELECT)] == [*cases.values(), []]


def test_the_configuration_excludes_and_selects_but_never_fixes(repo):
    repo.write(
        ".provlint.yaml",
        "fix: true\nunsafe-fixes: true\noutput: out.txt\nexclude: [old, b.tf]\nignore: [fixed-sleep]\n",
    )
    for name in ("main.tf", "old/main.tf"):
        repo.write(name, TWO)
    repo.write("b.tf", TWO.replace('"a"', '"b"'))
    repo.commit()
    items = listed(repo)
    rules = {finding["rule"] for item in items for finding in item["findings"]}
    assert [(item["path"], item["line"]) for item in items] == [("main.tf", 3), ("main.tf", 6)]
    assert rules & {"prefer-terraform-data", "fixed-sleep"} == {"prefer-terraform-data"}
    assert repo.git("status", "--porcelain") == ""


def test_a_file_argument_lists_that_file(repo):
    repo.write("main.tf", TWO)
    repo.write("b.tf", TWO.replace('"a"', '"b"'))
    assert {item["address"] for item in listed(repo, "b.tf")} == {"null_resource.b"}


@pytest.mark.parametrize("path", ["bad", "absent"])
def test_what_cannot_be_read_gives_status_2_and_hides_nothing_else(repo, path):
    repo.write("good/main.tf", TWO)
    repo.write("bad/main.tf", TWO + "}\n")
    done = repo.cli("inventory", "good", path)
    assert done.returncode == 2
    assert "good/main.tf:3" in done.stdout
    assert done.stderr.startswith(f"error: {path}")


def test_a_module_without_provisioners_is_not_evaluated_again(repo, monkeypatch):
    repo.write("with/main.tf", TWO)
    repo.write("without/main.tf", 'resource "null_resource" "a" {}')
    folders = []
    monkeypatch.setattr(inventory, "_items", lambda _, target, *__: folders.append(target.folder) or [])
    inventory.take_inventory(["."], Settings())
    assert folders == [str(repo.root / "with")]
