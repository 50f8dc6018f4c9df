"""Whether an apply may write a file that the repository lacks."""

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from provlint.checks.validity.shared.needed_files import NeededFile, inputs_of, needed_files
from provlint.regexes import regex
from provlint.shell import traits
from provlint.shell.calls.following import entry_of
from provlint.shell.calls.launches import has_script_name
from provlint.shell.command import Command
from provlint.shell.effects.folders import local_path
from provlint.shell.effects.made_files import Made, clone_operands, made_by
from provlint.shell.effects.written_files import generated_files, written_by
from provlint.shell.extraction import scripts_of
from provlint.shell.script import Script
from provlint.shell.words import Word
from provlint.terraform.files import paths
from provlint.terraform.memo import remembered
from provlint.terraform.module import Module
from provlint.terraform.program import Program
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.values.model import Text
from provlint.terraform.values.pieces import HOLE
from provlint.workspace.relative import is_within, with_slashes

_OUTPUT_ARGUMENTS = ("filename", "output_path", "output_file", "output_dir", "destination_dir", "local_path")
_SHELL_VALUE = regex(r"\$\{[^${}]*\}|\$\([^()]*\)|\$\w+")


def may_be_generated(
    module: Module, path: str, file: NeededFile | None = None, *, by_builds: bool = True
) -> bool:
    """Whether any module of the configuration may write the path: before `file` is needed, or else at all.

    Without `by_builds`, only a command that names it counts.
    """
    folders = [folder for folder in parents_of(path) if not is_within(module.folder, folder)]
    near = module.ancestors()
    others = dict.fromkeys(each for above in near for each in above.descendants if each not in near)
    return any(_may_write(each, file, path, folders, by_builds and each in near) for each in (*near, *others))


def _may_write(module: Module, file: NeededFile | None, path: str, folders: list[str], is_near: bool) -> bool:
    """Whether the module may write the file, or a folder that holds it."""
    workspace = module.project.workspace
    absent = [each for each in folders if not workspace.exists(each)]
    if any(is_within(each, path) or each in absent for each in generated_files(module)):
        return True
    for text, is_folder in _outputs(module):
        target = paths.resolve(module, text) if _is_placed(module, text) else None
        # An output of which nothing is known is hardly a script, or a file that another module spells out.
        is_apart = file and (module is not file.runner.module or file.verb == "runs")
        is_foreign = is_apart and not text.string.strip(f"{HOLE}/") and not paths.anchor(text)
        if target and not is_folder:
            if is_within(target, path):
                return True
        elif not is_foreign and any(may_name(text, each) for each in (path, *(folders if is_folder else ()))):
            return True
    if any(_may_be_written_by(program, os.path.basename(path)) for program in module.programs):
        return True
    scripts = [script for each in _makers(module, file) for script in scripts_of(each)]
    return any(
        any(
            _command_may_write(command, path, folders, is_near)
            for command in entry_of(script).commands
            if _may_precede(command, file)
        )
        if script.is_posix or script.interpreter.runs_file
        else script.text.string.count(os.path.basename(path)) > _is_needed_in(script, file)
        for script in scripts
    )


def _is_needed_in(script: Script, file: NeededFile | None) -> bool:
    """Then one mention of the file is its use."""
    return file is not None and file.command is not None and file.command.script is script


def _may_be_written_by(program: Program, name: str) -> bool:
    """It names the file, and not as one that it needs."""
    needed = (os.path.basename(each.written.string) for each in needed_files(program))
    return name in program.block.span.text and name not in needed


def _makers(module: Module, file: NeededFile | None) -> Iterator[Provisioner]:
    """The local-execs that may have run when the file is needed."""
    needer = file.runner if file else None
    for resource in module.resources:
        provisioners = resource.provisioners
        if (
            file
            and isinstance(needer, Provisioner)
            and resource is needer.resource
            and not needer.runs_on_destroy
        ):
            provisioners = provisioners[: provisioners.index(needer) + (file.attribute.name == "command")]
        yield from (
            each for each in provisioners if each.is_local and (each is needer or not each.runs_on_destroy)
        )


def _may_precede(command: Command, file: NeededFile | None) -> bool:
    needer = file.command if file else None
    if (
        needer is None
        or command.script is not needer.script
        or command.context.function
        or command.context.loops
    ):
        return True
    return command.start < needer.start


def _command_may_write(command: Command, path: str, folders: list[str], is_near: bool) -> bool:
    """`is_near` says that it belongs to the module which needs the file, or to a caller of that."""
    if is_near and _may_build(command, path):
        return True
    # A target of which nothing is known is hardly a file whose path is spelt out elsewhere.
    targets = [word for word in written_by(command) if word.is_literal or (is_near and word.text != HOLE)]
    if any(_may_be_target(command, word, path) for word in targets):
        return True
    if command.nested or command.has_trait(
        *traits.REPORTS, "changes-folder", "sets-permissions", "needs-its-files"
    ):
        return False
    script = command.script_file
    run = local_path(command, script) if script else None
    if run == path:
        return False
    source = command.runner.module.read(run)
    if source and os.path.basename(path) in source.text:
        return True
    wanted = {
        os.path.basename(each) for each in (path, *(() if command.has_trait("makes-folders") else folders))
    }
    known = {word.end for word, _ in inputs_of(command)} | {word.end for word in command.output_files}
    known |= (
        set()
        if _is_vague(command)
        else {word.end for word in written_by(command) if command.matches("cp|mv")}
    )
    words = [
        word.text
        for word in (*command.arguments, *command.assignments)
        if word is not script and word.end not in known
    ]
    if command.matches("aws|az|gcloud|kubectl"):  # a bare word there is the name of something in a cloud
        words = [word for word in words if "/" in word or "." in word]
    words += [text.string for text in _environment(command)]
    if command.has_trait("makes-folders"):
        return any(os.path.basename(path) in word.split("/") for word in words)
    return any(re.split("[/=]", part.rstrip("/"))[-1] in wanted for word in words for part in word.split(":"))


def _may_build(command: Command, path: str) -> bool:
    if not command.is_in("build-commands") or (has_script_name(path) and command.is_in("artifact-commands")):
        return False
    if cloned := [each.spot for each in _made_by(command) if clone_operands(command)]:
        return any(HOLE in each or is_within(path, each) for each in cloned)
    if command.matches("docker build !-o|--output"):
        return False
    options = {"tar": ("-C", "--directory"), "unzip": ("-d",)}.get(command.name or "", ())
    targets = [_place_of(command, word) for word in command.option_values(*options)]
    return not targets or any(each is None or is_within(path, each) for each in targets)


def _made_by(command: Command) -> list[Made]:
    runner = command.runner
    return (
        [each for each in made_by(runner) if each.command is command]
        if isinstance(runner, Provisioner)
        else []
    )


def _may_be_target(command: Command, word: Word, path: str) -> bool:
    target = _place_of(command, word)
    if target is None:
        return may_name(word.value, path)
    return target == path or (_is_vague(command) and is_within(path, target))


def _is_vague(copy: Command) -> bool:
    """A copy of `*`, of a folder or of an unknown value does not name what it brings."""
    is_recursive = copy.has_option("-r", "-R", "-a", "--recursive")
    return is_recursive or any(
        each.expands or each.text.endswith(("*", HOLE)) or "*." in each.text for each in copy.operands[:-1]
    )


def _place_of(command: Command, word: Word) -> str | None:
    return local_path(command, word) if _is_placed(command.runner.module, word.value) else None


def _is_placed(module: Module, path: Text) -> bool:
    """Whether it leads to the same place, whoever calls the module."""
    return paths.starts_at_module(path) or (not path.is_assumed and len(module.roots) == 1)


def _environment(command: Command) -> list[Text]:
    options = command.runner.environment.options
    return [text for option in options for entry in option.children() for text in entry.texts]


@remembered
def _outputs(module: Module) -> list[tuple[Text, bool]]:
    """What resources, data sources and called modules are told to write, and if it may be a folder."""
    found: list[tuple[Text, bool]] = []
    for file in module.declarations.files_with_any(*_OUTPUT_ARGUMENTS):
        for block in file.body.blocks:
            is_reader = block.type == "data" and "".join(block.labels[:1]).startswith("local_")
            if block.type in ("resource", "data", "module") and not is_reader:
                resource = None if block.type == "module" else next(iter(module.resources_for([block])), None)
                evaluate = resource.evaluate if resource else module.evaluate
                for name in filter(block.attributes.__contains__, _OUTPUT_ARGUMENTS):
                    # A function's or a pipeline's `filename` is one that it reads.
                    if name != "filename" or resource is None or "file" in resource.type:
                        is_folder = name not in ("filename", "output_file") and (
                            resource is None or resource.type != "archive_file"
                        )
                        found += [(text, is_folder) for text in evaluate(block.attributes[name].value).texts]
    return found


def may_name(written: Text, path: str) -> bool:
    """Whether it can be the path or lie in it, when all that is unknown or a default can be anything."""
    text = "".join("*" if piece.is_hole or piece.is_assumed else piece.text for piece in written.pieces)
    tail = _SHELL_VALUE.sub("*", text).rpartition("../")[2].replace("./", "").rstrip("/")
    return bool(tail) and (
        fnmatchcase(with_slashes(path), f"*{tail}") or os.path.basename(path) in tail.split("/")
    )


def parents_of(path: str) -> Iterator[str]:
    while (parent := os.path.dirname(path)) != path:
        yield (path := parent)
