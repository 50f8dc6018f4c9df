"""A quick look at a module's bytes. Most modules show no sign of anything to check, and are never parsed."""

import re

from provlint import limits
from provlint.secrets.keys import may_hold_key
from provlint.workspace import names
from provlint.workspace.files import Workspace
from provlint.workspace.source import UnreadableError

_WORDS = (b"provisioner", b"null_resource", b"terraform_data", b"provlint:")
_SOURCE_LINE = rb"""(?m)^[ \t]*"?source"?[ \t]*[=:][ \t]*"\.[^"$\n]*"[,\s]*$"""
_READS_FILE = rb"\b(?:file|filebase64|fileset|templatefile)\s*\("
_LOCAL_FILE = rb'(?s)resource\W++local_\w*file\b(?:(?!\n\}).)*+|"local_\w*file"\s*:.*+'
_MAY_BE_KEY = rb"""content\w*+"?\s*[=:][^\n]*?(?:key|pem|local\.|var\.|module\.|each\.|<<|[(\[{?]\s*\n)"""


def needs_checking(workspace: Workspace, folder: str) -> bool:
    """False only when no rule could find anything in the module."""
    try:
        texts = [
            workspace.read_utf8(path) for path in workspace.listing(folder).files if names.is_terraform(path)
        ]
    except UnreadableError:
        return True
    text = b"\n".join(texts)
    if any(word in text for word in _WORDS) or may_hold_key(text) or _may_write_key(text):
        return True
    return may_read_outside(text) or bool(files_with_key_marks(workspace, folder))


def may_read_outside(text: bytes) -> bool:
    """Whether a module's text reads files, and has a path other than a `source` that leaves its folder."""
    if b".." not in text or not re.search(_READS_FILE, text):
        return False
    return re.search(rb'["/]\.\.[/"]', re.sub(_SOURCE_LINE, b"", text)) is not None


def files_with_key_marks(workspace: Workspace, folder: str) -> list[str]:
    """The module's files, other than its own Terraform files, that may hold a private key."""
    own = {path for path in workspace.listing(folder).files if names.is_terraform(path)}
    return [
        path
        for path in workspace.files_of_module(folder)
        if path not in own and has_key_mark(workspace, path)
    ]


def has_key_mark(workspace: Workspace, path: str) -> bool:
    try:
        data = workspace.read_bytes(path, limits.KEY_FILE_BYTES)
    except UnreadableError:
        return False
    return b"\0" not in data[:4096] and may_hold_key(data)


def _may_write_key(text: bytes) -> bool:
    if b"local_" not in text or not re.search(rb"(?i)private_?key|_pem|\.pem|ssh_key", text):
        return False
    return any(re.search(_MAY_BE_KEY, block[0]) for block in re.finditer(_LOCAL_FILE, text))
