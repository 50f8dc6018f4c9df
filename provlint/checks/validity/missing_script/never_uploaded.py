"""A file that a host is told to use before anything has put it there."""

import os
import posixpath

from provlint.checks.api import Problem
from provlint.checks.validity.missing_script.absent_files import is_missing, namesake_in
from provlint.checks.validity.missing_script.arrivals import (
    SCRATCH_FOLDERS,
    landing_places,
    may_be_uploaded,
    may_put_there,
)
from provlint.checks.validity.shared import host_files
from provlint.checks.validity.shared.needed_files import NeededFile, Verb, at_word
from provlint.fixes.model import Fix
from provlint.regexes import regex
from provlint.shell.calls.files import history_of
from provlint.shell.command import Command
from provlint.shell.extraction import commands_of
from provlint.shell.words import Word
from provlint.terraform.machines import hosts_of
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.resource import Resource

_IMAGE_RECIPE = regex(r"(?i)packer|\.pkr\.|(^|/)(ami|image)s?/")
_FIRST_BOOT = regex(r"(?i)user_?data|custom_data|startup.script|cloud_?init|cicustom")


def problem(runner: Provisioner, command: Command, word: Word, verb: Verb, wanted: str) -> Problem | None:
    """Only in `/tmp` and the home folder, which an image leaves empty."""
    is_optional = command.is_failure_expected or _is_guarded(command)
    if is_optional or runner.runs_on_destroy or not wanted.startswith(SCRATCH_FOLDERS):
        return None
    found = _if_absent(runner, command, word, verb, wanted)
    has_arrived = found is not None and any(
        may_put_there(each, wanted) if isinstance(each, Command) else wanted in landing_places(each)
        for each in history_of(command, runner)
    )
    return None if has_arrived else found


def _if_absent(runner: Provisioner, command: Command, word: Word, verb: Verb, wanted: str) -> Problem | None:
    resource, name, place = runner.resource, posixpath.basename(wanted), at_word(command, word)
    if later := _later_upload(runner, wanted, verb):
        place = place.also(later.block.header, "this uploads it")
        message = f"`{resource.address}` {verb} `{name}` before the provisioner that uploads it"
        return Problem(place, message, Fix.suggestion("Move the `file` provisioner up."), "warning")
    if verb != "runs" or not host_files.is_known(wanted):
        return None
    uploads = (each for each in history_of(command, runner) if isinstance(each, Provisioner))
    if any(_lacks(each, wanted) for each in uploads) and not may_be_uploaded(runner, wanted):
        message = f"`{resource.address}` runs `{wanted}`, but the folder that it uploads has no `{name}`"
        return Problem(place, message, Fix.suggestion("Commit the script or correct its name."), "warning")
    own = _own_script(runner, name)
    if own is None or may_be_uploaded(runner, wanted) or _may_arrive_otherwise(runner):
        return None
    if _may_be_in_the_image(runner, own):
        return None
    fix = Fix.suggestion(f"Upload `{own}` to that path with a `file` provisioner before this one.")
    return Problem(
        place, f"`{resource.address}` runs `{name}` on the host, but nothing uploads it", fix, "warning"
    )


def _is_guarded(command: Command) -> bool:
    return command.context.is_conditional and any(each.has_trait("tests") for each in command.earlier)


def _later_upload(runner: Provisioner, wanted: str, verb: Verb) -> Provisioner | None:
    """A carrier may well read the copy that its last run left, as to stop what that describes."""
    provisioners = runner.resource.create_provisioners
    others = (each for each in runner.module.provisioners if each.resource is not runner.resource)
    if (verb != "runs" and runner.resource.is_carrier) or any(wanted in landing_places(x) for x in others):
        return None
    later = provisioners[provisioners.index(runner) :]
    return next((each for each in later if wanted in landing_places(each)), None)


def _lacks(upload: Provisioner, wanted: str) -> bool:
    """Whether it brings the script's own folder, without the script."""
    folder, files = posixpath.dirname(wanted), upload.local_files
    below = host_files.paths_below(upload)
    if folder in ("~", "/tmp") or len(files) != 1 or not any(posixpath.dirname(x) == folder for x in below):
        return False
    source, target = files[0], host_files.destination_of(upload) or ""
    if source.path is None or source.written.is_assumed:
        return False
    top = source.path if source.written.string.endswith("/") else os.path.dirname(source.path)
    path = os.path.join(top, *posixpath.relpath(wanted, target).split("/"))
    return is_missing(NeededFile(upload, source.attribute, source.written, "uploads"), path)


def _own_script(runner: Provisioner, name: str) -> str | None:
    module = runner.module
    path = os.path.join(module.folder, name)
    return name if module.project.workspace.is_file(path) else namesake_in(module, path)


def _may_be_in_the_image(runner: Provisioner, script: str) -> bool:
    module = runner.module
    names = map(os.path.basename, module.project.workspace.files_of_module(module.folder))
    return any(map(_IMAGE_RECIPE.search, (script, *names)))


def _may_arrive_otherwise(runner: Provisioner) -> bool:
    """By first-boot data or a step of another kind, or on a host that was set up elsewhere."""
    resource = runner.resource
    machines: list[Resource] = hosts_of(runner) if resource.is_carrier else [resource]
    earlier = resource.provisioners[: resource.provisioners.index(runner)]
    others = [
        each for each in runner.module.provisioners if each.resource is not resource
    ] * resource.is_carrier
    return (
        not machines
        or any(_FIRST_BOOT.search(each.block.span.text) for each in machines)
        or any(not each.is_remote for each in (*earlier, *others))
        or any(commands_of(each) for each in others)
    )
