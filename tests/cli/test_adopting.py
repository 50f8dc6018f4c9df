import re
import shutil
import subprocess
import sys

from tests.support import CHECKOUT


def test_the_commands_of_the_guide_lead_to_a_passing_check(repo):
    shutil.copytree(CHECKOUT / "examples", repo.root, dirs_exist_ok=True)
    repo.commit()
    repo.git("update-ref", "refs/remotes/origin/main", "HEAD")
    page = (CHECKOUT / "docs/adopting.md").read_text(encoding="utf-8")
    commands = "".join(re.findall(r"```sh\n([^`]*)", page)).splitlines()
    program = 'provlint() { "$0" -m provlint "$@"; }; '
    statuses = [
        subprocess.run(
            ["sh", "-c", program + command, sys.executable], capture_output=True, check=False
        ).returncode
        for command in commands
    ]
    assert statuses == [0, 1, 1, 1, 0, 0, 0, 0]
    assert "moved {" in repo.read()
