"""The files in the repository that a local-exec names."""

from provlint.shell.command import Command
from provlint.shell.scripts import commands_of
from provlint.shell.words import Word
from provlint.terraform import paths
from provlint.terraform.module import Module


def local_path(command: Command, word: Word) -> str | None:
    """The absolute path that a word of a local-exec stands for, after `working_dir` and any `cd`."""
    if not command.provisioner.is_local or word.expands:
        return None
    folder = command.provisioner.working_folder
    for earlier in command.script.commands:
        if earlier is command:
            break
        if earlier.name in ("cd", "pushd", "popd"):
            folder = _resolved(earlier, earlier.operands[0], folder) if earlier.operands else None
    return _resolved(command, word, folder)


def _resolved(command: Command, word: Word, folder: str | None) -> str | None:
    if word.expands or (folder is None and paths.anchor(word.value) is None):
        return None
    return paths.resolve(command.provisioner.module, word.value, folder)


def written_by(command: Command) -> list[Word]:
    """The files that a command is known to create or overwrite."""
    words = [redirect.target for redirect in command.redirects if redirect.writes_file]
    if command.name in ("tee", "touch"):
        words += command.operands
    if command.name in ("cp", "mv", "scp", "install", "rsync"):
        words += command.operands[-1:]
    if command.name == "curl":
        words += command.option_values("-o", "--output")
    if command.name == "wget":
        words += command.option_values("-O", "--output-document")
    return words


def generated_files(module: Module) -> set[str]:
    """The paths that the module's own local-execs and resources write. Use it through `module.once`."""
    commands = [
        command
        for resource in module.resources
        for step in resource.provisioners
        for command in commands_of(step)
    ]
    found = {local_path(command, word) for command in commands for word in written_by(command)}
    for kind in ("local_file", "local_sensitive_file"):
        for resource in module.find_resources("resource", kind):
            found |= {paths.resolve(module, text) for text in resource.value("filename").texts}
    return {path for path in found if path}
