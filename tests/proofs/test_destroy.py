"""The destroy-time rules report what Terraform really skips, blocks and rejects."""

import socket

import pytest

from tests.proofs.steps import logging, reported, resource, step

FIRST = "lifecycle { create_before_destroy = true }"
RELEASE = 'variable "release" { default = 1 }\n'
ARGUMENTS = 'variable "one" { default = 1 }\nvariable "other" { default = 1 }\n'
OUTPUTS = 'output "one" { value = terraform_data.a.id }\noutput "other" { value = 1 }\n'


def member(*parts):
    return RELEASE + resource("triggers_replace = var.release", logging("teardown", "when = destroy"), *parts)


def call(argument):
    return f'module "child" {{\nsource = "./child"\n{argument}\n}}\n'


def creating_first(argument):
    return resource(argument, FIRST, name="first")


PASSING_ID = member() + call("one = terraform_data.a.id")
CALLING = RELEASE + call("release = var.release")
LAYOUTS = {  # whether the teardown is skipped, the root module and its child
    "plain": (False, member(), ""),
    "own": (True, member(FIRST), ""),
    "dependency": (False, member("input = terraform_data.first.id") + creating_first(""), ""),
    "far dependant": (
        True,
        member(FIRST.replace("true", "false"))
        + "locals { id = terraform_data.a.id }\n"
        + resource("input = local.id", name="between")
        + creating_first("depends_on = [terraform_data.between]"),
        "",
    ),
    "argument": (True, PASSING_ID, ARGUMENTS + creating_first("input = var.one")),
    "other argument": (False, PASSING_ID, ARGUMENTS + creating_first("input = var.other")),
    "call waits": (True, member() + call("depends_on = [terraform_data.a]"), creating_first("")),
    "output": (True, CALLING + creating_first("input = module.child.one"), member() + OUTPUTS),
    "other output": (False, CALLING + creating_first("input = module.child.other"), member() + OUTPUTS),
    "waits for call": (True, CALLING + creating_first("depends_on = [module.child]"), member()),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_teardown_is_skipped_exactly_where_it_is_reported(stack, layout):
    is_skipped, root, child = LAYOUTS[layout]
    stack.write("child/main.tf", child)
    assert bool(reported(stack, "destroy-skipped-on-replace", root)) == is_skipped
    stack.apply()
    stack.apply(vars={"release": 2})
    assert stack.ran() == ([] if is_skipped else ["teardown"])


def test_an_unreachable_host_blocks_the_destroy(stack):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        connection = (
            f'connection {{\nhost = "127.0.0.1"\nport = {closed.getsockname()[1]}\ntimeout = "1s"\n}}'
        )
        drain = ("remote-exec", "when = destroy", 'inline = ["true"]')
        assert reported(stack, "destroy-can-block", resource(connection, step(*drain))) == ["note"]
        stack.apply()
        assert not stack.destroy(check=False).ok
        assert stack.state()["resources"]
        assert not reported(
            stack, "destroy-can-block", resource(connection, step(*drain, "on_failure = continue"))
        )
        stack.destroy()
    assert not stack.state()["resources"]


def test_validate_rejects_exactly_the_reported_references(stack):
    connection = "connection { host = var.release }"
    allowed = logging("${self.id} ${each.key} ${path.module} ${terraform.workspace}", "when = destroy")
    for is_rejected, *parts in [
        (True, logging("${var.release}", "when = destroy")),
        (True, logging("${each.value}", "when = destroy")),
        (True, logging('${terraform_data.a["x"].id}', "when = destroy")),
        (True, connection, allowed),
        (False, logging("${var.release}", connection), allowed),
    ]:
        main = RELEASE + resource("for_each = { x = 1 }", *parts)
        assert reported(stack, "invalid-destroy-reference", main) == ["error"] * is_rejected
        result = stack.validate(check=False)
        assert result.ok != is_rejected
        assert ("Invalid reference from destroy provisioner" in result.flat) == is_rejected
