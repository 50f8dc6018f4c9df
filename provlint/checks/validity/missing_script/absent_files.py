"""Whether a file is absent by mistake."""

import os
from collections.abc import Iterator

from provlint.checks.validity.shared.generated_files import may_be_generated, may_name, parents_of
from provlint.checks.validity.shared.needed_files import NeededFile
from provlint.regexes import regex
from provlint.shell.calls.launches import has_script_name
from provlint.syntax import walk
from provlint.terraform.module import Module
from provlint.terraform.values.model import Text
from provlint.workspace.relative import is_within, shown_path

_CREDENTIAL = regex(r"(?i)^id_|\.(pem|key|pub|crt|pfx|env|lic|rli)$|credential|secret|license|kubeconfig")


def is_missing(file: NeededFile, path: str) -> bool:
    """Whether it is absent, and nothing suggests that this is on purpose."""
    module = file.runner.module
    workspace = module.project.workspace
    if workspace.is_taken(path):
        return False
    nearest = next(folder for folder in parents_of(path) if workspace.is_taken(folder))
    # Git has no empty folders, so this is a submodule that is not checked out, or a link to nowhere.
    if workspace.listing(nearest).is_empty:
        return False
    if workspace.is_ignored(path) or workspace.is_ignored(os.path.join(path, "any")):
        return False
    is_slip = has_script_name(path) and namesake_in(module, path) is not None
    return not may_be_generated(module, path, file, by_builds=not is_slip) and not any(
        may_name(text, path) for text in _tested(module)
    )


def is_supplied_by_the_user(module: Module, path: str) -> bool:
    """The module holds a sample of it, its README names it, or its name is that of a credential."""
    name = os.path.basename(path)
    if _CREDENTIAL.search(name):
        return True
    workspace = module.project.workspace
    folders = {module.folder, module.boundary, *(each.folder for each in module.roots)}
    files = [file for folder in sorted(folders) for file in workspace.listing(folder).files]
    if any(os.path.basename(file).startswith((f"{name}.ex", f"{name}.sample")) for file in files):
        return True
    guides = (module.read(file) for file in files if os.path.basename(file).lower().startswith("readme"))
    is_elsewhere = one_level_up(module, path) or any(
        os.path.basename(each) == name for each in workspace.files_of_module(module.folder)
    )
    return not is_elsewhere and any(guide and name in guide.text for guide in guides)


def namesake_in(module: Module, path: str) -> str | None:
    """For an absent path, the module's one file or folder of that name, or of that name in another case."""
    workspace, name = module.project.workspace, os.path.basename(path).lower()
    if workspace.is_taken(path):
        return None
    own = (shown_path(file, module.folder).split("/") for file in workspace.files_of_module(module.folder))
    found = {
        "/".join(parts[: at + 1]) for parts in own for at, part in enumerate(parts) if part.lower() == name
    }
    return found.pop() if len(found) == 1 else None


def correction(namesake: str | None) -> str:
    if namesake:
        return f"Correct the path: the module has `{namesake}`."
    return "Commit it or correct the path."


def one_level_up(module: Module, path: str) -> str | None:
    """What an absent path would lead to with one `../` more."""
    if module.project.workspace.is_taken(path):
        return None
    turn = os.path.commonpath([module.folder, path])
    above = os.path.join(os.path.dirname(turn), os.path.relpath(path, turn))
    is_there = turn != module.boundary and module.project.workspace.exists(above)
    return shown_path(above, module.folder) if is_there and not is_within(module.folder, above) else None


def _tested(module: Module) -> Iterator[Text]:
    """The paths that `fileexists()` is asked about."""
    for file in module.declarations.files("fileexists"):
        for attribute in file.body.all_attributes():
            for call in walk.calls(attribute.value):
                if call.name == "fileexists" and call.arguments:
                    yield from module.evaluate(call.arguments[0]).texts
