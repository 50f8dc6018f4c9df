"""All that modules share in a run: files read and parsed once."""

from __future__ import annotations

from provlint.knowledge import Knowledge
from provlint.secrets.keys import Key, find_keys, may_hold_key
from provlint.syntax import nodes
from provlint.syntax.parse import parse_file, parse_template_file
from provlint.terraform.module import Module
from provlint.workspace import names
from provlint.workspace.files import Workspace
from provlint.workspace.source import Source, UnreadableError


class Project:
    def __init__(
        self, workspace: Workspace, knowledge: Knowledge, terraform_version: str | None = None
    ) -> None:
        self.workspace = workspace
        self.knowledge = knowledge
        self.terraform_version = terraform_version
        self.unreadable: dict[str, UnreadableError] = {}  # Terraform files, by path
        self.forget()

    def forget(self) -> None:
        """Let go of what was read, to bound memory or because a fix changed it."""
        self._modules: dict[str, Module] = {}
        self._sources: dict[str, Source | None] = {}
        self._files: dict[Source, nodes.File | None] = {}
        self._templates: dict[Source, nodes.Template | None] = {}
        self._keys: dict[Source, list[Key]] = {}
        self.parsed_size = 0

    def module(self, folder: str) -> Module:
        if folder not in self._modules:
            self._modules[folder] = Module(self, folder)
        return self._modules[folder]

    def source(self, path: str) -> Source | None:
        if path not in self._sources:
            try:
                self._sources[path] = Source(path, self.workspace.read_utf8(path))
            except UnreadableError as error:
                self._sources[path] = None
                if names.is_terraform(path):
                    self.unreadable[path] = error
        return self._sources[path]

    def parsed(self, source: Source) -> nodes.File | None:
        if source not in self._files:
            self.parsed_size += len(source.text)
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
