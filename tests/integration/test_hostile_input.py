import json

import pytest

from tests.hostile import CHECKED, REFUSED


@pytest.mark.parametrize("name", REFUSED)
def test_input_past_a_limit_is_refused_with_a_reason(repo, name):
    repo.write("main.tf", REFUSED[name](repo.root).encode())
    done = repo.cli("check", "--format", "concise")
    assert done.returncode == 2
    assert "error[unreadable-file]" in done.stdout or done.stderr.startswith("error: .provlint.yaml")


@pytest.mark.parametrize("name", CHECKED)
def test_explosive_input_is_still_checked(repo, name):
    repo.write("main.tf", CHECKED[name](repo.root).encode())
    done = repo.cli("check", "--format", "json", "--select", "all")
    assert (done.returncode, done.stderr) == (1, "")
    assert "prefer-terraform-data" in {finding["rule"] for finding in json.loads(done.stdout)["findings"]}
