"""Replacing a module's files, all or none."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Sequence

from provlint.errors import ProvlintError
from provlint.findings import Rewrite
from provlint.workspace.relative import shown_path


class WriteError(ProvlintError):
    def __init__(self, path: str, reason: str) -> None:
        super().__init__(f"cannot fix {shown_path(path)}: {reason}. Its module is left as it was.")


def write_all(rewrites: Sequence[Rewrite]) -> None:
    """Everything that needs room on the disk, the way back too, is done before the first file is replaced."""
    with contextlib.ExitStack() as temporaries, contextlib.ExitStack() as undo:
        path = ""
        try:
            staged = []
            for path, before, after in rewrites:
                _require_writable(path)
                staged.append((path, _copy(path, before, temporaries), _copy(path, after, temporaries)))
            for path, before, _ in rewrites:
                with open(path, "rb") as file:
                    if file.read() != before:
                        raise WriteError(path, "it changed while provlint was running")
            for path, old, new in staged:
                os.utime(new)
                os.replace(new, os.path.realpath(path))
                undo.callback(_restore, old, path, temporaries)
        except OSError as error:
            raise WriteError(path, error.strerror or "the write failed") from None
        undo.pop_all()


def _require_writable(path: str) -> None:
    # Renaming would get past the mode, and so would root.
    if not os.stat(path).st_mode & 0o222 or not os.access(path, os.W_OK):
        raise WriteError(path, "it is read-only")


def _copy(path: str, data: bytes, temporaries: contextlib.ExitStack) -> str:
    """A hidden file beside the real one, with its mode and owner and this content."""
    handle, copy = tempfile.mkstemp(".tmp", ".provlint-", os.path.dirname(os.path.realpath(path)))
    temporaries.callback(_discard, copy)
    with open(handle, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(handle)
    if hasattr(os, "chown"):
        status = os.stat(path)
        for owner in ((-1, status.st_gid), (status.st_uid, -1)):
            with contextlib.suppress(OSError):
                os.chown(copy, *owner)
    shutil.copystat(path, copy)
    return copy


def _restore(old: str, path: str, temporaries: contextlib.ExitStack) -> None:
    try:
        os.replace(old, os.path.realpath(path))
    except OSError as error:
        temporaries.pop_all()
        raise ProvlintError(
            f"cannot undo the fix of {shown_path(path)}: {error.strerror}. "
            f"Its old content is in {shown_path(old)}."
        ) from None


def _discard(path: str) -> None:
    with contextlib.suppress(OSError):
        os.unlink(path)
