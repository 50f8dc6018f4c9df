"""Branches that print an error, and then end the script in success."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile

from provlint.checks.failures.masked_failure.aftermath import goes_on_knowingly, indifferent_rest
from provlint.checks.failures.masked_failure.enclosing import enclosing, siblings_after
from provlint.checks.failures.masked_failure.masked import Masked, Way
from provlint.regexes import regex
from provlint.shell import roles, traits
from provlint.shell import statements as s
from provlint.shell.command import Command, Fate
from provlint.shell.script import Script

_BAD_NEWS = regex(
    r"(?i)(?<![\w$/{.-])(error|failed|failure|fatal|timed out|timeout (waiting|reached|exceeded)|aborting"
    r"|unable to|could not|giving up)(?![\w/=-])"
)
_PLAYS_IT_DOWN = regex(
    r"(?i)continu|proceed|skip|non.?critical|ignor|already|nothing to|retry"
    r"|\b(no|0) (error|fail)|\bwithout\b|\b(may|might|if|ok|expected)\b"
)


def announced_failures(script: Script) -> Iterator[Masked]:
    if script.runner.returns_output:
        return  # its answer may carry the failure
    for report in script.commands:
        context = report.context
        if not context.is_conditional or context.is_captured or not _is_bad_news(report):
            continue
        if context.function and report.script.text.string.count(context.function) == 1:
            continue
        rest = siblings_after(report)
        said = [report, *(one for each in takewhile(_only_prints, rest) for one in s.commands_in(each))]
        if any(goes_on_knowingly(each) or _PLAYS_IT_DOWN.search(each.source) for each in said):
            continue
        ending = next(dropwhile(_only_prints, rest), None)
        if isinstance(ending, Command) and _exits_in_success(ending):
            yield Masked(report, ending, Way.ANNOUNCED, may_be_meant=bool(ending.arguments))
        elif ending is None and (last := _closing(report)):
            yield Masked(report, last, Way.ANNOUNCED, may_be_meant=True)


def _only_prints(statement: s.Statement) -> bool:
    return isinstance(statement, Command) and statement.has_trait(*traits.REPORTS)


def _is_bad_news(command: Command) -> bool:
    if not command.has_trait(*traits.REPORTS) or command.output_files or command.piped_to:
        return False
    return _BAD_NEWS.search(command.source) is not None


def _exits_in_success(command: Command) -> bool:
    """A bare `exit` passes on the status of the `echo` before it."""
    if command.name != "exit" or command.names_failing_status:
        return False
    return command.fate is Fate.FAILS or bool(command.context.function and not command.script.starter)


def _closing(report: Command) -> Command | None:
    """The script's last command, if it succeeds anyway and the report answers a step that must succeed."""
    if report.context.loops or report.context.function:
        return None
    choice = next((each for each in enclosing(report) if isinstance(each, s.Branches | s.Chain)), None)
    tried = [each for each in (s.commands_in(choice) if choice else ()) if each.start < report.start]
    if any("$?" in each.source for each in tried[:1]):
        tried += tried[0].earlier[-1:]
    later = indifferent_rest(report)
    last = (later or [report])[-1]
    is_over = later is not None and last.fate is Fate.FAILS
    is_work = any(roles.must_succeed(each) and not roles.is_validator(each) for each in tried)
    return last if is_over and is_work else None
