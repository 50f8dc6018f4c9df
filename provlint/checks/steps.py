"""Wording for the steps of a script."""

from provlint.checks.prose import named
from provlint.shell import roles
from provlint.shell.command import Command
from provlint.shell.launchers import launched_by


def step_name(command: Command) -> str:
    """By what does the work: `setup.sh` for `bash setup.sh`, and `nginx -t` for `ssh web nginx -t`."""
    if (inner := launched_by(command)) and roles.must_succeed(inner):
        command = inner
    file = command.script_file
    return f"`{roles.file_name(file)}`" if file and file is not command.program else named(command)
