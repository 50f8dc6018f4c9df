"""From a path in a configuration to a file in the repository."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from provlint.regexes import regex
from provlint.terraform.values.model import Text
from provlint.terraform.values.pieces import HOLE
from provlint.workspace.relative import is_within, shown_path, with_slashes
from provlint.workspace.spelling import as_path

if TYPE_CHECKING:
    from provlint.terraform.module import Module

_NOT_RELATIVE = regex(r"[/~$\\]|[A-Za-z]:|\w+://")
# `**` crosses folders only as a whole part of a path.
_GLOB_PART = regex(r"(?<![^/{,])\*\*(?:/|$)|\\.|\[[^\]]+\]|.", re.DOTALL)
_GLOB_MEANINGS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(?:", "}": ")"}


def anchor(path: Text) -> str | None:
    """The folder that a leading `path.module`, `path.root` or `path.cwd` stands for."""
    pieces = [piece for piece in path.pieces if piece.text]
    if path.string.startswith(f"./{HOLE}"):
        return next(piece.folder for piece in pieces if piece.is_hole)
    return pieces[0].folder if pieces else None


def starts_at_module(path: Text) -> bool:
    """Whether it starts with `path.module`, and no default or caller has a say in it."""
    hole = next((piece for piece in path.pieces if piece.is_hole), None)
    is_anchored = hole is not None and anchor(path) is not None and hole.span.text == "path.module"
    return is_anchored and not path.is_assumed


def is_relative(path: Text) -> bool:
    """Whether it is written out in full, and resolves from the working directory."""
    return bool(path.string) and path.is_known and not _NOT_RELATIVE.match(path.string)


def from_windows(text: Text) -> Text:
    """PowerShell's or cmd's text with `/` for `\\`, so that its paths resolve wherever provlint runs."""
    return Text(piece._replace(text=piece.text.replace("\\", "/")) for piece in text.pieces)


def resolve(module: Module, path: Text, start: str | None = None) -> str | None:
    """The absolute path, present or not. None when it is unknown, absolute or outside the repository.

    A relative path starts at `start`, or else in the folder where Terraform runs.
    """
    base, rest = anchor(path), path.string.partition(HOLE)[2]
    if base is None and is_relative(path):
        base, rest = start or module.root_folder, f"/{path.string}"
    if base is None or HOLE in rest or "\0" in rest or "\n" in rest or rest[:1] not in ("", "/"):
        return None
    found = os.path.normpath(base + as_path(rest))
    return found if is_within(found, module.boundary) else None


def files_at(module: Module, path: str) -> list[str]:
    """The checked-in file at a path, or all of them below it."""
    workspace = module.project.workspace
    if workspace.is_checked_in(path, module.boundary):
        return [path]
    # Whether an absent path is ignored takes a run of git, and there is nothing at it either way.
    if not workspace.exists(path) or workspace.is_link(path) or workspace.is_ignored(path):
        return []
    return [file for folder in workspace.walk(path) for file in workspace.listing(folder).files]


def matching(module: Module, folder: str, pattern: str) -> list[str]:
    """What `fileset(folder, pattern)` gives."""
    fixed = os.path.dirname(re.split(r"[*?{\[\\]", pattern)[0])
    top = os.path.normpath(os.path.join(folder, as_path(fixed)))
    regex = "".join(_as_regex(pattern[len(fixed) :].lstrip("/")))
    is_disputed = "[!" in pattern or "**/**" in pattern  # Terraform and OpenTofu match these differently
    if is_disputed or pattern.count("*") > 6 or not is_within(top, module.boundary):
        return []
    try:
        matches = re.compile(regex).fullmatch
    except re.error:
        return []
    start = len(os.path.join(top, ""))
    below = (file for file in files_at(module, top) if file != top)
    return [shown_path(file, folder) for file in below if matches(with_slashes(file[start:]))]


def _as_regex(glob: str) -> Iterator[str]:
    braces = 0
    for part in _GLOB_PART.findall(glob):
        braces += (part == "{") - (part == "}")
        if part == "," and braces:
            yield "|"
        elif part.startswith("[") and len(part) > 1:
            yield f"(?!/){part}"
        else:
            yield _GLOB_MEANINGS.get(part) or re.escape(part[-1])


def folders_upwards(module: Module) -> Iterator[str]:
    """The module's folder, and each one above it as far as the top of the repository."""
    folder = module.folder
    yield folder
    while folder not in (module.boundary, os.path.dirname(folder)):
        yield (folder := os.path.dirname(folder))
