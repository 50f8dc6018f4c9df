"""A `file()` or the like, in a provisioner, a connection or the triggers, that finds no file."""

import os
from collections.abc import Iterator

from provlint.checks.api import Place, Problem, Problems
from provlint.checks.validity.missing_script.absent_files import correction, is_missing, namesake_in
from provlint.checks.validity.shared.needed_files import NeededFile
from provlint.checks.validity.shared.start_folders import shows_it_is_a_root
from provlint.fixes.model import Fix
from provlint.syntax import nodes, walk
from provlint.terraform.files import paths
from provlint.terraform.files.written import local_file_paths
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.values import file_functions
from provlint.workspace.relative import shown_path

_OPENING = file_functions.READING | file_functions.HASHING


def problems(provisioner: Provisioner) -> Problems:
    """What the provisioners share is reported for the first."""
    resource = provisioner.resource
    attributes = list(provisioner.block.all_attributes())
    if provisioner is resource.provisioners[0]:
        shared = (each for block in resource.block.children("connection") for each in block.all_attributes())
        attributes = [*attributes, *shared, *filter(None, [resource.triggers_attribute])]
    for attribute in attributes:
        for call in _certain_calls(attribute.value) if "file" in attribute.value.span.text else ():
            if problem := _problem(provisioner, attribute, call):
                yield problem
                return


def _certain_calls(part: walk.Node) -> Iterator[nodes.Call]:
    calls = (each for each in walk.always_evaluated(part) if isinstance(each, nodes.Call))
    return (call for call in calls if call.name in _OPENING and call.arguments)


def _problem(provisioner: Provisioner, attribute: nodes.Attribute, call: nodes.Call) -> Problem | None:
    resource, module = provisioner.resource, provisioner.module
    texts = resource.evaluate(call.arguments[0]).texts
    path = paths.resolve(module, texts[0]) if len(texts) == 1 and not texts[0].is_assumed else None
    if path is None or module.project.workspace.is_taken(path):
        return None
    if not (paths.starts_at_module(texts[0]) or (module.roots == [module] and shows_it_is_a_root(module))):
        return None
    start = f"`{call.name}()` in `{resource.address}` reads `{shown_path(path, module.folder)}`"
    if path in local_file_paths(module) and not module.legacy_sign:
        advice = "Use the `content` of that resource, or what that is made from."
        message = f"{start} before any apply, but only a `local_file` writes it, so a fresh checkout fails"
        return Problem(Place(call.span), message, Fix.suggestion(advice), "warning")
    meant = namesake_in(module, path)
    is_template = call.name == "templatefile" or os.path.splitext(path)[1] == ".sh"
    if (meant or is_template) and is_missing(NeededFile(provisioner, attribute, texts[0], "reads"), path):
        advice = correction(meant)
        return Problem(Place(call.span), f"{start}, which does not exist", Fix.suggestion(advice), "warning")
    return None
