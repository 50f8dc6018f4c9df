"""Where one path lies, seen from another."""

import os


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


def shown_path(path: str, start: str = os.curdir) -> str:
    """A path as reports give it: relative, with `/`."""
    path, folder = os.path.abspath(path), os.path.abspath(start) + os.sep
    relative = path[len(folder) :] if path.startswith(folder) else os.path.relpath(path, start)
    return relative.replace(os.sep, "/")
