"""Finding a module's top-level blocks while parsing only the files that can hold them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from provlint.syntax import nodes
from provlint.workspace import names
from provlint.workspace.source import Source

if TYPE_CHECKING:
    from provlint.terraform.project import Project

_WORD = re.compile(r"[\w-]+")

Key = tuple[str, ...]  # a block's type and its first labels, or "locals" and a name


class Declarations:
    def __init__(self, project: Project, paths: Iterable[str]) -> None:
        self._project = project
        found = (project.source(path) for path in sorted(paths, key=names.is_override))
        self.sources = [source for source in found if source]  # override files last
        self._indexes: dict[Source, dict[Key, list[nodes.Block]]] = {}

    def files(self, *words: str) -> list[nodes.File]:
        """The parsed files whose text has all of these whole words; with none, every file."""
        return [file for source in self._mentioning(words) if (file := self._project.parsed(source))]

    def files_matching(self, pattern: re.Pattern[str]) -> list[nodes.File]:
        wanted = [source for source in self.sources if pattern.search(source.text)]
        return [file for source in wanted if (file := self._project.parsed(source))]

    def blocks(self, *key: str, mentioning: Iterable[str] = ()) -> list[nodes.Block]:
        return [block for file in self.files(*key, *mentioning) for block in self._index(file).get(key, ())]

    @cached_property
    def _sources_by_word(self) -> dict[str, set[int]]:
        found: dict[str, set[int]] = {}
        for position, source in enumerate(self.sources):
            for word in set(_WORD.findall(source.text)):
                found.setdefault(word, set()).add(position)
        return found

    def _mentioning(self, words: Iterable[str]) -> list[Source]:
        places = [self._sources_by_word.get(word, set()) for text in words for word in _WORD.findall(text)]
        if not places:
            return self.sources
        return [self.sources[position] for position in sorted(set.intersection(*sorted(places, key=len)))]

    def _index(self, file: nodes.File) -> dict[Key, list[nodes.Block]]:
        if file.source not in self._indexes:
            index = self._indexes[file.source] = {}
            for block in file.body.blocks:
                keys = [(block.type, *block.labels[:count]) for count in range(len(block.labels) + 1)]
                if block.type == "locals":
                    keys += [("locals", name) for name in block.attributes]
                for key in keys:
                    index.setdefault(key, []).append(block)
        return self._indexes[file.source]
