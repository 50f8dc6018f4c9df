"""A `sed` that cannot make the edit that it spells out."""

import re
from collections.abc import Iterator

from provlint.checks.failures.mistyped_command.slip import Slip
from provlint.regexes import regex
from provlint.shell.command import Command
from provlint.shell.words import Word
from provlint.terraform.values.pieces import HOLE

_PART = r"(?:\\.|[^\\/\n])*"
_SUBSTITUTION = regex(rf"s/({_PART})/({_PART})/(.*)")
_FLAGS = regex(rf"[gpiImMe\d{HOLE}]*\s*($|[;}}#w\n$])")
_HOLDS_A_SLASH = regex(r"(?i)(^|[._])(cidr(_block)?|url|uri|self_link|address_prefix|(dir|file)_?path)$")


def slips(command: Command) -> Iterator[Slip]:
    if command.has_option("-f", "--file"):
        return
    scripts = command.option_values("-e", "--expression") or command.operands[:1]
    for word in scripts:
        found = _SUBSTITUTION.fullmatch(word.text)
        if found is None or "[" in found[1] or "$(" in word.text or "${" in word.text or "`" in word.text:
            continue
        advice = "Use another delimiter, as in `s|old|new|`."
        if not _FLAGS.match(found[3]) and _is_read_as_written(word):
            yield Slip(
                word.start, word.end, "a `/` too many ends this `s` early, and `sed` refuses it", advice
            )
        elif name := _value_with_slash(word, found):
            yield Slip(word.start, word.end, f"the `/` in `{name}` ends this `s` early", advice)
        elif word is scripts[-1] and "w" not in found[3] and found[2] and _only_prints(command):
            effect = "`sed` has no `-i`, so it prints the edited file and changes nothing"
            yield Slip(command.start, command.end, effect, "Add `-i`.")


def _is_read_as_written(word: Word) -> bool:
    """A placeholder in a default or a `.tfvars` file is not what a real run has."""
    # This is wider than `BLANK_TO_FILL`, since the blanks with a `/` are often URLs.
    return not any(piece.is_assumed and "<" in piece.text for piece in word.value.pieces)


def _value_with_slash(word: Word, found: re.Match[str]) -> str | None:
    for piece in word.value.slice(0, found.end(2)).pieces:
        if (
            piece.is_hole
            and "(" not in piece.span.text
            and _HOLDS_A_SLASH.search(piece.span.text.rstrip("}"))
            and "escape" not in piece.span.text.lower()
        ):
            return next((each.name for each in piece.origins if len(piece.origins) == 1), None)
    return None


def _only_prints(command: Command) -> bool:
    context, script = command.context, command.script
    if context.is_captured or context.function or (script.starter and _is_taken(script.starter)):
        return False
    if command.has_option("-i", "--in-place", "-n") or command.runner.returns_output or _is_taken(command):
        return False
    has_group_output = re.search(r"(\}|\)|\bdone|\bfi|\besac) *[|>]|\bexec +[1&]?>", script.text.string)
    is_mask = re.search(r"(?i)\*\*\*|redact|hidden|masked|xxx|s/\^/", command.source)
    files = command.operands[max(1, len(command.option_values("-e", "--expression"))) :]
    return bool(files) and not has_group_output and not is_mask


def _is_taken(command: Command) -> bool:
    return bool(command.piped_to or command.redirects or command.context.is_captured)
