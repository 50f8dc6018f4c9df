from provlint.checks.api import Problem, Problems, at_command, on
from provlint.fixes.model import Fix
from provlint.shell.alternatives.sleeps import blind_sleeps
from provlint.shell.command import Command
from provlint.shell.script import Script

_SHORTEST = 30


@on(Script)
def check(script: Script) -> Problems:
    if script.provisioner.runs_on_destroy:
        return
    for command, seconds in blind_sleeps(script):
        if seconds >= _SHORTEST:
            yield Problem(
                at_command(command),
                f"`{script.provisioner.resource.address}` sleeps {seconds} s and goes on, "
                "whether or not what it waits for is ready",
                _advice(command, seconds),
            )


def _advice(sleep: Command, seconds: int) -> Fix:
    provisioner = sleep.provisioner
    poll = f"timeout {seconds * 5} sh -c 'until READINESS_CHECK; do sleep 5; done'"
    if not provisioner.is_local:
        return Fix.suggestion("Wait for first boot with `cloud-init status --wait`, or else poll.", poll)
    if len(sleep.script.commands) > 1:
        return Fix.suggestion("Poll for what the next step needs, with a time limit.", poll)
    return Fix.suggestion(
        "Poll for readiness. If there is nothing to ask, `time_sleep` waits without a shell.",
        f'resource "time_sleep" "{provisioner.resource.name}" {{\n  create_duration = "{seconds}s"\n}}',
    )
