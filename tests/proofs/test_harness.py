"""Each fixture does what the proofs rely on, under both tools."""

import pytest

from tests.proofs.tools import system_path

VERSIONED = """
    variable "release" {}

    resource "null_resource" "app" {
      triggers = { release = var.release }

      provisioner "local-exec" {
        command = "./log.sh create ${self.triggers.release}"
      }
      provisioner "local-exec" {
        when    = destroy
        command = "./log.sh destroy ${self.triggers.release}"
      }
    }
"""


def remote(connection, body):
    return f'resource "terraform_data" "remote" {{\n{connection}\n{body}\n}}\n'


def test_a_stack_goes_through_its_whole_life(stack):
    stack.write("main.tf", VERSIONED)
    stack.write(
        "log.sh",
        """
        #!/bin/sh
        echo "$@" >> "$RUN_LOG"
        """,
    )
    stack.apply(vars={"release": "1"})
    assert stack.ran() == ["create 1"]
    assert stack.plan(vars={"release": "1"}).actions == {}

    plan = stack.plan(vars={"release": "2"})
    assert plan.actions == {"null_resource.app": ("delete", "create")}
    stack.apply(plan.path)
    assert stack.ran() == ["destroy 1", "create 2"]
    assert stack.state()["resources"][0]["instances"][0]["attributes"]["triggers"] == {"release": "2"}

    stack.destroy(vars={"release": "2"})
    assert stack.ran() == ["destroy 2"]
    assert stack.state()["resources"] == []


def test_providers_and_modules_added_later_are_installed(stack):
    stack.write("main.tf", 'resource "random_id" "a" { byte_length = 1 }')
    stack.apply()
    stack.write("more.tf", 'module "child" { source = "./child" }')
    stack.write(
        "child/main.tf",
        """
        resource "tls_private_key" "b" { algorithm = "ED25519" }
        resource "local_file" "c" {
          filename = "c"
          content  = "c"
        }
        """,
    )
    assert stack.plan().actions == {
        "module.child.tls_private_key.b": ("create",),
        "module.child.local_file.c": ("create",),
    }


def test_a_provider_outside_the_mirror_is_not_looked_for_elsewhere(stack):
    stack.write("main.tf", 'resource "time_static" "a" {}')
    result = stack.validate(check=False)
    assert not result.ok
    assert "was not found in any of the search locations" in result.flat


def test_a_failure_fails_the_test_unless_it_is_expected(stack):
    stack.write("main.tf", remote("", 'provisioner "local-exec" { command = "exit 7" }'))
    result = stack.apply(check=False)
    assert not result.ok
    assert "exit status 7" in result.flat
    assert "\x1b" not in result.output
    with pytest.raises(pytest.fail.Exception, match="exit status 7"):
        stack.apply()


def test_local_commands_find_fakes_and_stand_ins(stack):
    stack.fake("deploy", 'echo deployed "$1" >> "$RUN_LOG"')
    stack.write(
        "main.tf", remote("", 'provisioner "local-exec" { command = "deploy web; apt-get --version" }')
    )
    stack.apply()
    assert stack.ran() == ["deployed web", "apt-get --version"]


def test_remote_provisioners_work_in_a_fresh_scratch_home(stack, sshd):
    assert list(sshd.home.iterdir()) == []
    sshd.fake("nginx", 'echo nginx "$@" in "$PWD" at "$HOME" >> "$RUN_LOG"')
    provisioners = """
        provisioner "file" {
          content     = "hello"
          destination = "greeting"
        }
        provisioner "remote-exec" {
          inline = ["nginx -t", "sudo --version"]
        }
    """
    stack.write("main.tf", remote(sshd.connection_with(host_key=f'"{sshd.host_key}"'), provisioners))
    stack.apply()
    assert (sshd.home / "greeting").read_text() == "hello"
    assert stack.ran() == [f"nginx -t in {sshd.home} at {sshd.home}", "sudo --version"]


def test_a_remote_failure_fails_the_apply_and_leaves_its_script(stack, sshd):
    stack.write("main.tf", remote(sshd.connection, 'provisioner "remote-exec" { inline = ["exit 3"] }'))
    assert "exited with status 3" in stack.apply(check=False).flat
    assert [script.read_text() for script in sshd.scripts.iterdir()] == ["#!/bin/sh\nexit 3\n"]


def test_an_aws_instance_lives_on_loopback(stack, moto):
    stack.write("provider.tf", moto.provider)
    stack.write(
        "main.tf",
        f"""
        resource "aws_instance" "web" {{
          ami           = "{moto.ami}"
          instance_type = "t3.micro"
        }}
        """,
    )
    stack.apply()
    instance = stack.state()["resources"][0]["instances"][0]["attributes"]
    assert {instance[name] for name in ("public_ip", "private_ip", "public_dns", "private_dns")} == {
        "127.0.0.1"
    }
    assert stack.plan().actions == {}


def test_the_web_server_answers_with_the_status_in_the_path(stack, http_server):
    probe = f"{system_path('curl')} -s -o /dev/null -w '%%{{http_code}}\\\\n'"
    command = f"{probe} {http_server.url(200)} >> $RUN_LOG; {probe} {http_server.url(503)}/health >> $RUN_LOG"
    stack.write("main.tf", remote("", f'provisioner "local-exec" {{ command = "{command}" }}'))
    stack.apply()
    assert stack.ran() == ["200", "503"]
