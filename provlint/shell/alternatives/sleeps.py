"""Sleeps that stand in for a check."""

import re
from collections.abc import Iterator

from provlint.shell.command import Command
from provlint.shell.script import Script
from provlint.shell.scripts import commands_of

_DURATION = re.compile(r"(\d{1,9}(?:\.\d{1,9})?)([smhd]?)")
_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}


def blind_sleeps(script: Script) -> Iterator[tuple[Command, int]]:
    """The literal sleeps, with their seconds, that are no part of a loop or a retry and precede no poll."""
    commands = script.commands
    if not any(command.name == "sleep" for command in commands) or _next_provisioner_polls(script):
        return
    last_poll = max((at for at, command in enumerate(commands) if _polls(command)), default=-1)
    for at, command in enumerate(commands):
        context = command.context
        if command.name != "sleep" or at < last_poll or context.loop or context.function:
            continue
        around = [each.text.string.strip() for each in commands[max(at - 1, 0) : at + 2]]
        is_retry = context.is_conditional and len(around) == 3 and around[0] == around[2]
        if not (is_retry or context.is_background) and (seconds := _seconds(command)):
            yield command, seconds


def _seconds(sleep: Command) -> int | None:
    total = 0.0
    for word in sleep.arguments:
        duration = _DURATION.fullmatch(word.text)
        if duration is None or word.value.is_assumed:
            return None
        total += float(duration[1]) * _UNITS[duration[2]]
    return int(total)


def _polls(command: Command) -> bool:
    loop = command.context.loop
    is_waiting_loop = loop == "until" or (loop is not None and command.name in ("sleep", "break"))
    retries = command.matches("curl --retry", "wget --retry-connrefused", "wait-for*|wait_for*|retry")
    return is_waiting_loop or retries or command.is_in("wait-commands")


def _next_provisioner_polls(script: Script) -> bool:
    """Whether the script ends with its sleep, and leaves the poll to the next provisioner."""
    steps = script.provisioner.resource.create_provisioners
    following = steps[steps.index(script.provisioner) + 1 :][:1] if script.provisioner in steps else []
    ends_asleep = script.commands[-1].name == "sleep"
    return ends_asleep and any(_polls(command) for step in following for command in commands_of(step))
