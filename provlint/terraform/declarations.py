"""Finding a module's top-level blocks while parsing only the text that can hold them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from provlint.syntax import nodes
from provlint.syntax.sections import parse_section, sections
from provlint.workspace import names
from provlint.workspace.source import Source, Span

if TYPE_CHECKING:
    from provlint.terraform.project import Project

PROVISIONING = re.compile("provisioner|null_resource|terraform_data")
_WORD = re.compile(r"[\w-]+")
_LOCAL_SOURCE = re.compile(r'source\b[^\n]{0,80}?"(\.\.?(?:/[^"\n]*)?)"')

Key = tuple[str, ...]  # a block's type and its first labels, or "locals" and a name


class Declarations:
    """The files that it returns may hold only the sections that were asked for."""

    def __init__(self, project: Project, paths: Iterable[str]) -> None:
        self._project = project
        found = (project.source(path) for path in sorted(paths, key=names.is_override))
        self.sources = [source for source in found if source]  # override files last
        self._parsed: dict[Span, nodes.File | None] = {}
        self._indexes: dict[Span, dict[Key, list[nodes.Block]]] = {}
        self._blocks: dict[tuple[Key, Key], list[nodes.Block]] = {}

    def whole_files(self) -> list[nodes.File]:
        return [file for source in self.sources if (file := self._project.parsed(source))]

    def files(self, *words: str) -> list[nodes.File]:
        """The parts whose text has all of these whole words."""
        return self._files(self._mentioning(words))

    def files_matching(self, pattern: re.Pattern[str]) -> list[nodes.File]:
        return self._files(
            each for each in self._sections if pattern.search(each.source.text, each.start, each.end)
        )

    def blocks(self, *key: str, mentioning: Iterable[str] = ()) -> list[nodes.Block]:
        asked = (key, tuple(mentioning))
        if asked not in self._blocks:
            files = self._files(
                each for each in self._mentioning((*key, *asked[1])) if self._may_declare(each, key)
            )
            self._blocks[asked] = [block for file in files for block in self._index(file).get(key, ())]
        return self._blocks[asked]

    def calls_to(self, folder: str) -> list[nodes.Block]:
        """The `module` blocks whose source may be this folder."""
        files = self._files(self.local_sources.get(folder, ()))
        return [block for file in files for block in file.body.children("module") if block.labels]

    @cached_property
    def local_sources(self) -> dict[str, list[Span]]:
        """Where the text seems to call each folder."""
        found: dict[str, list[Span]] = {}
        for section in self._sections:
            for path in _LOCAL_SOURCE.findall(section.source.text, section.start, section.end):
                folder = os.path.normpath(os.path.join(os.path.dirname(section.source.path), path))
                found.setdefault(folder, []).append(section)
        return found

    @cached_property
    def _sections(self) -> list[Span]:
        return [section for source in self.sources for section in _cut(source)]

    def _files(self, wanted: Iterable[Span]) -> list[nodes.File]:
        parts: dict[Source, list[nodes.File | None]] = {}
        for section in dict.fromkeys(wanted):
            if section not in self._parsed:
                is_whole = section == section.source.whole
                self._project.parsed_size += 0 if is_whole else section.end - section.start
                self._parsed[section] = None if is_whole else parse_section(section)
            parts.setdefault(section.source, []).append(self._parsed[section])
        return [
            file
            for source, files in parts.items()
            for file in (files if all(files) else [self._project.parsed(source)])
            if file
        ]

    @cached_property
    def _sections_by_word(self) -> dict[str, set[int]]:
        found: dict[str, set[int]] = {}
        for position, (source, start, end) in enumerate(self._sections):
            for word in set(_WORD.findall(source.text, start, end)):
                found.setdefault(word, set()).add(position)
        return found

    def _mentioning(self, words: Iterable[str]) -> list[Span]:
        places = [self._sections_by_word.get(word, set()) for text in words for word in _WORD.findall(text)]
        if not places:
            return self._sections
        return [self._sections[position] for position in sorted(set.intersection(*sorted(places, key=len)))]

    def _may_declare(self, section: Span, key: Key) -> bool:
        """Not when the name only ever follows a dot, as in a reference."""
        if len(key) == 1 or section in self._parsed:
            return True
        text, position = section.source.text, section.start
        while (position := text.find(key[-1], position, section.end)) >= 0:
            if text[position - 1 : position] != "." and not _WORD.match(text, position + len(key[-1])):
                return True
            position += 1
        return False

    def _index(self, file: nodes.File) -> dict[Key, list[nodes.Block]]:
        if file.body.span not in self._indexes:
            index = self._indexes[file.body.span] = {}
            for block in file.body.blocks:
                keys = [(block.type, *block.labels[:count]) for count in range(len(block.labels) + 1)]
                if block.type == "locals":
                    keys += [("locals", name) for name in block.attributes]
                for key in keys:
                    index.setdefault(key, []).append(block)
        return self._indexes[file.body.span]


def _cut(source: Source) -> list[Span]:
    # A file with provisioners is read whole, so that a syntax error anywhere in it is reported.
    if names.is_json(source.path) or names.is_variables(source.path) or PROVISIONING.search(source.text):
        return [source.whole]
    return sections(source)
