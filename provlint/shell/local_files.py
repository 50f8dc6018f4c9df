"""The files in the repository that a local-exec names."""

import os
import re

from provlint.shell import statements as s
from provlint.shell.command import Command
from provlint.shell.scripts import commands_of
from provlint.shell.words import Word
from provlint.terraform import paths
from provlint.terraform.memo import memo
from provlint.terraform.module import Module

_FILE_RESOURCES = (
    ("resource", "local_file", "filename"),
    ("resource", "local_sensitive_file", "filename"),
    ("resource", "archive_file", "output_path"),
    ("data", "archive_file", "output_path"),
    ("resource", "template_dir", "destination_dir"),
)
_NOT_A_LOCAL_FILE = re.compile(r"-$|/dev/|[^/]{2,}:|\ufffc:")

Folders = dict[Command, str | None]


def local_path(command: Command, word: Word) -> str | None:
    """The absolute path that a word of a local-exec stands for, after `working_dir` and any `cd`."""
    if not command.provisioner.is_local or word.expands:
        return None
    return _resolved(command, word, folder_of(command))


def folder_of(command: Command) -> str | None:
    """Where a command of a local-exec runs, when that is known and inside the repository."""
    folders: Folders = memo(command.provisioner.module, folder_of)
    if command not in folders:
        parent = command.script.parent
        start = folder_of(parent) if parent else command.provisioner.working_folder
        _follow(command.script.body, start, folders)
    return folders[command]


def _follow(statement: s.Statement, start: str | None, folders: Folders) -> str | None:
    """Record where each command runs, and return the folder that the statement leaves the shell in."""
    folder = start
    match statement:
        case Command():
            folders[statement] = folder
            if statement.name in ("cd", "pushd", "popd"):
                return _resolved(statement, statement.operands[0], folder) if statement.operands else None
        case s.Sequence():
            for step in statement.steps:
                folder = _follow(step, folder, folders)
            return start if statement.is_subshell else folder
        case s.Chain():
            steps = [statement.first, *(link for _, link in statement.links)]
            return _follow(s.Sequence(steps), folder, folders)
        case s.Substituting():
            return _follow(s.Sequence([*statement.substitutions, statement.inner]), folder, folders)
        case s.Pipeline():
            for stage in statement.stages:
                _follow(stage, folder, folders)
        case s.Background():
            _follow(statement.job, folder, folders)
        case s.Negation():
            return _follow(statement.inner, folder, folders)
        case s.Branches() | s.Loop() | s.Function():
            parts = (
                [*statement.conditions, *statement.bodies]
                if isinstance(statement, s.Branches)
                else [part for part in statement if not isinstance(part, str)]
            )
            # Whether these parts run is unknown, and so is the folder after one that moves.
            for part in parts:
                if _follow(part, start, folders) != start:
                    folder = None
    return folder


def _resolved(command: Command, word: Word, folder: str | None) -> str | None:
    if word.expands or (folder is None and paths.anchor(word.value) is None):
        return None
    return paths.resolve(command.provisioner.module, word.value, folder)


def written_by(command: Command) -> list[Word]:
    """The files that a command is known to create or overwrite, on the machine where it runs."""
    known: dict[Command, list[Word]] = memo(command.provisioner.module, written_by)
    if command not in known:
        known[command] = _written_by(command)
    return known[command]


def _written_by(command: Command) -> list[Word]:
    words = [redirect.target for redirect in command.redirects if redirect.writes_file]
    operands = command.operands
    if command.name in ("tee", "touch"):
        words += operands
    elif command.name == "zip":
        words += operands[:1]
    elif command.name == "dd":
        words += [word.after(len("of=")) for word in operands if word.text.startswith("of=")]
    elif command.name == "tar" and operands and re.fullmatch(r"c[a-zA-Z]*f", command.arguments[0].text):
        words += operands[1:2]
    elif command.is_in("copying-commands"):
        words += _positional(command)[-1:]
    if pattern := command.entry_in("output-options"):
        options = command.provisioner.module.knowledge.lookup("output-options", pattern)
        words += command.option_values(*options.split())
    return [word for word in words if not _NOT_A_LOCAL_FILE.match(word.text)]


def _positional(command: Command) -> list[Word]:
    """The operands, less the values of the options that cloud tools take after them."""
    values = command.option_values("--region", "--profile", "--project", "--zone", "--namespace")
    return [word for word in command.operands if word not in values]


def paths_written_by(command: Command) -> list[tuple[Word, str]]:
    """`written_by` as absolute paths, with the files whose name comes from a URL or a copy's source."""
    found = [(word, path) for word in written_by(command) if (path := local_path(command, word))]
    if command.is_in("copying-commands"):
        *sources, target = _positional(command) or command.words
        is_folder = target.text.endswith(("/", "."))
        folder = local_path(command, target)
        folder = folder if folder and (is_folder or os.path.isdir(folder)) else None
    elif command.matches("curl -O|--remote-name", "wget !-O|--output-document|-P|--directory-prefix"):
        sources = [word for word in command.operands if "://" in word.text]
        folder = folder_of(command) if command.provisioner.is_local else None
    else:
        return found
    for source in sources if folder else ():
        name = source.text.rpartition("/")[2].rpartition(":")[2]
        if re.fullmatch(r"\w[\w.+-]*", name):
            found.append((source, os.path.join(folder or "", name)))
    return found


def generated_files(module: Module) -> set[str]:
    """The paths that the module's own local-execs and resources write. Use it through `module.once`."""
    found: set[str | None] = {
        path
        for resource in module.resources
        for step in resource.provisioners
        if step.is_local
        for command in commands_of(step)
        for _, path in paths_written_by(command)
    }
    for block_type, kind, argument in _FILE_RESOURCES:
        for resource in module.find_resources(block_type, kind):
            found |= {paths.resolve(module, text) for text in resource.value(argument).texts}
    return {path for path in found if path}
