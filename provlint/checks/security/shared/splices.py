"""The Terraform values that become part of a provisioner's command text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from provlint.regexes import regex
from provlint.shell.extraction import scripts_of
from provlint.shell.programs import other_words
from provlint.shell.script import Script
from provlint.syntax import nodes
from provlint.terraform.declared_types import primitive_type
from provlint.terraform.module import Module
from provlint.terraform.program import Program
from provlint.terraform.runner import Runner
from provlint.terraform.values import secrecy
from provlint.terraform.values.model import Text
from provlint.terraform.values.pieces import Origin, Piece, Secret

_TAKE_FILES = ("cat", "chmod", "chown", "cp", "mv", "rm", "ssh-add", "source", ".", "stat", "touch")
_TAKE_FILES_ON_WINDOWS = (
    "get-content",
    "copy-item",
    "move-item",
    "remove-item",
    "test-path",
    "del",
    "icacls",
)
_BEFORE_LABEL = regex(
    r"""(?i)(?:(?:(?:(?<!pro)file|path)|--[\w-]*(?:name|-id))(?: ?[=:] ?| )|\s(?:<|>>?) ?)["']?$"""
)
_BEFORE_KEY_PATH = regex(r"""(?:(?:\s-[if]|--[\w-]*key)[= ]["']?|/)$""")
_MAKE_SAFE = ("urlencode", "replace", "regex", "tonumber", "parseint", "cidrhost", "cidrsubnet")
_LOOK_BEHIND = 60


class Splice(NamedTuple):
    name: str  # of the value, as its module knows it
    expression: str
    piece: Piece
    script: Script

    @property
    def text(self) -> Text:
        return Text([self.piece])


def spliced_secrets(runner: Runner) -> list[Splice]:
    """The secrets in `command` or `inline`, whatever reads it."""
    found = []
    for script in _command_lines(runner) if isinstance(runner, Program) else _written_scripts(runner):
        files = {
            piece
            for command in (*script.commands, *script.windows_commands)
            if command.name in _TAKE_FILES or command.name in _TAKE_FILES_ON_WINDOWS
            for word in command.operands
            for piece in word.value.pieces
        }
        for piece, secret in secrets_in(script.text):
            if secret.is_marked or piece not in files:
                found.append(_secret_splice(piece, secret, script))
    return found


def secrets_in(text: Text) -> Iterator[tuple[Piece, Secret]]:
    """Less those that only have a secret's name, and stand where a path or a name belongs."""
    offset = 0
    for piece in text.pieces:
        if piece.text and (secret := piece.secret):
            before = text.string[max(0, offset - _LOOK_BEHIND) : offset]
            is_key_path = secrecy.is_key_name(secret.name) and _BEFORE_KEY_PATH.search(before)
            if secret.is_marked or not (is_key_path or _BEFORE_LABEL.search(before)):
                yield piece, secret
        offset += len(piece.text)


def spliced_strings(runner: Runner) -> list[Splice]:
    """The free-form strings from variables and data sources that a shell will read as code."""
    found = []
    for script in _written_scripts(runner):
        if not script.is_posix or script.interpreter.is_word_list:
            continue
        commands, inert = meant_as_commands(script), _inert_pieces(script)
        for piece in script.text.pieces:
            if not piece.text or piece.encoded or piece in inert or _is_made_safe(piece, runner.module):
                continue
            free = [each for each in piece.origins - commands if _is_free_text(each, runner.module)]
            if origin := min(free, key=_position, default=None):
                found.append(Splice(origin.name, origin.span.text, piece, script))
    return found


def _is_made_safe(piece: Piece, module: Module) -> bool:
    """Also a part of such a function's result, as in `local.version.major` after `regex`."""
    part = re.match(r"local\.([\w-]+)[.\[]", piece.span.text) if piece.is_hole else None
    local = module.local(part[1]) if part else None
    name = local.value.name if local and isinstance(local.value, nodes.Call) else function_behind(piece)
    return name in _MAKE_SAFE


def _secret_splice(piece: Piece, secret: Secret, script: Script) -> Splice:
    """A secret that a caller passes goes by the name of the variable that it arrives in."""
    passed = [origin for origin in piece.origins if origin.kind == "variable" and origin.is_secret]
    named = min(passed, key=_position, default=None) or secret
    return Splice(named.name, named.span.text, piece, script)


def _position(origin: Origin) -> tuple[str, int, int]:
    return origin.span.order


def _written_scripts(runner: Runner) -> list[Script]:
    return [script for script in scripts_of(runner) if script.attribute.name not in ("script", "scripts")]


def _command_lines(program: Program) -> list[Script]:
    """What it has on its command line."""
    return [*(each for each in scripts_of(program) if each.attribute.name != "stdin"), *other_words(program)]


def meant_as_commands(script: Script) -> set[Origin]:
    """The values that supply a whole program name, and so are code on purpose."""
    programs = [command.program.value.pieces for command in script.commands if command.program]
    return {
        origin
        for pieces in programs
        if pieces
        for origin in frozenset.intersection(*(piece.origins for piece in pieces))
    }


def _inert_pieces(script: Script) -> set[Piece]:
    """Those in a heredoc that expands nothing and that no shell runs."""
    return {
        piece
        for command in script.commands
        if command.script is script and not command.nested and command.name != "ssh"
        for redirect in command.redirects
        if redirect.has_quoted_marker
        for piece in redirect.target.value.pieces
    }


def _is_free_text(origin: Origin, module: Module) -> bool:
    if origin.kind != "variable":
        return origin.kind == "data"
    declaration = module.variable(origin.address.removeprefix("var."))
    if declaration is None:
        return True
    declared, default = primitive_type(declaration, origin.fields), declaration.expression("default")
    if declared is None and isinstance(default, nodes.Literal) and default.value is not None:
        return False
    return declared not in ("number", "bool") and not declaration.child("validation")


def function_behind(piece: Piece) -> str:
    """The function whose call left a hole, if any."""
    name, bracket, _ = piece.span.text.partition("(") if piece.is_hole else ("", "", "")
    return name if bracket else ""
