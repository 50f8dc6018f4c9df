"""Passwords that stand in shell text where one of their characters has a meaning."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from provlint import limits
from provlint.checks.security.shared.quoting import Quoting, quoting_at
from provlint.checks.security.shared.splices import function_behind
from provlint.regexes import regex
from provlint.shell.script import Script
from provlint.terraform.module import Module
from provlint.terraform.values.model import Fields, Text
from provlint.terraform.values.pieces import Origin, Piece

_GENERATORS = ("random_password.", "random_string.")
_DEFAULT_SPECIALS = "!@#$%&*()-_=+[]{}<>:?"
_PASSWORD = regex(r"(?i)(?:pass(?:word|wd|phrase)?|pwd)s?$")
_SUBSTITUTION = regex(r"s[/|#~@,]")
_STORED_PASSWORD = regex(
    r"(?i)data\.(aws_ssm_parameter|aws_secretsmanager_secret_version|azurerm_key_vault_secret"
    r"|google_secret_manager_secret_version)\.[\w-]*(password|passwd|pwd)\.(value|secret_string|secret_data)"
)
_KEEP_CHARACTERS = (
    "",
    "sensitive",
    "nonsensitive",
    "trimspace",
    "chomp",
    "tostring",
    "coalesce",
    "try",
    "element",
)
_MEANINGFUL: dict[Quoting, str] = {
    "bare": "$&;()<>|`\\'\" ",
    "double": '$`"\\',
    "single": "'",
    "heredoc": "$`\\",
    "quoted-heredoc": "",
}
_WHERE: dict[Quoting, str] = {
    "bare": "unquoted",
    "double": "in double quotes",
    "single": "in single quotes",
    "heredoc": "in a heredoc that expands",
}


class _Password(NamedTuple):
    name: str
    characters: str  # the special ones that it may hold
    is_generated: bool


class Fragile(NamedTuple):
    name: str
    piece: Piece
    script: Script
    offset: int
    quoting: Quoting
    characters: str  # those that it may hold, and that break it there
    is_generated: bool

    @property
    def is_likely(self) -> bool:
        """Few characters break double quotes, and a harmless value in the repository is known to work."""
        is_tried = not self.piece.is_hole and set(self.piece.text).isdisjoint(self.characters)
        return self.is_generated or (self.quoting == "bare" and not is_tried)

    @property
    def where(self) -> str:
        return _WHERE[self.quoting] if self.is_for_shell else "in a replacement of `sed`"

    @property
    def is_for_shell(self) -> bool:
        return self.characters[0] in _MEANINGFUL[self.quoting]

    @property
    def examples(self) -> str:
        return " or ".join("a backtick" if each == "`" else f"`{each}`" for each in self.characters[:2])


def fragile_passwords(outer: Script) -> Iterator[Fragile]:
    for script in outer.with_nested if outer.is_posix else ():
        offset = 0
        for piece in script.text.pieces:
            if piece.origins and piece.text and (found := _fragile(script, piece, offset)):
                yield found
            offset += len(piece.text)


def _fragile(script: Script, piece: Piece, offset: int) -> Fragile | None:
    password = _password_in(script.runner.module, piece, 0)
    quoting = quoting_at(script, offset) if password else None
    if password and quoting is None and script.text.string.endswith("=", 0, offset):
        quoting = quoting_at(script, offset - 1)  # a placeholder such as `<password>` is read as redirects
    if password is None or quoting is None:
        return None
    characters = "".join(each for each in _MEANINGFUL[quoting] if each in password.characters)
    if not characters and password.is_generated and _is_replacement(script, offset):
        characters = "&" * ("&" in password.characters)
    found = Fragile(password.name, piece, script, offset, quoting, characters, password.is_generated)
    return found if characters else None


def _is_replacement(script: Script, offset: int) -> bool:
    """In `sed 's/old/new/'`, an `&` stands for the old text."""
    words = (word for each in script.commands if each.name == "sed" for word in each.arguments)
    return any(word.start <= offset < word.end and _SUBSTITUTION.match(word.text) for word in words)


def _password_in(module: Module, piece: Piece, depth: int) -> _Password | None:
    if piece.encoded or function_behind(piece) not in _KEEP_CHARACTERS or depth > limits.CALL_DEPTH:
        return None
    origins = sorted(piece.origins, key=lambda origin: origin.order)
    if generator := next((each for each in origins if each.address.startswith(_GENERATORS)), None):
        return _Password(generator.name, _generated_characters(module, generator), True)
    if passed := _passed_for(module, piece):
        found = (_password_in(caller, each, depth + 1) for caller, each in passed)
        password = next(filter(None, found), None)
        return password._replace(name=origins[0].name) if password else None
    if len(origins) == 1 and _STORED_PASSWORD.fullmatch(origins[0].name):
        return _Password(origins[0].name, _MEANINGFUL["bare"].replace("'", ""), False)
    chosen = next((each for each in origins if _is_free_password(module, each)), None)
    if chosen is None or any(each.kind == "resource" for each in origins):
        return None
    # An apostrophe is rare, and single quotes are the best that text can do.
    return _Password(chosen.name, _MEANINGFUL["bare"].replace("'", ""), False)


def _passed_for(module: Module, piece: Piece) -> list[tuple[Module, Piece]]:
    """The unknown parts of the module argument that a hole came from. They know what made them."""
    hop = next((each for each in piece.trail if each.kind == "argument"), None)
    if hop is None or not piece.is_hole:
        return []
    fields = next((each.fields for each in piece.origins if each.address == hop.name), ())
    found = []
    for caller, block in module.callers[: limits.CALLERS]:
        argument = block.attributes.get(hop.name.removeprefix("var."))
        if argument and argument.name_span == hop.defined_at:
            value = caller.evaluate(argument.value)
            for field in fields:
                value = value.entries.get(field, value) if isinstance(value, Fields) else value
            found += [
                (caller, each) for text in value.options if isinstance(text, Text) for each in text.pieces
            ]
    return [(caller, each) for caller, each in found if each.is_hole]


def _home(module: Module, origin: Origin) -> Module:
    return module.project.module(os.path.dirname(origin.span.source.path))


def _generated_characters(module: Module, origin: Origin) -> str:
    resource = _home(module, origin).resource(origin.address)
    if resource is None or "result" not in origin.fields:
        return ""
    if "special" in resource.block.attributes and resource.value("special").strings != ["true"]:
        return ""
    if "override_special" not in resource.block.attributes:
        return _DEFAULT_SPECIALS
    return "".join(each or _DEFAULT_SPECIALS for each in resource.value("override_special").strings)


def _is_free_password(module: Module, origin: Origin) -> bool:
    if origin.kind != "variable" or not _PASSWORD.search(origin.name) or origin.name.endswith("bypass"):
        return False
    declaration = _home(module, origin).variable(origin.address.removeprefix("var."))
    return declaration is not None and not declaration.child("validation")
