"""A file that a host is told to use, while the download before it leaves it under no or another name."""

import posixpath
from collections.abc import Iterator
from itertools import islice

from provlint.checks.api import Problem, at_command
from provlint.checks.validity.missing_script.arrivals import SCRATCH_FOLDERS, may_be_uploaded, may_put_there
from provlint.checks.validity.shared import host_files
from provlint.checks.validity.shared.needed_files import at_word
from provlint.fixes.model import Fix
from provlint.shell.calls.files import history_of
from provlint.shell.command import Command
from provlint.shell.effects.http import request_of
from provlint.shell.words import Word
from provlint.terraform.provisioner import Provisioner


def problem(runner: Provisioner, command: Command, word: Word, wanted: str) -> Problem | None:
    download = next(filter(request_of, islice(_earlier(command, runner), 2)), None)
    request = request_of(download) if download and not download.piped_to else None
    if download is None or request is None or len(request.urls) != 1 or not host_files.is_known(wanted):
        return None
    name, url = posixpath.basename(wanted), request.urls[0]
    if request.prints_answer and not download.context.is_captured and url.text.endswith(f"/{name}"):
        fault, advice = "only prints it", "Save it with `-O`."
    elif (saved := _saved_path(download)) and saved != wanted and _is_alike(saved, wanted):
        fault, advice = f"saves `{saved}`", "Use the same path in both places."
    else:
        return None
    others = (each for each in _earlier(command, runner) if each is not download)
    if may_be_uploaded(runner, wanted) or any(may_put_there(each, wanted) for each in others):
        return None
    place = at_word(command, word).also(at_command(download).span, "the download")
    message = f"`{runner.resource.address}` uses `{wanted}`, but `{download.name}` {fault}"
    return Problem(place, message, Fix.suggestion(advice), "warning")


def _earlier(command: Command, runner: Provisioner) -> Iterator[Command]:
    return (each for each in history_of(command, runner) if isinstance(each, Command))


def _saved_path(download: Command) -> str | None:
    request = request_of(download)
    word = request.saved_as if request and not request.output_folder else None
    if request is None or word is None or not word.is_literal or request.has("-J", "--content-disposition"):
        return None
    return host_files.named_by(
        download, word.after(word.text.rfind("/") + 1) if word in request.urls else word
    )


def _is_alike(saved: str, wanted: str) -> bool:
    """The same name in another folder, or a name that differs in its digits alone."""
    names = [posixpath.basename(each) for each in (saved, wanted)]
    if posixpath.dirname(saved) != posixpath.dirname(wanted) and not wanted.startswith(SCRATCH_FOLDERS):
        return False  # the host may have a file of its own there, which the download is to replace
    return len({"".join(each for each in name if not each.isdigit()) for name in names}) == 1
