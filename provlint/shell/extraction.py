"""The scripts that a provisioner or a program runs, put together as Terraform does it."""

from collections.abc import Iterator

from provlint.shell.command import Command
from provlint.shell.dialects import Interpreter
from provlint.shell.interpreters import with_interpreters
from provlint.shell.programs import scripts_in
from provlint.shell.script import Script
from provlint.syntax import nodes
from provlint.terraform.memo import remembered
from provlint.terraform.program import Program
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.runner import Runner
from provlint.terraform.values import file_functions
from provlint.terraform.values.model import Text, Value, as_items, joined, literal
from provlint.terraform.values.pieces import HOLE


@remembered
def scripts_of(runner: Runner) -> list[Script]:
    if isinstance(runner, Provisioner):
        return list(_local(runner) if runner.is_local else _remote(runner))
    return list(scripts_in(runner)) if isinstance(runner, Program) else []


@remembered
def commands_of(runner: Runner) -> list[Command]:
    """The commands of all its scripts, in every form that they may take."""
    return [command for script in scripts_of(runner) for command in script.commands]


def standalone(runner: Runner, attribute: nodes.Attribute, text: Text) -> Script:
    """A script that runs as a file: under cmd on Windows, and elsewhere under its shebang or `/bin/sh`."""
    if runner.reaches_windows:
        return Script(runner, attribute, text, _on_windows(runner))
    first_line = text.string.partition("\n")[0]
    interpreter = Interpreter("any-posix" if first_line.startswith(HOLE) else "sh")
    if first_line.startswith("#!"):
        program, *arguments = first_line[2:].split() or [""]
        interpreter = Interpreter.named(program, arguments)
    return Script(runner, attribute, text, interpreter)


def _on_windows(runner: Runner) -> Interpreter:
    """Terraform uploads a script under the name in `script_path`, so its own extension has no say."""
    connection = runner.connection if isinstance(runner, Provisioner) else None
    paths = [text.string.lower() for text in connection.value("script_path").texts] if connection else []
    if connection and connection.may_be_unix:
        return Interpreter("unknown")  # there is no telling which text goes to which system
    if connection is None or all(path.endswith((".cmd", ".bat")) for path in paths):
        return Interpreter("cmd")
    # Only an SSH server whose shell is PowerShell runs a `.ps1` by its name. WinRM hands the name to cmd.
    is_ssh = "winrm" not in connection.value("type").strings
    is_powershell = is_ssh and all(path.endswith(".ps1") for path in paths)
    return Interpreter("powershell" if is_powershell else "unknown")


def _distinct(value: Value) -> list[Text]:
    forms = {(text.string, *[piece.span for piece in text.pieces]): text for text in value.texts}
    return list(forms.values())


def _local(provisioner: Provisioner) -> Iterator[Script]:
    attribute = provisioner.attribute("command")
    if attribute is None:
        return
    for text, interpreter in with_interpreters(provisioner, _distinct(provisioner.value("command"))):
        yield Script(provisioner, attribute, text, interpreter)


def _remote(provisioner: Provisioner) -> Iterator[Script]:
    if provisioner.type != "remote-exec":
        return
    if attribute := provisioner.attribute("inline"):
        newline = literal("\n", attribute.name_span)
        for option in provisioner.value("inline").options:
            lines = joined([part for item in as_items(option).items for part in (item, newline)])
            yield from (standalone(provisioner, attribute, text) for text in _distinct(lines) if text.string)
    for file in provisioner.local_files:
        content = file_functions.read(provisioner.module, file.written, file.attribute.value.span)
        yield standalone(provisioner, file.attribute, content)
