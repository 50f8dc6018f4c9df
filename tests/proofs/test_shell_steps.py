"""Steps that the shell or the session cannot carry out."""

import json
import os
import time

import pytest

import provlint
from tests.support import fix_folder

ASKS_FIRST = """
    case " $* " in *" -y "*) answer=y ;; *) read -r answer ;; esac
    [ "$answer" = y ] && echo installed >> "$RUN_LOG"
"""
# All that a reboot does to a provisioner: it ends the sshd process of this one session.
ENDS_ITS_SESSION = """
    process=$$
    while [ "$process" -gt 1 ]; do
      case $(ps -o comm= -p "$process") in *sshd*) kill -9 "$process"; exit ;; esac
      process=$(($(ps -o ppid= -p "$process")))
    done
"""


def write_step(stack, sshd, *lines):
    """A remote-exec, or without `sshd` a local-exec."""
    kind, name, text = ("remote", "inline", lines) if sshd else ("local", "command", "; ".join(lines))
    body = f'provisioner "{kind}-exec" {{\n{name} = {json.dumps(text)}\n}}'
    stack.write(
        "main.tf", f'resource "terraform_data" "a" {{\n{sshd.connection if sshd else ""}\n{body}\n}}\n'
    )


def reports(stack, rule):
    return bool(provlint.check(str(stack.folder), select=[rule]))


@pytest.mark.parametrize("is_remote", [False, True])
def test_dash_skips_a_step_until_the_fix_picks_bash(stack, sshd, is_remote):
    if os.path.basename(os.path.realpath("/bin/sh")) != "dash":
        pytest.skip("/bin/sh is not dash")
    step = 'if [[ -d / ]]; then echo warmed >> "$RUN_LOG"; fi'
    write_step(stack, sshd if is_remote else None, "apt-get update", step)
    stack.apply()
    assert stack.ran() == ["apt-get update"]

    fix_folder(stack.folder, select=["bashism"])
    assert not reports(stack, "bashism")
    assert stack.plan().actions == {}
    stack.apply("-replace=terraform_data.a")
    assert stack.ran() == ["apt-get update", "warmed"]


def test_a_prompt_gets_no_answer_until_the_fix_adds_one(stack):
    stack.fake("apt-get", ASKS_FIRST)
    write_step(stack, None, "apt-get install jq")
    assert "exit status 1" in stack.apply(check=False).flat
    assert stack.ran() == []

    fix_folder(stack.folder, select=["interactive-command"])
    stack.apply()
    assert stack.ran() == ["installed"]


def test_a_remote_prompt_waits_and_its_fix_plans_no_change(stack, sshd):
    sshd.fake("apt-get", 'timeout --foreground 1 head -n 1; echo "status $?" >> "$RUN_LOG"')
    write_step(stack, sshd, "apt-get install jq")
    stack.apply()
    assert stack.ran() == ["status 124"]  # neither an answer nor the end of input came

    fix_folder(stack.folder, select=["interactive-command"])
    assert "apt-get install -y jq" in (stack.folder / "main.tf").read_text()
    assert stack.plan().actions == {}


def test_a_reboot_taints_the_resource_and_a_scheduled_one_does_not(stack, sshd):
    sshd.fake("reboot", ENDS_ITS_SESSION)
    write_step(stack, sshd, "reboot")
    assert reports(stack, "reboot-drops-connection")
    assert "without exit status" in stack.apply(check=False).flat
    assert stack.state()["resources"][0]["instances"][0]["status"] == "tainted"

    write_step(stack, sshd, "shutdown -r +1")
    assert not reports(stack, "reboot-drops-connection")
    stack.apply()
    assert stack.ran() == ["shutdown -r +1"]


def test_a_last_background_job_dies_with_the_session(stack, sshd):
    # Each job waits for a signal that comes only after the apply, for a minute at most.
    job = 'for _ in $(seq 600); do [ -e go ] && exec touch "$1"; sleep 0.1; done'
    sshd.fake("serve", job)
    write_step(stack, sshd, "serve plain &")
    assert reports(stack, "background-job-killed")
    stack.apply()

    write_step(stack, sshd, "nohup serve shielded > log 2>&1 &", "sleep 2")
    assert not reports(stack, "background-job-killed")
    stack.apply("-replace=terraform_data.a")

    (sshd.home / "go").touch()
    for _ in range(300):
        time.sleep(0.2)
        if (sshd.home / "shielded").exists():
            break
    assert (sshd.home / "shielded").exists()
    assert not (sshd.home / "plain").exists()
