"""The files that a provisioner cannot do without, as it names them."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from provlint.checks.api import Place, in_script, place_of
from provlint.regexes import regex
from provlint.shell.calls.following import entry_of
from provlint.shell.command import Command
from provlint.shell.command_line import as_command_line
from provlint.shell.effects.used_paths import Use, used_paths
from provlint.shell.extraction import scripts_of
from provlint.shell.patterns import compiled
from provlint.shell.script import Script
from provlint.shell.words import Word
from provlint.syntax import nodes
from provlint.terraform.memo import remembered
from provlint.terraform.program import Program
from provlint.terraform.runner import Runner
from provlint.terraform.values.model import Text, as_items

Verb = Literal["runs", "uploads", "reads", "starts in"]

_GLOB = regex(r"[*?\[{\\]")
_MARKS_A_FILE = regex(r"(@|fileb?://)$")


class NeededFile(NamedTuple):
    """A file on the machine where Terraform runs."""

    runner: Runner
    attribute: nodes.Attribute
    written: Text
    verb: Verb
    command: Command | None = None  # None when Terraform opens it itself

    @property
    def place(self) -> Place:
        return place_of(self.written, self.runner.resource, self.attribute.value.span)


@remembered
def needed_files(runner: Runner) -> list[NeededFile]:
    """Those that it needs whichever way the variables turn a condition."""
    found = []
    given = runner.command_attribute if isinstance(runner, Program) else None
    command, folder = given.name if given else "command", runner.folder_argument
    for name in (command, folder) if runner.is_local else ("script", "scripts", "source"):
        attribute, value = runner.attribute(name), runner.value(name)
        if attribute is None:
            continue
        if name == command:
            forms = [list(_needed_by(runner, script)) for script in scripts_of(runner)]
        else:
            verb: Verb = "uploads" if name == "source" else "starts in" if name == folder else "runs"
            forms = [
                [
                    NeededFile(runner, attribute, text, verb)
                    for item in as_items(option).items
                    for text in item.texts
                ]
                for option in value.options
            ]
        is_fixed = all(origin.kind in ("fixed", "each") for origin in value.origins)
        named = [{_identity(file) for file in form} for form in forms]
        for form in forms:
            found += [file for file in form if is_fixed or all(_identity(file) in each for each in named)]
    return found


def _identity(file: NeededFile) -> str:
    """The forms of a `script` that differ only in its arguments name the same file."""
    return file.written.display().partition(" ")[0]


@remembered
def commands_run_by(script: Script) -> list[Command]:
    """With an `interpreter` that is no shell, the one command that Terraform puts together."""
    return (as_command_line(script) if script.dialect == "unknown" else entry_of(script)).commands


def _needed_by(runner: Runner, script: Script) -> Iterator[NeededFile]:
    for command in commands_run_by(script):
        if _is_certain(command):
            for word, verb in inputs_of(command):
                yield NeededFile(runner, script.attribute, word.value, verb, command)
    is_named_by_interpreter = any(each.script_file for each in commands_run_by(script))
    if (
        script.interpreter.runs_file
        and not is_named_by_interpreter
        and not re.search(r"\s", script.text.string)
    ):
        yield NeededFile(runner, script.attribute, script.text, "runs")


def _is_certain(command: Command) -> bool:
    """A script is worth having in any branch. Another input may be optional."""
    if command.script_file:
        return True
    is_handled = command.is_failure_expected and not command.context.leads_to_failure
    return not (
        is_handled
        or command.context.function
        or any(each.descriptor == "2" and each.target.text == "/dev/null" for each in command.redirects)
    )


@remembered
def inputs_of(command: Command) -> list[tuple[Word, Verb]]:
    """The words that surely name a file which must be there, on the machine where it runs."""
    found: list[tuple[Word, Verb]] = []
    file = command.script_file
    # An option's value is no file, and Node adds the extension itself.
    if file and re.search("[./]", file.text) and command.name != "node":
        found.append((file, "runs"))
    verb: Verb = "starts in" if command.has_trait("changes-folder") else "reads"
    found += [(word, verb) for word in _read_by(command)]
    return [(word, verb) for word, verb in found if not _GLOB.search(word.text.replace("${HOME}", ""))]


def _read_by(command: Command) -> Iterator[Word]:
    yield from (each.target for each in command.redirects if each.operator == "<")
    text = command.script.text.string
    for word, use in used_paths(command) if command.matches("aws|az|curl") else ():
        if use is Use.MAY_READ or use is Use.READS:
            before = text[max(word.start - len("fileb://"), 0) : word.start]
            yield from [word] if _MARKS_A_FILE.search(before) else []
    if pattern := command.entry_in("input-files"):
        places = command.runner.module.knowledge.lookup("input-files", pattern).split()
        if places[0].startswith("-"):
            yield from command.option_values(*places)
        else:
            subcommands = {word.end for word in command.operands[: len(compiled(pattern).subcommands)]}
            found = _plain_operands(command, places[0] == "sources")
            found = [word for word in found if word.end not in subcommands and word.text != "-"]
            yield from found[:1] if places[0] == "first" else found


def _plain_operands(command: Command, drops_last: bool) -> list[Word]:
    operands = command.operands[1:] if command.matches("chmod|chown") else command.operands
    operands = operands[:-1] if drops_last else operands
    if command.matches("cat|cd|pushd|cp|mv|chmod|chown"):
        return operands
    pairs = zip(command.arguments, command.arguments[1:], strict=False)
    values = [word for before, word in pairs if before.text.startswith("-") and "=" not in before.text]
    return [word for word in operands if word not in values and ":" not in word.text]


def at_word(command: Command, word: Word, label: str = "") -> Place:
    return in_script(command.script, word.start, word.end, label)
