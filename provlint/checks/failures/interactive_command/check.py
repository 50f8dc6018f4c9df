import re
from collections.abc import Iterator
from typing import NamedTuple

from provlint.checks.api import Problem, Problems, at_command, on
from provlint.checks.failures.interactive_command.questions import question
from provlint.checks.failures.interactive_command.second_run import overwrite_prompt
from provlint.checks.failures.interactive_command.terminal import terminal_problem
from provlint.checks.failures.shared.script_edits import insert_in_script
from provlint.checks.prose import named
from provlint.fixes.model import Fix
from provlint.regexes import regex
from provlint.shell.calls.following import with_called
from provlint.shell.command import Command
from provlint.shell.words import Word
from provlint.terraform.memo import remembered
from provlint.terraform.module import Module
from provlint.terraform.resource import Resource
from provlint.terraform.values.pieces import HOLE

_ADDITIONS = ("* ... *install|in|*update|up|*upgrade|dup|patch|build-dep|create|enable", "pacman")
_REMOVALS = ("* remove|rm|purge|erase|autoremove",)
_CONFIGURES_YES = regex(r"(?i)assume[-_]?(always_)?yes|always_yes|\balias (apt|yum|dnf)")
_NAMES_PACKAGES = regex(r"(?i)package|pkg|\bdeps?\b|dependenc")
_VARIABLE = regex(r"\$\{?(\w+)\}?")
_NAMES_OPTIONS = regex(r"(?i)flag|opt|arg")


class Prompt(NamedTuple):
    flag: str  # answers it
    offset: int  # in the script, where the flag belongs


@on(Command, in_programs=True)
def check(command: Command) -> Problems:
    # gpg asks the terminal, whatever is on its input.
    if (problem := overwrite_prompt(command)) and (command.matches("gpg*") or not _is_fed(command)):
        yield problem
    command = next(filter(_unanswered_prompt, _with_each_program(command)), command)
    prompt = _unanswered_prompt(command)
    if prompt is None:
        yield from filter(None, [terminal_problem(command) or _unanswered_question(command)])
        return
    address = command.runner.resource.address
    outcome = "aborts for lack of input" if command.runner.is_local else "waits forever for an answer"
    edit = insert_in_script(command.script, prompt.offset, f" {prompt.flag}")
    fix = Fix.unsafe(
        f"Add `{prompt.flag}` to {named(command)}, which then goes ahead without asking.",
        [edit] if edit else [],
    )
    if command.matches(*_REMOVALS):
        fix = fix.withheld("it would also remove whatever depends on those packages, unseen")
    elif not edit:
        fix = fix.withheld("the command is written outside this block")
    elif not command.matches(*_ADDITIONS):
        fix = fix.withheld("provlint does not know what it would agree to")
    yield Problem(
        at_command(command, f"no `{prompt.flag}`"),
        f"When {named(command)} asks for confirmation, `{address}` {outcome}",
        fix,
    )


def _with_each_program(command: Command) -> Iterator[Command]:
    """For `$PKG install`, the command with each program that its script puts in that variable."""
    variable = _VARIABLE.fullmatch(command.program.text) if command.program and command.name is None else None
    for word in (word for each in command.earlier for word in each.assignments) if variable else ():
        if variable and word.is_literal and word.text.startswith(f"{variable[1]}="):
            words = [word.after(len(variable[1]) + 1), *command.arguments]
            spelled = Command(command.script, command.start, command.end, words, [])
            spelled.redirects, spelled.context = command.redirects, command.context
            spelled.pipeline = [spelled if each is command else each for each in command.pipeline]
            yield spelled


def _unanswered_question(command: Command) -> Problem | None:
    problem = question(command)
    return problem if problem and not _is_fed(command) else None


def _unanswered_prompt(command: Command) -> Prompt | None:
    pattern = command.entry_in("prompting-commands")
    if pattern is None or _is_fed(command) or any(map(_may_be_options, command.arguments)):
        return None
    module = command.runner.module
    is_very_quiet = sum(word.text == "-q" for word in command.arguments) > 1  # apt takes it for `-y`
    if is_very_quiet or command.runner.resource in _configured_to_agree(module):
        return None
    verbs = re.split(r"[ |]", pattern)[1:]
    subcommands = [word for word in command.operands if word.text in verbs]
    last = (subcommands or command.arguments[:1] or command.words)[-1]
    return Prompt(module.knowledge.lookup("prompting-commands", pattern), last.end)


def _is_fed(command: Command) -> bool:
    """Whether something is on its standard input, as with `yes |`."""
    if command.piped_from or any(each.operator in ("<", "<<", "<<<") for each in command.redirects):
        return True
    starter = command.script.starter
    if starter and starter.nested:
        return bool(starter.piped_from)
    return _is_fed(starter) if starter else command.runner.has_input


def _may_be_options(word: Word) -> bool:
    """An unknown word may be `-y`, unless its name says that it lists packages."""
    if not word.text.lstrip("-").startswith((HOLE, "$", "`")):
        return False
    shown = word.value.display()
    return not _NAMES_PACKAGES.search(shown) or bool(_NAMES_OPTIONS.search(shown))


@remembered
def _configured_to_agree(module: Module) -> set[Resource]:
    """The resources that turn prompts off in a package manager's settings."""
    return {
        resource
        for resource in module.resources
        for provisioner in resource.provisioners
        for text in [
            *(script.text for script in with_called(provisioner)),
            *provisioner.value("content").texts,
        ]
        if _CONFIGURES_YES.search(text.string)
    }
