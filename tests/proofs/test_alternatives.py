"""What goes wrong with a provisioner, and not with what the rule suggests in its place."""

import provlint
from provlint import catalogue


def write_example(stack, rule, which, more=""):
    """One of the examples on the rule's page. Only the bad one is reported."""
    stack.write("main.tf", getattr(catalogue.page(rule), which) + more)
    assert bool(provlint.check(str(stack.folder), select=[rule])) == (which == "bad")


def test_only_local_file_restores_a_missing_file(stack):
    file, values = stack.folder / "release.txt", {"release": "1.2"}
    for which in ("bad", "good"):
        write_example(stack, "prefer-local-file", which)
        stack.apply(vars=values)
        assert file.read_text() == "1.2\n"
        file.unlink()
        stack.apply(vars=values)
        assert file.exists() == (which == "good")


def test_only_a_validation_stops_before_anything_changes(stack):
    other = 'resource "local_file" "other" {\n  filename = "other"\n  content = var.replicas\n}\n'
    for which in ("good", "bad"):
        write_example(stack, "prefer-precondition", which, other)
        assert not stack.apply(vars={"replicas": 2}, check=False).ok
        assert (stack.folder / "other").exists() == (which == "bad")


def test_a_file_that_is_read_back_breaks_a_fresh_checkout(stack):
    stack.fake("git", "echo abc123")
    write_example(stack, "provisioner-as-data-source", "bad")
    stack.apply()
    (stack.folder / "revision.txt").unlink()
    assert "no such file" in stack.run("plan", check=False).flat

    write_example(stack, "provisioner-as-data-source", "good")
    stack.apply()
    assert stack.state()["outputs"]["revision"]["value"] == "abc123\n"


def test_a_sleep_goes_on_before_the_service_is_ready(stack, sshd):
    # A first boot that outlasts the sleep.
    sshd.fake("sleep", "true")
    sshd.fake("cloud-init", "touch booted")
    sshd.fake("ledgerctl", "test -e booted")
    for which in ("bad", "good"):
        write_example(stack, "fixed-sleep", which)
        stack.write("main_override.tf", f'resource "terraform_data" "enrol" {{\n{sshd.connection}\n}}\n')
        assert stack.apply(vars={"host": sshd.host}, check=False).ok == (which == "good")


def test_a_failed_playbook_costs_the_resource(stack):
    stack.fake("ansible-playbook", "exit 2")
    values = {"host": "127.0.0.1"}
    write_example(stack, "config-management-in-apply", "bad")
    assert not stack.apply(vars=values, check=False).ok
    assert stack.plan(vars=values).actions == {"terraform_data.configure": ("delete", "create")}

    write_example(stack, "config-management-in-apply", "good")
    stack.apply(vars=values)
    assert stack.plan(vars=values).actions == {}
