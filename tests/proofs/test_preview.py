"""What `preview` lists is what the apply then runs."""

import json
import shutil
import subprocess

from provlint.knowledge import Knowledge
from provlint.plans.document import plan_document
from provlint.plans.prediction import predict
from tests.proofs.steps import logging, resource

FIRST = "lifecycle { create_before_destroy = true }"
DESTROY = "lifecycle { destroy = true }"
KEY = {"count": "[${count.index}]", "for_each": '[\\\\\\"${each.key}\\\\\\"]'}


def both(name, *parts, label=None):
    """A resource whose two provisioners log their time and a label: by default the instance's own name."""
    key = next((text for word, text in KEY.items() if any(part.startswith(word) for part in parts)), "")
    label = label or f"{name}{key}"
    return resource(
        *parts, logging(f"create {label}"), logging(f"destroy {label}", "when = destroy"), name=name
    )


def call(name, source, *parts):
    return "\n".join([f'module "{name}" {{', f'source = "{source}"', *parts, "}\n"])


def removed(address, lifecycle=DESTROY):
    teardown = logging(f"destroy {address.rpartition('.')[2]}", "when = destroy")
    return f"removed {{\nfrom = {address}\n{lifecycle}\n{teardown}\n}}\n"


def moved(old, new):
    return f"moved {{\nfrom = {old}\nto = {new}\n}}\n"


def start(stack, *blocks):
    stack.write("main.tf", "".join(blocks))
    return proved(stack)


def proved(stack, *arguments):
    """Plan, predict, apply, and compare. Returns the preview."""
    plan = stack.plan(*arguments)
    preview = predict(plan_document(json.dumps(plan.json).encode()), str(stack.folder), Knowledge({}))
    stack.ran()
    stack.run("apply", plan.path)
    listed = [f"{entry.when} {entry.address.rpartition('terraform_data.')[2]}" for entry in preview.runs]
    assert sorted(listed) == sorted(stack.ran())
    return preview


def reasons(entries, when="destroy"):
    return {each.address.replace("terraform_data.", ""): each.reason for each in entries if each.when == when}


def test_create_update_replace_and_destroy(stack):
    def release(number):
        return (
            both("updated", f"input = {number}"),
            both("replaced", f"triggers_replace = {number}"),
            both("follower", "lifecycle { replace_triggered_by = [terraform_data.updated] }"),
            both("asked"),
            both("first", f"triggers_replace = {number}", FIRST),
            both("base", f"triggers_replace = {number}"),
            both("dependant", "depends_on = [terraform_data.base]", FIRST),
        )

    assert set(reasons(start(stack, *release(1)).runs, "create").values()) == {"created"}
    stack.write("main.tf", "".join(release(2)))
    preview = proved(stack, "-replace=terraform_data.asked")
    assert reasons(preview.runs) == {
        "asked": "replaced because `-replace` asks for it",
        "follower": "replaced because something in `replace_triggered_by` changes",
        "replaced": "replaced because `triggers_replace` changes",
    }
    assert reasons(preview.skipped) == {
        "base": "it is replaced with `create_before_destroy`, inherited from a dependant",
        "first": "it is replaced with `create_before_destroy`",
    }
    stack.run("taint", "terraform_data.asked")
    preview = proved(stack, "-destroy")
    assert (len(preview.runs), reasons(preview.skipped)) == (6, {"asked": "it is tainted"})


def test_instances_and_blocks_that_go(stack):
    stack.write("child/main.tf", both("inner") + call("deep", "../leaf"))
    stack.write("leaf/main.tf", both("leaf"))
    start(
        stack,
        both("counted", "count = 3"),
        both("first", "count = 1", FIRST),
        both("keyed", 'for_each = toset(["a.b", "c"])'),
        both("tainted"),
        both("deleted"),
        call("off", "./child", 'for_each = toset(["x.y", "z]"])'),
        call("deleted", "./leaf"),
    )
    for address in (
        "terraform_data.tainted",
        "terraform_data.counted[1]",
        'module.off["z]"].terraform_data.inner',
    ):
        stack.run("taint", address)
    preview = start(
        stack,
        both("counted", "count = 0"),
        both("first", "count = 0", FIRST),
        both("keyed", 'for_each = toset(["c", "d"])'),
        both("tainted"),
        call("off", "./child", "for_each = {}"),
    )
    assert set(reasons(preview.runs)) == {
        *("counted[0]", "counted[2]", "first[0]", 'keyed["a.b"]', 'module.off["x.y"].inner'),
        *('module.off["x.y"].module.deep.leaf', 'module.off["z]"].module.deep.leaf'),
    }
    assert set(reasons(preview.skipped)) == {
        "counted[1]",
        "tainted",
        'module.off["z]"].inner',
        "module.deleted.leaf",
    }
    assert len(preview.notes) == 1
    assert "`terraform_data.deleted` is deleted" in preview.notes[0]


def test_a_module_whose_count_falls_to_zero(stack):
    stack.write("child/main.tf", both("inner"))
    start(stack, call("m", "./child", "count = 2"))
    assert set(reasons(start(stack, call("m", "./child", "count = 0")).runs)) == {
        "module.m[0].inner",
        "module.m[1].inner",
    }


def test_a_deposed_object(stack):
    start(stack, both("a", "triggers_replace = 1", FIRST))
    failing = 'provisioner "local-exec" { command = "false" }'
    stack.write("main.tf", both("a", "triggers_replace = 2", FIRST, failing))
    assert not stack.apply(check=False).ok
    stack.run("untaint", "terraform_data.a")
    preview = start(stack, both("a", "triggers_replace = 2"))
    assert preview.runs == []
    assert "deposed" in reasons(preview.skipped)["a"]


def test_removed_blocks(stack):
    stack.write("child/main.tf", both("inside") + both("above"))
    stack.write("leaf/main.tf", both("leaf"))
    names = ("destroyed", "kept", "bare", "tainted")
    start(stack, *map(both, names), call("m", "./child"), call("gone", "./leaf"))
    stack.run("taint", "terraform_data.tainted")
    stack.write("child/main.tf", removed("terraform_data.inside"))
    preview = start(
        stack,
        removed("terraform_data.destroyed"),
        removed("terraform_data.kept", "lifecycle { destroy = false }"),
        removed("terraform_data.bare", ""),
        removed("terraform_data.tainted"),
        removed("module.m.terraform_data.above"),
        removed("module.gone.terraform_data.leaf"),
        call("m", "./child"),
    )
    differing = "module.m.inside" if stack.tool == "terraform" else "bare"
    assert set(reasons(preview.skipped)) == {"kept", "tainted", differing}
    assert (len(preview.runs), preview.notes) == (4, [])


def test_a_destroy_plan_runs_a_removed_block_that_would_only_forget(stack):
    start(stack, both("kept"))
    stack.write("main.tf", removed("terraform_data.kept", "lifecycle { destroy = false }"))
    assert list(reasons(proved(stack, "-destroy").runs)) == ["kept"]


def test_moves_and_imports(stack):
    start(stack, both("a"), both("b", "triggers_replace = 1"), both("c", "count = 2"), both("d"))
    stack.run("taint", "terraform_data.d")
    preview = start(
        stack,
        *(moved(f"terraform_data.{name}", f"terraform_data.{name}2") for name in "abcd"),
        both("a2"),
        both("b2", "triggers_replace = 2"),
        both("c2", "count = 1"),
        both("d2"),
        both("imported"),
        both("differs", "triggers_replace = 1"),
        *(f'import {{\nto = terraform_data.{name}\nid = "x"\n}}\n' for name in ("imported", "differs")),
    )
    assert set(reasons(preview.runs)) == {"b2", "c2[1]", "differs"}
    assert set(reasons(preview.skipped)) == {"d2"}


def test_override_json_and_tofu_files(stack):
    def step(when, name):
        return {
            "local-exec": {"when": when, "command": f'echo {when} ${{lower("{name}")}} $${{X}} >> $RUN_LOG'}
        }

    body = {"provisioner": [step("destroy", "json"), step("create", "json")]}
    stack.write("data.tf.json", json.dumps({"resource": {"terraform_data": {"json": body, "old": {}}}}))
    stack.write(".gitignore", "override.tf\n")
    stack.write("override.tf", resource(logging("destroy base", "when = destroy"), name="base"))
    stack.write("twin.tf", resource(logging("create twin"), name="twin"))
    stack.write("twin.tofu", resource(logging("destroy twin", "when = destroy"), name="twin"))
    created = start(stack, resource(logging("create base"), name="base"))
    gone = {
        "from": "terraform_data.old",
        "lifecycle": {"destroy": True},
        "provisioner": [step("destroy", "old")],
    }
    stack.write(
        "data.tf.json", json.dumps({"resource": {"terraform_data": {"json": body}}, "removed": [gone]})
    )
    destroyed = proved(stack, "-destroy")
    twin = {"twin"} if stack.tool == "tofu" else set()
    assert set(reasons(created.runs, "create")) == {"json", "twin"} - twin
    assert set(reasons(destroyed.runs)) == {"base", "json", "old"} | twin


def test_an_installed_module(stack):
    origin = stack.folder.parent / "origin"
    (origin / "sub").mkdir(parents=True)
    (origin / "main.tf").write_text(both("outer") + call("sub", "./sub"))
    (origin / "sub/main.tf").write_text(both("inner"))
    identity = ["-c", "user.name=provlint tests", "-c", "user.email=tests@example.invalid"]
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Add"]):
        subprocess.run(["git", *command], cwd=origin, env=stack.env, check=True)
    subprocess.run(["git", "init", "-q"], cwd=stack.folder, env=stack.env, check=True)
    stack.write(".gitignore", ".terraform/\n")
    preview = start(stack, call("m", f"git::file://{origin}"))
    assert [entry.path.partition(".terraform/")[2] for entry in preview.runs] == [
        "modules/m/main.tf",
        "modules/m/sub/main.tf",
    ]

    plan = stack.plan("-destroy")
    shutil.rmtree(stack.folder / ".terraform")
    blind = predict(plan.json, str(stack.folder), Knowledge({}))
    assert [(entry.when, entry.path) for entry in blind.runs] == [("unknown", None)] * 4
    assert "`module.m` is missing. Run `terraform init`" in blind.notes[0]
