"""The files of an earlier commit, read through git without touching the working tree or the index."""

import hashlib
import os
from typing import NamedTuple

from provlint import limits
from provlint.workspace import git, names
from provlint.workspace.files import Listing, Workspace
from provlint.workspace.relative import is_within
from provlint.workspace.source import UnreadableError

_MOST_LINKS = 40


class _Tree(NamedTuple):
    root: str
    files: dict[str, git.Blob]
    folders: dict[str, set[str]]  # the names in each


class Snapshot(Workspace):
    """Paths are those that the files would have if the commit were checked out."""

    def __init__(self, present: Workspace) -> None:
        super().__init__([])
        self.targets = present.targets
        self._present = present
        self._trees: dict[str | None, _Tree] = {None: _Tree("", {}, {})}
        self._fetched: dict[str, bytes] = {}  # only what differs from the working tree

    def is_ignored(self, path: str) -> bool:
        return not self.exists(path) and self._present.is_ignored(path)

    def exists(self, path: str) -> bool:
        tree, real = self._locate(path)
        return real in tree.files or real in tree.folders

    def is_checked_in(self, path: str, boundary: str) -> bool:
        tree, real = self._locate(path)
        return real in tree.files and is_within(real, boundary)

    def read_bytes(self, path: str, limit: int = limits.FILE_BYTES) -> bytes:
        tree, real = self._locate(path)
        blob = tree.files.get(real)
        if blob is None or blob.size > limit:
            raise UnreadableError.whole_file(path, "The earlier commit has no such file to read", "")
        if real not in self._fetched:
            if (data := self._unchanged(real, blob)) is not None:
                return data
            self._fetch(tree, real)
        return self._fetched[real]

    def _list(self, folder: str) -> Listing:
        tree, real = self._locate(folder)
        entries = sorted(tree.folders.get(real, set()) - names.NEVER_ENTERED)
        is_file = {os.path.join(folder, name): os.path.join(real, name) in tree.files for name in entries}
        return Listing(
            tuple(path for path in is_file if is_file[path]),
            tuple(path for path in is_file if not is_file[path]),
        )

    def _unchanged(self, path: str, blob: git.Blob) -> bytes | None:
        """The working tree's copy, when it is this very blob: that saves starting git."""
        try:
            data = self._present.read_bytes(path)
        except UnreadableError:
            return None
        stored = b"blob %d\0%b" % (len(data), data)
        identity = hashlib.new("sha1" if len(blob.id) == 40 else "sha256", stored, usedforsecurity=False)
        return data if identity.hexdigest() == blob.id else None

    def _fetch(self, tree: _Tree, path: str) -> None:
        """A module's files are read together, so they are fetched together."""
        siblings = self.listing(os.path.dirname(path)).terraform if names.is_terraform(path) else ()
        wanted = [path] + [
            each
            for each in siblings
            if (blob := tree.files[each]).size <= limits.FILE_BYTES and self._unchanged(each, blob) is None
        ]
        contents = git.read_blobs(tree.root, [tree.files[each] for each in wanted])
        self._fetched.update(zip(wanted, contents, strict=True))
        # Undoing a filter means running its program, so such a file counts as unchanged.
        for each in git.filtered(tree.root, [path for path in wanted if self._present.exists(path)]):
            self._fetched[each] = self._present.read_bytes(each)

    def _locate(self, path: str) -> tuple[_Tree, str]:
        """A path's tree, and the path with the commit's links resolved; empty for a loop of links."""
        for _ in range(_MOST_LINKS):
            tree, start = self._tree(path), path
            while start not in tree.files and start not in tree.folders and start != os.path.dirname(start):
                start = os.path.dirname(start)
            blob = tree.files.get(start)
            if blob is None or not blob.is_link:
                return tree, path
            if start not in self._fetched:
                [self._fetched[start]] = git.read_blobs(tree.root, [blob])
            target = os.path.join(os.path.dirname(start), os.fsdecode(self._fetched[start]))
            path = os.path.normpath(target + path.removeprefix(start))
            if not is_within(path, tree.root):
                break
        return self._trees[None], ""

    def _tree(self, path: str) -> _Tree:
        root = self._present.repository(path)
        if root and root not in self._trees:
            commit = self._present.earlier_commit(root)
            tree = self._trees[root] = _Tree(root, git.files_in(root, commit) if commit else {}, {})
            for below in tree.files:
                is_new = True
                while is_new and below != root:
                    below, name = os.path.split(below)
                    is_new = below not in tree.folders
                    tree.folders.setdefault(below, set()).add(name)
        return self._trees[root]
