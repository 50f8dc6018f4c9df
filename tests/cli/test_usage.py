"""Slips at the command line, and unusual surroundings."""

import json
import os
import subprocess
import sys

import pytest

from provlint.cli.options import complete_rule

CARRIER = 'resource "null_resource" "a" {}\n'
C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def test_a_report_never_overwrites_terraform(repo):
    repo.write("main.tf", CARRIER)
    done = repo.cli("check", "--output", "main.tf")
    assert (done.returncode, repo.read()) == (2, CARRIER)
    assert "main.tf is a Terraform file" in done.stderr


def test_a_dash_as_output_is_standard_output(repo):
    repo.write("main.tf", CARRIER)
    assert json.loads(repo.cli("check", "--format", "json", "--output", "-").stdout)["findings"]
    assert not (repo.root / "-").exists()


def test_a_mistyped_path_writes_no_baseline(repo):
    done = repo.cli("baseline", "nope")
    assert (done.returncode, done.stderr) == (2, "error: nope: no such file or folder\n")
    assert not (repo.root / ".provlint-baseline.json").exists()


def test_a_configuration_named_yml_is_not_passed_over(repo):
    repo.write(".provlint.yml", "ignore: [bashism]")
    done = repo.cli("check")
    assert done.returncode == 2
    assert "Rename it to .provlint.yaml" in done.stderr
    assert repo.cli("check", "--config", ".provlint.yml").returncode == 0


def test_a_value_in_capitals_gets_its_own_spelling_as_the_hint(repo):
    repo.write(".provlint.yaml", "fail-on: ERROR")
    assert "Did you mean `error`?" in repo.cli("check").stderr


@pytest.mark.parametrize("command", ["check", "inventory", "baseline"])
def test_a_deleted_working_directory_is_named(repo, command):
    script = 'mkdir gone && cd gone && rmdir ../gone && exec "$@"'
    arguments = ["sh", "-c", script, "sh", sys.executable, "-m", "provlint", command]
    done = subprocess.run(arguments, cwd=repo.root, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "The working directory no longer exists" in done.stderr


def test_the_list_of_commands_is_not_cut_short(repo):
    done = repo.cli("-h")
    assert done.returncode == 0
    assert "..." not in done.stdout.partition("Commands:")[2]


def test_completion_goes_on_after_a_comma():
    assert complete_rule("bashism,missing-t") == ["bashism,missing-triggers"]


def test_a_baseline_holds_through_a_symlink_to_the_repository(repo):
    repo.write("app/main.tf", CARRIER)
    link = repo.root.parent / "link"
    link.symlink_to(repo.root)
    repo.cli("baseline", str(link))
    assert '"module": "app"' in repo.read(".provlint-baseline.json")
    assert repo.check(paths=link, baseline=".provlint-baseline.json") == []
    assert repo.check(baseline=link / ".provlint-baseline.json") == []


@pytest.mark.parametrize("format", ["text", "concise", "json", "sarif", "github"])
def test_a_c_locale_changes_no_report(repo, format):
    repo.write("dépôt/main.tf", CARRIER)
    repo.write("déchets/main.tf", CARRIER)
    repo.write(".provlint.yaml", "exclude: [déchets]")
    usual = repo.cli("check", "--format", format)
    assert usual.returncode == 1
    assert repo.cli("check", "--format", format, env=os.environ | C_LOCALE).stdout == usual.stdout


def test_a_c_locale_changes_no_baseline(repo):
    repo.write("dépôt/main.tf", CARRIER)
    repo.cli("baseline")
    usual = repo.read(".provlint-baseline.json")
    assert "0 added, 0 dropped" in repo.cli("baseline", env=os.environ | C_LOCALE).stdout
    assert repo.read(".provlint-baseline.json") == usual
