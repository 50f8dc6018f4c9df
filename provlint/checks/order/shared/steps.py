"""A provisioner's commands in the order in which they run, and which of them wait."""

from collections.abc import Iterator

from provlint.shell import roles
from provlint.shell.calls.following import called_by
from provlint.shell.command import Command
from provlint.shell.effects import loops
from provlint.shell.extraction import scripts_of
from provlint.shell.first_boot.waits import waits_for_first_boot
from provlint.shell.script import Script
from provlint.terraform.memo import remembered
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.resource import Resource

_LOCK_WAITS = ("Lock::Timeout", "ZYPP_LOCK_TIMEOUT")


@remembered
def steps_of(provisioner: Provisioner) -> list[Command]:
    """With the commands of the files that it runs."""
    return [step for script in scripts_of(provisioner) for step in _in_order(script)]


def create_steps(resource: Resource) -> list[Command]:
    return [step for provisioner in resource.create_provisioners for step in steps_of(provisioner)]


def local_create_steps(resource: Resource) -> list[Command]:
    """Asking for these alone leaves the remote scripts unread."""
    return [step for each in resource.create_provisioners if each.is_local for step in steps_of(each)]


def _in_order(script: Script) -> Iterator[Command]:
    """When a function runs is not known, so its work comes last, and its waits as early as they can."""
    for command in sorted(script.commands, key=lambda each: bool(each.context.function) and not waits(each)):
        yield command
        if called := called_by(command):
            yield from _in_order(called)


@remembered
def waits(command: Command) -> bool:
    """Whether it holds the script up until something is ready, or is tried until it works."""
    return (
        waits_for_first_boot(command)
        or loops.is_in_waiting_loop(command)
        or loops.may_keep_loop_going(command)
        or command.is_in("wait-commands")
        or command.matches("wait*|*retry*|flock|inotifywait|aptdcon", "systemd-run --wait")
        or "flock" in command.wrappers
        or any(sign in command.source for sign in _LOCK_WAITS)
    )


def may_wait(command: Command) -> bool:
    """It waits, or what it does cannot be read."""
    if command.name is None or not command.script.is_understood or waits(command):
        return True
    if command.name in ("ssh", "eval") and any(
        sign in command.source for sign in ("until ", "while ", "wait")
    ):
        return True
    if command.script_file is None or roles.file_name(command.script_file).startswith((".bash", ".profile")):
        return command.is_in("configuration-managers")
    called = called_by(command)
    return called is None or not called.is_understood
