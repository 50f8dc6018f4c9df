"""Whether anything in a repository may create a folder."""

import contextlib
import os
import posixpath
import re
from collections.abc import Iterator

from provlint.checks.validity.shared import host_files
from provlint.shell.calls.files import history_of
from provlint.shell.calls.following import called_by, commands_with_called, with_called
from provlint.shell.command import SHELLS, Command
from provlint.shell.effects.written_files import written_by
from provlint.shell.extraction import commands_of
from provlint.terraform.files.written import written_paths
from provlint.terraform.graph.walks import depends_on
from provlint.terraform.machines import hosts_of
from provlint.terraform.memo import remembered
from provlint.terraform.module import Module
from provlint.terraform.provisioner import Provisioner
from provlint.workspace.files import Workspace
from provlint.workspace.relative import is_within
from provlint.workspace.source import UnreadableError

# Elsewhere a package or the image may have made a folder.
_STARTS_EMPTY = ("/tmp", "/var/tmp", "~")
_SHARED_BY_PROGRAMS = (".config", ".local", ".cache")
_MAKES = (
    r"mkdir|makedirs|install -\w*d|git clone|useradd|mount|tar |unzip|rsync|scp |ln -"
    r"|path\"?\s*[:=]|dest\"?\s*:|filename|output_"
)
_MAKING_LINE = re.compile(rf"(?:{_MAKES})(?:\\\r?\n|.){{0,400}}".encode())
_LARGEST = 200_000


def absent_on_host(provisioner: Provisioner, folder: str, command: Command | None) -> str | None:
    """The outermost folder on the way to `folder` that a new host lacks when the step runs."""
    top = next((each for each in _STARTS_EMPTY if folder.startswith(f"{each}/")), None)
    if top is None:
        return None
    names = folder[len(top) + 1 :].split("/")
    is_a_programs_tree = len(names) > 1 and names[0].startswith(".") and names[0] not in _SHARED_BY_PROGRAMS
    if is_a_programs_tree and not hosts_of(provisioner):
        return None  # the host was set up elsewhere
    passed: list[str] = []
    for depth, name in enumerate(names, 1):
        path = posixpath.join(top, *names[:depth])
        if not host_files.is_known(path):
            return None
        if host_files.is_standard_folder(provisioner, path):
            continue
        passed.append(path)
        # A `mkdir` is mostly found at once, while `_may_fill` has to be asked of every step.
        if not any(_makes(step, path) for step in _earlier_steps(provisioner, command)):
            is_filled = any(
                _may_fill(step, each) for step in _earlier_steps(provisioner, command) for each in passed
            )
            return None if is_filled or is_made_elsewhere(provisioner, name, path) else path
    return None


def _earlier_steps(provisioner: Provisioner, command: Command | None) -> Iterator[Command | Provisioner]:
    """Those before it in its resource, and all that the resources which it depends on do on a host."""
    resource = provisioner.resource
    others = [
        each
        for other in provisioner.module.resources
        if other is not resource and depends_on(resource, other) is not False
        for each in other.provisioners
    ]
    for each in (*resource.provisioners[: resource.provisioners.index(provisioner)], *others):
        if each.type == "file":
            yield each
        elif each.is_remote:
            yield from commands_with_called(each)
            if each.resource is resource and not all(script.is_understood for script in with_called(each)):
                yield each
    for step in history_of(command, provisioner) if command else ():
        if isinstance(step, Command) and step.runner is provisioner:
            called = called_by(step)
            yield from [step, *(called.commands if called else ())]


def _makes(step: Command | Provisioner, folder: str) -> bool:
    return (
        isinstance(step, Command)
        and step.has_trait("makes-folders")
        and any(is_within(host_files.named_by(step, word) or "", folder) for word in step.operands)
    )


def _may_fill(step: Command | Provisioner, folder: str) -> bool:
    """Whether it may make the folder, with anything below it."""
    if isinstance(step, Provisioner):
        if step.type != "file":
            return True
        target = host_files.destination_of(step)
        if host_files.is_one_file(step):
            return False
        if below := host_files.paths_below(step):
            return any(is_within(each, folder) or not host_files.is_known(each) for each in below)
        return (
            target is None
            or not host_files.is_known(target)
            or is_within(folder, target)
            or is_within(target, folder)
        )
    if step.has_trait("makes-folders") or step.matches("install -d"):
        made = [host_files.named_by(step, word) for word in step.operands]
        return step.name == "install" or any(each is None or "{" in each for each in made)
    is_unread = step.script_file is not None or (step.name in SHELLS and not step.nested)
    if step.name is None or step.is_in("build-commands") or (is_unread and called_by(step) is None):
        return True
    name = posixpath.basename(folder)
    if name.startswith(".") and name[1:] in step.source:
        return True  # a tool makes its own settings folder
    if step.matches("pip*|pipx|gem|snap install", "cp|rsync -r|-R|-a", "useradd|adduser"):
        return True
    if step.has_trait("prints", "sets-permissions", "needs-its-files", "changes-folder", "removes"):
        return False
    inside = {
        word.end
        for word in written_by(step)
        if host_files.named_by(step, word) != folder and step.matches("cp|mv|tee|touch|curl|wget")
    }
    return any(name in word.text.split("/") for word in step.arguments if word.end not in inside)


def is_made_elsewhere(provisioner: Provisioner, name: str, path: str) -> bool:
    """By first-boot data, an image's recipe or another module. Its own steps have been read in order."""
    own = "\n".join(each.block.span.text for each in provisioner.resource.provisioners).encode()
    # A name as common as `bin` counts only below its own parent.
    parent = r"(?:~|HOME\}?\"?|/home/[^/]+|/root|\s\.?)/?" if path == f"~/{name}" else r"[\s/\"']"
    wanted = re.compile(rf"{parent}{re.escape(name)}(?![\w.-])".encode())
    return any(wanted.search(line) and line not in own for line in _making_lines(provisioner.module))


def is_absent_here(command: Command, folder: str) -> bool:
    module = command.runner.module
    workspace, name = module.project.workspace, os.path.basename(folder)
    if workspace.is_taken(folder) or any(is_within(each, folder) for each in written_paths(module)):
        return False
    for step in _vague_steps(module):
        makes_only_other_folders = step.has_trait("makes-folders") and all(
            word.is_literal or name in word.text for word in step.operands
        )
        if step is not command and not makes_only_other_folders:
            return False
    # With the name first, the search is a quick one for plain text.
    wanted = re.compile(rf"{re.escape(name)}(?<![\w.-]{re.escape(name)})(?![\w.-])".encode())
    return not wanted.search(workspace.once(_text_below, module.boundary))


@remembered
def _vague_steps(module: Module) -> list[Command]:
    """The local commands that may make a folder without spelling out its name."""
    return [
        step
        for each in module.provisioners
        for step in (commands_of(each) if each.is_local else ())
        if step.name is None
        or step.is_in("build-commands")
        or (step.has_trait("makes-folders") and not all(word.is_literal for word in step.operands))
    ]


def _text_below(workspace: Workspace, top: str) -> bytes:
    return b"\n".join(workspace.once(_lines_below, top))


def _making_lines(module: Module) -> list[bytes]:
    """The lines of the repository that look as if they create a folder."""
    return module.project.workspace.once(_lines_below, module.boundary)


def _lines_below(workspace: Workspace, top: str) -> list[bytes]:
    found = []
    for file in (file for folder in workspace.walk(top) for file in workspace.listing(folder).files):
        if workspace.is_checked_in(file, top):
            with contextlib.suppress(UnreadableError):  # an archive or a program, which has no such lines
                found += _MAKING_LINE.findall(workspace.read_bytes(file, _LARGEST))
    return found
