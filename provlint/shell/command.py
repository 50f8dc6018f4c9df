"""One simple command, and what the script around it does with its result."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from provlint.regexes import regex
from provlint.reuse import reused
from provlint.shell import patterns
from provlint.shell.words import Word, is_quoted
from provlint.shell.wrappers import program_name, unwrap
from provlint.terraform.values.model import Text
from provlint.terraform.values.pieces import HOLE
from provlint.workspace.source import made

if TYPE_CHECKING:
    from provlint.knowledge import Knowledge
    from provlint.shell.script import Script
    from provlint.shell.statements import Loop
    from provlint.shell.traits import Trait

WHOLLY_UNKNOWN = regex(rf'{HOLE}+|\$\w+|\$\{{\w+\}}|"?\$(@|\{{\w+\[@\]\}})"?')  # a word, as written
SHELLS = frozenset({"sh", "bash", "dash", "ash", "ksh", "zsh"})
_RUNS_A_FILE = regex(r"(ba|da|a|k|z)?sh|source|\.|python[\d.]*|ruby|perl|node|pwsh|powershell")
_CLUSTER = regex(r"-([A-Za-z0-9]+)")
_SYSTEM_PROGRAM = regex(r"(/usr(/local)?|/snap|/opt/[^/]+)?/s?bin/[^.]+$")


class Fate(Enum):
    """What becomes of a command's failure."""

    FAILS = auto()  # it fails the provisioner: as the last command, under `set -e`, or by `|| exit 1`
    TESTED = auto()  # a condition, `!`, a handler after `||`, or a look at `$?`
    DISCARDED = auto()  # `|| true`, `|| echo`
    MASKED = auto()  # a later command's status takes its place
    PIPED = auto()  # not the last of its pipeline, without `pipefail`
    CAPTURED = auto()  # inside `$( )` or `<( )`
    BACKGROUND = auto()
    UNKNOWN = auto()  # in a function, after text that may hold `set -e`, or in a script that does not parse


class Context(NamedTuple):
    fate: Fate = Fate.FAILS
    loops: tuple[Loop, ...] = ()  # those around it, the outermost first
    function: str | None = None
    is_conditional: bool = False  # in a branch, or after `&&` or `||`
    is_captured: bool = False
    is_background: bool = False
    leads_to_failure: bool = False  # it is the condition of a branch that exits with a failure
    ignores_errexit: bool = False  # the shell suspends `set -e` here
    errexit: bool | None = False  # whether `set -e` is on; None if that is unknown

    # These two run for most commands, where `_replace` would take three times as long.

    def with_fate(self, fate: Fate) -> Context:
        return self.of_command(fate, self.errexit)

    def of_command(self, fate: Fate, errexit: bool | None) -> Context:
        is_same = fate is self.fate and errexit is self.errexit
        return self if is_same else made(Context, (fate, *self[1:-1], errexit))


_AT_THE_TOP = Context()


class Redirect(NamedTuple):
    operator: str  # such as ">", ">>", "&>", "<", "<<" (also for `<<-`) or "<<<"
    descriptor: str  # as written; empty for the default
    target: Word  # the file, or a heredoc's body
    marker: Word | None = None  # a heredoc's

    @property
    def writes_file(self) -> bool:
        """Whether it sends standard output to a real file."""
        is_output = self.operator in (">", ">>", ">|", "&>", "&>>") and self.descriptor in ("", "1")
        return is_output and not self.target.text.startswith("/dev/")

    @property
    def has_quoted_marker(self) -> bool:
        return self.marker is not None and is_quoted(self.marker.source)


class Command:
    """`[ ... ]` has the name "[", and bare assignments have the name ""."""

    def __init__(
        self, script: Script, start: int, end: int, words: list[Word], assignments: list[Word]
    ) -> None:
        self.script = script
        self.runner = script.runner
        self._knowledge = self.runner.module.knowledge
        self.runner.module.project.parts.append(self)
        self.start = start
        self.end = end
        self.words = words  # as written, wrappers included
        self.wrappers, passed, inner = unwrap(words)
        self.assignments = assignments + passed
        self.program = inner[0] if inner else None
        self.arguments = inner[1:]
        name = program_name(inner[0]) if inner else ""
        self.name = None if HOLE in name or "$" in name or "`" in name else name  # None: unknown
        self.redirects: list[Redirect] = []
        self.context = _AT_THE_TOP
        self.pipeline: list[Command] = [self]  # the simple commands of its pipeline
        self.nested: Script | None = None  # what `bash -c` or `bash <<EOF` runs
        self.answers: dict[object, Any] = {}

    def __repr__(self) -> str:
        return f"Command({self.text.display()!r}, {self.fate.name})"

    @property
    def text(self) -> Text:
        return self.script.text.slice(self.start, self.end)

    @property
    def source(self) -> str:
        """The string of `text`, which is far quicker to get."""
        return self.script.text.string[self.start : self.end]

    @property
    def fate(self) -> Fate:
        return self.context.fate

    @property
    def is_failure_expected(self) -> bool:
        """Its author tests its status, or discards it."""
        return self.fate in (Fate.TESTED, Fate.DISCARDED)

    @property
    def names_failing_status(self) -> bool:
        """For an `exit`: whether it is given anything but 0."""
        return [word.text for word in self.arguments] not in ([], ["0"])

    @property
    def is_under_sudo(self) -> bool:
        """Or under `doas`."""
        return "sudo" in self.wrappers or "doas" in self.wrappers

    @property
    def operands(self) -> list[Word]:
        """The arguments that are not options. An option's separate value is among them."""
        return [word for word in self.arguments if word.text[:1] != "-"]

    @property
    def output_files(self) -> list[Word]:
        """The real files that its standard output goes to."""
        return [each.target for each in self.redirects if each.writes_file] if self.redirects else []

    @property
    def earlier(self) -> list[Command]:
        """What comes before it in its own script."""
        return self.script.commands[: self.script.commands.index(self)]

    @property
    def piped_from(self) -> list[Command]:
        return self.pipeline[: self.pipeline.index(self)]

    @property
    def piped_to(self) -> list[Command]:
        return self.pipeline[self.pipeline.index(self) + 1 :]

    @property
    def has_unknown_argument(self) -> bool:
        """Whether an argument is wholly unknown and unquoted, so that it may hold any options."""
        return any(WHOLLY_UNKNOWN.fullmatch(word.source) for word in self.arguments)

    @property
    def script_file(self) -> Word | None:
        """The file that it runs: `./x.sh`, `bash x.sh` or `python x.py`. A bare program name is none."""
        if self.name and _RUNS_A_FILE.fullmatch(self.name):
            settings = self.option_values("-o") if self.name in SHELLS else []
            first = next((word for word in self.operands if word not in settings), None)
            options = {word.text.lower() for word in self.arguments if first and word.start < first.start}
            takes_text = {"-s"} if self.name in SHELLS else {"-c", "-e", "-m", "-", "-command"}
            return None if self.nested or options & takes_text else first
        path = self.program.text if self.program else ""
        return self.program if "/" in path and not _SYSTEM_PROGRAM.match(path) else None

    def has_option(self, *names: str) -> bool:
        """`-y` is also found in `-qy`, and `--yes` in `--yes=true`."""
        starts = _first_letters(names)
        return any(
            _is_option(word.text, name)
            for word in self.arguments
            if word.text[:1] in starts
            for name in names
        )

    def option_values(self, *names: str) -> list[Word]:
        """The values in `-o x`, `-sSo x`, `-ox`, `--output x` and `--output=x`."""
        values: list[Word] = []
        starts = _first_letters(names)
        for position, word in enumerate(self.arguments):
            for name in names if word.text[:1] in starts else ():
                is_short = len(name) == 2
                if word.text == name or (
                    is_short and word.text.endswith(name[1]) and _is_cluster(word.text, names)
                ):
                    values += self.arguments[position + 1 : position + 2]
                elif word.text.startswith(name if is_short else f"{name}="):
                    values.append(word.after(len(name) + (not is_short)))
        return values

    def matches(self, *wanted: str) -> bool:
        """Whether it is one of these commands, in the notation of `patterns.py`."""
        candidates = patterns.with_program(wanted, self.name or "")
        return any(pattern.fits_arguments_of(self) for pattern in candidates) if candidates else False

    def has_trait(self, *traits: Trait) -> bool:
        """Whether its program has one of these traits."""
        return not _traits_of(self.name, self._knowledge).isdisjoint(traits)

    def entry_in(self, table: str) -> str | None:
        """The first pattern of a table in `rules/data/` that it matches."""
        for pattern in patterns.for_program(self._knowledge, table, self.name or ""):
            if patterns.compiled(pattern).fits_arguments_of(self):
                return pattern
        return None

    def is_in(self, table: str) -> bool:
        return self.entry_in(table) is not None


@reused
def _traits_of(name: str | None, knowledge: Knowledge) -> frozenset[str]:
    traits = knowledge.entries("command-traits")
    return frozenset(trait for trait in traits if name in knowledge.lookup("command-traits", trait))


@reused
def _first_letters(names: tuple[str, ...]) -> set[str]:
    return {name[:1] for name in names}


def _is_cluster(text: str, names: tuple[str, ...]) -> bool:
    return _CLUSTER.fullmatch(text) is not None and text[:2] not in names


def _is_option(text: str, name: str) -> bool:
    if len(name) == 2:
        letters = _CLUSTER.match(text)
        return letters is not None and name[1] in letters[1]
    return text == name or text.startswith(f"{name}=")
