from provlint.checks.api import Problem, Problems, at_command, on
from provlint.checks.prose import named
from provlint.fixes.model import Fix
from provlint.shell.alternatives.purpose import plain_outputs
from provlint.shell.alternatives.read_back import read_back
from provlint.shell.command import Command
from provlint.shell.scripts import commands_of
from provlint.terraform.provisioner import Provisioner


@on(Provisioner)
def check(provisioner: Provisioner) -> Problems:
    if not provisioner.is_local or provisioner.runs_on_destroy:
        return
    seen = set()
    for command in commands_of(provisioner):
        for file, reader in read_back(command) if command.name != "touch" else ():
            if reader not in seen:
                seen.add(reader)
                yield Problem(
                    at_command(command, "written here").also(reader.span, "read back here"),
                    f"`{reader.name}` reads `{file}` back from `{provisioner.resource.address}`, "
                    "so a fresh checkout finds it missing or stale",
                    _advice(command, reader.name),
                )


def _advice(command: Command, reader: str) -> Fix:
    if plain_outputs(command.script):
        return Fix.suggestion(
            f"Terraform has this text already: use the value itself in place of `{reader}`."
        )
    producer, name = command.pipeline[0], command.provisioner.resource.name
    return Fix.suggestion(
        f"Run {named(producer)} in a `local_command` or `external` data source, and read "
        f"`data.local_command.{name}.stdout` in place of `{reader}`. It then runs on every plan.",
        f'data "local_command" "{name}" {{\n  command   = "sh"\n'
        f'  arguments = ["-c", "{named(producer).strip("`")} ..."]\n}}',
    )
