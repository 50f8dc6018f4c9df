"""All that modules share in a run: files read and parsed once."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterable
from functools import cached_property

from provlint.knowledge import Knowledge
from provlint.secrets.keys import Key, find_keys, may_hold_key
from provlint.syntax import nodes
from provlint.syntax.parse import parse_file, parse_template_file
from provlint.terraform.declarations import Declarations
from provlint.terraform.module import Module
from provlint.workspace import names
from provlint.workspace.files import Workspace
from provlint.workspace.source import Source, UnreadableError

# In small objects, such as nodes, values and words, of about 90 bytes each.
_MOST_KEPT = 1_700_000
_BYTES_AS_ONE_OBJECT = 25  # a file's text is few objects, but is held three or four times over


class Project:
    def __init__(
        self, workspace: Workspace, knowledge: Knowledge, terraform_version: str | None = None
    ) -> None:
        self.workspace = workspace
        self.knowledge = knowledge
        self.terraform_version = terraform_version
        self.unreadable: dict[str, UnreadableError] = {}  # Terraform files, by path
        self._objects_before, self._bytes_read = sys.getallocatedblocks(), 0
        self._forget()

    def _forget(self) -> None:
        """Let go of all that was read."""
        self._modules: dict[str, Module] = {}
        self._sources: dict[str, Source | None] = {}
        self._declarations: dict[tuple[Source, ...], Declarations] = {}
        self._files: dict[Source, nodes.File | None] = {}
        self._templates: dict[Source, nodes.Template | None] = {}
        self._keys: dict[Source, list[Key]] = {}
        if earlier := vars(self).get("earlier"):
            earlier._forget()

    def reread(self, paths: Iterable[str]) -> None:
        """After a fix has changed files. Any module may depend on them, but other files stay parsed."""
        self._modules = {}
        for path in paths:
            self._sources.pop(path, None)
        self.make_room()

    def make_room(self) -> None:
        """Between modules: forget, once too much is kept."""
        if self._kept > _MOST_KEPT:
            self._forget()
            gc.collect()
            self._objects_before, self._bytes_read = sys.getallocatedblocks(), 0

    @property
    def _kept(self) -> int:
        return sys.getallocatedblocks() - self._objects_before + self._bytes_read // _BYTES_AS_ONE_OBJECT

    @cached_property
    def earlier(self) -> Project | None:
        """The same project at the revision of `--since`."""
        return _EarlierProject(self) if self.workspace.since else None

    def module(self, folder: str) -> Module:
        if folder not in self._modules:
            self._modules[folder] = Module(self, folder)
        return self._modules[folder]

    def source(self, path: str) -> Source | None:
        if path not in self._sources:
            try:
                source = self._sources[path] = Source(path, self.workspace.read_utf8(path))
                self._bytes_read += len(source.data)
            except UnreadableError as error:
                self._sources[path] = None
                if names.is_terraform(path):
                    self.unreadable[path] = error
        return self._sources[path]

    def declarations(self, paths: Iterable[str]) -> Declarations:
        """Of those of the files that can be read, override files last."""
        sources = tuple(filter(None, map(self.source, sorted(paths, key=names.is_override))))
        if sources not in self._declarations:
            self._declarations[sources] = Declarations(self, sources)
        return self._declarations[sources]

    def parsed(self, source: Source) -> nodes.File | None:
        if source not in self._files:
            try:
                self._files[source] = parse_file(source)
            except UnreadableError as error:
                self._files[source] = None
                self.unreadable[source.path] = error
        return self._files[source]

    def template(self, source: Source) -> nodes.Template | None:
        """None for a template that does not parse: its text is then unknown."""
        if source not in self._templates:
            try:
                self._templates[source] = parse_template_file(source)
            except UnreadableError:
                self._templates[source] = None
        return self._templates[source]

    def keys_in(self, source: Source) -> list[Key]:
        if source not in self._keys:
            self._keys[source] = find_keys(source.text) if may_hold_key(source.data) else []
        return self._keys[source]


class _EarlierProject(Project):
    """A file that has not changed is parsed once for both."""

    def __init__(self, present: Project) -> None:
        from provlint.workspace.snapshot import Snapshot

        super().__init__(Snapshot(present.workspace), present.knowledge, present.terraform_version)
        self._present = present

    def source(self, path: str) -> Source | None:
        is_read = path in self._sources
        source = super().source(path)
        if source and not is_read and (same := self._present._sources.get(path)) and same.data == source.data:
            self._sources[path] = same
        return self._sources[path]

    def parsed(self, source: Source) -> nodes.File | None:
        return self._present._files.get(source) or super().parsed(source)
