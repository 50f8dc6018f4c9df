"""The notation that tables and checks use to name commands, such as `jq -e|--exit-status`.

The first word is the program. Each later word that starts with `-` is an option that must be present
anywhere, and one that starts with `!` must be absent. The others are subcommands, in order; `...` lets any
operands come before the next. Every word may be a glob, and `|` separates alternatives.
"""

from __future__ import annotations

from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, NamedTuple

from provlint.reuse import reused

if TYPE_CHECKING:
    from provlint.knowledge import Knowledge
    from provlint.shell.command import Command


class _Names:
    def __init__(self, word: str) -> None:
        alternatives = word.split("|")
        self.exact = frozenset(alternatives)
        self.globs = [each for each in alternatives if "*" in each or "?" in each]

    def __contains__(self, text: str) -> bool:
        return text in self.exact or (
            bool(self.globs) and any(fnmatchcase(text, each) for each in self.globs)
        )


class Pattern(NamedTuple):
    program: _Names
    required: tuple[list[str], ...]
    forbidden: tuple[list[str], ...]
    subcommands: tuple[_Names | None, ...]  # None stands for `...`

    def fits_arguments_of(self, command: Command) -> bool:
        """The program is for `with_program` and `for_program` to match."""
        return (
            command.name is not None
            and self._has_subcommands(command)
            and all(command.has_option(*options) for options in self.required)
            and not any(command.has_option(*options) for options in self.forbidden)
        )

    def _has_subcommands(self, command: Command) -> bool:
        wanted, may_skip, previous = list(self.subcommands), False, ""
        for argument in command.arguments:
            if wanted and wanted[0] is None:
                may_skip = True
                del wanted[0]
            if not wanted:
                break
            if not argument.text.startswith("-"):
                if wanted[0] and argument.text in wanted[0]:
                    may_skip = False
                    del wanted[0]
                # A word right after an option may be that option's value, as in `kubectl -n web apply`.
                elif not may_skip and not (previous.startswith("-") and "=" not in previous):
                    return False
            previous = argument.text
        return not any(wanted)


@reused
def compiled(pattern: str) -> Pattern:
    program, *words = pattern.split() or [""]
    return Pattern(
        _Names(program),
        tuple(word.split("|") for word in words if word[0] == "-"),
        tuple(word[1:].split("|") for word in words if word[0] == "!"),
        tuple(None if word == "..." else _Names(word) for word in words if word[0] not in "-!"),
    )


@reused
def with_program(patterns: tuple[str, ...], name: str) -> list[Pattern]:
    """Those patterns whose program is `name`."""
    return [pattern for pattern in map(compiled, patterns) if name in pattern.program]


@reused
def for_program(knowledge: Knowledge, table: str, name: str) -> list[str]:
    """Those patterns of a table whose program is `name`."""
    plain_names, globs = _programs_of(knowledge, table)
    candidates = knowledge.entries(table) if name in plain_names else globs
    return [pattern for pattern in candidates if name in compiled(pattern).program]


@reused
def _programs_of(knowledge: Knowledge, table: str) -> tuple[set[str], list[str]]:
    """The programs that a table names, and its patterns whose program is a glob."""
    programs = {pattern: compiled(pattern).program for pattern in knowledge.entries(table)}
    names = {name for program in programs.values() for name in program.exact}
    return names, [pattern for pattern, program in programs.items() if program.globs]
