"""Local files that one resource of a module writes and another one reads."""

import os
import posixpath
from collections.abc import Iterator

from provlint.checks.api import at_command, place_of
from provlint.checks.order.missing_dependency.needs import Need, certain_local_steps
from provlint.checks.order.shared.steps import local_create_steps, steps_of, waits
from provlint.shell.command import Command
from provlint.shell.effects.folders import folder_of, local_path
from provlint.shell.effects.made_files import made_by
from provlint.shell.effects.used_paths import Use, needed_paths, used_paths
from provlint.shell.effects.written_files import paths_written_by, written_by
from provlint.shell.words import Word
from provlint.terraform.files import paths
from provlint.terraform.files.written import LOCAL_FILE_TYPES
from provlint.terraform.memo import remembered
from provlint.terraform.module import Module
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.resource import Resource
from provlint.terraform.values.model import Text
from provlint.workspace.relative import is_within, shown_path, with_slashes


@remembered
def _makers_in(module: Module) -> dict[str, list[Resource]]:
    """By absolute path or, where a part of that is unknown, by the way that it is written."""
    found = [
        (_file(module, text), resource)
        for kind in LOCAL_FILE_TYPES
        for resource in module.find_resources("resource", kind)
        for text in resource.value("filename").texts
    ]
    for archive in module.find_resources("resource", "archive_file"):
        found += [(_file(module, text), archive) for text in archive.value("output_path").texts]
    for resource in module.resources:
        for step in local_create_steps(resource):
            found += [(path, resource) for _, path in paths_written_by(step)]
            found += [(_named_by(step, word), resource) for word in written_by(step)]
    makers: dict[str, list[Resource]] = {}
    for file, resource in dict.fromkeys(found):
        if file:
            makers.setdefault(file, []).append(resource)
    return makers


@remembered
def _folder_makers(module: Module) -> dict[str, list[Resource]]:
    """For the folders that a fresh checkout lacks, and that a step makes, clones or unpacks."""
    found: dict[str, list[Resource]] = {}
    for provisioner in (each for resource in module.resources for each in resource.create_provisioners):
        spots = [made.spot for made in made_by(provisioner) if made.kind != "file"]
        for step in steps_of(provisioner) if provisioner.is_local else ():
            if step.has_trait("makes-folders"):
                spots += filter(None, (local_path(step, word) for word in step.operands))
        for spot in spots:
            if is_within(spot, module.boundary) and not module.project.workspace.exists(spot):
                found.setdefault(spot, []).append(provisioner.resource)
    return found


@remembered
def _outermost_folders(module: Module) -> dict[str, str]:
    """For each folder that a step makes, the outermost such folder around it, or itself."""
    found: dict[str, str] = {}
    top = None
    for folder in sorted(_folder_makers(module), key=lambda each: with_slashes(each).split("/")):
        top = found[folder] = top if top and is_within(folder, top) else folder
    return found


def _folders_of_others(resource: Resource) -> dict[str, list[Resource]]:
    """A resource that makes any part of a tree of folders waits for nobody there."""
    folders, tops = _folder_makers(resource.module), _outermost_folders(resource.module)
    own = {tops[folder] for folder, makers in folders.items() if resource in makers}
    return {folder: makers for folder, makers in folders.items() if tops[folder] not in own}


def local_needs(resource: Resource) -> Iterator[Need]:
    yield from _file_needs(resource)
    folders = _folders_of_others(resource) if resource.provisioners else {}
    for step in certain_local_steps(resource.create_provisioners) if folders else ():
        if not step.context.is_conditional:
            yield from _folder_needs(step, folders)


def _folder_needs(step: Command, folders: dict[str, list[Resource]]) -> Iterator[Need]:
    module = step.runner.module
    inside = [local_path(step, word) for word in needed_paths(step)] + [step.runner.working_folder]
    inside += [os.path.dirname(path) for word in written_by(step) if (path := local_path(step, word))]
    for path in filter(None, inside):
        around = [folder for folder in folders if is_within(path, folder)]
        if around:
            # A `local_file` makes the folders above its file.
            writers = list(_makers_in(module).get(path, ()))
            writers += [
                each
                for file, own in _makers_in(module).items()
                if is_within(file, around[0])
                for each in own
                if not each.provisioners
            ]
            top = min(around)
            makers = [each for folder, own in folders.items() if is_within(folder, top) for each in own]
            name = shown_path(max(around), module.folder)
            yield Need(name, "made that folder", list(dict.fromkeys([*makers, *writers])), at_command(step))


def _file_needs(resource: Resource) -> Iterator[Need]:
    makers = _makers_in(resource.module)
    for file, text, step in _readings(resource) if makers else ():
        # A data source that reads back a provisioner's file is provisioner-as-data-source.
        is_data = resource.block.type == "data"
        found = [each for each in makers.get(file or "", ()) if not is_data or each.type in LOCAL_FILE_TYPES]
        if found:
            place = at_command(step) if step else place_of(text, resource, resource.block.header)
            yield Need(posixpath.basename(text.display()), "written it", found, place)


def teardown_needs(resource: Resource) -> Iterator[Need]:
    """The files that a local teardown reads, and that the destruction of a `local_file` deletes."""
    local = [each for each in resource.destroy_provisioners if each.is_local]
    steps = [step for each in local for step in steps_of(each)]
    makers = _makers_in(resource.module) if steps else {}
    uses = [(step, word, use) for step in steps for word, use in _uses(step)] if makers else []
    for provisioner in local if makers else ():
        for text in _environment_paths(provisioner):
            found = makers.get(_file(resource.module, text) or "", ())
            if owners := [each for each in found if each.type in LOCAL_FILE_TYPES]:
                place = place_of(text, resource, provisioner.block.header)
                yield Need(posixpath.basename(text.display()), "deleted it", owners, place)
    spared = {_named_by(step, word) for step, word, use in uses if use in (Use.TESTS, Use.REMOVES)}
    spared |= {_named_by(step, word) for step in steps for word in written_by(step)}
    for step, word, _ in uses:
        file = _named_by(step, word)
        owners = [each for each in makers.get(file or "", ()) if each.type in LOCAL_FILE_TYPES]
        if owners and file not in spared:
            yield Need(posixpath.basename(word.value.display()), "deleted it", owners, at_command(step))


def _readings(resource: Resource) -> Iterator[tuple[str | None, Text, Command | None]]:
    """Up to the first wait, which may be for the file, and without the files that it looks for first."""
    module, tested = resource.module, set[str | None]()
    if resource.block.type == "data":
        yield from ((_file(module, text), text, None) for text in resource.value("filename").texts)
    for provisioner in resource.create_provisioners:
        given = [*(each.written for each in provisioner.local_files), *_environment_paths(provisioner)]
        yield from ((_file(module, text), text, None) for text in given)
        for step in steps_of(provisioner) if provisioner.is_local else ():
            if waits(step):
                return
            for word, use in _uses(step):
                file = _named_by(step, word)
                if use is Use.TESTS:
                    tested.add(file)
                elif file not in tested and use is not Use.REMOVES:
                    yield file, word.value, step


def _environment_paths(provisioner: Provisioner) -> list[Text]:
    options = () if provisioner.attribute("working_dir") else provisioner.environment.options
    texts = (text for option in options for entry in option.children() for text in entry.texts)
    return [text for text in texts if "/" in text.string]


def _uses(step: Command) -> list[tuple[Word, Use]]:
    settings = [*step.assignments, *(step.operands if step.name == "export" else ())]
    values = [
        word.after(word.text.index("=") + 1) for word in settings if word.text.startswith("KUBECONFIG=")
    ]
    return [*used_paths(step), *((word, Use.READS) for word in values)]


def _file(module: Module, text: Text) -> str | None:
    return paths.resolve(module, text) or _spelling(text)


def _named_by(step: Command, word: Word) -> str | None:
    has_moved = folder_of(step).moved_by is not None or step.runner.attribute("working_dir") is not None
    return local_path(step, word) or (None if word.expands or has_moved else _spelling(word.value))


def _spelling(text: Text) -> str | None:
    """None unless equal spellings are sure to be one file."""
    holes = [piece for piece in text.pieces if piece.is_hole]
    is_shared = all(len(each.origins) == 1 for each in holes) and not any(
        origin.kind in ("self", "each", "unstable") for each in holes for origin in each.origins
    )
    return text.display() if is_shared and text.string else None
