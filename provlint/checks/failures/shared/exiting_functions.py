"""The functions of a script that may end it."""

from provlint.shell.script import Script
from provlint.terraform.memo import remembered


@remembered
def exiting_functions(script: Script) -> set[str]:
    return {name for each in script.commands if each.name == "exit" and (name := each.context.function)}
