"""A quick look at a module's bytes. Most modules show no sign of anything to check, and are never parsed."""

import os
import re

from provlint import limits
from provlint.secrets.keys import may_hold_key
from provlint.workspace import names
from provlint.workspace.files import Workspace
from provlint.workspace.source import UnreadableError

_WORDS = (b"provisioner", b"null_resource", b"terraform_data", b"provlint:")
_SOURCE_LINE = rb"""(?m)^[ \t]*"?source"?[ \t]*[=:][ \t]*"\.[^"$\n]*"[,\s]*$"""
_READS_FILE = rb"\b(?:file|filebase64|fileset|templatefile)\s*\("
_READS_NAMED_FILE = _READS_FILE + rb"(?:[^\n]{0,200}?|\s*+)\b(?:var|local|each)\b"
_LOCAL_FILE = rb"\blocal_(?:sensitive_)?file\b(?:\"\s*+:|\"?[ \t]++[\w\"])"
_NEXT_BLOCK = rb'\n[ \t]*+(?:(?:resource|data|module|output|variable|provider) "|locals \{)'
_CONTENT = rb'(?:content|content_base64|source)"?\s*+[=:]'
_MAY_BE_KEY = rb'(?i)private[_-]?key|\b(?:var|local|each)[.\[]|<<|file\w*\(|template_file|source"?\s*+[=:]'


def needs_checking(workspace: Workspace, folder: str) -> bool:
    """False only when no rule could find anything in the module."""
    try:
        text = _own_text(workspace, folder)
    except UnreadableError:
        return True
    if any(word in text for word in _WORDS) or may_hold_key(text) or _may_write_key(text):
        return True
    return may_read_outside(workspace, folder, text) or bool(files_with_key_marks(workspace, folder))


def may_read_outside(workspace: Workspace, folder: str, text: bytes) -> bool:
    """Whether a module's text reads files, and it or a caller has a path that leaves its folder."""
    if b"file" not in text or not re.search(_READS_FILE, text):
        return False
    if _leaves_folder(text):
        return True
    folders = [folder] if re.search(_READS_NAMED_FILE, text) else []
    for called in folders:
        callers = map(os.path.dirname, workspace.files_naming(called, workspace.scope(folder)))
        folders += dict.fromkeys(caller for caller in callers if caller not in folders)
    return any(_may_pass_outward_path(workspace, caller) for caller in folders[1:])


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


def _leaves_folder(text: bytes) -> bool:
    if b"dirname(" in text:
        return True
    return b".." in text and re.search(rb'["/]\.\.[/"]', re.sub(_SOURCE_LINE, b"", text)) is not None


def _may_pass_outward_path(workspace: Workspace, folder: str) -> bool:
    """Whether a caller, which may hand any of its paths down, has one that leaves its folder."""
    try:
        return _leaves_folder(_own_text(workspace, folder))
    except UnreadableError:
        return False


def _own_text(workspace: Workspace, folder: str) -> bytes:
    paths = filter(names.is_terraform, workspace.listing(folder).files)
    return b"\n".join(map(workspace.read_utf8, paths))


def _may_write_key(text: bytes) -> bool:
    """Whether a `local_file` has content that names a key, or that comes from where bytes cannot tell."""
    if b"local_" not in text:
        return False
    for rest in re.split(_LOCAL_FILE, text)[1:]:
        block = re.split(_NEXT_BLOCK, rest, maxsplit=1)[0]
        content = re.search(_CONTENT, block)
        if content and re.search(_MAY_BE_KEY, block[content.start() :]):
            return True
    return False
