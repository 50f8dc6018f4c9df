"""The one place that decides when caches are emptied, and that tunes Python's collector and stack."""

from __future__ import annotations

import gc
import sys
from typing import TYPE_CHECKING

from provlint import reuse
from provlint.workspace import known_sources

if TYPE_CHECKING:
    from provlint.terraform.project import Project
    from provlint.workspace.files import Workspace

_FRAMES = 10_000  # enough for the deepest nesting that `limits` admits
# In small objects of about 90 bytes each: nodes, values and words, and provlint's own code.
_MOST_KEPT = 1_100_000  # leaves room under 200 MB for a large module that comes just before the limit
_BYTES_AS_ONE_OBJECT = 25  # a file's text is few objects, but is held three or four times over

_owns_process = False
_objects_before = sys.maxsize  # the fewest that the process has held since all caches were last emptied


def take_over_process() -> None:
    """For a process that runs nothing but provlint. A library call never comes here.

    A run makes millions of objects that live on, and collecting among them would take a fifth of its time.
    `make_room` collects when there is something to gain.
    """
    global _owns_process
    _owns_process = True
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _FRAMES))
    gc.disable()


def owns_process() -> bool:
    return _owns_process


def prepare_to_exit() -> None:
    gc.freeze()  # or Python would walk every parsed file once more on its way out


def make_room_for_run() -> None:
    """What earlier runs left is mostly their dead projects, and the parses can stay once those are gone."""
    if _kept() > _MOST_KEPT // 2:
        _collect()
        make_room()


def make_room(project: Project | None = None) -> None:
    """Let go of all that was parsed and worked out, once it is too much."""
    if _kept() > _MOST_KEPT:
        _forget(project)


def make_room_for_module(project: Project) -> None:
    """`make_room`, where no part of the project is in use. Taking it apart is far quicker than collecting."""
    if _kept() > _MOST_KEPT:
        project.dismantle()
        if _owns_process:  # or another thread may be using them
            known_sources.drop_parses()
        _forget(project)


def make_room_for_reading(workspace: Workspace) -> None:
    """Before each module, also one that will not be parsed."""
    if workspace.is_full:
        workspace.forget_bytes()


def _forget(project: Project | None) -> None:
    global _objects_before
    if project:
        project.forget()
    known_sources.forget()
    reuse.forget_texts()
    # The collector is slow, and the `reused` answers serve every module, so each is a last resort.
    if _kept() > _MOST_KEPT // 3:
        _collect()
    if _kept() > _MOST_KEPT // 3:
        reuse.forget()
        _objects_before = sys.getallocatedblocks()


def _kept() -> int:
    global _objects_before
    objects = sys.getallocatedblocks()
    _objects_before = min(_objects_before, objects)
    return objects - _objects_before + (known_sources.size() + reuse.size()) // _BYTES_AS_ONE_OBJECT


def _collect() -> None:
    if _owns_process:
        gc.collect()
