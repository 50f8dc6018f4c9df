"""Paths as GitHub reads them."""

import os
from pathlib import PurePath


def repository_path(path: str, root: str) -> PurePath:
    """With symlinks resolved: relative to the root, or absolute for a file outside it."""
    resolved, top = PurePath(os.path.realpath(path)), os.path.realpath(root)
    return resolved.relative_to(top) if resolved.is_relative_to(top) else resolved
