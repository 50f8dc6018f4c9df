"""edit-never-runs against the plan that follows each kind of edit."""

import re
import shlex

import provlint
from tests.edits import KEPT, REPLACED, lay_out
from tests.support import Repo

CASES = KEPT | REPLACED


def case_of(address):
    return re.match(r"\w+\.(\w+)", address)[1]


def test_it_fires_exactly_when_the_plan_leaves_the_resource_in_place(stack):
    repo = Repo(stack.folder)
    stack.write(".gitignore", ".terraform*\nterraform.tfstate*\nout/\n")
    lay_out(CASES, stack.write, 0)
    stack.apply()
    repo.commit()
    repo.git("rm", "-rq", "--", ":!.gitignore")
    lay_out(CASES, stack.write, 1)
    changes = [each for each in stack.plan().json["resource_changes"] if case_of(each["address"]) in CASES]
    in_place = {each["address"] for each in changes if each["change"]["actions"] in (["no-op"], ["update"])}
    assert set(map(case_of, in_place)) == set(KEPT)

    findings = provlint.check(str(stack.folder), select=["edit-never-runs"], since="HEAD")
    commands = [re.search(r"`terraform apply (.*?)`", each.fix.description)[1] for each in findings]
    options = [option for command in commands for option in shlex.split(command)]
    assert {option.removeprefix("-replace=") for option in options} == in_place

    # An address that a `moved` block has just made exists only once the move is applied.
    stack.apply()
    actions = stack.plan(*options).actions
    assert {actions.get(address) for address in in_place} == {("delete", "create")}
