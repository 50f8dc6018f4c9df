"""Following exit statuses through a script: who can fail it, and whose failure goes unseen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from provlint.shell import statements as s
from provlint.shell.command import Command, Context, Fate

_ALWAYS_SUCCEED = frozenset({"true", ":", "echo", "printf", "logger", "sleep"})


class Options(NamedTuple):
    """None: text that provlint cannot see may have set it."""

    errexit: bool | None = False
    pipefail: bool | None = False

    def after(self, arguments: Sequence[str]) -> Options:
        """Apply the arguments of `set`, of a shebang or of an interpreter."""
        options = self
        for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
            if argument[:1] in ("-", "+") and argument[1:].isalpha():
                if "e" in argument or (argument.endswith("o") and following == "errexit"):
                    options = options._replace(errexit=argument[0] == "-")
                if argument.endswith("o") and following == "pipefail":
                    options = options._replace(pipefail=argument[0] == "-")
        return options


class Flow:
    """Gives each command of one script its context."""

    def __init__(self, options: Options, outer: Context, on_command: Callable[[Command], None]) -> None:
        self._options = options
        self._exit_fate = outer.fate  # what becomes of the script's own failure
        self._on_command = on_command
        self._functions: dict[str, s.Statement] = {}

    def visit(self, statement: s.Statement, context: Context) -> None:
        match statement:
            case Command():
                self._command(statement, context)
            case s.Sequence():
                self._sequence(statement, context)
            case s.Chain():
                self._chain(statement, context)
            case s.Pipeline():
                self._pipeline(statement, context)
            case s.Background():
                self._apart(statement.job, context._replace(fate=Fate.BACKGROUND, is_background=True))
            case s.Negation():
                self.visit(
                    statement.inner, _tested(context, context.leads_to_failure or context.fate is Fate.FAILS)
                )
            case s.Branches():
                self._branches(statement, context)
            case s.Loop():
                self.visit(statement.condition, _tested(context._replace(loop=statement.keyword), False))
                self.visit(statement.body, context._replace(loop=statement.keyword))
            case s.Function():
                self._functions[statement.name] = statement.body
                self._apart(statement.body, context._replace(fate=Fate.UNKNOWN, function=statement.name))
            case s.Substituting():
                for substitution in statement.substitutions:
                    self._apart(substitution, context._replace(fate=Fate.CAPTURED, is_captured=True))
                self.visit(statement.inner, context)

    def _apart(self, statement: s.Statement, context: Context) -> None:
        """Visit what runs in a shell of its own, where `set` and `exit` reach no further."""
        saved = self._options, self._exit_fate
        self._exit_fate = context.fate
        self.visit(statement, context)
        if context.function and self._options.errexit and not saved[0].errexit:
            saved = saved[0]._replace(errexit=None), saved[1]
        self._options, self._exit_fate = saved

    def _command(self, command: Command, context: Context) -> None:
        command.context = context._replace(fate=self._exit_fate) if command.name == "exit" else context
        self._on_command(command)
        arguments = [word.text for word in command.arguments]
        if command.name == "set":
            self._options = self._options.after(arguments)
        is_unseen = command.name in ("source", ".", "eval") or (command.name is None and not command.wrappers)
        if is_unseen or (command.name == "trap" and "ERR" in arguments):
            self._options = Options(self._options.errexit or None, self._options.pipefail or None)

    def _sequence(self, sequence: s.Sequence, context: Context) -> None:
        if sequence.is_subshell:
            self._apart(s.Sequence(sequence.steps), context)
            return
        for step, following in zip(sequence.steps, [*sequence.steps[1:], None], strict=False):
            if following is None:
                self.visit(step, context)
                continue
            overruled = self._fate_before(following, context, errexit=False)
            inner = context._replace(fate=self._fate_before(following, context, self._options.errexit))
            if isinstance(step, s.Chain):
                self._chain(step, inner, overruled)
            else:
                self.visit(step, inner)

    def _fate_before(self, following: s.Statement, context: Context, errexit: bool | None) -> Fate:
        """The fate of a statement that is not the last."""
        if errexit and not context.ignores_errexit:
            return self._exit_fate
        if isinstance(following, Command) and following.name in ("exit", "return"):
            passes_on = [word.text for word in following.arguments] in ([], ["$?"])
            if passes_on or self.always_fails(following):
                return self._exit_fate
        if _reads_status(following):
            return Fate.TESTED
        if self._exit_fate in (Fate.CAPTURED, Fate.BACKGROUND, Fate.UNKNOWN):
            return self._exit_fate
        return Fate.UNKNOWN if errexit is None else Fate.MASKED

    def _chain(self, chain: s.Chain, context: Context, overruled: Fate | None = None) -> None:
        """`overruled` is the fate of an early link that no `||` catches: `set -e` does not apply to it."""
        links = [("", chain.first), *chain.links]
        contexts, handler = [context], None
        for operator, following in reversed(chain.links):
            early = context._replace(ignores_errexit=True)
            handler = following if operator == "||" else handler
            if operator == "&&" and self.always_fails(following):
                contexts.append(_tested(early, True))
            else:
                contexts.append(
                    early._replace(fate=self._handled(handler) if handler else overruled or context.fate)
                )
        for (operator, link), own in zip(links, reversed(contexts), strict=True):
            self.visit(link, own._replace(is_conditional=True) if operator else own)

    def _handled(self, handler: s.Statement) -> Fate:
        if self.always_fails(handler):
            return self._exit_fate
        commands = s.commands_in(handler)
        is_idle = all(each.name in _ALWAYS_SUCCEED or each.matches("exit 0") for each in commands)
        keeps_record = any(redirect.writes_file for each in commands for redirect in each.redirects)
        return Fate.DISCARDED if is_idle and not keeps_record else Fate.TESTED

    def _pipeline(self, pipeline: s.Pipeline, context: Context) -> None:
        commands = [command for stage in pipeline.stages if (command := s.final_command(stage))]
        for command in commands:
            command.pipeline = commands
        early = {True: context.fate, False: Fate.PIPED, None: Fate.UNKNOWN}[self._options.pipefail]
        for stage in pipeline.stages[:-1]:
            self._apart(stage, context._replace(fate=early))
        self._apart(pipeline.stages[-1], context)

    def _branches(self, branches: s.Branches, context: Context) -> None:
        can_fail = self._exit_fate is Fate.FAILS and any(map(self.always_fails, branches.bodies))
        for position, body in enumerate(branches.bodies):
            for condition in branches.conditions[position : position + 1]:
                self.visit(condition, _tested(context, can_fail))
            self.visit(body, context._replace(is_conditional=True))

    def always_fails(self, statement: s.Statement, depth: int = 0) -> bool:
        """Whether it ends in `exit 1` or `false`, perhaps inside a function such as `die`."""
        last = s.final_command(statement)
        if last is None or depth > 3:
            return False
        if last.name in self._functions:
            return self.always_fails(self._functions[last.name or ""], depth + 1)
        status = [word.text for word in last.arguments[:1]]
        return last.name == "false" or (last.name in ("exit", "return") and status != ["0"])


def _tested(context: Context, leads_to_failure: bool) -> Context:
    return context._replace(fate=Fate.TESTED, ignores_errexit=True, leads_to_failure=leads_to_failure)


def _reads_status(statement: s.Statement) -> bool:
    if isinstance(statement, s.Branches) and statement.subject is not None:
        return "$?" in statement.subject
    return any(
        "$?" in each.text.string or "PIPESTATUS" in each.text.string for each in s.commands_in(statement)[:1]
    )
